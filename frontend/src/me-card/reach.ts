import { html, nothing } from "lit";

import { quietHours, toggle } from "../common/controls";
import type { QuietHours } from "../common/household";
import { icon } from "../common/icons";
import { Query } from "../common/query";
import { Section } from "./section";

const OPENINGS = ["safety_rooms", "cloud_speech", "cloud_phone"] as const;
// A ward's spoken "I agree" changes the answer, and nothing announces it.
const WAITING_SECONDS = 3;
const USUAL_SECONDS = 60;

interface Choices extends Record<(typeof OPENINGS)[number], boolean> {
  drop_in: string[];
  quiet_hours: QuietHours | null;
}

type Held = Choices & { waiting: Partial<Choices> | null };

/** How calls and messages may reach someone, and where their own words may go. */
export class Reach extends Section {
  private readonly held = new Query<Held>(
    this,
    () => (this.household?.voice ? { type: "homesense/voice/get", resident_id: this.resident.id } : undefined),
    { fresh: (held) => (held?.waiting ? WAITING_SECONDS : USUAL_SECONDS) },
  );
  private readonly callers = new Query<{ callers: { id: string; name: string }[] }>(
    this,
    () => (this.household?.voice ? { type: "homesense/voice/callers" } : undefined),
    { after: () => this.resident.wards, fresh: () => USUAL_SECONDS },
  );

  private send(change: Partial<Choices>): void {
    this.act<Held>({ type: "homesense/voice/update", resident_id: this.resident.id, ...change }, (held) => {
      this.held.take(held);
    });
  }

  /** A new request replaces the one that waits for a ward's word, so what waits is asked for again with it. */
  private choose(change: Partial<Choices>): void {
    this.send({ ...this.held.answer?.waiting, ...change });
  }

  protected override render() {
    if (!this.household?.voice) return nothing;
    const [words, held] = [this.words.reach, this.held.answer];
    const help = this.resident.consents.intercom ? "" : words.off;
    if (!held) return this.section(words.title, help, this.pending(this.held.failure));
    const opening = (each: (typeof OPENINGS)[number]) =>
      toggle(words[each].name, words[each].help, held[each], (on) => {
        this.choose({ [each]: on });
      });
    const choices = [
      this.dropIn(held),
      OPENINGS.map(opening),
      quietHours(words.quiet, held.quiet_hours, this.hass, (hours) => {
        this.choose({ quiet_hours: hours });
      }),
    ];
    const folded = html`<details>
      <summary>${words.choices}</summary>
      <div class="stack">${choices}</div>
    </details>`;
    return this.section(words.title, help, [this.waiting(held), help ? folded : choices, this.roomSensor()]);
  }

  /** Only admins can open a device's page, so this is a resident's way to their select. */
  private roomSensor() {
    const { devices, entities } = this.hass;
    const theirs = (device = "") =>
      devices?.[device]?.identifiers.some(([, id]) => id === `resident_${this.resident.id}`);
    const select = Object.values(entities).find(
      (each) => each.translation_key === "room_sensor" && theirs(each.device_id),
    );
    if (!select || !this.resident.person) return nothing;
    const open = () => {
      const detail = { entityId: select.entity_id };
      this.dispatchEvent(new CustomEvent("hass-more-info", { detail, bubbles: true, composed: true }));
    };
    return html`<div><button @click=${open}>${this.words.reach.roomSensor}</button></div>`;
  }

  private mayDropIn(id: string): string {
    const words = this.words.reach;
    return words.mayDropIn(this.callers.answer?.callers.find((each) => each.id === id)?.name ?? words.gone);
  }

  private dropIn({ drop_in: listed, waiting }: Held) {
    const [words, callers] = [this.words.reach, this.callers.answer?.callers];
    if (!callers) return this.pending(this.callers.failure);
    // Whoever is on the list is shown, known or not, so that they can be taken off it.
    const ids = [...new Set([...callers.map((each) => each.id), ...listed])].filter((id) => id !== this.resident.id);
    const caller = (id: string) =>
      toggle(this.mayDropIn(id), "", listed.includes(id), (on) => {
        const others = (waiting?.drop_in ?? listed).filter((each) => each !== id);
        this.choose({ drop_in: on ? [...others, id] : others });
      });
    return html`<div class="panel stack" role="group" aria-label=${words.dropIn}>
      <small>${ids.length ? words.dropInHelp : words.nobody}</small>${ids.map(caller)}
    </div>`;
  }

  private waiting({ drop_in: listed, waiting }: Held) {
    if (!waiting) return nothing;
    const [words, { name, enrolled }] = [this.words.reach, this.resident];
    const asked = [
      ...(waiting.drop_in ?? []).filter((id) => !listed.includes(id)).map((id) => this.mayDropIn(id)),
      ...OPENINGS.filter((each) => waiting[each]).map((each) => words[each].name),
    ];
    const drop = () => {
      this.send({ drop_in: listed });
    };
    return html`<div class="notice warn" role="status">
      ${icon("microphone")}
      <p class="grow">
        ${words.waiting(name, this.household?.settings.name ?? "")} <b>${asked.join(", ")}</b>.
        ${enrolled ? nothing : this.words.choices.enrolFirst}
      </p>
      <button @click=${drop}>${this.words.cancel}</button>
    </div>`;
  }
}
