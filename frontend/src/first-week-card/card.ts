import { css, html, nothing } from "lit";
import { property } from "lit/decorators.js";
import { styleMap } from "lit/directives/style-map.js";

import { Card, type Kind } from "../common/card";
import { addSentinel } from "../common/controls";
import { calendar } from "../common/dates";
import type { Household, Progress, Resident } from "../common/household";
import { icon } from "../common/icons";
import { percent } from "../common/numbers";
import { Query } from "../common/query";
import { palette, shared } from "../common/styles";
import { WORDS } from "./words";

const FRESH_SECONDS = 30;

const styles = css`
  .lead {
    margin-top: -10px;
    font-size: 1.1rem;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr));
    gap: 20px 40px;
  }
  .number {
    display: grid;
    flex: none;
    place-items: center;
    width: 32px;
    height: 32px;
    border: 2px solid var(--accent);
    border-radius: 50%;
    color: var(--accent);
    font-weight: 700;
  }
  .done .number {
    background: var(--accent);
    color: var(--on-accent);
  }
  .days {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 6px;
    margin-top: 6px;
    text-align: center;
  }
  .days i {
    display: block;
    height: 36px;
    border-radius: 6px;
    background: linear-gradient(0deg, var(--accent) var(--heard, 0%), transparent 0), var(--hatch);
  }
  .days .ahead {
    border: 1px dashed var(--rule);
    background: none;
  }
`;

export class FirstWeekCard extends Card {
  static override kind: Kind = { tag: "homesense-first-week-card", words: WORDS, size: 7, minColumns: 9 };
  static override styles = [shared, palette, styles];

  /** Home Assistant sets it while the dashboard is edited. */
  @property({ type: Boolean }) preview = false;
  /** Otherwise Home Assistant takes a hidden card off the page, and it would never learn that it has news. */
  readonly connectedWhileHidden = true;

  private readonly progress: Query<Progress> = new Query<Progress>(this, () => ({ type: "homesense/progress" }), {
    after: () => [this.household?.week, this.household?.rooms],
    fresh: (progress) => (progress?.lit ? undefined : FRESH_SECONDS),
  });
  private readonly me = new Query<Resident>(this, () => ({ type: "homesense/residents/get" }), {
    after: () => this.progress.answer,
    fresh: () => (this.hidden ? undefined : FRESH_SECONDS),
  });

  protected override updated(): void {
    // The picker shows the card bare, where a dashboard wraps it.
    const onDashboard = this.parentElement?.localName === "hui-card" && !this.preview;
    const hidden = onDashboard && (!this.household || (this.progress.answer?.lit ?? true));
    if (hidden === this.hidden) return;
    this.hidden = hidden;
    const detail = { value: !hidden };
    this.dispatchEvent(new CustomEvent("card-visibility-changed", { detail, bubbles: true, composed: true }));
  }

  protected override body({ week }: Household) {
    const [progress, me, words] = [this.progress.answer, this.me.answer, WORDS(this.hass)];
    if (!progress) return this.pending(this.progress.failure);
    // Whether anyone else has agreed or enrolled is their own affair, so only the caller's steps are ticked.
    const steps: { name: string; help: string; done: boolean; link?: unknown }[] = [
      { ...words.sentinel, done: progress.sentinels > 0, link: addSentinel(this.hass) },
      { ...words.join, done: Boolean(me?.consents.reflection) },
      { ...words.enrol, done: Boolean(me?.enrolled) },
      { ...words.others, done: progress.residents > 1 },
    ];
    const day = progress.sentinels && progress.residents > 1 ? progress.earliest : null;
    const when = day && calendar(day, this.hass, { weekday: "long", day: "numeric", month: "long" });
    const most = (key: "exchanges" | "days") => Math.max(...Object.values(week.lamps).map((lamp) => lamp[key]));
    const meter = (key: "exchanges" | "days", text: (heard: number, needed: number) => string) =>
      html`<label
        >${text(most(key), week.needs[key])}<progress max=${week.needs[key]} value=${most(key)}></progress
      ></label>`;
    return html`<p class="lead">${progress.lit ? words.lit : when ? words.earliest(when) : words.notYet}</p>
      <div class="columns">
        <ol class="stack" role="list" aria-label=${words.steps}>
          ${steps.map(
            (step, index) =>
              html`<li class="row ${step.done ? "done" : ""}">
                <span class="number" role="img" aria-label=${step.done ? words.done : words.toDo}>
                  ${step.done ? icon("tick") : index + 1}
                </span>
                <p><b>${step.name}</b><small>${step.help} ${step.done ? nothing : step.link}</small></p>
              </li>`,
          )}
        </ol>
        <section class="stack">
          <p><b>${words.heard}</b><small>${words.counted}</small></p>
          ${meter("exchanges", words.conversations)} ${meter("days", words.days)} ${this.days(progress)}
        </section>
      </div>`;
  }

  private days({ days }: Progress) {
    const day = ({ day, coverage }: Progress["days"][number]) =>
      html`<li>
        <i class=${coverage === null ? "ahead" : ""} style=${styleMap({ "--heard": `${100 * (coverage ?? 0)}%` })}></i>
        <small>${calendar(day, this.hass, { weekday: "short" })}</small>
        ${coverage === null ? nothing : html`<span class="unseen">${percent(coverage, this.hass)}</span>`}
      </li>`;
    return html`<div>
      <p id="listened">${WORDS(this.hass).listened}</p>
      <ul class="days" role="list" aria-labelledby="listened">
        ${days.map(day)}
      </ul>
    </div>`;
  }
}
