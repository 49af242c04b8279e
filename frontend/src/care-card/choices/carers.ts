import { html, nothing } from "lit";

import { segments } from "../../common/controls";
import { icon } from "../../common/icons";
import type { Carer } from "../circle";
import { adder, entities, entityName, pick } from "../fields";
import { Choice } from "./choice";

const ROLES = ["carer", "viewer"] as const;

type Listed = Pick<Carer, "person" | "role" | "name">;

/** The carers and viewers, in the order in which they are alerted. */
export class Carers extends Choice {
  /** The engine does not tell a list that waits for a ward's word, and a new request replaces it. */
  protected get listed(): Listed[] {
    return (this.waits("carers") ? (this.kept("carers") as Listed[] | undefined) : undefined) ?? this.circle.carers;
  }

  protected get chosen(): Carer | undefined {
    const carers = this.circle.carers.filter((each) => each.role === "carer");
    return carers.find((each) => each.id === this.circle.chosen) ?? carers[0];
  }

  protected nobody() {
    const lacking = this.circle.agreed && !this.chosen;
    return lacking ? html`<p class="notice warn">${icon("warning")}${this.words.carers.nobody}</p>` : nothing;
  }

  protected override render() {
    const words = this.words.carers;
    const one = (each: Carer) =>
      html`<p><b>${each.name}</b><small>${each === this.chosen ? words.isChosen : words.roles[each.role]}</small></p>`;
    return this.section(words.title, words.help, [this.list(this.circle.carers, "", one), this.nobody()]);
  }
}

export class ChooseCarers extends Carers {
  private setting(carers: Listed[]) {
    return this.about("care/update", { carers: carers.map(({ person, role }) => ({ person, role })) });
  }

  private set(carers: Listed[]): void {
    this.change(this.setting(carers), () => {
      this.keep("carers", carers);
    });
  }

  protected override render() {
    const [words, { listed, hass }] = [this.words.carers, this];
    const free = entities(hass, ["person"], ({ entity_id: id, attributes: { user_id: user } }) => {
      return Boolean(user) && !(this.own && user === hass.user?.id) && listed.every((each) => each.person !== id);
    });
    const add = (person: string) => {
      this.set([...listed, { person, role: "carer", name: entityName(person, hass) }]);
    };
    return this.section(words.title, words.help, [
      this.list(listed, "", (each) => this.carer(each)),
      this.waits("carers") ? this.waiting(this.setting(this.circle.carers)) : this.nobody(),
      free.length ? adder(words.add, free, add, this.hass) : html`<small>${words.needLogin}</small>`,
      this.confidant(),
    ]);
  }

  private carer(carer: Listed) {
    const [words, { listed }, { name, role }] = [this.words.carers, this, carer];
    const [at, others] = [listed.indexOf(carer), listed.filter((each) => each !== carer)];
    const raise = () => {
      this.set([...others.slice(0, at - 1), carer, ...others.slice(at - 1)]);
    };
    const drop = () => {
      this.set(others);
    };
    const cast = (chosen: Carer["role"]) => {
      this.set(listed.map((each) => (each === carer ? { ...each, role: chosen } : each)));
    };
    return html`<div class="row">
        <b class="grow">${at + 1}. ${name}</b>
        ${at ? html`<button class="round" aria-label=${words.earlier(name)} @click=${raise}>${icon("up")}</button>` : nothing}
      </div>
      <div class="heading wrap">
        ${segments(
          words.roleOf(name),
          ROLES.map((each) => [each, words.roles[each]] as const),
          role,
          cast,
        )}
        <button class="quiet" aria-label="${this.care.remove}: ${name}" @click=${drop}>${this.care.remove}</button>
      </div>`;
  }

  private confidant() {
    const carers = this.circle.carers.filter((each) => each.role === "carer");
    if (carers.length < 2) return nothing;
    return pick(
      this.words.carers.chosen,
      this.chosen?.id ?? "",
      carers.map(({ id, name }) => [id, name]),
      (chosen) => {
        this.change(this.about("care/update", { chosen }));
      },
    );
  }
}
