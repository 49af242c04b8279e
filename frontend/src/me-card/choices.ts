import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";

import { nameField, submitted, toggle } from "../common/controls";
import { amount, clockTime } from "../common/dates";
import { type Consent, CONSENTS } from "../common/household";
import { icon } from "../common/icons";
import { Query } from "../common/query";
import { Section } from "./section";

const KEEP_DAYS = [0, 1, 7, 30, 90, 365, 3650];
const YEAR = 365;

interface Ollama {
  url: string | null;
  model: string | null;
  agreed: boolean;
}

interface Change {
  name?: string;
  consents?: Partial<Record<Consent, boolean>>;
  keep_words_days?: number;
}

export class Choices extends Section {
  /** A shorter time to keep words, which erases some and so is asked about first. */
  @state() private shorter?: number;

  private readonly ollama = new Query<Ollama>(this, () =>
    this.resident.has_login ? { type: "homesense/ollama/get" } : undefined,
  );

  /** A new request replaces the one that waits for a ward's word, so what waits is asked for again with it. */
  private choose(change: Change): void {
    const waiting = this.resident.awaiting_agreement;
    this.shorter = undefined;
    this.act(
      {
        type: "homesense/residents/update",
        resident_id: this.resident.id,
        keep_words_days: waiting?.keep_words_days ?? undefined,
        ...change,
        consents: { ...Object.fromEntries(waiting?.consents.map((each) => [each, true]) ?? []), ...change.consents },
      },
      this.changed,
    );
  }

  protected override render() {
    const [words, { name, has_login: own, consents }] = [this.words.choices, this.resident];
    const consent = (each: Consent) =>
      toggle(words.consent[each].name, words.consent[each].help, consents[each], (on) => {
        this.choose({ consents: { [each]: on } });
      });
    return this.section(own ? words.title : words.titleFor(name), own ? "" : words.guardian, [
      this.waiting(),
      CONSENTS.map(consent),
      this.languageModel(),
      this.keeping(),
      html`<details>
        <summary>${words.changeName}</summary>
        <form
          class="wrap"
          @submit=${submitted((field) => {
            this.choose({ name: field("name") });
          })}
        >
          ${nameField(words.name, name)}<button>${words.rename}</button>
        </form>
      </details>`,
    ]);
  }

  private waiting() {
    const [words, { name, enrolled, awaiting_agreement: waiting }] = [this.words.choices, this.resident];
    if (!waiting) return nothing;
    const asked = waiting.consents.map((each) => words.consent[each].name);
    if (waiting.keep_words_days) asked.push(`${words.keep} ${this.time(waiting.keep_words_days)}`);
    const drop = () => {
      this.act({ type: "homesense/residents/update", resident_id: this.resident.id }, this.changed);
    };
    return html`<div class="notice warn" role="status">
      ${icon("microphone")}
      <p class="grow">
        ${words.waiting(name, this.household?.settings.name ?? "", clockTime(waiting.until, this.hass))}
        <b>${asked.join(", ")}</b>. ${enrolled ? nothing : words.enrolFirst}
      </p>
      <button @click=${drop}>${this.words.cancel}</button>
    </div>`;
  }

  private languageModel() {
    const [words, ollama] = [this.words.choices, this.ollama.answer];
    if (!ollama?.url) return nothing;
    const { url, model, agreed } = ollama;
    return toggle(words.ollama, words.ollamaHelp(model ?? "", url), agreed, (agree) => {
      this.act({ type: "homesense/ollama/agree", agree, url }, this.ollama.refresh);
    });
  }

  private time(days: number): string {
    if (!days) return this.words.choices.never;
    return days % YEAR ? amount(days, "day", this.hass) : amount(days / YEAR, "year", this.hass);
  }

  private keeping() {
    const [words, { keep_words_days: days, held }, { shorter }] = [this.words.choices, this.resident, this];
    const pick = (event: Event) => {
      const picked = Number((event.target as HTMLSelectElement).value);
      if (picked < days && held?.with_words !== 0) this.shorter = picked;
      else this.choose({ keep_words_days: picked });
    };
    const option = (each: number) =>
      html`<option value=${each} .selected=${live(each === (shorter ?? days))}>${this.time(each)}</option>`;
    return html`<div class="row">
        <span class="grow"><b id="keep">${words.keep}</b><small>${words.keepHelp}</small></span>
        <select aria-labelledby="keep" @change=${pick}>
          ${[...new Set([...KEEP_DAYS, days])].sort((one, other) => one - other).map(option)}
        </select>
      </div>
      ${
        shorter === undefined
          ? nothing
          : html`<div class="panel warn stack" role="alert">
              ${words.shorten}
              <div class="wrap">
                <button
                  class="danger"
                  @click=${() => {
                    this.choose({ keep_words_days: shorter });
                  }}
                >
                  ${words.erase}
                </button>
                <button @click=${() => (this.shorter = undefined)}>${this.words.cancel}</button>
              </div>
            </div>`
      }`;
  }
}
