import { html, nothing } from "lit";
import { state } from "lit/decorators.js";

import { Card, type Kind } from "../common/card";
import { addSentinel, chip, pager } from "../common/controls";
import { calendar, daysAfter } from "../common/dates";
import type { Household } from "../common/household";
import { type Icon, icon } from "../common/icons";
import { Query } from "../common/query";
import { palette, shared } from "../common/styles";
import { COMMON } from "../common/words";
import { styles } from "./styles";
import { axis, type HouseDay, lanes, type Sound, SOUNDS } from "./timeline";
import { WORDS } from "./words";

const SENTINEL_SECONDS = 10;
const DAY_SECONDS = 300;

interface Sentinel {
  name: string;
  room: string;
  online: boolean;
}

type Health = keyof ReturnType<typeof WORDS>["health"];
const ICONS: Partial<Record<Health, Icon>> = {
  listening: "microphone",
  safety_only: "shield",
  off: "muted",
  paused: "muted",
  starting: "clock",
};

function healthOf({ name, room, online }: Sentinel, { problems, pause, rooms, ready, broker }: Household): Health {
  const has = (kind: string) => problems.some((each) => each.kind === kind && each.subject === name);
  const mode = rooms.find((each) => each.id === room)?.mode ?? "off";
  if (has("sentinel_clash")) return "clash";
  if (!online || !broker) return "offline";
  if (has("sentinel_deaf")) return "deaf";
  if (mode === "off") return mode;
  if (pause.paused) return "paused";
  if (!ready) return "starting";
  return mode === "full" ? "listening" : mode;
}

export class HouseCard extends Card {
  static override kind: Kind = { tag: "homesense-house-card", words: WORDS, size: 12, minColumns: 9 };
  static override styles = [shared, palette, styles];

  /** The day that was turned to, if it is not today. */
  @state() private day?: string;
  @state() private room?: string;
  @state() private muted: readonly Sound[] = [];

  private readonly sentinels = new Query<{ sentinels: Sentinel[] }>(
    this,
    () => ({ type: "homesense/sentinels/list" }),
    {
      fresh: () => SENTINEL_SECONDS,
    },
  );
  private readonly house = new Query<HouseDay>(this, () => ({ type: "homesense/house/day", day: this.day }), {
    after: () => this.household?.rooms,
    fresh: () => DAY_SECONDS,
  });

  protected override updated(): void {
    // Left open for days, the card's day falls out of those that are shown.
    if (this.house.failure?.code === "not_found") this.day = undefined;
  }

  protected override body(household: Household) {
    const [sentinels, day, words] = [this.sentinels.answer?.sentinels, this.house.answer, WORDS(this.hass)];
    if (!sentinels) return this.pending(this.sentinels.failure);
    if (!sentinels.length) {
      return html`<p class="notice">
        ${icon("microphone")}<span>${COMMON(this.hass).noSentinel} ${addSentinel(this.hass)}</span>
      </p>`;
    }
    const tile = (sentinel: Sentinel) => {
      const health = healthOf(sentinel, household);
      return html`<li class="notice ${ICONS[health] ? "" : "warn"}" data-health=${health}>
        ${icon(ICONS[health] ?? "warning")}
        <p><b>${sentinel.name}</b><small>${words.health[health]}</small></p>
      </li>`;
    };
    const behind = household.problems.some((each) => each.kind === "falling_behind");
    return html`<ul class="sentinels" role="list" aria-label=${words.sentinels}>
        ${sentinels.map(tile)}
      </ul>
      ${behind ? html`<p class="notice warn">${icon("clock")}${words.behind}</p>` : nothing}
      ${day ? this.sounds(day, household) : this.pending(this.house.failure)}`;
  }

  private sounds(day: HouseDay, { ready, models }: Household) {
    const words = WORDS(this.hass);
    const open = day.rooms.flatMap(({ hours, ...room }) => (hours ? [{ ...room, hours }] : []));
    const hidden = day.rooms.filter((room) => !room.hours).map((room) => room.name);
    const chosen = open.find((room) => room.id === this.room);
    const shown = chosen ? [chosen] : open;
    const had = SOUNDS.filter((sound) => shown.some((room) => room.hours.some((hour) => hour?.includes(sound))));
    const wanted = had.filter((sound) => !this.muted.includes(sound));
    const flip = (sound: Sound) => () =>
      (this.muted = this.muted.includes(sound) ? this.muted.filter((each) => each !== sound) : [...this.muted, sound]);
    const rooms = html`<div class="wrap" role="group" aria-label=${words.rooms}>
      ${chip(words.all, !chosen, () => (this.room = undefined))}
      ${open.map((room) => chip(room.name, room === chosen, () => (this.room = room.id)))}
    </div>`;
    const kinds = html`<div class="wrap kinds" role="group" aria-label=${words.kinds}>
      ${had.map((sound) => chip(html`<i class="swatch ${sound}"></i>${words.sound[sound]}`, wanted.includes(sound), flip(sound)))}
    </div>`;
    return html`<div class="header ruled">
        <h3>${words.day}</h3>
        ${this.days(day)}
      </div>
      <div class="header filters">${open.length > 1 ? rooms : nothing} ${had.length ? kinds : nothing}</div>
      ${shown.length ? axis(day, this.hass) : nothing}
      ${shown.map(
        (room) =>
          html`<section class="room stack">
            <h4>${room.name}</h4>
            ${lanes(day, room.hours, wanted, this.hass)}
          </section>`,
      )}
      <div class="key" aria-hidden="true">
        <span><i class="gap"></i>${COMMON(this.hass).unheard}</span>
      </div>
      <small>
        ${ready && !models.sounds ? words.soundsOff : nothing}
        ${hidden.length ? words.hidden(hidden.join(", ")) : nothing} ${words.never}
      </small>`;
  }

  private days({ day, first_day: first, last_day: today }: HouseDay) {
    const words = WORDS(this.hass);
    const to = (other: string) =>
      first <= other && other <= today ? () => (this.day = other === today ? undefined : other) : undefined;
    return pager(
      day === today ? words.today : calendar(day, this.hass, { weekday: "short", day: "numeric", month: "short" }),
      { label: words.earlier, go: to(daysAfter(day, -1)) },
      { label: words.later, go: to(daysAfter(day, 1)) },
    );
  }
}
