import { clockTime } from "./dates";
import type { HomeAssistant } from "./home-assistant";
import type { Household } from "./household";
import type { Icon } from "./icons";
import { COMMON } from "./words";

export interface Status {
  kind: string;
  icon: Icon;
  text: string;
}

/** The one thing to know about listening just now, if there is one. */
export function statusOf(household: Household | null | undefined, hass: HomeAssistant): Status | undefined {
  const words = COMMON(hass).status;
  if (household === undefined) return { kind: "connecting", icon: "clock", text: words.connecting };
  if (household === null) return { kind: "unreachable", icon: "warning", text: words.unreachable };
  const { paused, until } = household.pause;
  if (paused) {
    const text = until ? words.pausedUntil(clockTime(until, hass)) : words.paused;
    return household.safety_pause?.listening
      ? { kind: "paused", icon: "shield", text: words.exceptForHelp(text) }
      : { kind: "paused", icon: "muted", text };
  }
  if (!household.ready) return { kind: "starting", icon: "clock", text: words.starting };
  return household.broker ? undefined : { kind: "no-broker", icon: "warning", text: words.noBroker };
}
