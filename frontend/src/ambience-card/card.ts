import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";

import { Card, type Kind } from "../common/card";
import { addSentinel, chip } from "../common/controls";
import type { Household, Resident } from "../common/household";
import { icon } from "../common/icons";
import { define } from "../common/part";
import { Query } from "../common/query";
import { statusOf } from "../common/status";
import { palette, shared } from "../common/styles";
import { COMMON } from "../common/words";
import { type Room, type Rooms, setupsOf } from "./answers";
import { MineSection } from "./mine";
import { Preferences } from "./preferences";
import { RoomSection } from "./room";
import { SetupSection } from "./setup";
import { SoundChoice } from "./sound";
import { layout } from "./styles";
import { Wearable } from "./wearable";
import { WORDS } from "./words";

define("homesense-ambience-mine", MineSection);
define("homesense-ambience-preferences", Preferences);
define("homesense-ambience-room", RoomSection);
define("homesense-ambience-setup", SetupSection);
define("homesense-ambience-sound", SoundChoice);
define("homesense-ambience-wearable", Wearable);

// No nudge is pushed, since the timing would tell.
const FRESH_SECONDS = 30;

export class AmbienceCard extends Card {
  static override kind: Kind = { tag: "homesense-ambience-card", words: WORDS, size: 12, minColumns: 12 };
  static override styles = [shared, palette, layout];

  @state() private chosen?: string;
  @state() private lessons = 0;

  private readonly rooms = new Query<Rooms>(
    this,
    () => (setupsOf(this.household) ? { type: "homesense/ambience/get" } : undefined),
    {
      after: () => [setupsOf(this.household), this.household?.rooms, this.household?.pause.paused],
      fresh: () => FRESH_SECONDS,
    },
  );
  private readonly me = new Query<Resident>(this, () => ({ type: "homesense/residents/get" }), {
    fresh: () => FRESH_SECONDS,
  });
  private readonly everyone = new Query<{ residents: { id: string; name: string }[] }>(
    this,
    () => (this.me.answer?.wards.length ? { type: "homesense/residents/list" } : undefined),
    { after: () => this.me.answer?.wards },
  );

  private readonly answered = ({ detail }: CustomEvent<Rooms>): void => {
    this.rooms.take(detail);
    this.lessons += 1;
  };

  protected override corner() {
    const [words, { answer: me, failure }] = [WORDS(this.hass), this.me];
    if (me) return html`<small class="private row">${icon("lock")}${words.seenAs(me.name)}</small>`;
    return failure?.code === "not_found" ? html`<small>${words.householdView}</small>` : nothing;
  }

  protected override body(household: Household) {
    const [words, rooms, status] = [WORDS(this.hass), this.rooms.answer, statusOf(household, this.hass)];
    if (!setupsOf(household)) return html`<p class="notice">${words.tooOld}</p>`;
    if (!rooms) return this.pending(this.rooms.failure);
    const room = (each: Room) =>
      html`<homesense-ambience-room .hass=${this.hass} .household=${household} .rooms=${rooms} .room=${each}>
      </homesense-ambience-room>`;
    const none = html`<p class="notice">${COMMON(this.hass).noSentinel} ${addSentinel(this.hass)}</p>`;
    return html`${
        status?.kind === "paused"
          ? html`<p class="notice" role="status">${icon(status.icon)}${status.text}. ${words.paused}</p>`
          : nothing
      }
      ${rooms.rooms.every((each) => each.mode === "off") ? html`<p class="soft">${words.about}</p>` : nothing}
      <div class="columns" @rooms=${this.answered} @erased=${this.rooms.refresh}>
        <div class="stack">${rooms.rooms.length ? repeat(rooms.rooms, ({ id }) => id, room) : none}</div>
        ${this.personal(rooms.rooms.filter((each) => each.mode !== "off"))}
      </div>`;
  }

  private personal(on: Room[]) {
    const [words, { answer: me, failure }] = [WORDS(this.hass), this.me];
    if (!me) return failure?.code === "not_found" ? html`<small class="ruled">${words.join}</small>` : nothing;
    const wards = this.everyone.answer?.residents.filter((each) => me.wards.includes(each.id)) ?? [];
    const shown = wards.find((each) => each.id === this.chosen) ?? me;
    const whom = html`<div class="wrap" role="group" aria-label=${words.whom}>
      ${[me, ...wards].map((each) => chip(each.name, each === shown, () => (this.chosen = each.id)))}
    </div>`;
    const mine = html`<homesense-ambience-mine
      .hass=${this.hass}
      .household=${this.household}
      .resident=${shown}
      .own=${shown === me}
      .unplaced=${on.length > 0 && on.every((each) => !each.now)}
      .lessons=${this.lessons}
    ></homesense-ambience-mine>`;
    // Keyed, so that nothing begun for one person is finished for another.
    return html`<div class="stack">${wards.length ? whom : nothing} ${keyed(shown.id, mine)}</div>`;
  }
}
