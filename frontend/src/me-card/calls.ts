import { html, nothing } from "lit";
import { state } from "lit/decorators.js";

import { clockTime, stopwatch } from "../common/dates";
import { icon } from "../common/icons";
import { Query } from "../common/query";
import { Section } from "./section";

const PAGE = 5;
const FRESH_SECONDS = 30;

interface Logged {
  name: string | null;
  browser: boolean;
  dropped_in: boolean;
  start: string;
  opened: string | null;
  end: string | null;
}

/** Every call that was made to someone, so that no microphone opens without their being able to find out. */
export class Calls extends Section {
  @state() private shown = PAGE;

  private readonly log = new Query<{ calls: Logged[] }>(
    this,
    () => (this.household?.voice ? { type: "homesense/voice/calls", resident_id: this.resident.id } : undefined),
    { fresh: () => FRESH_SECONDS },
  );

  protected override render() {
    const [words, calls, { name, has_login: own, consents }] = [
      this.words.calls,
      this.log.answer?.calls,
      this.resident,
    ];
    if (!this.household?.voice || !(consents.intercom || calls?.length)) return nothing;
    const title = own ? words.title : words.titleFor(name);
    if (!calls) return this.section(title, "", this.pending(this.log.failure));
    if (!calls.length) return this.section(title, words.none, nothing);
    const more = html`<div><button @click=${() => (this.shown += 4 * PAGE)}>${this.words.more}</button></div>`;
    return this.section(title, "", [
      html`<ul class="stack" role="list">
        ${calls.slice(0, this.shown).map((each) => this.call(each))}
      </ul>`,
      calls.length > this.shown ? more : nothing,
    ]);
  }

  private call({ name, browser, dropped_in: droppedIn, start, opened, end }: Logged) {
    const words = this.words.calls;
    const how = opened ? (droppedIn ? words.droppedIn : words.answered) : end ? words.missed : words.ringing;
    const length = opened && end && stopwatch((Date.parse(end) - Date.parse(opened)) / 1000);
    return html`<li class="row">
      ${icon(opened ? "phone" : "dash")}
      <span class="grow">
        <b>${name ?? words.someone}</b> ${browser ? words.browser : nothing}
        <small>${[clockTime(start, this.hass), how, length].filter(Boolean).join(" · ")}</small>
      </span>
    </li>`;
  }
}
