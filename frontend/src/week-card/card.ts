import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";

import { Card, type Kind } from "../common/card";
import { pager, toggle } from "../common/controls";
import { calendar, daysAfter, weekSpan } from "../common/dates";
import { printPage, saveFile } from "../common/files";
import type { Household, Progress, Resident } from "../common/household";
import { icon } from "../common/icons";
import { Query } from "../common/query";
import { palette, shared } from "../common/styles";
import { COMMON } from "../common/words";
import { WORDS } from "./words";

interface Theme {
  title: string;
  observations: string[];
  interpretation: string | null;
  other_explanation: string | null;
  confidence: "low" | "fair" | null;
}

interface Report {
  first_day: string;
  last_day: string;
  language: string;
  summary: string;
  reworded_by: string | null;
  questions: { question: string; because: string }[];
  themes: Theme[];
  own: { pairs: { with: string; observations: string[] }[] } | null;
  html: string;
}

const styles = css`
  .summary {
    font-size: 1.1rem;
  }
  ol.stack {
    counter-reset: question;
    gap: 8px;
  }
  ol li {
    display: flex;
    gap: 14px;
    padding: 14px 16px;
    border-radius: 14px;
    background: var(--tint);
  }
  ol li::before {
    counter-increment: question;
    content: counter(question) / "";
    color: var(--accent);
    font:
      700 1.7rem/1 Georgia,
      serif;
    font-variant-numeric: lining-nums;
  }
  ol b {
    display: block;
    margin-bottom: 4px;
    font-size: 1.15rem;
    line-height: 1.3;
  }
  details {
    margin: -6px 0;
  }
  .themes {
    columns: 280px;
    column-gap: 28px;
  }
  .themes section {
    padding: 6px 0 10px;
    break-inside: avoid;
  }
  .themes small {
    margin-top: 4px;
  }
`;

export class WeekCard extends Card {
  static override kind: Kind = { tag: "homesense-week-card", words: WORDS, size: 10, minColumns: 9 };
  static override styles = [shared, palette, styles];

  /** The last day of the week that was turned to, if it is not the latest. */
  @state() private until?: string;
  /** Never remembered, since the next person at this screen may be someone else. */
  @state() private own = false;

  private readonly published = { after: () => this.household?.week };
  private readonly progress = new Query<Progress>(this, () => ({ type: "homesense/progress" }), this.published);
  private readonly me = new Query<Resident>(this, () => ({ type: "homesense/residents/get" }));
  private readonly report = new Query<Report>(
    this,
    () => ({ type: `homesense/report/${this.own ? "own" : "household"}`, week: this.until }),
    this.published,
  );

  /** Whether anything had been listened to by the end of a day. */
  private begunBy(day: string): boolean {
    const since = this.progress.answer?.since;
    return Boolean(since && since <= day);
  }

  protected override corner({ week: { report_until: latest } }: Household) {
    if (!this.begunBy(latest)) return nothing;
    const { earlierWeek, laterWeek } = COMMON(this.hass);
    const shown = this.until ?? latest;
    const to = (day: string) =>
      this.begunBy(day) && day <= latest ? () => (this.until = day === latest ? undefined : day) : undefined;
    return pager(
      weekSpan(this.report.answer ?? { first_day: daysAfter(shown, -6), last_day: shown }, this.hass),
      { label: earlierWeek, go: to(daysAfter(shown, -7)) },
      { label: laterWeek, go: to(daysAfter(shown, 7)) },
    );
  }

  protected override body({ week }: Household) {
    const [progress, report, words] = [this.progress.answer, this.report.answer, WORDS(this.hass)];
    if (progress && !this.begunBy(week.report_until)) {
      const day = calendar(progress.next_report, this.hass, { weekday: "long", day: "numeric", month: "long" });
      return html`<p class="notice">
        ${icon("clock")}<span
          ><b>${progress.since ? words.first(day) : words.later}</b><small>${words.promise}</small></span
        >
      </p>`;
    }
    if (!progress || !report) return this.pending(this.progress.failure ?? this.report.failure);
    return html`<p class="summary" lang=${report.language}>${report.summary}</p>
      ${report.reworded_by && html`<small>${words.reworded(report.reworded_by)}</small>`}
      <ol class="stack" role="list" aria-label=${words.questions} lang=${report.language}>
        ${report.questions.map(
          (each) =>
            html`<li>
              <p><b>${each.question}</b><small>${each.because}</small></p>
            </li>`,
        )}
      </ol>
      ${this.whole(report)} ${this.actions(report)}`;
  }

  private whole({ themes, own, language }: Report) {
    const words = WORDS(this.hass);
    const note = (label: string, text: string | null) =>
      text && html`<small><i>${label}:</i> <span lang=${language}>${text}</span></small>`;
    const theme = (each: Theme) =>
      html`<section>
        <h3 lang=${language}>${each.title}</h3>
        <p lang=${language}>${each.observations.join(" ")}</p>
        ${note(words.mayMean, each.interpretation)} ${note(words.orElse, each.other_explanation)}
        ${each.confidence && html`<small>${words.sure[each.confidence]}</small>`}
      </section>`;
    const pairs = own?.pairs.map(
      (each) =>
        html`<p><b>${words.pair(each.with)}</b><br /><span lang=${language}>${each.observations.join(" ")}</span></p>`,
    );
    return html`<details>
      <summary>${words.whole}</summary>
      <div class="themes">${themes.map(theme)}</div>
      <div class="stack">
        ${this.me.answer && toggle(words.own, words.ownHelp, this.own, (own) => (this.own = own))}
        ${this.own && pairs ? html`<div class="panel stack">${pairs.length ? pairs : words.noPairs}</div>` : nothing}
      </div>
    </details>`;
  }

  private actions({ html: page, last_day: day, own }: Report) {
    // Until the other version has arrived, this one is not what the switch says would be printed.
    if (Boolean(own) !== this.own) return nothing;
    const words = WORDS(this.hass);
    return html`<div class="wrap">
      <button
        @click=${() => {
          printPage(page, this.renderRoot);
        }}
      >
        ${icon("print")}${words.print}
      </button>
      <button
        @click=${() => {
          saveFile(`homesense-${day}.html`, "text/html", page);
        }}
      >
        ${icon("save")}${words.save}
      </button>
    </div>`;
  }
}
