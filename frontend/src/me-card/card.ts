import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { html as withTag, literal, type StaticValue } from "lit/static-html.js";

import { Card, type Kind } from "../common/card";
import { chip } from "../common/controls";
import type { Resident } from "../common/household";
import { icon } from "../common/icons";
import { define } from "../common/part";
import { Query } from "../common/query";
import { palette, shared } from "../common/styles";
import { Calls } from "./calls";
import { Choices } from "./choices";
import { Forget } from "./forget";
import { Held } from "./held";
import { type Everyone, Join } from "./join";
import { Moments } from "./moments";
import { Others } from "./others";
import { Reach } from "./reach";
import { Rooms } from "./rooms";
import { Voice } from "./voice";
import { WORDS } from "./words";

define("homesense-me-calls", Calls);
define("homesense-me-choices", Choices);
define("homesense-me-forget", Forget);
define("homesense-me-held", Held);
define("homesense-me-join", Join);
define("homesense-me-moments", Moments);
define("homesense-me-others", Others);
define("homesense-me-reach", Reach);
define("homesense-me-rooms", Rooms);
define("homesense-me-voice", Voice);

/** The sections in their two columns. A guardian sees a ward's choices, and nothing that was heard. */
const OWN = [
  [
    literal`homesense-me-choices`,
    literal`homesense-me-voice`,
    literal`homesense-me-rooms`,
    literal`homesense-me-reach`,
    literal`homesense-me-others`,
  ],
  [
    literal`homesense-me-moments`,
    literal`homesense-me-calls`,
    literal`homesense-me-held`,
    literal`homesense-me-forget`,
  ],
];
const WARD = [
  [literal`homesense-me-choices`],
  [literal`homesense-me-voice`, literal`homesense-me-reach`, literal`homesense-me-calls`, literal`homesense-me-forget`],
];
// A spoken "I agree" or "this is my login" changes the answer, and nothing announces it.
const WAITING_SECONDS = 3;
const USUAL_SECONDS = 60;

const styles = css`
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
    gap: 20px 40px;
  }
  .columns > .stack {
    gap: 20px;
  }
  .private {
    gap: 6px;
  }
  homesense-me-join {
    width: 100%;
    max-width: 560px;
    margin: 0 auto 12px;
  }
`;

export class MeCard extends Card {
  static override kind: Kind = { tag: "homesense-me-card", words: WORDS, size: 20, minColumns: 12 };
  static override styles = [shared, palette, styles];

  @state() private chosen?: string;

  private readonly me = new Query<Resident>(this, () => ({ type: "homesense/residents/get" }), {
    fresh: (me) => (me ? USUAL_SECONDS : WAITING_SECONDS),
  });
  private readonly everyone = new Query<Everyone>(this, () => ({ type: "homesense/residents/list" }), {
    after: () => this.me.answer?.wards,
  });
  private readonly ward = new Query<Resident>(
    this,
    () => (this.wardId ? { type: "homesense/residents/get", resident_id: this.wardId } : undefined),
    { fresh: (ward) => (ward?.awaiting_agreement ? WAITING_SECONDS : USUAL_SECONDS) },
  );

  private get wardId(): string | undefined {
    return this.me.answer?.wards.find((id) => id === this.chosen);
  }

  private readonly refresh = (): void => {
    for (const query of [this.me, this.everyone, this.ward]) query.refresh();
  };

  private readonly added = (event: CustomEvent<string>): void => {
    this.chosen = event.detail;
    this.refresh();
  };

  protected override corner() {
    const me = this.me.answer;
    return me && html`<small class="private row">${icon("lock")}${me.name} · ${WORDS(this.hass).onlyYou}</small>`;
  }

  protected override body() {
    return html`<div class="stack" @resident-changed=${this.refresh} @ward-added=${this.added}>${this.content()}</div>`;
  }

  private content() {
    const { answer: me, failure } = this.me;
    if (!me) return failure?.code === "not_found" ? this.section(literal`homesense-me-join`) : this.pending(failure);
    const wards = this.everyone.answer?.residents.filter((each) => me.wards.includes(each.id)) ?? [];
    const whom = html`<div class="wrap" role="group" aria-label=${WORDS(this.hass).whom}>
      ${[me, ...wards].map((each) => chip(each.name, each.id === (this.wardId ?? me.id), () => (this.chosen = each.id)))}
    </div>`;
    const shown = [me, this.ward.answer].find((each) => each?.id === (this.wardId ?? me.id));
    const columns = (shown === me ? OWN : WARD).map(
      (column) => html`<div class="stack">${column.map((tag) => this.section(tag, shown))}</div>`,
    );
    // Keyed, so that nothing begun for one person is finished for another.
    return html`${wards.length ? whom : nothing}
    ${shown ? keyed(shown.id, html`<div class="columns">${columns}</div>`) : this.pending(this.ward.failure)}`;
  }

  private section(tag: StaticValue, resident?: Resident) {
    return withTag`<${tag} .hass=${this.hass} .household=${this.household} .resident=${resident}></${tag}>`;
  }
}
