import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { styleMap } from "lit/directives/style-map.js";

import { segments } from "../../common/controls";
import { amount, calendar } from "../../common/dates";
import { figure } from "../../common/numbers";
import { Section } from "../section";
import { calm } from "../styles";
import { WORDS } from "./words";

const SPANS = [14, 30, 90];
const COUNTS = ["low", "concerns", "emergencies"] as const;
const HOURS = 24;

interface Day extends Record<(typeof COUNTS)[number], number | null> {
  day: string;
  watched_hours: number;
  active_hours: number | null;
}

interface Answer {
  days: Day[];
  routine: { days: number; needs: number };
}

const styles = css`
  .chart {
    display: flex;
    gap: min(4px, calc(40px / var(--days)));
    height: 130px;
    margin-top: 8px;
  }
  .chart span {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    overflow: hidden;
    border-radius: 4px;
  }
  .chart .gap {
    flex: 1;
  }
  .active {
    background: var(--accent);
  }
  .still {
    background: rgba(70, 140, 200, 0.22);
  }
  .ends {
    display: flex;
    justify-content: space-between;
    margin-top: 2px;
  }
  .key {
    font-size: 0.9em;
  }
  .scrolls {
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9em;
    overflow-wrap: normal;
    text-align: end;
  }
  th,
  td {
    padding: 6px 4px;
    border-top: 1px solid var(--rule);
    font-weight: 400;
  }
  tr > :first-child {
    text-align: start;
    white-space: nowrap;
  }
`;

export class Trends extends Section {
  static override styles = [calm, styles];

  @state() private days = SPANS[0];
  private readonly trends = this.watch<Answer>(() => this.about("care/trends", { days: this.days }));

  protected override render() {
    const [words, { answer, failure }] = [WORDS(this.hass), this.trends];
    const spans = SPANS.map((each) => [each, amount(each, "day", this.hass)] as const);
    const choice = segments<number | undefined>(words.span, spans, this.days, (days) => (this.days = days));
    if (!answer) return this.section(words.trends, "", this.pending(failure), choice);
    const { days, routine } = answer;
    const total = (count: (typeof COUNTS)[number]) => {
      const known = days.flatMap((each) => each[count] ?? []);
      const sum = known.length
        ? figure(
            known.reduce((one, other) => one + other),
            this.hass,
          )
        : words.unknown;
      return html`<div class="row"><span class="grow">${words.counts[count]}</span><b>${sum}</b></div>`;
    };
    const learning =
      routine.days < routine.needs
        ? html`<p class="notice">${words.learning(routine.days, routine.needs)}</p>`
        : nothing;
    return this.section(
      words.trends,
      "",
      [this.chart(days), this.list(COUNTS, "", total), learning, this.table(days)],
      choice,
    );
  }

  private date(day?: Day): string {
    return day ? calendar(day.day, this.hass, { day: "numeric", month: "short" }) : "";
  }

  private chart(days: Day[]) {
    const words = WORDS(this.hass);
    const part = (kind: string, hours: number) =>
      html`<i class=${kind} style=${styleMap({ height: `${(100 * hours) / HOURS}%` })}></i>`;
    const bar = ({ watched_hours: watched, active_hours: active }: Day) =>
      html`<span>${part("active", active ?? 0)}${part("still", watched - (active ?? 0))}<i class="gap"></i></span>`;
    return html`<div aria-hidden="true">
        <div class="chart" style=${styleMap({ "--days": days.length })}>${days.map(bar)}</div>
        <small class="ends"><span>${this.date(days[0])}</span><span>${this.date(days[days.length - 1])}</span></small>
      </div>
      <p class="key" aria-hidden="true">
        <span><i class="active"></i>${words.active}</span><span><i class="still"></i>${words.still}</span>
        <span><i class="gap"></i>${words.unknown}</span>
      </p>`;
  }

  private table(days: Day[]) {
    const words = WORDS(this.hass);
    const cell = (value: number | null) =>
      html`<td>
        ${value === null ? html`<span role="img" aria-label=${words.unknown}>–</span>` : figure(value, this.hass)}
      </td>`;
    const row = (day: Day) =>
      html`<tr>
        <th scope="row">${this.date(day)}</th>
        ${[day.watched_hours, day.active_hours, ...COUNTS.map((count) => day[count])].map(cell)}
      </tr>`;
    return html`<details>
      <summary id="table">${words.byDay}</summary>
      <div class="scrolls" tabindex="0" role="group" aria-labelledby="table">
        <table>
          <tr>
            ${words.columns.map((each) => html`<th scope="col">${each}</th>`)}
          </tr>
          ${[...days].reverse().map(row)}
        </table>
      </div>
    </details>`;
  }
}
