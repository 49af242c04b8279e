import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import type { Mine, Preference } from "./answers";
import { thumb } from "./glyphs";
import { picker } from "./picking";
import { Section } from "./section";
import { named } from "./words";

const CLEAR = 0.5;
const SLIGHT = 0.1;

type Pair = Pick<Preference, "context" | "nudge">;

const degree = ({ leaning }: Preference) => {
  if (Math.abs(leaning) < SLIGHT) return "unclear";
  if (leaning > 0) return leaning < CLEAR ? "mayLike" : "likes";
  return leaning > -CLEAR ? "mayDislike" : "dislikes";
};

/** What it has learned about me, with my say on each, and a way to tell it anything else. */
export class Preferences extends Section {
  @property({ attribute: false }) mine!: Mine;

  @state() private wish: Pair = { context: "late", nudge: "dim" };

  private correct({ context, nudge }: Pair, leaning: number | null, then?: () => void): void {
    this.send("correct", { context, nudge, leaning }, "mine", then);
  }

  protected override render() {
    const [words, all] = [this.words.learned, this.mine.preferences ?? []];
    const known = all.filter((each) => each.maturity !== "default");
    const atFirst = all.filter((each) => each.maturity === "default");
    return html`<div class="stack ruled">
      <div>
        <h4 tabindex="-1">${words.title}</h4>
        <small>${known.length ? words.help : words.nothing}</small>
      </div>
      ${this.list(known)} ${this.trouble()}
      <div class="folds">
        <details>
          <summary>${words.tell}</summary>
          ${this.telling()}
        </details>
        ${
          atFirst.length
            ? html`<details>
                <summary>${words.atFirst}</summary>
                ${this.list(atFirst)}
              </details>`
            : nothing
        }
      </div>
    </div>`;
  }

  private list(preferences: Preference[]) {
    const item = (each: Preference) => this.item(each);
    const key = ({ context, nudge }: Pair) => `${context} ${nudge}`;
    return preferences.length
      ? html`<ul class="stack">
          ${repeat(preferences, key, item)}
        </ul>`
      : nothing;
  }

  private item(preference: Preference) {
    const [words, { context, nudge, leaning, maturity }] = [this.words.learned, preference];
    const name = `${named(this.words.context, context)}: ${named(this.words.nudge, nudge).toLowerCase()}`;
    const [stated, unknown] = [maturity === "stated", maturity === "default"];
    const say = (said: number | null) => () => {
      // The row is about to move to the other list, or to go.
      this.correct(preference, said, unknown || said === null ? this.focusOn.bind(this, "h4") : undefined);
    };
    return html`<li class="wrap" aria-label=${name}>
      <div class="grow named">
        ${name}
        ${
          unknown
            ? nothing
            : html`<small class="leaning">
                <span class="scale"
                  ><i class=${leaning < 0 ? "against" : "for"} style="--by: ${Math.abs(leaning)}"></i
                ></span>
                ${words.degree[degree(preference)]} · ${named(words.maturity, maturity)}
              </small>`
        }
      </div>
      <div class="wrap replies">
        ${thumb("up", words.like, stated && leaning > 0, say(1))}
        ${thumb("down", words.dislike, stated && leaning < 0, say(-1))}
        ${unknown ? nothing : html`<button class="chip" @click=${say(null)}>${words.unlearn}</button>`}
      </div>
    </li>`;
  }

  private telling() {
    const [words, { wish, mine }] = [this.words.learned, this];
    // Without a wearable of my own there is no stress to go by.
    const wears = Object.values(mine.wearable).some(Boolean) && !mine.contested;
    const contexts = Object.entries(this.words.context).filter(([code]) => wears || code !== "stress");
    return html`<div class="panel stack">
      ${picker(words.when, contexts, wish.context, (context) => (this.wish = { ...wish, context }))}
      ${picker(words.what, Object.entries(this.words.nudge), wish.nudge, (nudge) => (this.wish = { ...wish, nudge }))}
      <div class="wrap">
        <button class="primary" @click=${this.correct.bind(this, wish, 1, undefined)}>${words.like}</button>
        <button @click=${this.correct.bind(this, wish, -1, undefined)}>${words.dislike}</button>
      </div>
    </div>`;
  }
}
