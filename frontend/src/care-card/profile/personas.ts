import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";

import { line, type Option, pick, prose } from "../fields";
import { shrunk } from "../picture";
import { calm } from "../styles";
import { type Edit, type Persona, type Profile, Revising, type Texts, type Version } from "./revising";
import { voices } from "./voices";
import { WORDS } from "./words";

const MOST = 8;
const BLANK: Version = { revision: 0, texts: { name: "", manner: "", voice: "" } };

const styles = css`
  .face {
    flex: none;
    width: 64px;
    height: 64px;
    border-radius: 50%;
    background: var(--tint);
    color: var(--accent);
    font-size: 1.6em;
    line-height: 64px;
    text-align: center;
  }
  .actions {
    gap: 0 24px;
  }
`;

export class Personas extends Revising {
  static override styles = [calm, styles];

  protected readonly editing = "persona";
  @state() private voices?: Option[];
  @state() private unreadable = false;

  protected versionIn({ personas }: Profile, id?: string): Version | undefined {
    const found = personas.find((each) => each.id === id);
    return (
      found && { revision: found.revision, texts: { name: found.name, manner: found.manner, voice: found.voice ?? "" } }
    );
  }

  protected saving(changes: Texts, { id, base }: Edit) {
    const fields = { ...changes, ...(changes.voice === "" && { voice: null }) };
    if (!id) return this.about("care/companion/add_persona", fields);
    return this.about("care/companion/edit_persona", { persona_id: id, revision: base.revision, ...fields });
  }

  protected override updated(): void {
    if (!this.edit || this.voices) return;
    this.voices = [];
    void voices(this.hass).then((found) => (this.voices = found));
  }

  protected override render() {
    const [words, { answer, failure }, { edit }] = [WORDS(this.hass).personas, this.profile, this];
    if (!answer) return this.section(words.title, words.help, this.pending(failure));
    const add = () => {
      this.begin(BLANK);
    };
    return this.section(words.title, words.help, [
      this.list(answer.personas, words.none, (each) => this.persona(each, answer)),
      this.unreadable ? html`<p class="notice warn" role="alert">${words.unreadable}</p>` : nothing,
      edit
        ? this.fields(edit)
        : this.mayEdit && answer.personas.length < MOST
          ? this.addButton(words.add, add)
          : nothing,
    ]);
  }

  private persona(persona: Persona, profile: Profile) {
    const { id, name, manner, has_photo: photo } = persona;
    const face = photo
      ? html`<homesense-care-picture
          class="face"
          .hass=${this.hass}
          .household=${this.household}
          .question=${this.about("care/companion/photo", { persona_id: id })}
          .version=${this.changes}
        ></homesense-care-picture>`
      : html`<span class="face" aria-hidden="true">${Array.from(name)[0]}</span>`;
    return html`<div class="row">
        ${face}
        <p class="grow"><b>${name}</b><small>${manner}</small></p>
      </div>
      ${this.mayEdit ? this.actions(persona, profile) : nothing}
      ${this.deleting(id, this.about("care/companion/remove_persona", { persona_id: id }))}`;
  }

  private actions({ id, name, has_photo: photo }: Persona, profile: Profile) {
    const words = WORDS(this.hass).personas;
    const action = (text: string, press: (event: Event) => void) =>
      html`<button class="quiet" aria-label="${text}: ${name}" @click=${press}>${text}</button>`;
    const set = (picture: string | null) => {
      this.change(this.about("care/companion/set_photo", { persona_id: id, picture }));
    };
    const chosen = (event: Event) => {
      const input = event.target as HTMLInputElement;
      const [file] = input.files ?? [];
      [input.value, this.unreadable] = ["", false];
      if (file) shrunk(file).then(set, () => (this.unreadable = true));
    };
    return html`<div class="actions wrap">
      ${action(this.care.edit, () => {
        this.begin(this.versionIn(profile, id), id);
      })}
      ${action(words.photo, (event) => (event.target as HTMLElement).parentElement?.querySelector("input")?.click())}
      <input type="file" accept="image/*" hidden @change=${chosen} />
      ${
        photo
          ? action(words.noPhoto, () => {
              set(null);
            })
          : nothing
      }
      ${this.deleteButton(id, name)}
    </div>`;
  }

  private fields(edit: Edit) {
    const words = WORDS(this.hass).personas;
    return this.form(words.title, [
      this.field(edit, "name", (text, take) => line(words.name, text, take, { most: 60 })),
      this.field(edit, "manner", (text, take) =>
        prose(words.manner, text, take, { most: 300, hint: words.mannerHint }),
      ),
      this.field(edit, "voice", (text, take) =>
        pick(words.voice, text, [["", words.usualVoice], ...(this.voices ?? [])], take),
      ),
      html`<small>${words.voiceHelp}</small>`,
    ]);
  }
}
