import { html, LitElement, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";

import type { Failure, HomeAssistant, Message } from "./home-assistant";
import type { Household } from "./household";
import { icon } from "./icons";
import { COMMON } from "./words";

/** Home Assistant hands over a new object whenever any entity changes, which is nothing to these cards. */
function matters(now?: HomeAssistant, before?: HomeAssistant): boolean {
  return (["connection", "config", "entities", "locale", "themes"] as const).some(
    (key) => now?.[key] !== before?.[key],
  );
}

/** A card, or a piece of one that sends commands of its own. It draws nothing until it has `hass`. */
export abstract class Part extends LitElement {
  @property({ attribute: false, hasChanged: matters }) hass!: HomeAssistant;
  /** Undefined until the first answer; null while the engine cannot be reached. */
  @property({ attribute: false }) household?: Household | null;
  @state() protected failure?: Failure;

  protected override shouldUpdate(): boolean {
    return Boolean(this.hass);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("hass")) this.toggleAttribute("dark", this.hass.themes.darkMode);
  }

  /** Send a command. If it is refused, `trouble` says why and `then` is not called. */
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- the caller knows the answer's shape
  protected act<Answer>(message: Message, then?: (answer: Answer) => void): void {
    this.failure = undefined;
    this.hass.connection.sendMessagePromise<Answer>(message).then(
      (answer) => {
        then?.(answer);
        this.requestUpdate();
      },
      (failure: unknown) => {
        this.failure = failure as Failure;
      },
    );
  }

  /** Move the keyboard's focus, once what had it has been taken away. */
  protected focusOn(selector: string): void {
    this.requestUpdate();
    void this.updateComplete.then(() => this.renderRoot.querySelector<HTMLElement>(selector)?.focus());
  }

  /** What stands in for an answer that has not come. */
  protected pending(failure?: Failure) {
    return failure ? this.trouble(failure) : html`<small>${COMMON(this.hass).loading}</small>`;
  }

  /** Why the last command was refused, if it was. */
  protected trouble(failure = this.failure) {
    if (!failure) return nothing;
    const words = COMMON(this.hass).failure;
    const text = (words as Record<string, string>)[failure.code ?? ""] ?? words.other;
    return html`<p class="notice warn" role="alert">
      ${icon("warning")}<span>${text} <span lang="en">${failure.translation_placeholders?.detail}</span></span>
    </p>`;
  }
}

/** A page that stays open across an upgrade is handed the new bundle as well, and keeps the elements that it has. */
export function define(tag: string, element: CustomElementConstructor): boolean {
  if (customElements.get(tag)) return false;
  customElements.define(tag, element);
  return true;
}
