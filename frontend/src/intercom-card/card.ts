import { html, nothing, type PropertyValues } from "lit";
import { state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import { Card, type Kind } from "../common/card";
import { quietHours, toggle } from "../common/controls";
import { amount } from "../common/dates";
import type { Household, Resident } from "../common/household";
import { icon } from "../common/icons";
import { define } from "../common/part";
import { Query } from "../common/query";
import { statusOf } from "../common/status";
import { palette, shared } from "../common/styles";
import { Call, type Person } from "./call";
import { hindrance } from "./handset";
import { Message } from "./message";
import { callPanel, ending, initial } from "./panel";
import { styles } from "./styles";
import { WORDS } from "./words";

define("homesense-intercom-message", Message);

const FRESH_SECONDS = 60;
/** Under this the room is only "probably" theirs. It is what the engine asks for before a call drops in. */
const SURE = 0.75;

export class IntercomCard extends Card {
  static override kind: Kind = { tag: "homesense-intercom-card", words: WORDS, size: 6, minColumns: 9 };
  static override styles = [shared, palette, styles];

  /** The call under way, or the last one until its ending has been read. */
  @state() private call?: Call;
  /** The resident whose message box is open. */
  @state() private writing?: string;

  private readonly me = new Query<Resident>(this, () => ({ type: "homesense/residents/get" }));
  private readonly everyone = new Query<{ residents: Person[] }>(this, () => ({ type: "homesense/residents/list" }), {
    fresh: () => FRESH_SECONDS,
  });

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.call?.hangUp();
    this.call = undefined;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    // With no engine the card shows no call, so there may be none.
    if (!this.household) this.call?.end("lost");
  }

  private dial(person: Person): void {
    if (hindrance() || this.call?.over === false) return;
    this.call = new Call(person, this.hass.connection, () => {
      this.requestUpdate();
    });
    this.focusOn(".call button");
  }

  protected override absent() {
    return [this.call && html`<p role="alert">${ending(this.call, WORDS(this.hass))}</p>`, super.absent()];
  }

  protected override body(household: Household) {
    const [words, { voice }, status] = [WORDS(this.hass), household, statusOf(household, this.hass)];
    if (!voice) return html`<p class="notice">${icon("warning")}${words.tooOld}</p>`;
    if (this.call) return this.calling(this.call);
    const why = hindrance();
    const choose = (change: object) => {
      this.act({ type: "homesense/voice/settings", ...change });
    };
    return html`${status && html`<p class="notice" role="status">${icon(status.icon)}${status.text}</p>`}
      ${why && html`<p class="notice warn" id="why">${icon("muted")}${words.hindrance[why]}</p>`}
      ${this.people(household)}
      <details class="ruled">
        <summary>${words.household}</summary>
        <div class="stack">
          ${quietHours(words.quiet, voice.quiet_hours, this.hass, (hours) => {
            choose({ quiet_hours: hours });
          })}
          ${toggle(words.carry.name, words.carry.help, voice.carry_questions, (on) => {
            choose({ carry_questions: on });
          })}
          ${this.trouble()}
        </div>
      </details>`;
  }

  private people(household: Household) {
    const { answer, failure } = this.everyone;
    if (!answer || !(this.me.answer ?? this.me.failure)) return this.pending(failure);
    const others = answer.residents.filter((each) => each.id !== this.me.answer?.id);
    if (!others.length) return html`<p class="soft">${WORDS(this.hass).nobody}</p>`;
    return html`<ul class="stack" role="list">
      ${repeat(
        others,
        (each) => each.id,
        (each) => this.person(each, household),
      )}
    </ul>`;
  }

  private person(person: Person, household: Household) {
    const [words, writing, hindered] = [WORDS(this.hass), this.writing === person.id, Boolean(hindrance())];
    return html`<li class="stack">
      <div class="person row">
        ${initial(person.name)}
        <span class="grow"><b>${person.name}</b><small>${this.place(person, household)}</small></span>
        <button
          aria-label=${words.message.to(person.name)}
          aria-expanded=${writing}
          @click=${() => (this.writing = writing ? undefined : person.id)}
        >
          ${icon("message")}<span>${words.message.name}</span>
        </button>
        <button
          class="primary"
          data-calls=${person.id}
          aria-label=${words.callName(person.name)}
          aria-disabled=${hindered}
          aria-describedby=${hindered ? "why" : nothing}
          @click=${() => {
            this.dial(person);
          }}
        >
          ${icon("phone")}<span>${words.call}</span>
        </button>
      </div>
      ${writing ? html`<homesense-intercom-message .hass=${this.hass} .person=${person}></homesense-intercom-message>` : nothing}
    </li>`;
  }

  /** Nothing at all for someone who does not share their room. */
  private place({ id }: Person, { voice, rooms }: Household) {
    const [words, place] = [WORDS(this.hass).place, voice?.residents.find((each) => each.id === id)];
    if (!place?.room) return place ? words.unknown : nothing;
    const room = (rooms.find((each) => each.id === place.room) ?? this.hass.areas?.[place.room])?.name ?? place.room;
    const age = place.age_minutes ? words.ago(amount(place.age_minutes, "minute", this.hass)) : words.now;
    return `${(place.confidence ?? 0) < SURE ? words.probably(room) : room} · ${age}`;
  }

  private calling(call: Call) {
    return callPanel(call, WORDS(this.hass), () => {
      [this.call, this.writing] = [undefined, undefined];
      this.focusOn(`[data-calls="${CSS.escape(call.person.id)}"]`);
    });
  }
}
