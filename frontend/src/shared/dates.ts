import type { HomeAssistant } from "./home-assistant";

const DAY_MS = 86_400_000;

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
