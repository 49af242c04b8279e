import { html, nothing } from "lit";

import type { Entity } from "../../common/home-assistant";
import { entities, entityName, pick } from "../fields";
import { Section } from "../section";
import type { Listed } from "./reminder";
import { WORDS } from "./words";

const DOORS = ["door", "garage_door", "garage", "gate", "opening"];
const KINDS = ["calendars", "visitors", "doors"] as const;

/** A contact sensor often has no class. */
const mayBeDoor = ({ attributes }: Entity) => DOORS.includes(attributes.device_class ?? "door");

/** The calendars that Kokora and the Today card read, and the doors that mean leaving. */
export class Sources extends Section {
  private readonly listed = this.watch<Listed>(() => this.about("care/reminders/list"));

  protected override render() {
    const [words, { answer, failure }] = [WORDS(this.hass).sources, this.listed];
    const content = answer
      ? this.list(KINDS, "", (kind) => this.source(kind, answer.choices[kind]))
      : this.pending(failure);
    return this.section(words.title, "", content);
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
        ${this.mayEdit ? html`<button class="quiet" aria-label="${this.care.remove}: ${name}" @click=${drop}>${this.care.remove}</button>` : nothing}
      </div>`;
    };
    const add = (id: string) => {
      if (id) choose([...chosen, id]);
    };
    const adding = this.mayEdit && offered.length > 0;
    return html`<p><b>${words[kind].name}</b><small>${words[kind].help}</small></p>
      ${chosen.map(one)} ${adding ? pick(words[kind].add, "", [["", this.care.choose], ...offered], add) : nothing}
      ${chosen.length || adding ? nothing : html`<p class="soft">${this.mayEdit ? words.noneToChoose : words.none}</p>`}`;
  }
}
