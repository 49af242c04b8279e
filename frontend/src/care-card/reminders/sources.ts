import { html, nothing } from "lit";
import { state } from "lit/decorators.js";

import type { Entity } from "../../common/home-assistant";
import { adder, entities, entityName } from "../fields";
import { Section } from "../section";
import type { Listed } from "./reminder";
import { WORDS } from "./words";

const DOORS = ["door", "garage_door", "garage", "gate", "opening"];
const KINDS = ["calendars", "visitors", "doors"] as const;

/** A contact sensor often has no class. */
const mayBeDoor = ({ attributes }: Entity) => DOORS.includes(attributes.device_class ?? "door");

/** The calendars that Kokora and the Today card read, and the doors that mean leaving. */
export class Sources extends Section {
  @state() private editing = false;
  private readonly listed = this.watch<Listed>(() => this.about("care/reminders/list"));

  protected override render() {
    const [words, { answer, failure }] = [WORDS(this.hass).sources, this.listed];
    if (!answer) return this.section(words.title, "", this.pending(failure));
    const editing = this.mayEdit && this.editing;
    const brief = (kind: (typeof KINDS)[number]) => {
      const names = answer.choices[kind].map((id) => entityName(id, this.hass));
      return html`<p><b>${words[kind].name}</b><small>${names.join(", ") || words.none}</small></p>`;
    };
    const turn = html`<button class="quiet" @click=${() => (this.editing = !editing)}>
      ${editing ? words.done : words.choose}
    </button>`;
    const content = this.list(KINDS, "", (kind) => (editing ? this.source(kind, answer.choices[kind]) : brief(kind)));
    return this.section(words.title, "", content, this.mayEdit ? turn : nothing);
  }

  private source(kind: (typeof KINDS)[number], chosen: string[]) {
    const words = WORDS(this.hass).sources;
    const choose = (ids: string[]) => {
      // One that is gone would be refused, and then nothing else could be changed.
      this.change(this.about("care/reminders/sources", { [kind]: ids.filter((id) => id in this.hass.states) }));
    };
    const all =
      kind === "doors" ? entities(this.hass, ["binary_sensor", "cover"], mayBeDoor) : entities(this.hass, ["calendar"]);
    const offered = all.filter(([id]) => !chosen.includes(id));
    const one = (id: string) => {
      const name = entityName(id, this.hass);
      const drop = () => {
        choose(chosen.filter((each) => each !== id));
      };
      return html`<div class="row">
        <span class="grow">${name}</span>
        <button class="quiet" aria-label="${this.care.remove}: ${name}" @click=${drop}>${this.care.remove}</button>
      </div>`;
    };
    const add = (id: string) => {
      choose([...chosen, id]);
    };
    const adding = offered.length > 0;
    return html`<p><b>${words[kind].name}</b><small>${words[kind].help}</small></p>
      ${chosen.map(one)} ${adding ? adder(words[kind].add, offered, add, this.hass) : nothing}
      ${chosen.length || adding ? nothing : html`<p class="soft">${words.noneToChoose}</p>`}`;
  }
}
