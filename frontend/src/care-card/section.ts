import { type CSSResultGroup, html, nothing } from "lit";
import { property, state } from "lit/decorators.js";

import type { Message } from "../common/home-assistant";
import { icon } from "../common/icons";
import { Part } from "../common/part";
import { Query } from "../common/query";
import { type Circle, roomName } from "./circle";
import { calm } from "./styles";
import { CARE } from "./words";

const FRESH_SECONDS = 30;

/** One section of the Care card, about one resident. */
export abstract class Section extends Part {
  static override styles: CSSResultGroup = calm;

  @property({ attribute: false }) circle!: Circle;
  /** The resident is looking at what their carers see. */
  @property({ attribute: false }) preview = false;
  /** Rises with each change that the card makes, since one section's may show in another. */
  @property({ attribute: false }) changes = 0;
  /** What has been typed and not saved. The card holds it, so it outlasts another tab and a lost connection. */
  @property({ attribute: false }) unsaved!: Map<string, unknown>;
  @state() private asking?: string;
  private busy = false;

  protected get care() {
    return CARE(this.hass);
  }

  protected get own(): boolean {
    return this.circle.role === "self" && !this.preview;
  }

  protected get mayEdit(): boolean {
    return this.own || this.circle.role === "carer";
  }

  protected room(id: string): string {
    return roomName(id, this.household, this.hass);
  }

  protected about(command: string, fields: object = {}): Message {
    return { type: `homesense/${command}`, resident_id: this.circle.id, ...fields };
  }

  /** Nothing about care is pushed, since its timing would tell. A ward's spoken "I agree" shows in their circle. */
  protected watch<Answer>(question: () => Message | undefined): Query<Answer> {
    return new Query<Answer>(this, question, {
      after: () => [this.changes, this.circle.agreed, this.circle.awaiting_agreement],
      fresh: () => FRESH_SECONDS,
    });
  }

  /** Send a change, unless the last is still on its way: an unsteady hand presses twice. */
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- the caller knows the answer's shape
  protected change<Answer>(message: Message, then?: (answer: Answer) => void): void {
    void this.changing(async () => {
      const answer = await this.hass.connection.sendMessagePromise<Answer>(message);
      then?.(answer);
    });
  }

  protected async changing(work: () => Promise<void>): Promise<void> {
    if (this.busy) return;
    [this.busy, this.failure] = [true, undefined];
    try {
      await work();
      this.dispatchEvent(new Event("care-changed", { bubbles: true }));
    } catch (failure) {
      this.failure = failure as object;
    }
    this.busy = false;
    this.requestUpdate();
  }

  protected kept(name: string): unknown {
    return this.unsaved.get(`${this.circle.id} ${name}`);
  }

  protected keep(name: string, value: unknown): void {
    this.unsaved.set(`${this.circle.id} ${name}`, value);
    this.requestUpdate();
  }

  protected ask(key: string | undefined): void {
    this.asking = key;
    // The focus lands on Cancel, so that pressing Enter twice does nothing.
    this.focusOn(key ? "[role=alertdialog] button" : "h3");
  }

  /** The question that `ask` has opened under this key, if it has. */
  protected question(key: string, text: string, yes: string, message: Message) {
    if (this.asking !== key) return nothing;
    const close = () => {
      this.ask(undefined);
    };
    const go = () => {
      this.change(message, close);
    };
    return html`<div class="panel warn stack" role="alertdialog" aria-labelledby="question">
      <p id="question">${text}</p>
      <div class="wrap">
        <button @click=${close}>${this.care.cancel}</button><button class="danger" @click=${go}>${yes}</button>
      </div>
    </div>`;
  }

  /** A button that opens the question of `deleting`. `what` tells it from its neighbours. */
  protected deleteButton(key: string, what: string, text = this.care.delete) {
    const ask = () => {
      this.ask(key);
    };
    return html`<button class="quiet" aria-label="${text}: ${what}" @click=${ask}>${text}</button>`;
  }

  protected deleting(key: string, message: Message, text = this.care.forGood) {
    return this.question(key, text, this.care.yesDelete, message);
  }

  protected addButton(text: string, press: () => void) {
    return html`<div><button class="add" @click=${press}>${icon("plus")}${text}</button></div>`;
  }

  protected section(title: string, help: string, content: unknown, corner: unknown = nothing) {
    return html`<section class="stack" aria-labelledby="title">
      <div>
        <div class="wrap heading">
          <h3 id="title" tabindex="-1">${title}</h3>
          ${corner}
        </div>
        ${help ? html`<small>${help}</small>` : nothing}
      </div>
      ${content} ${this.trouble()}
    </section>`;
  }

  /** A list, or what is said of an empty one. */
  protected list<Item>(items: readonly Item[], none: string, show: (item: Item) => unknown) {
    if (!items.length) return none ? html`<p class="soft">${none}</p>` : nothing;
    return html`<ul class="items" role="list">
      ${items.map((item) => html`<li class="stack">${show(item)}</li>`)}
    </ul>`;
  }
}
