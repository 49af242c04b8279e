import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";

import { icon } from "../common/icons";
import { Query } from "../common/query";
import { type Mine, type Offer, type Vital, VITALS } from "./answers";
import { type Option, picker } from "./picking";
import { Section } from "./section";

/** Which sensors are a resident's wearable. The three are saved together, so that a ward agrees aloud only once. */
export class Wearable extends Section {
  @property({ attribute: false }) mine!: Mine;
  @property({ attribute: false }) resident!: { id: string; name: string };

  @state() private draft: Partial<Mine["wearable"]> = {};
  @state() private open = false;

  private readonly offers = new Query<Record<Vital, Offer[]>>(this, () =>
    this.open ? { type: "homesense/ambience/wearable_options" } : undefined,
  );

  protected override render() {
    const [words, { mine }] = [this.words.wearable, this];
    const worn = VITALS.flatMap((vital) => mine.wearable[vital] ?? []).map((id) => this.nameOf(id));
    const warning = (text: string) => html`<p class="notice warn" role="status">${icon("warning")}${text}</p>`;
    return html`<div class="stack ruled">
      <div>
        <h4>${words.title}</h4>
        <small>${worn.join(", ") || words.help}</small>
      </div>
      ${mine.contested ? warning(words.contested) : nothing}
      ${mine.awaiting_agreement ? warning(words.waiting(this.resident.name, this.household?.settings.name ?? "")) : nothing}
      ${mine.claims.map((each) => html`<small>${words.claim(each.name ?? "?", this.nameOf(each.entity_id))}</small>`)}
      <div class="folds">
        <details @toggle=${(event: Event) => (this.open = (event.target as HTMLDetailsElement).open)}>
          <summary>${words.choose}</summary>
          ${this.form()}
        </details>
      </div>
      ${this.trouble()}
    </div>`;
  }

  private form() {
    const [words, offers] = [this.words.wearable, this.offers.answer];
    if (!offers) return this.pending(this.offers.failure);
    const chosen = { ...this.mine.wearable, ...this.draft };
    const field = (vital: Vital) => {
      const options = offers[vital].map((each): Option => [each.entity_id, each.name]);
      const held = this.mine.wearable[vital];
      if (held && options.every(([id]) => id !== held)) options.push([held, this.nameOf(held)]);
      return picker(words.vital[vital], [["", this.words.setup.none], ...options], chosen[vital] ?? "", (id) => {
        this.draft = { ...this.draft, [vital]: id || null };
      });
    };
    const save = () => {
      this.send("wearable", { resident_id: this.resident.id, ...chosen }, "mine", () => (this.draft = {}));
    };
    return html`<div class="panel stack">
      <small>${VITALS.some((vital) => offers[vital].length) ? words.shown : words.noneFound}</small>
      ${VITALS.map(field)}
      <div><button class="primary" @click=${save}>${words.save}</button></div>
    </div>`;
  }
}
