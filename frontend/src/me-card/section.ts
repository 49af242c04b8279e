import { type CSSResultGroup, html, nothing } from "lit";
import { property } from "lit/decorators.js";

import type { Resident } from "../common/household";
import { Part } from "../common/part";
import { shared } from "../common/styles";
import { WORDS } from "./words";

/** One section of the Me card, about the caller or a ward of theirs. */
export abstract class Section extends Part {
  static override styles: CSSResultGroup = shared;

  @property({ attribute: false }) resident!: Resident;

  protected get words() {
    return WORDS(this.hass);
  }

  /** Tell the card that the resident, or who the residents are, has changed. */
  protected readonly changed = (): void => {
    this.dispatchEvent(new Event("resident-changed", { bubbles: true }));
  };

  protected section(title: string, help: string, content: unknown) {
    return html`<section class="stack ruled" aria-labelledby="title">
      <div>
        <h3 id="title">${title}</h3>
        ${help ? html`<small>${help}</small>` : nothing}
      </div>
      ${content} ${this.trouble()}
    </section>`;
  }
}
