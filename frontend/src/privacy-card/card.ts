import { html, nothing } from "lit";

import { Card, type Kind } from "../common/card";
import { addSentinel, segments } from "../common/controls";
import { duration, stopwatch } from "../common/dates";
import { type Household, type Mode, MODES, type Room } from "../common/household";
import { icon } from "../common/icons";
import { Query } from "../common/query";
import { statusOf } from "../common/status";
import { palette, shared } from "../common/styles";
import { COMMON } from "../common/words";
import { styles } from "./styles";
import { WORDS } from "./words";

const OTHER_MINUTES = [15, 180, 1440];
const TRIAL_SECONDS = 2;

interface Trial {
  running: boolean;
  caught: number;
}

function countdown(until: string): string {
  return stopwatch(Math.max(0, Math.ceil((Date.parse(until) - Date.now()) / 1000)));
}

export class PrivacyCard extends Card {
  static override kind: Kind = { tag: "homesense-privacy-card", words: WORDS, size: 10, minColumns: 9 };
  static override styles = [shared, palette, styles];

  private tick?: number;
  private tried = false;
  private readonly trial = new Query<Trial>(
    this,
    () => (this.tried ? { type: "homesense/name_trial/get" } : undefined),
    {
      fresh: (trial) => (trial?.running ? TRIAL_SECONDS : undefined),
    },
  );
  // A mode is set through the room's entity. Its id can be renamed, so it is found by its unique id.
  private readonly selects = new Query<Record<string, { unique_id: string } | null>>(this, () => ({
    type: "config/entity_registry/get_entries",
    entity_ids: Object.values(this.hass.entities)
      .filter((each) => each.platform === "homesense" && each.translation_key === "room_mode")
      .map((each) => each.entity_id),
  }));

  protected override updated(): void {
    window.clearTimeout(this.tick);
    if (!this.household?.pause.until || !this.isConnected) return;
    this.tick = window.setTimeout(
      () => {
        this.requestUpdate();
      },
      1000 - (Date.now() % 1000),
    );
  }

  private call(domain: string, service: string, data: object = {}): void {
    this.act({ type: "call_service", domain, service, service_data: data });
  }

  protected override body(household: Household) {
    const { pause, settings, rooms, safety_pause: safety } = household;
    const words = WORDS(this.hass);
    const open = rooms.filter((room) => room.mode !== "off").length;
    const status = statusOf(household, this.hass) ?? {
      icon: open ? ("microphone" as const) : ("muted" as const),
      text: open ? words.listening(open) : words.nowhere,
    };
    return html`<button
        class="big ${pause.paused ? "paused" : "primary"}"
        @click=${() => {
          this.call("homesense", pause.paused ? "resume" : "pause");
        }}
      >
        ${icon(pause.paused ? "play" : "pause")}
        <span>
          <b>${pause.paused ? words.resume : words.pause}</b>
          ${pause.paused ? nothing : words.lasting(duration(settings.pause_minutes, this.hass))}
        </span>
      </button>
      ${this.trouble()} ${pause.until && html`<p role="timer" aria-label=${words.left}>${countdown(pause.until)}</p>`}
      <p class="now row" role="status">${icon(status.icon)}${status.text}</p>
      ${safety?.on && !pause.paused ? html`<small class="centred">${words.keepsListening}</small>` : nothing}
      ${this.longer(household)} ${this.byVoice(household)}
      <ul class="stack ruled" role="list" aria-label=${words.rooms}>
        ${rooms.map((room) => this.room(room, household))}
        ${rooms.length ? nothing : html`<li class="soft">${COMMON(this.hass).noSentinel} ${addSentinel(this.hass)}</li>`}
      </ul>`;
  }

  /** A pause is never shortened, so only those that would outlast it are offered. */
  private longer({ pause, settings }: Household) {
    const left = pause.paused ? (pause.until ? (Date.parse(pause.until) - Date.now()) / 60_000 : Infinity) : 0;
    const offered = OTHER_MINUTES.filter(
      (each) => each > left + 1 && (pause.paused || each !== settings.pause_minutes),
    );
    const { pauseFor } = WORDS(this.hass);
    const button = (minutes: number) =>
      html`<button
        class="chip"
        aria-label="${pauseFor} ${duration(minutes, this.hass)}"
        @click=${() => {
          this.call("homesense", "pause", { duration: { minutes } });
        }}
      >
        ${duration(minutes, this.hass)}
      </button>`;
    if (!offered.length) return nothing;
    return html`<div class="longer wrap"><small aria-hidden="true">${pauseFor}</small>${offered.map(button)}</div>`;
  }

  private byVoice({ pause, settings: { name }, rooms }: Household) {
    const [words, trial] = [WORDS(this.hass), this.trial.answer];
    const start = () => {
      this.act({ type: "homesense/name_trial/start" }, () => {
        this.tried = true;
        this.trial.refresh();
      });
    };
    const outcome = trial?.caught
      ? words.trial.caught
      : trial?.running
        ? words.trial.running(name)
        : words.trial.missed;
    return html`<small class="centred" aria-live="polite">
      ${trial && (trial.running || !trial.caught) ? outcome : words.say(name)}
      ${pause.paused || !rooms.length ? nothing : html`<button class="link" @click=${start}>${words.trial.start}</button>`}
    </small>`;
  }

  private room(room: Room, { pause, safety_pause: safety }: Household) {
    const [words, names] = [WORDS(this.hass), COMMON(this.hass).mode];
    const entity = Object.entries(this.selects.answer ?? {}).find(
      ([, entry]) => entry?.unique_id.replace(/^.*?_room_/, "") === room.id,
    )?.[0];
    const choose = (option: Mode) => {
      this.call("select", "select_option", { entity_id: entity, option });
    };
    const paused = safety?.listening ? words.onlyForHelp : words.paused;
    const means = pause.paused && room.mode !== "off" ? paused : words.means[room.mode];
    return html`<li class="wrap">
      <span class="grow"
        ><b>${room.name}</b><small>${room.raise_to ? words.waiting(names[room.raise_to]) : means}</small></span
      >
      ${
        entity
          ? segments(
              words.modeOf(room.name),
              MODES.map((mode) => [mode, names[mode]] as const),
              room.mode,
              choose,
            )
          : names[room.mode]
      }
    </li>`;
  }
}
