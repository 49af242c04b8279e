import { html } from "lit";

import { Choice } from "./choice";

interface Answer {
  on: boolean;
  agreed: number;
  needed: number;
  agree: boolean;
  awaiting_agreement: boolean;
}

/** It shows only to those whose agreement is needed. */
export class SafetyPause extends Choice {
  private readonly pause = this.watch<Answer>(() => this.about("care/safety_pause"));

  protected override updated(): void {
    this.hidden = !this.household?.safety_pause?.needed || !(this.own || this.circle.agreed);
  }

  protected override render() {
    const [words, { answer, failure }] = [this.words.pause, this.pause];
    if (!answer) return this.section(words.title, "", this.pending(failure));
    return this.section(words.title, "", [
      this.choice(words, { on: answer.agree, waits: answer.awaiting_agreement }, (agree) =>
        this.about("care/safety_pause/choose", { agree }),
      ),
      html`<p class="notice">${answer.on ? words.on : words.off(answer.agreed, answer.needed)}</p>`,
    ]);
  }
}
