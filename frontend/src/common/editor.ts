import { html, LitElement, nothing } from "lit";
import { property, state } from "lit/decorators.js";

import type { Config, Field, Kind } from "./card";
import type { HomeAssistant } from "./home-assistant";
import { COMMON } from "./words";

export const EDITOR = "homesense-card-editor";

/** Every card's visual editor: Home Assistant's own form, with the title and the card's fields. */
export class Editor extends LitElement {
  @property({ attribute: false }) hass?: HomeAssistant;
  @property({ attribute: false }) kind?: Kind;
  @state() private config?: Config;
  @state() private residents: { id: string; name: string }[] = [];
  private asked = false;

  setConfig(config: Config): void {
    this.config = config;
  }

  protected override updated(): void {
    if (this.asked || !this.hass || !this.kind?.fields) return;
    this.asked = true;
    this.hass.connection.sendMessagePromise<{ residents: [] }>({ type: "homesense/residents/list" }).then(
      ({ residents }) => (this.residents = residents),
      () => undefined, // With no engine there is nobody to offer, and the rest of the form still works.
    );
  }

  protected override render() {
    if (!this.hass) return nothing;
    const title: Field = { name: "title", label: COMMON(this.hass).titleField, selector: { text: {} } };
    return html`<ha-form
      .hass=${this.hass}
      .data=${this.config}
      .schema=${[title, ...(this.kind?.fields?.(this.hass, this.residents) ?? [])]}
      .computeLabel=${(field: Field) => field.label}
      @value-changed=${this.changed}
    ></ha-form>`;
  }

  private readonly changed = (event: CustomEvent<{ value: Config }>): void => {
    const detail = { config: event.detail.value };
    this.dispatchEvent(new CustomEvent("config-changed", { detail, bubbles: true, composed: true }));
  };
}
