import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { styleMap } from "lit/directives/style-map.js";

import { pager } from "../../common/controls";
import { daysAfter, hourName, nearDay, wallClock, wallNow, wallTime } from "../../common/dates";
import { COMMON } from "../../common/words";
import { Section } from "../section";
import { calm } from "../styles";
import { WORDS } from "./words";

const DAY_MS = 86_400_000;
const DAYS_BACK = 6;
const MARKED_HOURS = [0, 6, 12, 18];

interface Span {
  start: string;
  end: string;
}

interface Entry extends Span {
  kind: "heard" | "out" | "cooking" | "water_use" | "personal_care" | "media" | "unheard";
  room: string | null;
}

interface Day {
  date: string;
  entries: Entry[];
  unheard: Span[];
}

const styles = css`
  .strip {
    position: relative;
    height: 36px;
    overflow: hidden;
    border: 1px solid var(--rule);
    border-radius: 8px;
  }
  .strip i {
    position: absolute;
    top: 0;
    bottom: 0;
    min-width: 3px;
  }
  i {
    background: var(--accent);
  }
  i.out {
    background: var(--soft);
    opacity: 0.45;
  }
  i.unheard {
    background: var(--hatch);
  }
  .hours {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    margin-top: 2px;
  }
  .entry i {
    flex: none;
    width: 16px;
    height: 16px;
    border-radius: 4px;
  }
  .span::first-letter {
    text-transform: uppercase;
  }
`;

export class Outline extends Section {
  static override styles = [calm, styles];

  @state() private back = 0;
  private readonly day = this.watch<Day>(() => this.about("care/day", { date: this.date }));

  private get date(): string {
    return daysAfter(wallNow(this.hass).slice(0, 10), -this.back);
  }

  protected override render() {
    const [words, { answer, failure }] = [WORDS(this.hass), this.day];
    const turning = pager(
      nearDay(this.date, this.hass),
      { label: words.earlier, go: this.back < DAYS_BACK ? () => (this.back += 1) : undefined },
      { label: words.later, go: this.back ? () => (this.back -= 1) : undefined },
    );
    return this.section(
      words.outline,
      "",
      answer?.date === this.date ? this.outline(answer) : this.pending(failure),
      turning,
    );
  }

  private outline({ date, entries, unheard }: Day) {
    const words = WORDS(this.hass);
    const gaps = unheard.map((each): Entry => ({ ...each, kind: "unheard", room: null }));
    const all = [...gaps, ...entries].sort((one, other) => Date.parse(one.start) - Date.parse(other.start));
    const share = (instant: string) => (100 * (wallClock(instant) - Date.parse(date))) / DAY_MS;
    const bar = ({ kind, start, end }: Entry) =>
      html`<i
        class=${kind}
        style=${styleMap({ left: `${share(start)}%`, width: `${share(end) - share(start)}%` })}
      ></i>`;
    return html`<div aria-hidden="true">
        <div class="strip">${all.map(bar)}</div>
        <small class="hours">${MARKED_HOURS.map((hour) => html`<span>${hourName(hour, this.hass)}</span>`)}</small>
      </div>
      ${this.list(all, "", (each) => this.entry(each))}
      ${entries.length ? nothing : html`<p class="soft">${words.nothing}</p>`}<small>${words.notAll}</small>`;
  }

  private entry({ kind, room, start, end }: Entry) {
    const times = [...new Set([start, end].map((each) => wallTime(each, this.hass)))].join("–");
    const what = kind === "unheard" ? COMMON(this.hass).unheard : WORDS(this.hass).kind[kind];
    return html`<div class="entry row">
      <i class=${kind}></i>
      <p class="grow"><b>${what}</b><small>${times}${room ? ` · ${this.room(room)}` : ""}</small></p>
    </div>`;
  }
}
