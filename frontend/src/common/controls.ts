/** The cards' controls. They are the browser's own, so the keyboard and screen readers know them. */
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";

import type { HomeAssistant } from "./home-assistant";
import type { QuietHours } from "./household";
import { type Icon, icon } from "./icons";
import { COMMON } from "./words";

export interface Step {
  label: string;
  /** Undefined at the end of the line. */
  go?: () => void;
}

// A button that became `disabled` would drop the keyboard's focus.
const step = ({ label, go }: Step, glyph: Icon) =>
  html`<button class="round" aria-label=${label} aria-disabled=${!go} @click=${go}>${icon(glyph)}</button>`;

export const pager = (text: string, earlier: Step, later: Step) =>
  html`<div class="pager">
    ${step(earlier, "back")}<span class="span" aria-live="polite">${text}</span>${step(later, "forward")}
  </div>`;

export const chip = (text: unknown, pressed: boolean, press: () => void) =>
  html`<button type="button" class="chip" aria-pressed=${pressed} @click=${press}>${text}</button>`;

/** Buttons of which exactly one is pressed. Arrow keys on radio buttons would choose each one that they passed. */
export const segments = <Value>(
  label: string,
  options: readonly (readonly [Value, string])[],
  chosen: Value,
  choose: (value: Value) => void,
) =>
  html`<div class="segments" role="group" aria-label=${label}>
    ${options.map(([value, text]) =>
      chip(text, value === chosen, () => {
        choose(value);
      }),
    )}
  </div>`;

/** It shows what the engine holds, so it moves only once the engine has taken the change. */
export const toggle = (name: string, help: string, on: boolean, choose: (on: boolean) => void) =>
  html`<label class="row">
    <span class="grow"><b>${name}</b>${help ? html`<small>${help}</small>` : nothing}</span>
    <input
      type="checkbox"
      role="switch"
      aria-label=${name}
      aria-description=${help || nothing}
      .checked=${live(on)}
      @change=${(event: Event) => {
        (event.target as HTMLInputElement).checked = on;
        choose(!on);
      }}
    />
  </label>`;

/** A form's `submit` listener, which is given a way to read its fields. */
export const submitted = (take: (field: (name: string) => string, form: HTMLFormElement) => void) => (event: Event) => {
  event.preventDefault();
  const form = event.target as HTMLFormElement;
  take((name) => (form.elements.namedItem(name) as HTMLInputElement | null)?.value.trim() ?? "", form);
};

export const nameField = (label: string, value = "") =>
  html`<label class="field"
    >${label}<input name="name" required maxlength="60" autocomplete="off" value=${value}
  /></label>`;

const NIGHT: QuietHours = { start: "22:00", end: "07:00" };

/** A switch for quiet hours and, while it is on, their times. */
export function quietHours(
  { name, help }: { name: string; help: string },
  hours: QuietHours | null,
  hass: HomeAssistant,
  choose: (hours: QuietHours | null) => void,
) {
  const words = COMMON(hass).hours;
  const save = submitted((field) => {
    choose({ start: field("start"), end: field("end") });
  });
  const time = (edge: keyof QuietHours) =>
    html`<label class="field">${words[edge]}<input name=${edge} type="time" required value=${hours?.[edge]} /></label>`;
  // Keyed, since a field that has been typed in would not show someone else's change.
  const times = hours && keyed(hours.start + hours.end, [time("start"), time("end")]);
  return html`${toggle(name, help, Boolean(hours), (on) => {
    choose(on ? NIGHT : null);
  })}
  ${times && html`<form class="wrap" aria-label=${name} @submit=${save}>${times}<button>${words.save}</button></form>`}`;
}

export const addSentinel = (hass: HomeAssistant) =>
  hass.user?.is_admin
    ? html`<a href="/config/integrations/integration/homesense">${COMMON(hass).addSentinel}</a>`
    : nothing;
