import { html } from "lit";

import { submitted } from "../../common/controls";
import { clockTime } from "../../common/dates";
import { prose } from "../fields";
import { Section } from "../section";
import type { Profile } from "./revising";
import { WORDS } from "./words";

const LONGEST_DRAFT = 300;

/** What the companion would add to the biography. It shows only while something waits. */
export class Drafts extends Section {
  private readonly profile = this.watch<Profile>(() => this.about("care/companion/profile"));

  private get drafts() {
    return this.profile.answer?.drafts.filter((each) => !this.preview || each.shared) ?? [];
  }

  protected override updated(): void {
    this.hidden = !this.drafts.length;
  }

  protected override render() {
    const words = WORDS(this.hass).drafts;
    return this.section(
      words.title,
      words.help,
      this.list(this.drafts, "", (each) => this.draft(each)),
    );
  }

  private draft({ id, text, at }: Profile["drafts"][number]) {
    if (!this.mayEdit) return html`<p>${text}</p>`;
    const [words, reworded] = [WORDS(this.hass).drafts, this.kept(`draft ${id}`) as string | undefined];
    const answer = (fields: object) => () => {
      this.change(this.about("care/companion/answer_draft", { draft_id: id, ...fields }));
    };
    const reword = (typed: string) => {
      this.keep(`draft ${id}`, typed);
    };
    return html`<form class="stack" @submit=${submitted(answer({ approve: true, text: reworded }))}>
      ${prose(words.from(clockTime(at, this.hass)), reworded ?? text, reword, { most: LONGEST_DRAFT, required: true })}
      <div class="wrap">
        <button class="primary">${words.approve}</button>
        <button type="button" @click=${answer({ approve: false })}>${words.drop}</button>
      </div>
    </form>`;
  }
}
