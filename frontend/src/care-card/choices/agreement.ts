import { html, nothing } from "lit";

import type { Resident } from "../../common/household";
import { Choice } from "./choice";

export class Agreement extends Choice {
  private readonly resident = this.watch<Resident>(() => this.about("residents/get"));

  protected override render() {
    const [words, { agreed }, { answer, failure }] = [this.words.care, this.circle, this.resident];
    if (!answer) return this.section(words.title, "", this.pending(failure));
    const waiting = answer.awaiting_agreement;
    // A new request replaces the one that waits for a ward's word, so what waits is asked for again with it.
    const agree = (care: boolean) =>
      this.about("residents/update", {
        keep_words_days: waiting?.keep_words_days ?? undefined,
        consents: { ...Object.fromEntries(waiting?.consents.map((each) => [each, true]) ?? []), care },
      });
    const state = { on: agreed, waits: Boolean(waiting?.consents.includes("care")) };
    return this.section(words.title, this.circle.guardian ? words.guardian : "", [
      this.choice(words, state, agree, agreed ? words.stop : undefined),
      answer.enrolled ? nothing : html`<p class="notice">${words.enrol}</p>`,
    ]);
  }
}
