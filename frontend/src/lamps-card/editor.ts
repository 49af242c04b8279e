import { html, LitElement } from "lit";
import { property, state } from "lit/decorators.js";

import type { HomeAssistant } from "../home-assistant";
import { WORDS } from "../words";
import { checked, type LampsConfig } from "./config";

const SCHEMA = [{ name: "title", selector: { text: {} } }];

export class LampsEditor extends LitElement {
  @property({ attribute: false }) hass?: HomeAssistant;
  @state() private config?: LampsConfig;

  setConfig(config: LampsConfig): void {
    this.config = checked(config);
  }

  protected override render() {
    return html`<ha-form
      .hass=${this.hass}
      .data=${this.config}
      .schema=${SCHEMA}
      .computeLabel=${() => WORDS.titleField}
      @value-changed=${this.changed}
    ></ha-form>`;
  }

  private readonly changed = (event: CustomEvent<{ value: LampsConfig }>): void => {
    const detail = { config: event.detail.value };
    this.dispatchEvent(new CustomEvent("config-changed", { detail, bubbles: true, composed: true }));
  };
}
