import { css, html } from "lit";
import { styleMap } from "lit/directives/style-map.js";

import { calendar, daysAfter, hourName } from "../common/dates";
import type { HomeAssistant } from "../common/home-assistant";
import { COMMON } from "../common/words";
import { WORDS } from "./words";

const A_MONDAY = "2001-01-01";
const HOURS_A_LABEL = 6;

export const rhythmStyles = css`
  table {
    width: 100%;
    table-layout: fixed;
    border-spacing: 2px;
  }
  th {
    padding: 0;
    color: var(--soft);
    font-size: 0.86rem;
    font-weight: 400;
    text-align: start;
    white-space: nowrap;
  }
  thead td {
    width: 2.4em;
  }
  td {
    position: relative;
    height: 20px;
    padding: 0;
    border-radius: 3px;
  }
  .level {
    background: linear-gradient(var(--wash), var(--wash));
  }
  .level::after {
    display: block;
    height: 100%;
    min-height: 14px;
    border-radius: inherit;
    background: var(--accent);
    opacity: var(--level);
    content: "";
  }
  .key .ramp {
    gap: 0;
  }
  .ramp i {
    margin: 0 1px;
  }
  .ramp i:first-of-type {
    margin-left: 6px;
  }
  .ramp i:last-of-type {
    margin-right: 6px;
  }
`;

/** The heat map, as a table that a screen reader can walk. */
export function rhythm(days: (number | null)[][], hass: HomeAssistant) {
  const [words, { unheard }] = [WORDS(hass), COMMON(hass)];
  const level = (share: number) => styleMap({ "--level": String(share) });
  const cell = (share: number | null) =>
    share === null
      ? html`<td class="gap"><span class="unseen">${unheard}</span></td>`
      : html`<td class="level" style=${level(share)}><span class="unseen">${words.levels[share * 4]}</span></td>`;
  const heading = (_: unknown, hour: number) =>
    html`<th scope="col"><span class=${hour % HOURS_A_LABEL ? "unseen" : ""}>${hourName(hour, hass)}</span></th>`;
  return html`<section class="stack ruled">
    <div>
      <h3 id="rhythm">${words.rhythm}</h3>
      <small>${words.rhythmHelp}</small>
    </div>
    <table aria-labelledby="rhythm">
      <thead>
        <tr>
          <td></td>
          ${days[0]?.map(heading)}
        </tr>
      </thead>
      <tbody>
        ${days.map(
          (hours, day) =>
            html`<tr>
              <th scope="row">${calendar(daysAfter(A_MONDAY, day), hass, { weekday: "short" })}</th>
              ${hours.map(cell)}
            </tr>`,
        )}
      </tbody>
    </table>
    <div class="key" aria-hidden="true">
      <span class="ramp">
        ${words.quiet} ${words.levels.map((_, step) => html`<i class="level" style=${level(step / 4)}></i>`)}
        ${words.busy}
      </span>
      <span><i class="gap"></i>${unheard}</span>
    </div>
  </section>`;
}
