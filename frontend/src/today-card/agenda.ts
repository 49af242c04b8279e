import { type Reminder, task } from "../care-card/reminders/reminder";
import { dayAndTime, nearDay, wallNow, wallTime } from "../common/dates";
import type { HomeAssistant } from "../common/home-assistant";
import { WORDS } from "./words";

interface Event {
  summary: string;
  start: string;
  all_day: boolean;
  location: string | null;
}

export interface Relative {
  person: string | null;
  name: string;
  picture: string | null;
  where: "home" | "away" | "zone" | "unknown";
  zone: string | null;
  room: string | null;
}

export interface Today {
  family: Relative[];
  coming: Event[];
  next: Event[];
  calendars: number;
  unavailable: number;
  reminders: Reminder[] | null;
}

export interface Item {
  /** On the household's clock. */
  start: string;
  now: boolean;
  when: string;
  what: string;
  where?: string | null;
}

/** A calendar may give its times in any zone. */
function timed(instant: string, hass: HomeAssistant) {
  const [start, present] = [wallNow(hass, new Date(instant)), wallNow(hass)];
  const now = start <= present;
  const later = start.startsWith(present.slice(0, 10)) ? wallTime(start, hass) : dayAndTime(start, hass);
  return { start, now, when: now ? WORDS(hass).now : later };
}

function itemOf({ summary, start, all_day: allDay, location }: Event, hass: HomeAssistant): Item {
  const whole = () => ({ start, now: false, when: start <= wallNow(hass) ? WORDS(hass).allDay : nearDay(start, hass) });
  return { ...(allDay ? whole() : timed(start, hass)), what: summary, where: location };
}

export const visits = ({ coming }: Today, hass: HomeAssistant) => coming.map((each) => itemOf(each, hass));

/** Events and reminders together, less the visits that have a list of their own. */
export function comingUp({ next, coming, reminders }: Today, hass: HomeAssistant): Item[] {
  const events = next.filter(
    (each) => !coming.some((visit) => visit.summary === each.summary && visit.start === each.start),
  );
  const due = (reminders ?? []).flatMap(({ text, status, due: since, next: at }) => {
    const instant = status === "due" ? since : at;
    return instant ? [{ ...timed(instant, hass), what: task(text) }] : [];
  });
  return [...events.map((each) => itemOf(each, hass)), ...due].sort((one, other) =>
    one.start.localeCompare(other.start),
  );
}
