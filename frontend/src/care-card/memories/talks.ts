import { html, nothing } from "lit";
import { state } from "lit/decorators.js";

import { pager } from "../../common/controls";
import { clockTime } from "../../common/dates";
import { Section } from "../section";
import { WORDS } from "./words";

const PAGE = 5;

interface Talk {
  id: string;
  room: string | null;
  turns: { at: string; by: "resident" | "companion"; text: string; persona: string | null }[];
}

export class Talks extends Section {
  /** The last talk of each page that was turned. */
  @state() private turned: string[] = [];
  // One more than is shown, to know whether there is another page.
  private readonly talks = this.watch<{ talks: Talk[] }>(() =>
    this.about("care/companion/talks", { limit: PAGE + 1, before: this.turned[0] }),
  );

  protected override updated(): void {
    // The talks of this page were deleted, or the one that it was turned at.
    if (this.turned.length && (this.talks.failure ?? this.talks.answer?.talks.length === 0)) this.turned = [];
  }

  protected override render() {
    const [all, { answer, failure }] = [WORDS(this.hass), this.talks];
    const words = all.talks;
    if (!answer) return this.section(words.title, words.help, this.pending(failure));
    const last = answer.talks.length > PAGE && answer.talks[PAGE - 1];
    const pages = pager(
      "",
      { label: all.newer, go: this.turned.length ? () => (this.turned = this.turned.slice(1)) : undefined },
      { label: all.older, go: last ? () => (this.turned = [last.id, ...this.turned]) : undefined },
    );
    return this.section(words.title, words.help, [
      this.list(answer.talks.slice(0, PAGE), words.none, (each) => this.talk(each)),
      last || this.turned.length ? pages : nothing,
      answer.talks.length ? html`<div>${this.deleteButton("all", words.title, all.deleteAll)}</div>` : nothing,
      this.deleting("all", this.about("care/companion/delete_talks"), words.allGone),
    ]);
  }

  private talk({ id, room, turns }: Talk) {
    const [words, [first]] = [WORDS(this.hass).talks, turns];
    const name = `${first ? clockTime(first.at, this.hass) : ""} · ${room ? this.room(room) : "Assist"}`;
    const speaker = ({ by, persona }: Talk["turns"][number]) =>
      by === "resident" ? this.circle.name : (persona ?? this.household?.settings.name);
    return html`<details>
      <summary>${name}</summary>
      <div class="stack">
        ${turns.map((turn) => html`<p><b>${speaker(turn)}:</b> ${turn.text}</p>`)}
        <div>${this.deleteButton(id, name)}</div>
        ${this.deleting(id, this.about("care/companion/delete_talk", { talk_id: id }), words.gone)}
      </div>
    </details>`;
  }
}
