import { css, html, nothing } from "lit";
import { property, state } from "lit/decorators.js";

import { submitted } from "../common/controls";
import { icon } from "../common/icons";
import { Part } from "../common/part";
import { shared } from "../common/styles";
import type { Person } from "./call";
import { WORDS } from "./words";

const LONGEST = 300;
const FALLBACKS = ["wait", "everywhere", "phone"] as const;

interface Result {
  outcome: "played" | "waiting" | "failed";
  reason: string | null;
  phone: boolean;
}

const styles = css`
  .text {
    flex: 3 1 260px;
  }
  .field:not(.text) {
    flex-basis: 170px;
  }
`;

/** A short message to one resident, which is spoken where they are. */
export class Message extends Part {
  static override styles = [shared, styles];

  @property({ attribute: false }) person!: Person;
  @state() private sending = false;
  @state() private result?: Result;

  protected override firstUpdated(): void {
    this.renderRoot.querySelector("input")?.focus();
  }

  private get busy(): boolean {
    return this.sending && !this.failure;
  }

  private readonly send = submitted((field, form) => {
    const text = field("text");
    if (!text || this.busy) return;
    [this.sending, this.result] = [true, undefined];
    const message = { type: "homesense/announce", residents: [this.person.id], text, if_unknown: field("fallback") };
    this.act<{ results: Result[] }>(message, ({ results: [result] }) => {
      [this.sending, this.result] = [false, result];
      // What failed stays to be sent again, and so does whatever has been typed since.
      if (result?.outcome !== "failed" && field("text") === text) form.reset();
    });
  });

  protected override render() {
    const words = WORDS(this.hass).message;
    return html`<div class="panel stack">
      <form class="wrap" @submit=${this.send}>
        <label class="field text">
          ${words.to(this.person.name)}
          <input name="text" required maxlength=${LONGEST} autocomplete="off" enterkeyhint="send" />
        </label>
        <label class="field">
          ${words.ifUnknown}
          <select name="fallback">
            ${FALLBACKS.map((each) => html`<option value=${each}>${words.fallback[each]}</option>`)}
          </select>
        </label>
        <button class="primary" aria-disabled=${this.busy}>${words.send}</button>
      </form>
      <div aria-live="polite">${this.outcome()}</div>
      ${this.trouble()}
    </div>`;
  }

  private outcome() {
    const [words, { result }] = [WORDS(this.hass).message, this];
    if (!result) return html`<small>${this.busy ? words.sending : words.cloud}</small>`;
    const { outcome, reason, phone } = result;
    const why: Record<string, string> = outcome === "played" ? {} : words[outcome];
    const text = outcome === "played" ? (phone ? words.pushed : words.played) : (why[reason ?? ""] ?? why.other);
    const glyph = ({ played: "tick", waiting: "clock", failed: "warning" } as const)[outcome];
    return text ? html`<p class="row">${icon(glyph)}${text}</p>` : nothing;
  }
}
