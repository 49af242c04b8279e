import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import { segments } from "../common/controls";
import { clockTime } from "../common/dates";
import { type Mode, MODES, type Nudge, type Room, type Rooms } from "./answers";
import { isOpen, nudgeItem } from "./nudge";
import { Section } from "./section";
import { fullTrace, lastRound } from "./why";

/** One room: its mode, what stands or is on offer there, what came before, and its setup. */
export class RoomSection extends Section {
  @property({ attribute: false }) room!: Room;
  @property({ attribute: false }) rooms!: Rooms;

  @state() private asked?: Mode;
  /** A room's entities are listed only once someone wants to choose among them. */
  @state() private settingUp = false;

  protected override render() {
    const { room, words } = this;
    const modes = MODES.map((mode) => [mode, words.mode[mode]] as const);
    const choose = (mode: Mode) => {
      this.send("mode", { room_id: room.id, mode }, "rooms", () => (this.asked = mode));
    };
    const earlier = room.nudges.filter((each) => !isOpen(each));
    return html`<section class="stack ruled room" aria-labelledby="name">
      <div class="header">
        <h3 id="name" tabindex="-1">${room.name}</h3>
        ${segments(words.modeOf(room.name), modes, room.mode, choose)}
      </div>
      ${this.standing()} ${this.trouble()} ${this.list(room.nudges.filter(isOpen))}
      <div class="folds">
        ${
          earlier.length
            ? html`<details>
                <summary>${words.earlier(earlier.length)}</summary>
                ${this.list(earlier)}
              </details>`
            : nothing
        }
        ${this.setup()}
      </div>
    </section>`;
  }

  /** The one thing to know about a room that is on. */
  private standing() {
    const { room, words, hass } = this;
    if (room.mode === "off") return nothing;
    const deaf = this.household?.rooms.some((each) => each.id === room.id && each.mode === "off");
    const hindrance = deaf ? words.deaf : room.devices.length ? "" : words.noDevices;
    const round = room.now && lastRound(room, hass);
    const first = this.asked === "act" && room.mode === "suggest";
    return html`<div>
      <small role="status">
        ${first ? words.suggestsFirst : hindrance || words.modeHelp[room.mode]}
        ${room.changes_today ? words.today(room.changes_today, room.daily_limit) : nothing}
      </small>
      ${room.now && round ? [html`<p class="round-up">${clockTime(room.now.at, hass)} · ${round}</p>`, this.need()] : nothing}
    </div>`;
  }

  /** With no need in view, a trace would say no more than the line above it. */
  private need() {
    const trace = this.room.now?.trace;
    return trace?.context ? fullTrace(trace, this.hass) : nothing;
  }

  private list(nudges: Nudge[]) {
    const item = (nudge: Nudge) =>
      nudgeItem(nudge, this.hass, (answer) => {
        this.send("answer", { nudge_id: nudge.id, answer }, "rooms", () => {
          // The button that had the focus is gone, unless it was a thumb that moved nothing.
          if (isOpen(nudge) && answer !== "up") this.focusOn("h3");
        });
      });
    // Keyed, so that an unfolded reason never passes to a newer nudge.
    return nudges.length
      ? html`<ul class="stack">
          ${repeat(nudges, ({ id }) => id, item)}
        </ul>`
      : nothing;
  }

  private setup() {
    if (!this.rooms.may_set_up) return nothing;
    return html`<details @toggle=${(event: Event) => (this.settingUp = (event.target as HTMLDetailsElement).open)}>
      <summary>${this.words.setup.title}</summary>
      ${
        this.settingUp
          ? html`<homesense-ambience-setup
              .hass=${this.hass}
              .household=${this.household}
              .room=${this.room}
              .rooms=${this.rooms}
            ></homesense-ambience-setup>`
          : nothing
      }
    </details>`;
  }
}
