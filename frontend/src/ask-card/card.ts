import { html, nothing, type PropertyValues } from "lit";
import { state } from "lit/decorators.js";

import { Card, type Kind } from "../common/card";
import { submitted } from "../common/controls";
import type { Failure } from "../common/home-assistant";
import { icon } from "../common/icons";
import { Query } from "../common/query";
import { palette, shared } from "../common/styles";
import { type Answer, unitOf } from "./answer";
import { evidence } from "./evidence";
import { styles } from "./styles";
import { WORDS } from "./words";

const LONGEST = 400;
const PAGE = 5;
const CLEARS_MS = 3 * 60_000;
const GLANCE_MS = 1000;
const GLYPHS = { yes: "tick", answered: "tick", no: "dash", unknown: "question", refused: "shield" } as const;

interface Suggested {
  questions: string[];
  language: string;
  level: "resident" | "household";
}

/** Questions and answers live in this element's fields and nowhere else. */
export class AskCard extends Card {
  static override kind: Kind = { tag: "homesense-ask-card", words: WORDS, size: 7, minColumns: 9 };
  static override styles = [shared, palette, styles];

  /** A new object for each question, so that a late answer to an earlier one can be told apart. */
  @state() private turn?: { question: string; answer?: Answer };
  @state() private shown = PAGE;
  private context?: string;
  private touched = 0;
  private watch?: number;

  private readonly suggested = new Query<Suggested>(this, () => ({
    type: "homesense/ask/suggestions",
    language: this.hass.locale.language,
  }));

  constructor() {
    super();
    for (const type of ["pointerdown", "keydown", "input", "wheel"]) {
      this.addEventListener(type, this.touch, { passive: true });
    }
  }

  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener("pagehide", this.clear);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    window.removeEventListener("pagehide", this.clear);
    this.clear();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (!this.household) this.clear();
  }

  private get box(): HTMLInputElement | null {
    return this.hasUpdated ? this.renderRoot.querySelector("input") : null;
  }

  /** It goes by the clock, since a long timer stands still while a phone sleeps. */
  private readonly touch = (): void => {
    this.touched = Date.now();
    this.watch ??= window.setInterval(() => {
      if (Date.now() - this.touched >= CLEARS_MS) this.clear();
    }, GLANCE_MS);
  };

  private readonly clear = (): void => {
    window.clearInterval(this.watch);
    this.turn = this.context = this.failure = this.watch = undefined;
    this.box?.form?.reset();
  };

  private ask(question: string): void {
    if (!question) return;
    const [turn, { language }, { country }] = [{ question }, this.hass.locale, this.hass.config];
    // "en" alone does not say which of 03/04 is the month.
    const locale = country && !language.includes("-") ? `${language}-${country}` : language;
    [this.turn, this.shown, this.failure] = [turn, PAGE, undefined];
    this.touch();
    const message = { type: "homesense/ask", question, language, locale, context: this.context };
    this.hass.connection.sendMessagePromise<Answer>(message).then(
      (answer) => {
        if (this.turn !== turn) return;
        [this.turn, this.context] = [{ question, answer }, answer.context ?? undefined];
        // A question that was refused stays, to be put another way.
        if (answer.verdict !== "refused" && this.box?.value.trim() === question) this.box.form?.reset();
        this.touch();
      },
      (failure: unknown) => {
        if (this.turn === turn) [this.turn, this.context, this.failure] = [undefined, undefined, failure as Failure];
      },
    );
  }

  protected override corner() {
    const [words, level] = [WORDS(this.hass).level, this.suggested.answer?.level];
    return (
      level && html`<small class="level row">${level === "resident" ? icon("lock") : nothing}${words[level]}</small>`
    );
  }

  protected override body() {
    const [words, answer] = [WORDS(this.hass), this.turn?.answer];
    const ask = submitted((field) => {
      this.ask(field("question"));
    });
    // Some browsers check spelling in the cloud.
    return html`<form class="wrap" autocomplete="off" @submit=${ask}>
        <label class="field">
          ${this.context ? words.next : words.question}
          <input
            name="question"
            required
            maxlength=${LONGEST}
            autocomplete="off"
            spellcheck="false"
            enterkeyhint="go"
          />
        </label>
        <button class="primary">${words.ask}</button>
      </form>
      ${this.trouble()}
      <div class="reply" tabindex="-1" aria-live="polite" aria-atomic="true">${this.reply()}</div>
      ${answer && this.grounds(answer)} ${this.offers(answer)} ${answer && this.footer()}`;
  }

  private reply() {
    if (!this.turn) return nothing;
    const [words, { question, answer }] = [WORDS(this.hass), this.turn];
    const verdict =
      answer &&
      html`<b class="verdict" data-verdict=${answer.verdict}
        >${icon(GLYPHS[answer.verdict])}${words.verdict[answer.verdict]}</b
      >`;
    return html`<div class="panel stack">
      <div class="header">
        <h3>${question}</h3>
        ${verdict}
      </div>
      ${answer ? html`<p lang=${answer.language}>${answer.answer}</p>` : html`<small>${words.looking}</small>`}
    </div>`;
  }

  private grounds(answer: Answer) {
    const left = answer.evidence.length - this.shown;
    const all = () => {
      this.shown = Infinity;
      this.focusOn(".rows");
    };
    return html`${evidence(answer, this.shown, this.hass)}
    ${left > 0 ? html`<div><button @click=${all}>${WORDS(this.hass).more(left)}</button></div>` : nothing}`;
  }

  /** What to ask first, what to ask instead, or what to ask next. */
  private offers(answer?: Answer) {
    if (this.turn && !answer) return nothing;
    const [words, unit] = [WORDS(this.hass), answer && unitOf(answer)];
    const questions = answer
      ? [...(unit ? [words.before[unit]] : []), ...answer.suggestions]
      : this.suggested.answer?.questions;
    const offer = (question: string) => {
      const ask = () => {
        this.ask(question);
        this.focusOn(".reply");
      };
      return html`<button class="chip" @click=${ask}>${question}</button>`;
    };
    if (!questions?.length) return nothing;
    return html`<div class="offers wrap" role="group" aria-label=${words.suggested}>${questions.map(offer)}</div>`;
  }

  private footer() {
    const words = WORDS(this.hass);
    const clear = () => {
      this.clear();
      this.focusOn("form button");
    };
    return html`<div class="row ruled">
      <small class="grow">${words.clears}</small><button @click=${clear}>${words.clear}</button>
    </div>`;
  }
}
