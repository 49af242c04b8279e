import { calendar, dayAndTime, daysAfter, wallTime } from "../../common/dates";
import type { HomeAssistant } from "../../common/home-assistant";
import { WORDS } from "./words";

export const ACTIVITIES = ["cooking", "water_use", "personal_care", "media"] as const;
export const EVERY_DAY = [0, 1, 2, 3, 4, 5, 6];
const A_MONDAY = "2024-01-01";

export type When =
  | { kind: "once"; at: string }
  | { kind: "daily"; time: string; days: number[] }
  | { kind: "room"; room: string; repeat: boolean }
  | { kind: "activity"; activity: (typeof ACTIVITIES)[number]; repeat: boolean }
  | { kind: "leaving"; repeat: boolean };

interface Mark {
  how: "card" | "voice" | "todo" | "entity";
  at: string;
  by: string | null;
  sure: boolean;
}

export interface Occasion {
  due: string;
  asked: number;
  sent_to_phone: boolean;
  said_no: Mark | null;
  done: Mark | null;
}

export interface Reminder {
  id: string;
  text: string;
  when: When;
  done_when: { entity_id: string; state: string; name: string } | null;
  medicine: boolean;
  private: boolean;
  carers_see: boolean;
  editable: boolean;
  made: Mark;
  status: "waiting" | "due" | "done" | "missed";
  due: string | null;
  next: string | null;
  record: Occasion[];
}

export interface Listed {
  reminders: Reminder[];
  choices: Record<"calendars" | "visitors" | "doors", string[]>;
}

/** A Greek reminder is kept without its «να», and does not read as one until it has it back. */
export const task = (text: string) => (/^\p{Script=Greek}*[ωώ](?!\p{L})/u.test(text) ? `να ${text}` : text);

export const weekday = (day: number, hass: HomeAssistant) =>
  calendar(daysAfter(A_MONDAY, day), hass, { weekday: "short" });

export function schedule(when: When, room: (id: string) => string, hass: HomeAssistant): string {
  const words = WORDS(hass);
  if (when.kind === "once") return dayAndTime(when.at, hass);
  if (when.kind === "daily") {
    const days =
      when.days.length === EVERY_DAY.length ? words.kinds.daily : when.days.map((day) => weekday(day, hass)).join(" ");
    return `${days}, ${wallTime(`${A_MONDAY}T${when.time}:00`, hass)}`;
  }
  const cue =
    when.kind === "room"
      ? words.inRoom(room(when.room))
      : when.kind === "activity"
        ? words.activities[when.activity]
        : words.kinds.leaving;
  return `${cue}, ${when.repeat ? words.everyTime : words.onlyOnce}`;
}

/** What completed an occasion. A sensor or an unsure voice is never told as the resident's word. */
export function evidence({ how, at, by, sure }: Mark, resident: string, hass: HomeAssistant): string {
  const words = WORDS(hass).evidence;
  const what = how === "voice" && !sure ? words.unsure : words[how];
  return `${what(by ?? resident)} (${dayAndTime(at, hass)})`;
}

export function outcome(
  { asked, sent_to_phone: phoned, said_no: no, done }: Occasion,
  resident: string,
  hass: HomeAssistant,
): string {
  const words = WORDS(hass);
  if (done) return evidence(done, resident, hass);
  const said = no ? words.saidNo(wallTime(no.at, hass)) : words.status.missed;
  return [said, asked && words.asked(asked), phoned && words.phoned].filter(Boolean).join(" · ");
}
