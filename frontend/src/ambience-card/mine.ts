import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";

import { toggle } from "../common/controls";
import { Query } from "../common/query";
import type { Mine } from "./answers";
import { Section } from "./section";

// A ward's spoken "I agree" changes the answer, and nothing announces it.
const WAITING_SECONDS = 3;
const USUAL_SECONDS = 30;

/** A resident's consent, preferences and wearable. A guardian has a ward's wearable, and may reset. */
export class MineSection extends Section {
  @property({ attribute: false }) resident!: { id: string; name: string };
  @property({ attribute: false }) own!: boolean;
  /** Whether some room is on, and none of those found the viewer in it. */
  @property({ attribute: false }) unplaced!: boolean;
  /** An answer to a nudge teaches, so what is mine is asked for again whenever this changes. */
  @property({ attribute: false }) lessons!: number;

  @state() private asking?: "reset" | "withdraw";

  private readonly mine = new Query<Mine>(
    this,
    () => ({ type: "homesense/ambience/me", resident_id: this.resident.id }),
    { after: () => this.lessons, fresh: (mine) => (mine?.awaiting_agreement ? WAITING_SECONDS : USUAL_SECONDS) },
  );

  constructor() {
    super();
    this.addEventListener("mine", (event) => {
      this.mine.take((event as CustomEvent<Mine>).detail);
    });
  }

  private ask(asking?: "reset" | "withdraw"): void {
    // The focus lands on Cancel, so that pressing Enter twice erases nothing.
    this.focusOn(asking ? "[role=alertdialog] button" : this.asking === "reset" ? ".reset" : "[role=switch]");
    this.asking = asking;
  }

  private readonly erased = (): void => {
    this.ask();
    this.mine.refresh();
    this.dispatchEvent(new Event("erased", { bubbles: true }));
  };

  private consent(ambience: boolean): void {
    this.act({ type: "homesense/residents/update", consents: { ambience } }, this.erased);
  }

  protected override render() {
    const [words, mine, { resident, own }] = [this.words.mine, this.mine.answer, this];
    if (!mine) return this.pending(this.mine.failure);
    const agree = toggle(words.consent.name, words.consent.help, mine.agreed, (on) => {
      if (on) this.consent(true);
      else this.ask("withdraw");
    });
    return html`<section class="stack ruled" aria-labelledby="title">
      <h3 id="title">${own ? words.title : words.titleFor(resident.name)}</h3>
      ${own ? agree : html`<small>${(mine.agreed ? words.guardian : words.notAgreed)(resident.name)}</small>`}
      ${this.asking === "withdraw" ? this.question(words.withdraw, this.consent.bind(this, false)) : nothing}
      ${own && mine.agreed && this.unplaced ? html`<small class="panel">${words.unplaced}</small>` : nothing}
      ${mine.agreed ? this.held(mine) : nothing} ${this.trouble()}
    </section>`;
  }

  private held(mine: Mine) {
    const [words, { hass, household, resident }] = [this.words.mine, this];
    const reset = () => {
      this.send("reset", { resident_id: resident.id }, "mine", this.erased);
    };
    return html`${
        mine.preferences
          ? html`<homesense-ambience-preferences .hass=${hass} .mine=${mine}></homesense-ambience-preferences>`
          : nothing
      }
      <homesense-ambience-wearable .hass=${hass} .household=${household} .mine=${mine} .resident=${resident}>
      </homesense-ambience-wearable>
      ${
        this.asking === "reset"
          ? this.question(words.reset, reset)
          : html`<div>
              <button class="danger reset" @click=${this.ask.bind(this, "reset")}>${words.reset.name}</button>
            </div>`
      }`;
  }

  private question({ warning, confirm }: { warning: string; confirm: string }, erase: () => void) {
    return html`<div class="panel warn stack" role="alertdialog" aria-labelledby="warning">
      <p id="warning">${warning}</p>
      <div class="wrap">
        <button @click=${this.ask.bind(this, undefined)}>${this.words.cancel}</button>
        <button class="danger" @click=${erase}>${confirm}</button>
      </div>
    </div>`;
  }
}
