import { html, nothing } from "lit";
import { styleMap } from "lit/directives/style-map.js";

import { WORDS as HOUSE } from "../house-card/words";
import { WORDS as ME } from "../me-card/words";
import { calendar, wallClock, wallTime, weekSpan } from "../common/dates";
import type { HomeAssistant } from "../common/home-assistant";
import { percent } from "../common/numbers";
import { COMMON } from "../common/words";
import { type Answer, edges, type Row, type Span } from "./answer";
import { WORDS } from "./words";

/** From this share the engine counts a time as heard throughout. */
const WHOLE = 0.95;
/** The answer's own sentence rounds the share to this, and the two should agree. */
const STEP = 0.05;
/** Rows that are whole days, and not moments. */
const STRETCHES = ["week", "before", "after"];

function kindOf({ kind }: Row, hass: HomeAssistant): string {
  const words = WORDS(hass).kind;
  const names: Record<string, string> = {
    ...COMMON(hass).dimension,
    ...ME(hass).moments.kind,
    ...HOUSE(hass).sound,
    ...words,
  };
  return names[kind] ?? words.other;
}

function when({ kind, start, end }: Row, hass: HomeAssistant): string {
  const day = start.slice(0, 10);
  if (STRETCHES.includes(kind)) {
    return weekSpan({ first_day: day, last_day: new Date(wallClock(end) - 1).toISOString() }, hass, "numeric");
  }
  const times = [...new Set([wallTime(start, hass), wallTime(end, hass)])].join("–");
  return `${calendar(day, hass, { weekday: "short", day: "numeric", month: "short", year: "numeric" })}, ${times}`;
}

/** The engine tells how much of a span was heard and not which parts, so the share is drawn apart from the line. */
function heard({ heard: share }: Span, hass: HomeAssistant) {
  if (share === null) return nothing;
  const words = WORDS(hass).heard;
  if (share >= WHOLE) return html`<small>${words.whole}</small>`;
  return html`<small class="partly">
    <i class="gap" style=${styleMap({ "--share": `${100 * share}%` })}></i>
    ${share ? words.partly(percent(STEP * Math.max(1, Math.round(share / STEP)), hass)) : words.none}
  </small>`;
}

/** The days that were searched, with a mark for each row that falls in them. */
function line(span: Span, rows: Row[], hass: HomeAssistant) {
  const [start, end] = edges(span);
  const along = (instant: string) => 100 * Math.min(1, Math.max(0, (wallClock(instant) - start) / (end - start)));
  const mark = (row: Row) =>
    html`<i
      class=${STRETCHES.includes(row.kind) ? `stretch ${row.kind}` : ""}
      style=${styleMap({ left: `${along(row.start)}%`, width: `${along(row.end) - along(row.start)}%` })}
    ></i>`;
  const within = rows.filter((row) => wallClock(row.end) > start && wallClock(row.start) < end);
  const ends =
    span.first_day === span.last_day
      ? ["00:00", "12:00", "24:00"]
      : [span.first_day, span.last_day].map((day) => calendar(day, hass, { day: "numeric", month: "short" }));
  return html`<figure>
    <figcaption class="header"><b>${weekSpan(span, hass, "numeric")}</b>${heard(span, hass)}</figcaption>
    ${
      within.length
        ? html`<div aria-hidden="true">
            <div class="line">${within.map(mark)}</div>
            <small class="ends">${ends.map((each) => html`<span>${each}</span>`)}</small>
          </div>`
        : nothing
    }
  </figure>`;
}

function entry(row: Row, hass: HomeAssistant) {
  const quote = ({ speaker, text }: Row["quotes"][number]) =>
    html`<blockquote><span class="soft">${speaker ?? ME(hass).held.unnamed}</span> <q>${text}</q></blockquote>`;
  const about = [when(row, hass), row.people.join(", "), row.rooms.join(", ")].filter(Boolean).join(" · ");
  return html`<li><b>${kindOf(row, hass)}</b><small>${about}</small>${row.quotes.map(quote)}</li>`;
}

/** What an answer rests on: each span that was searched, and the first `shown` rows in the engine's order. */
export function evidence({ span, versus, evidence: rows }: Answer, shown: number, hass: HomeAssistant) {
  return html`${[span, versus?.span].map((each) => each && line(each, rows, hass))}
  ${
    rows.length
      ? html`<ol class="rows" role="list" tabindex="-1" aria-label=${WORDS(hass).evidence}>
          ${rows.slice(0, shown).map((row) => entry(row, hass))}
        </ol>`
      : nothing
  }`;
}
