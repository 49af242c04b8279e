import { html, nothing } from "lit";

import { submitted } from "../../common/controls";
import type { Failure, Message } from "../../common/home-assistant";
import { Section } from "../section";
import { WORDS } from "./words";

export interface Persona {
  id: string;
  revision: number;
  name: string;
  manner: string;
  voice: string | null;
  has_photo: boolean;
}

export interface Profile {
  revision: number;
  biography: string;
  family_notes: string;
  interests: string[];
  avoid: string[];
  personas: Persona[];
  drafts: { id: string; text: string; at: string; shared: boolean }[];
}

export type Texts = Record<string, string>;

export interface Version {
  revision: number;
  texts: Texts;
}

export interface Edit {
  /** What is edited, where a section has several. */
  id?: string;
  base: Version;
  /** The fields that were typed in. */
  mine: Texts;
  /** Those of them that someone else changed meanwhile. */
  clashes: string[];
}

/** A section whose texts several people edit. No save writes over what its author has not seen, and none is dropped. */
export abstract class Revising extends Section {
  protected readonly profile = this.watch<Profile>(() => this.about("care/companion/profile"));

  /** The name under which its edit is kept. */
  protected abstract readonly editing: string;

  /** Undefined if the profile does not have it. */
  protected abstract versionIn(profile: Profile, id?: string): Version | undefined;

  protected abstract saving(changes: Texts, edit: Edit): Message;

  protected get edit() {
    return this.mayEdit ? (this.kept(this.editing) as Edit | undefined) : undefined;
  }

  protected begin(base: Version | undefined, id?: string): void {
    if (base) this.keep(this.editing, { id, base, mine: {}, clashes: [] });
    this.focusOn("form :is(input, textarea)");
  }

  private readonly close = (): void => {
    this.failure = undefined;
    this.keep(this.editing, undefined);
    this.focusOn("h3");
  };

  private async save(edit: Edit): Promise<void> {
    const { connection } = this.hass;
    const changes = Object.fromEntries(
      Object.entries(edit.mine).filter(([key, text]) => text !== edit.base.texts[key]),
    );
    try {
      this.profile.take(await connection.sendMessagePromise<Profile>(this.saving(changes, edit)));
      this.close();
    } catch (failure) {
      if ((failure as Failure).code !== "conflict") throw failure;
      const latest = this.versionIn(await connection.sendMessagePromise(this.about("care/companion/profile")), edit.id);
      if (!latest || latest.revision === edit.base.revision) throw failure;
      const clashes = Object.keys(changes).filter(
        (key) => ![edit.base.texts[key], changes[key]].includes(latest.texts[key]),
      );
      const rebased = { id: edit.id, base: latest, mine: changes, clashes };
      this.keep(this.editing, rebased);
      if (!clashes.length) await this.save(rebased);
    }
  }

  /** A field, and under it what someone else has put there. */
  protected field(edit: Edit, key: string, draw: (text: string, take: (text: string) => void) => unknown) {
    const [words, theirs] = [WORDS(this.hass), edit.base.texts[key] ?? ""];
    const take = (text: string) => {
      this.keep(this.editing, { ...this.edit, mine: { ...this.edit?.mine, [key]: text } });
    };
    const clash = html`<div class="panel warn stack" role="alert">
      <b>${words.clash}</b>
      <p class="prose">${theirs || words.empty}</p>
      <small>${words.clashHelp}</small>
    </div>`;
    return [draw(edit.mine[key] ?? theirs, take), edit.clashes.includes(key) ? clash : nothing];
  }

  protected form(name: string, fields: unknown) {
    const save = submitted(() => {
      const { edit } = this;
      if (edit) void this.changing(() => this.save(edit));
    });
    return html`<form class="panel stack" aria-label=${name} @submit=${save}>
      ${fields}
      <div class="wrap">
        <button class="primary">${this.care.save}</button
        ><button type="button" @click=${this.close}>${this.care.cancel}</button>
      </div>
    </form>`;
  }
}
