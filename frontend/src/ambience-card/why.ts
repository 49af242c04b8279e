/** Why something was done. What is left out is left out by the engine, and nothing is guessed here. */
import { html, nothing } from "lit";

import type { HomeAssistant } from "../common/home-assistant";
import { figure, percent } from "../common/numbers";
import type { Nudge, Room, Trace } from "./answers";
import { named, WORDS } from "./words";

/** How the room was, which is all that the household is told. */
export function conditions({ conditions: { lux, temperature, noise } }: Nudge, hass: HomeAssistant): string {
  const unit = (hass.config as { unit_system?: { temperature: string } }).unit_system?.temperature ?? "°C";
  const degrees = (celsius: number) => (unit === "°F" ? Math.round(celsius * 1.8 + 32) : celsius);
  const known = [
    lux === null ? "" : `${figure(Math.round(lux), hass)}\u00a0lx`,
    temperature === null ? "" : `${figure(degrees(temperature), hass)}\u00a0${unit}`,
    noise === null ? "" : `${figure(Math.round(noise), hass)}\u00a0dB`,
  ].filter(Boolean);
  return known.length ? WORDS(hass).why.conditions(known.join(" · ")) : "";
}

/** In one line, and only if it is an everyday reason: the rest is not for whoever glances at the screen. */
export function reason(trace: Trace | null, hass: HomeAssistant): string {
  const everyday = trace?.evidence.find(({ cue, personal }) => cue === trace.context && !personal);
  return everyday ? named(WORDS(hass).cue, everyday.cue) : "";
}

/** Plan, evidence and policy, folded. */
export function fullTrace(trace: Trace | null, hass: HomeAssistant, room = "") {
  if (!trace) return nothing;
  const words = WORDS(hass);
  const cues = [...new Set(trace.evidence.map(({ cue }) => named(words.cue, cue)))];
  const rows = [
    [words.why.plan, trace.plan && named(words.plan, trace.plan)],
    [words.why.evidence, cues.join(" ")],
    [words.why.policy, trace.policy && named(words.policy, trace.policy)],
    [words.why.confidence, trace.confidence !== null && percent(trace.confidence, hass)],
    [words.why.proposer, trace.by_model && words.why.model],
  ].filter(([, text]) => text);
  return html`<details class="why">
    <summary>${words.why.title}</summary>
    <div class="stack">
      ${
        rows.length
          ? html`<dl>
              ${rows.map(
                ([name, text]) =>
                  html`<dt>${name}</dt>
                    <dd>${text}</dd>`,
              )}
            </dl>`
          : nothing
      }
      <small>${[room, trace.complete ? words.why.onlyThere : words.why.partial].join(" ")}</small>
    </div>
  </details>`;
}

/** What came of the last round, unless that was a nudge, which speaks for itself. */
export function lastRound({ now }: Room, hass: HomeAssistant): string {
  const words = WORDS(hass);
  if (now?.held) return named(words.held, now.held);
  if (!now?.action || now.action === "intervene") return "";
  return `${named(words.action, now.action)} ${now.trace?.policy ? named(words.policy, now.trace.policy) : ""}`;
}
