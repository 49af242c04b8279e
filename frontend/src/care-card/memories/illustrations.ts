import "../picture";

import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";

import { Section } from "../section";
import { calm } from "../styles";
import { WORDS } from "./words";

const PAGE = 3;

interface Illustration {
  memory_id: string;
  text: string;
  scene: string;
}

const styles = css`
  homesense-care-picture {
    border-radius: 12px;
    background: var(--wash);
    aspect-ratio: 3 / 2;
  }
`;

/** It shows only if there are any. */
export class Illustrations extends Section {
  static override styles = [calm, styles];

  @state() private shown = PAGE;
  private readonly all = this.watch<{ illustrations: Illustration[] }>(() =>
    this.about("care/companion/illustrations"),
  );

  protected override updated(): void {
    this.hidden = !this.all.answer?.illustrations.length;
  }

  protected override render() {
    const [words, all] = [WORDS(this.hass).illustrations, this.all.answer?.illustrations ?? []];
    const illustration = ({ memory_id: id, text, scene }: Illustration) =>
      html`<homesense-care-picture
          .hass=${this.hass}
          .household=${this.household}
          .question=${this.about("care/companion/illustration", { memory_id: id })}
          .alt=${scene}
        ></homesense-care-picture>
        <div class="row">
          <p class="grow">${text}<small>${words.sent(scene)}</small></p>
          ${this.deleteButton(id, text)}
        </div>
        ${this.deleting(id, this.about("care/companion/delete_illustration", { memory_id: id }))}`;
    return this.section(words.title, words.help, [
      this.list(all.slice(0, this.shown), "", illustration),
      all.length > this.shown
        ? html`<div><button @click=${() => (this.shown += PAGE)}>${this.care.more}</button></div>`
        : nothing,
    ]);
  }
}
