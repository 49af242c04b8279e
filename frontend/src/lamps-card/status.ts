import { html, nothing } from "lit";

import { clockTime } from "../dates";
import type { HomeAssistant } from "../home-assistant";
import type { Household } from "../household";
import { WORDS } from "../words";

const MUTED = "M9 6a3 3 0 0 1 6 0v4M9 9v2a3 3 0 0 0 5 2.2M5.5 11a6.5 6.5 0 0 0 11 4.7M18.5 11v1M12 17.5V21M3.5 3.5l17 17";
const WARNING = "M12 3.5 21.5 20h-19zM12 10v4m0 3v.1";
const CLOCK = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 4.5V12l3 2";

const line = (kind: string, glyph: string, text: string) =>
  html`<p data-status=${kind}>
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${glyph} /></svg>${text}
  </p>`;

/** The one thing to know about listening just now, if there is one. */
export function status(household: Household | null | undefined, hass: HomeAssistant | undefined) {
  const words = WORDS.status;
  if (household === undefined || !hass) return line("connecting", CLOCK, words.connecting);
  if (household === null) return line("unreachable", WARNING, words.unreachable);
  const { paused, until } = household.pause;
  if (paused) return line("paused", MUTED, until ? words.pausedUntil(clockTime(until, hass)) : words.paused);
  if (!household.ready) return line("starting", CLOCK, words.starting);
  if (!household.broker) return line("no-broker", WARNING, words.noBroker);
  return nothing;
}
