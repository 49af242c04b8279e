import { html, nothing } from "lit";

import { prose } from "../fields";
import { type Edit, type Profile, Revising, type Texts, type Version } from "./revising";
import { WORDS } from "./words";

/** Each field, with the most characters that the engine takes. The lists are typed one item to a line. */
const FIELDS = { biography: 6000, interests: undefined, family_notes: 2000, avoid: undefined };
const NAMES = Object.keys(FIELDS) as (keyof typeof FIELDS)[];
const LISTS = ["interests", "avoid"];

const items = (text: string) =>
  text
    .split("\n")
    .map((each) => each.trim())
    .filter(Boolean);

/** What the companion knows of the resident. */
export class About extends Revising {
  protected readonly editing = "profile";

  protected versionIn({ revision, biography, family_notes, interests, avoid }: Profile): Version {
    return { revision, texts: { biography, family_notes, interests: interests.join("\n"), avoid: avoid.join("\n") } };
  }

  protected saving(changes: Texts, { base }: Edit) {
    const fields = Object.entries(changes).map(
      ([key, text]) => [key, LISTS.includes(key) ? items(text) : text] as const,
    );
    return this.about("care/companion/edit_profile", { revision: base.revision, ...Object.fromEntries(fields) });
  }

  protected override render() {
    const [words, { answer, failure }, { edit }] = [WORDS(this.hass), this.profile, this];
    const title = words.about(this.circle.name);
    if (edit) {
      const field = (name: keyof typeof FIELDS) =>
        this.field(edit, name, (text, take) =>
          prose(words.fields[name].label, text, take, { most: FIELDS[name], hint: words.fields[name].hint }),
        );
      return this.section(title, words.aboutHelp, this.form(title, NAMES.map(field)));
    }
    if (!answer) return this.section(title, words.aboutHelp, this.pending(failure));
    const shown = (name: keyof typeof FIELDS) => {
      const text = [answer[name]].flat().join(" · ");
      return html`<div>
        <h4>${words.fields[name].name}</h4>
        <p class=${text ? "prose" : "soft"}>${text || words.empty}</p>
      </div>`;
    };
    const begin = () => {
      this.begin(this.versionIn(answer));
    };
    return this.section(title, words.aboutHelp, [
      this.list(NAMES, "", shown),
      this.mayEdit ? html`<div><button @click=${begin}>${words.editProfile}</button></div>` : nothing,
    ]);
  }
}
