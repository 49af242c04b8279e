import type { HomeAssistant } from "./home-assistant";

export function figure(value: number, hass: HomeAssistant, decimals = 0): string {
  return value.toLocaleString(hass.locale.language, { minimumFractionDigits: decimals });
}

export function percent(share: number, hass: HomeAssistant): string {
  return share.toLocaleString(hass.locale.language, { style: "percent" });
}
