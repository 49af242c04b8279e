import { html, nothing } from "lit";

import { entityName } from "../fields";
import { Choice } from "./choice";

type Offers = Record<"ollama" | "illustrator", string | null>;
type Answer = Offers & { assist: boolean; share_drafts: boolean; offered: Offers };

export class Companion extends Choice {
  private readonly choices = this.watch<Answer>(() => this.about("care/companion/get"));

  protected override render() {
    const [words, { answer, failure }] = [this.words.companion, this.choices];
    if (!answer) return this.section(words.title, "", this.pending(failure));
    const { ollama, illustrator } = answer.offered;
    // An agreement names what it is to, so that it lapses when something else is set up.
    const choice = (key: Exclude<keyof Answer, "offered">, help: string, yes: string | true) =>
      this.choice(
        { name: words.names[key], help },
        { on: Boolean(answer[key]), waits: this.waits(`companion_${key}`) },
        (on) => this.about("care/companion/update", { [key]: on ? yes : yes === true ? false : null }),
      );
    return this.section(words.title, words.help(this.household?.settings.name ?? ""), [
      ollama ? choice("ollama", words.ollama(ollama), ollama) : html`<p class="notice">${words.noOllama}</p>`,
      choice("assist", words.assist, true),
      ollama || answer.share_drafts ? choice("share_drafts", words.drafts, true) : nothing,
      illustrator ? choice("illustrator", words.illustrator(entityName(illustrator, this.hass)), illustrator) : nothing,
    ]);
  }
}
