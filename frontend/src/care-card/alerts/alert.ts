import { css, html, nothing } from "lit";

import { clockTime } from "../../common/dates";
import type { HomeAssistant } from "../../common/home-assistant";
import type { Household } from "../../common/household";
import { roomName } from "../circle";
import { WORDS } from "./words";

interface Deed {
  name: string | null;
  time: string;
}

export interface Alert {
  id: string;
  kind: "emergency" | "concern" | "trend" | "stillness" | "gap";
  state: "asking" | "open" | "acknowledged" | "declined";
  time: string;
  room: string | null;
  rooms: string[];
  residents: string[];
  cause: "words" | "button" | "crash" | "smoke_alarm" | null;
  answer: "yes" | "no" | "silence" | "unclear" | "other_voice" | "unasked" | null;
  delivered: boolean;
  turn: { name: string | null } | null;
  acknowledged: (Deed & { called_off: boolean }) | null;
  drop_ins: Deed[];
  words: string[];
  may_acknowledge: boolean;
  may_drop_in: boolean;
}

export const quoteStyles = css`
  blockquote {
    margin: 2px 0;
    padding-left: 12px;
    border-left: 3px solid var(--soft);
    font-style: italic;
  }
`;

export function headline({ kind, cause }: Alert, hass: HomeAssistant): string {
  return kind === "emergency" && cause ? WORDS(hass).cause[cause] : WORDS(hass).kind[kind];
}

export function whereAndWhen(
  { kind, room, rooms, time }: Alert,
  household: Household | null | undefined,
  hass: HomeAssistant,
): string {
  const names = [...new Set([...(room ? [room] : []), ...rooms])].map((each) => roomName(each, household, hass));
  const at = clockTime(time, hass);
  return [names.join(", "), kind === "stillness" || kind === "gap" ? WORDS(hass).since(at) : at]
    .filter(Boolean)
    .join(" · ");
}

export const quotes = ({ words }: Alert) =>
  words.length ? html`<blockquote>${words.map((each) => html`<p>${each}</p>`)}</blockquote>` : nothing;

/** What has come of an alert, in the order in which it happened. */
export function course(alert: Alert, hass: HomeAssistant): string {
  const [words, { state, answer, turn, acknowledged: taken }] = [WORDS(hass), alert];
  const at = (deed: Deed) => clockTime(deed.time, hass);
  return [
    state === "asking" && words.asking,
    answer && words.answer[answer],
    state === "open" && !alert.delivered && words.undelivered,
    turn && alert.delivered && (turn.name ? words.turn(turn.name) : words.householdsTurn),
    taken &&
      (taken.called_off ? words.calledOff(at(taken)) : words.acknowledgedBy(taken.name ?? words.someone, at(taken))),
    ...alert.drop_ins.map((each) => words.droppedIn(each.name ?? words.someone, at(each))),
  ]
    .filter(Boolean)
    .join(" ");
}
