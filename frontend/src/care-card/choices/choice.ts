import { html, nothing } from "lit";

import { toggle } from "../../common/controls";
import type { Message } from "../../common/home-assistant";
import { icon } from "../../common/icons";
import { Section } from "../section";
import { WORDS } from "./words";

/** A section of choices that are the resident's own. A guardian may ask for one, and the resident then agrees aloud. */
export abstract class Choice extends Section {
  protected get words() {
    return WORDS(this.hass);
  }

  protected waits(what: string): boolean {
    return this.circle.awaiting_agreement.includes(what);
  }

  /** Says that something waits for the resident's word, with a way to take the request back. */
  protected waiting(cancel: Message) {
    const drop = () => {
      this.change(cancel);
    };
    return html`<div class="panel warn wrap" role="status">
      ${icon("microphone")}
      <p class="grow" style="flex-basis: 160px">
        ${this.words.waiting(this.circle.name, this.household?.settings.name ?? "")}
      </p>
      <button @click=${drop}>${this.care.cancel}</button>
    </div>`;
  }

  /** A switch. With `first`, that is asked before it is turned. */
  protected choice(
    { name, help }: { name: string; help: string },
    { on, waits }: { on: boolean; waits: boolean },
    message: (on: boolean) => Message,
    first?: { question: string; yes: string },
  ) {
    return [
      toggle(name, help, on, (wanted) => {
        if (first) this.ask(name);
        else this.change(message(wanted));
      }),
      first ? this.question(name, first.question, first.yes, message(!on)) : nothing,
      waits ? this.waiting(message(false)) : nothing,
    ];
  }
}
