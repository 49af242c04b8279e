import { html, nothing } from "lit";

import { nameField, submitted } from "../common/controls";
import type { Resident } from "../common/household";
import { Query } from "../common/query";
import { Section } from "./section";

const LEARNING_SECONDS = 3;

interface Ignored {
  voices: { id: string; name: string }[];
  learning: { name: string; state: "listening" | "done" | "expired" | "refused" } | null;
}

/** What a resident does about other people: setting up a ward, and ignoring a voice. Both are seldom needed. */
export class Others extends Section {
  private readonly ignored = new Query<Ignored>(this, () => ({ type: "homesense/ignored/list" }), {
    fresh: (ignored) => (ignored?.learning?.state === "listening" ? LEARNING_SECONDS : undefined),
  });

  protected override render() {
    const fold = ({ title, help }: { title: string; help: string }, content: unknown) =>
      html`<details>
        <summary>${title}</summary>
        <div class="stack"><small>${help}</small>${content}</div>
      </details>`;
    return html`<div class="ruled">
      ${fold(this.words.wards, this.ward())} ${fold(this.words.ignored, this.voices())} ${this.trouble()}
    </div>`;
  }

  private ward() {
    const words = this.words.wards;
    const people = Object.values(this.hass.states).filter(
      (each) => each.entity_id.startsWith("person.") && !each.attributes.user_id,
    );
    const add = submitted((field, form) => {
      const message = {
        type: "homesense/residents/add_ward",
        name: field("name"),
        person: field("person") || undefined,
      };
      this.act<Resident>(message, ({ id }) => {
        form.reset();
        this.dispatchEvent(new CustomEvent("ward-added", { detail: id, bubbles: true }));
      });
    });
    const person = html`<label class="field">
      ${words.person}
      <select name="person">
        <option value="">${words.nobody}</option>
        ${people.map((each) => html`<option value=${each.entity_id}>${each.attributes.friendly_name}</option>`)}
      </select>
    </label>`;
    return html`<form class="wrap" @submit=${add}>
      ${nameField(words.name)} ${people.length ? person : nothing}<button>${words.add}</button>
    </form>`;
  }

  private voices() {
    const [words, ignored] = [this.words.ignored, this.ignored.answer];
    const rooms = this.household?.rooms.filter((room) => room.mode === "full") ?? [];
    const learn = submitted((field, form) => {
      this.act({ type: "homesense/ignored/learn", name: field("name"), room: field("room") }, () => {
        form.reset();
        this.ignored.refresh();
      });
    });
    const voice = ({ id, name }: Ignored["voices"][number]) =>
      html`<div class="row">
        <b class="grow">${name}</b>
        <button
          aria-label="${words.remove}: ${name}"
          @click=${() => {
            this.act({ type: "homesense/ignored/remove", voice_id: id }, this.ignored.refresh);
          }}
        >
          ${words.remove}
        </button>
      </div>`;
    const { learning, voices = [] } = ignored ?? {};
    const stale = learning?.state === "done" && !voices.some((each) => each.name === learning.name);
    return html`${voices.map(voice)}
      ${learning && !stale ? html`<p class="notice" role="status">${words.state[learning.state](learning.name)}</p>` : nothing}
      <form class="wrap" @submit=${learn}>
        ${nameField(words.name)}
        <label class="field">
          ${words.room}
          <select name="room" required>
            ${rooms.map((room) => html`<option value=${room.id}>${room.name}</option>`)}
          </select>
        </label>
        <button>${words.learn}</button>
      </form>`;
  }
}
