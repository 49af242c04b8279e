import { html, nothing } from "lit";
import { state } from "lit/decorators.js";

import { pager, submitted } from "../../common/controls";
import { dayAndTime } from "../../common/dates";
import { line } from "../fields";
import { Section } from "../section";
import { WORDS } from "./words";

const PAGE = 10;

interface Memory {
  id: string;
  text: string;
  at: string;
}

export class Memories extends Section {
  @state() private offset = 0;
  private readonly memories = this.watch<{ memories: Memory[]; total: number }>(() =>
    this.about("care/memories", { limit: PAGE, offset: this.offset }),
  );

  protected override updated(): void {
    // The last one on a page was deleted.
    if (this.offset && this.offset >= (this.memories.answer?.total ?? Infinity)) this.offset -= PAGE;
  }

  protected override render() {
    const [words, { answer, failure }] = [WORDS(this.hass).memories, this.memories];
    const memory = ({ id, text, at }: Memory) =>
      html`<div class="row">
          <p class="grow">${text}<small>${dayAndTime(at, this.hass)}</small></p>
          ${this.deleteButton(id, text)}
        </div>
        ${this.deleting(id, this.about("care/delete_memory", { memory_id: id }))}`;
    return this.section(words.title, words.help, [
      this.circle.agreed ? this.form() : nothing,
      answer ? [this.list(answer.memories, words.none, memory), this.pages(answer.total)] : this.pending(failure),
    ]);
  }

  private pages(total: number) {
    const [words, last] = [WORDS(this.hass), Math.min(total, this.offset + PAGE)];
    if (total <= PAGE) return nothing;
    return pager(
      words.page(this.offset + 1, last, total),
      { label: words.newer, go: this.offset ? () => (this.offset -= PAGE) : undefined },
      { label: words.older, go: last < total ? () => (this.offset += PAGE) : undefined },
    );
  }

  private form() {
    const [words, text] = [WORDS(this.hass).memories, (this.kept("memory") as string | undefined) ?? ""];
    const take = (typed: string) => {
      this.keep("memory", typed);
    };
    const save = submitted(() => {
      this.change(this.about("care/add_memory", { text }), () => {
        take("");
        this.offset = 0;
      });
    });
    return html`<form class="wrap" @submit=${save}>
      ${line(words.text, text, take, { most: 1000 })}<button>${this.care.add}</button>
    </form>`;
  }
}
