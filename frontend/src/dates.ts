import type { HomeAssistant } from "./home-assistant";
import type { Week } from "./household";

/** The week's first and last day. They are calendar dates, so no time zone may shift them. */
export function weekSpan(week: Week, hass: HomeAssistant): string {
  const format = new Intl.DateTimeFormat(hass.locale.language, { day: "numeric", month: "short", timeZone: "UTC" });
  return format.formatRange(new Date(week.first_day), new Date(week.last_day));
}

/** A time in the user's own format, with the date unless it is today. */
export function clockTime(instant: string, hass: HomeAssistant): string {
  const { language, time_format: hours, time_zone: zone } = hass.locale;
  const timeZone = zone === "server" ? hass.config.time_zone : undefined;
  const day = (date: Date): string => date.toLocaleDateString("en", { timeZone });
  const when = new Date(instant);
  return when.toLocaleString(hours === "system" ? undefined : language, {
    ...(day(when) === day(new Date()) ? {} : { weekday: "short", day: "numeric", month: "short" }),
    hour: "numeric",
    minute: "2-digit",
    hourCycle: hours === "24" ? "h23" : hours === "12" ? "h12" : undefined,
    timeZone,
  });
}
