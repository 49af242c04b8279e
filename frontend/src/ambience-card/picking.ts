import { html } from "lit";
import { live } from "lit/directives/live.js";

export type Option = readonly [value: string, text: string];

/** A labelled list that shows what the engine holds, so a choice that it refuses springs back. */
export const picker = (label: string, options: Option[], chosen: string, choose: (value: string) => void) =>
  html`<label class="pick">
    <span>${label}</span>
    <select
      aria-label=${label}
      @change=${(event: Event) => {
        choose((event.target as HTMLSelectElement).value);
      }}
    >
      ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
    </select>
  </label>`;
