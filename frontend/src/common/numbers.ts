import type { HomeAssistant } from "./home-assistant";
import { COMMON } from "./words";

export function figure(value: number, hass: HomeAssistant, decimals = 0): string {
  return value.toLocaleString(hass.locale.language, { minimumFractionDigits: decimals });
}

export function percent(share: number, hass: HomeAssistant): string {
  return share.toLocaleString(hass.locale.language, { style: "percent" });
}

/** A week's coverage, which the engine rounds to tenths. */
export function listenedTo(coverage: number, hass: HomeAssistant): string {
  const words = COMMON(hass);
  if (coverage === 0) return words.hardlyListened;
  return coverage === 1 ? words.alwaysListened : words.listened(percent(coverage, hass));
}
