import type { HomeAssistant } from "./home-assistant";

const DAY_MS = 86_400_000;
/** Beyond this, a date without its year could be taken for another. */
const FAR_DAYS = 180;

/** A calendar date, which no time zone may shift. */
export function calendar(day: string, hass: HomeAssistant, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(hass.locale.language, { ...parts, timeZone: "UTC" });
}

export function daysAfter(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

export function weekSpan(week: { first_day: string; last_day: string }, hass: HomeAssistant, year?: "numeric"): string {
  const parts = { day: "numeric", month: "short", year, timeZone: "UTC" } as const;
  return new Intl.DateTimeFormat(hass.locale.language, parts).formatRange(
    new Date(week.first_day),
    new Date(week.last_day),
  );
}

function onClock(when: Date, hass: HomeAssistant, parts: Intl.DateTimeFormatOptions): string {
  const { language, time_format: hours } = hass.locale;
  const hourCycle = hours === "24" ? "h23" : hours === "12" ? "h12" : undefined;
  return when.toLocaleString(hours === "system" ? undefined : language, { hour: "numeric", hourCycle, ...parts });
}

/** A time in the user's own format, with the date unless it is today. */
export function clockTime(instant: string, hass: HomeAssistant): string {
  const timeZone = hass.locale.time_zone === "server" ? hass.config.time_zone : undefined;
  const day = (date: Date): string => date.toLocaleDateString("en", { timeZone });
  const when = new Date(instant);
  return onClock(when, hass, {
    ...(day(when) === day(new Date()) ? {} : { weekday: "short", day: "numeric", month: "short" }),
    minute: "2-digit",
    timeZone,
  });
}

/** What the household's own clock read at one of the engine's times, as if it were UTC. */
export function wallClock(instant: string): number {
  return Date.parse(`${instant.slice(0, 19)}Z`);
}

/** A time of day as the engine's own sentences give it, wherever the browser is. */
export function wallTime(instant: string, hass: HomeAssistant): string {
  return onClock(new Date(wallClock(instant)), hass, { hour: "2-digit", minute: "2-digit", timeZone: "UTC" });
}

/** What the household's own clock reads, such as "2026-03-02T18:00:00". */
export function wallNow(hass: HomeAssistant, now = new Date()): string {
  return now.toLocaleString("sv", { timeZone: hass.config.time_zone }).replace(" ", "T");
}

/** Such as "tomorrow" or "Mon 2 Mar", for a date or one of the engine's times. */
export function nearDay(instant: string, hass: HomeAssistant): string {
  const day = instant.slice(0, 10);
  const ahead = (Date.parse(day) - Date.parse(wallNow(hass).slice(0, 10))) / DAY_MS;
  if (Math.abs(ahead) <= 1)
    return new Intl.RelativeTimeFormat(hass.locale.language, { numeric: "auto" }).format(ahead, "day");
  const year = Math.abs(ahead) > FAR_DAYS ? "numeric" : undefined;
  return calendar(day, hass, { weekday: "short", day: "numeric", month: "short", year });
}

export const dayAndTime = (instant: string, hass: HomeAssistant) =>
  `${nearDay(instant, hass)}, ${wallTime(instant, hass)}`;

/** Such as "04:07" or "1:04:07". */
export function stopwatch(seconds: number): string {
  const two = (value: number) => String(Math.floor(value) % 60).padStart(2, "0");
  return `${seconds >= 3600 ? `${Math.floor(seconds / 3600)}:` : ""}${two(seconds / 60)}:${two(seconds)}`;
}

/** An hour of the household's day, such as "18:00" or "6 PM". */
export function hourName(hour: number, hass: HomeAssistant): string {
  const name = onClock(new Date(Date.UTC(2001, 0, 1, hour)), hass, { timeZone: "UTC" });
  return /^\d+$/.test(name) ? `${name.padStart(2, "0")}:00` : name;
}

export function amount(count: number, unit: "minute" | "hour" | "day" | "month" | "year", hass: HomeAssistant): string {
  return count.toLocaleString(hass.locale.language, { style: "unit", unit, unitDisplay: "long" });
}

export function duration(minutes: number, hass: HomeAssistant): string {
  return minutes % 60 ? amount(minutes, "minute", hass) : amount(minutes / 60, "hour", hass);
}
