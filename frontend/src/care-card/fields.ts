/** Fields whose value is held outside the page, so that drawing them again loses nothing. */
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";

import { submitted } from "../common/controls";
import type { Entity, HomeAssistant } from "../common/home-assistant";
import { CARE } from "./words";

export type Option = readonly [value: string, text: string];
type Take = (value: string) => void;

interface Limits {
  type?: "text" | "time" | "datetime-local";
  most?: number;
  required?: boolean;
  hint?: string;
}

const typed = (take: Take) => (event: Event) => {
  take((event.target as HTMLInputElement).value);
};

export const line = (label: string, value: string, take: Take, { type, most, required = true, hint }: Limits = {}) =>
  html`<label class="field"
    >${label}<input
      type=${type ?? "text"}
      autocomplete="off"
      maxlength=${most ?? nothing}
      placeholder=${hint ?? nothing}
      ?required=${required}
      .value=${live(value)}
      @input=${typed(take)}
  /></label>`;

export const prose = (label: string, value: string, take: Take, { most, required = false, hint }: Limits = {}) =>
  html`<label class="field"
    >${label}<textarea
      rows=${Math.min(10, 2 + value.split("\n").length + Math.floor(value.length / 60))}
      maxlength=${most ?? nothing}
      placeholder=${hint ?? nothing}
      ?required=${required}
      .value=${live(value)}
      @input=${typed(take)}
    ></textarea>
  </label>`;

/** A value that is no longer on offer is still shown, so that saving does not change it unasked. */
export function pick(label: string, value: string, options: readonly Option[], take: Take) {
  const shown: readonly Option[] = options.some(([each]) => each === value) ? options : [...options, [value, value]];
  return html`<label class="field"
    >${label}<select aria-label=${label} @change=${typed(take)}>
      ${shown.map(([each, text]) => html`<option value=${each} .selected=${live(each === value)}>${text}</option>`)}
    </select></label
  >`;
}

/** It takes a press as well as a choice, since the arrow keys would otherwise add each option that they pass. */
export function adder(label: string, options: readonly Option[], add: Take, hass: HomeAssistant) {
  const words = CARE(hass);
  const submit = submitted((field, form) => {
    add(field("one"));
    form.reset();
  });
  return html`<form class="wrap" @submit=${submit}>
    <label class="field"
      >${label}<select name="one" aria-label=${label} required>
        <option value="">${words.choose}</option>
        ${repeat(
          options,
          ([value]) => value,
          ([value, text]) => html`<option value=${value}>${text}</option>`,
        )}
      </select></label
    >
    <button>${words.add}</button>
  </form>`;
}

export const entityName = (id: string, hass: HomeAssistant) => hass.states[id]?.attributes.friendly_name ?? id;

/** The entities of some domains that this login can read, by name. */
export function entities(
  hass: HomeAssistant,
  domains: string[],
  fits: (entity: Entity) => boolean = () => true,
): Option[] {
  return Object.values(hass.states)
    .filter((each) => domains.some((domain) => each.entity_id.startsWith(`${domain}.`)) && fits(each))
    .map(({ entity_id: id }): Option => [id, entityName(id, hass)])
    .sort(([, one], [, other]) => one.localeCompare(other, hass.locale.language));
}
