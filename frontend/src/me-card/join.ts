import { html, nothing } from "lit";
import { state } from "lit/decorators.js";

import { nameField, submitted } from "../common/controls";
import { clockTime } from "../common/dates";
import { icon } from "../common/icons";
import { Query } from "../common/query";
import { Section } from "./section";

export interface Everyone {
  residents: { id: string; name: string; person: string | null; has_login: boolean }[];
}

/** For a user who is no resident yet: joining, or taking over a resident whom a guardian set up. */
export class Join extends Section {
  /** When the offered login lapses. */
  @state() private until?: string;

  private readonly everyone = new Query<Everyone>(this, () => ({ type: "homesense/residents/list" }));

  protected override render() {
    const words = this.words.join;
    const loginless = this.everyone.answer?.residents.filter((each) => !each.has_login) ?? [];
    const join = submitted((field) => {
      this.act({ type: "homesense/residents/join", name: field("name") }, this.changed);
    });
    const link = (id: string) => () => {
      this.act<{ until: string }>({ type: "homesense/residents/link_login", resident_id: id }, ({ until }) => {
        this.until = until;
      });
    };
    const known = html`<div class="stack ruled">
      <h3>${words.known}</h3>
      <div class="wrap">
        ${loginless.map((each) => html`<button @click=${link(each.id)}>${words.iAm(each.name)}</button>`)}
      </div>
      ${
        this.until &&
        html`<p class="notice" role="status">
          ${icon("microphone")}${words.say(this.household?.settings.name ?? "", clockTime(this.until, this.hass))}
        </p>`
      }
    </div>`;
    return html`<div class="stack">
      <h3>${words.intro}</h3>
      <ul class="stack panel" role="list">
        ${words.promises.map((promise) => html`<li class="row">${icon("tick")}${promise}</li>`)}
      </ul>
      <form class="wrap" @submit=${join}>
        ${nameField(words.name, this.hass.user?.name.split(" ")[0])}<button class="primary">${words.join}</button>
      </form>
      <small>${words.tablet}</small>
      ${loginless.length ? known : nothing} ${this.trouble()}
    </div>`;
  }
}
