import { html, nothing } from "lit";
import { state } from "lit/decorators.js";

import { dayAndTime } from "../../common/dates";
import { Section } from "../section";
import { WORDS } from "./words";

const PAGE = 10;

interface Sighting {
  room: string;
  at: string;
  text: string;
}

/** What cameras noted. It shows only if there is any. */
export class Sightings extends Section {
  @state() private shown = PAGE;
  private readonly all = this.watch<{ sightings: Sighting[] }>(() => this.about("care/sightings"));

  protected override updated(): void {
    this.hidden = !this.all.answer?.sightings.length;
  }

  protected override render() {
    const [{ sightings: words, deleteAll }, all] = [WORDS(this.hass), this.all.answer?.sightings ?? []];
    const sighting = ({ room, at, text }: Sighting) =>
      html`<p>${text}<small>${this.room(room)} · ${dayAndTime(at, this.hass)}</small></p>`;
    return this.section(words.title, words.help, [
      this.list(all.slice(0, this.shown), "", sighting),
      html`<div class="wrap">
        ${all.length > this.shown ? html`<button @click=${() => (this.shown += PAGE)}>${this.care.more}</button>` : nothing}
        ${this.deleteButton("all", words.title, deleteAll)}
      </div>`,
      this.deleting("all", this.about("care/delete_sightings"), words.allGone),
    ]);
  }
}
