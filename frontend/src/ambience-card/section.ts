import { type CSSResultGroup, html } from "lit";

import { icon } from "../common/icons";
import { Part } from "../common/part";
import { shared } from "../common/styles";
import { styles } from "./styles";
import { named, WORDS } from "./words";

/** A piece of the Ambience card that sends commands of its own. */
export abstract class Section extends Part {
  static override styles: CSSResultGroup = [shared, styles];

  protected get words() {
    return WORDS(this.hass);
  }

  /** Every command answers with the whole of the rooms, or of what is mine, which the card then shows. */
  protected send(command: string, fields: object, answered: "rooms" | "mine", then?: () => void): void {
    this.act({ type: `homesense/ambience/${command}`, ...fields }, (detail) => {
      this.dispatchEvent(new CustomEvent(answered, { detail, bubbles: true, composed: true }));
      then?.();
    });
  }

  protected nameOf(entity: string): string {
    return this.hass.states[entity]?.attributes.friendly_name ?? entity;
  }

  /** A suggestion that no longer passes the bounds is refused with the code of the bound. */
  protected override trouble(failure = this.failure) {
    const [detail, { held, refused }] = [failure?.translation_placeholders?.detail ?? "", this.words];
    const code = failure?.code ?? "";
    if (!(code === "conflict" ? detail in held : code in refused)) return super.trouble(failure);
    const text = code === "conflict" ? named(held, detail) : `${this.nameOf(detail)}: ${named(refused, code)}`;
    return html`<p class="notice warn" role="alert">${icon("warning")}<span>${text}</span></p>`;
  }
}
