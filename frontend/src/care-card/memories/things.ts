import { html, nothing } from "lit";

import { submitted } from "../../common/controls";
import { dayAndTime } from "../../common/dates";
import { line } from "../fields";
import { Section } from "../section";
import { WORDS } from "./words";

interface Thing {
  id: string;
  thing: string;
  place: string | null;
  at: string;
}

export class Things extends Section {
  private readonly things = this.watch<{ things: Thing[] }>(() => this.about("care/things"));

  protected override render() {
    const [words, { answer, failure }] = [WORDS(this.hass).things, this.things];
    const thing = ({ id, thing: name, place, at }: Thing) =>
      html`<div class="row">
          <p class="grow sentence">
            <b>${name}:</b> ${place ?? words.moved}<small>${dayAndTime(at, this.hass)}</small>
          </p>
          ${this.deleteButton(id, name)}
        </div>
        ${this.deleting(id, this.about("care/delete_thing", { thing_id: id }))}`;
    return this.section(words.title, words.help(this.household?.settings.name ?? ""), [
      this.circle.agreed ? this.form() : nothing,
      answer ? this.list(answer.things, words.none, thing) : this.pending(failure),
    ]);
  }

  private form() {
    const words = WORDS(this.hass).things;
    const field = (name: "thing" | "place", most: number) => {
      const take = (text: string) => {
        this.keep(name, text);
      };
      return line(words[name], (this.kept(name) as string | undefined) ?? "", take, {
        most,
        hint: words.examples[name],
      });
    };
    const save = submitted(() => {
      this.change(this.about("care/add_thing", { thing: this.kept("thing"), place: this.kept("place") }), () => {
        for (const name of ["thing", "place"]) this.keep(name, "");
      });
    });
    return html`<form class="wrap" @submit=${save}>
      ${field("thing", 80)}${field("place", 200)}<button>${this.care.add}</button>
    </form>`;
  }
}
