import { html, nothing } from "lit";

import { chip } from "../common/controls";
import type { Room } from "../common/household";
import { COMMON } from "../common/words";
import { Section } from "./section";

export class Rooms extends Section {
  /** The raises agreed to here. The engine does not say who has agreed. */
  private readonly agreed = new Map<string, Room["raise_to"]>();

  protected override updated(): void {
    for (const room of this.household?.rooms ?? []) if (!room.raise_to) this.agreed.delete(room.id);
  }

  protected override render() {
    const [words, rooms] = [this.words.rooms, this.household?.rooms ?? []];
    if (!rooms.length) return nothing;
    const mine = (room: Room) => this.resident.rooms.includes(room.id);
    const claim = (room: Room) =>
      chip(room.name, mine(room), () => {
        this.act({ type: "homesense/rooms/claim", room_id: room.id, mine: !mine(room) }, this.changed);
      });
    return this.section(words.title, words.help, [
      html`<div class="wrap">${rooms.map(claim)}</div>`,
      rooms.filter(mine).map((room) => this.request(room)),
    ]);
  }

  private request({ id, name, raise_to: mode }: Room) {
    if (!mode) return nothing;
    const words = this.words.rooms;
    const answer = (agree: boolean) => () => {
      this.act({ type: "homesense/rooms/agree", room_id: id, agree }, () => agree && this.agreed.set(id, mode));
    };
    return html`<div class="panel warn stack" role="status">
      <p><b>${words.asked(name, COMMON(this.hass).mode[mode])}</b></p>
      <div class="wrap">
        ${this.agreed.get(id) === mode ? words.agreed : html`<button @click=${answer(true)}>${words.agree}</button>`}
        <button @click=${answer(false)}>${words.refuse}</button>
      </div>
    </div>`;
  }
}
