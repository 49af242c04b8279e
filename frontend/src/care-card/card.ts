import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { html as withTag, type StaticValue } from "lit/static-html.js";

import { Card, type Kind } from "../common/card";
import { chip } from "../common/controls";
import type { Household } from "../common/household";
import { icon } from "../common/icons";
import { define } from "../common/part";
import { Query } from "../common/query";
import { statusOf } from "../common/status";
import { palette } from "../common/styles";
import { Urgent } from "./alerts/urgent";
import type { Circle } from "./circle";
import { calm } from "./styles";
import { type Tab, TABS, tabsFor } from "./tabs";
import { CARE } from "./words";

define("homesense-care-urgent", Urgent);

// A ward's spoken "I agree" changes their circle, and nothing announces it.
const WAITING_SECONDS = 3;
const USUAL_SECONDS = 30;

const styles = css`
  .tabs {
    padding-bottom: 16px;
    border-bottom: 1px solid var(--rule);
  }
  .whom [aria-pressed="true"] {
    border-color: var(--accent);
    background-color: var(--tint);
    color: inherit;
  }
  .preview {
    background: var(--tint);
  }
  .preview b {
    flex: 1 1 180px;
  }
  .small-print {
    margin-top: 8px;
  }
`;

export class CareCard extends Card {
  static override kind: Kind = { tag: "homesense-care-card", words: CARE, size: 14, minColumns: 12 };
  static override styles = [palette, calm, styles];

  @state() private chosen?: string;
  @state() private tab?: Tab;
  @state() private previewing = false;
  @state() private changes = 0;
  private readonly unsaved = new Map<string, unknown>();

  private readonly circles = new Query<{ residents: Circle[] }>(
    this,
    () => (this.household?.care ? { type: "homesense/care/circles" } : undefined),
    {
      after: () => [this.changes, this.guarding],
      fresh: () => (this.guarding ? WAITING_SECONDS : USUAL_SECONDS),
    },
  );

  /** At first, whoever is in care: a carer who lives here has come to see them, not their own empty page. */
  private get circle(): Circle | undefined {
    const all = this.circles.answer?.residents ?? [];
    const own = all.find((each) => each.role === "self");
    const first = own?.agreed ? own : (all.find((each) => each.agreed) ?? own ?? all[0]);
    return all.find((each) => each.id === this.chosen) ?? first;
  }

  /** Not `preview`, which Home Assistant sets on every card. */
  private get asCarers(): boolean {
    return this.previewing && this.circle?.role === "self" && this.circle.agreed;
  }

  private get shownTab(): Tab | undefined {
    const tabs = this.circle ? tabsFor(this.circle, this.asCarers) : [];
    return tabs.find((each) => each === this.tab) ?? tabs[0];
  }

  private get guarding(): boolean {
    return Boolean(this.circle?.guardian) && this.shownTab === "choices";
  }

  private readonly changed = (): void => {
    // Otherwise withdrawing one's consent would turn the page to someone else's.
    this.chosen = this.circle?.id;
    this.changes += 1;
  };

  protected override corner() {
    const [words, { circle }] = [CARE(this.hass), this];
    if (!circle || this.asCarers) return nothing;
    if (circle.role !== "self") return html`<small>${circle.name} · ${words.youAre[circle.role ?? "guardian"]}</small>`;
    const look = () => {
      this.previewing = true;
      this.focusOn(".preview button");
    };
    return circle.agreed
      ? html`<button class="quiet" @click=${look}>${icon("eye")}${words.preview.start}</button>`
      : nothing;
  }

  protected override body(household: Household) {
    const [words, status] = [CARE(this.hass), statusOf(household, this.hass)];
    if (!household.care) return html`<p class="notice">${icon("warning")}${words.tooOld}</p>`;
    return html`<homesense-care-urgent
        .hass=${this.hass}
        .household=${household}
        .circles=${this.circles.answer?.residents ?? []}
        @care-changed=${this.changed}
      ></homesense-care-urgent>
      ${status && html`<p class="notice" role="status">${icon(status.icon)}${status.text}</p>`} ${this.content()}
      <small class="small-print ruled">${words.notMedical}</small>`;
  }

  private content() {
    const [words, { circle, shownTab: tab }] = [CARE(this.hass), this];
    if (!this.circles.answer) return this.pending(this.circles.failure);
    if (!circle || !tab) return html`<p class="soft">${words.nobody}</p>`;
    const tabs = tabsFor(circle, this.asCarers).map((each) =>
      chip(words.tabs[each], each === tab, () => (this.tab = each)),
    );
    const columns = TABS[tab].map((column) => html`<div class="stack">${column.map((tag) => this.section(tag))}</div>`);
    const off = circle.role === "self" && !circle.agreed && tab !== "choices";
    // Keyed, so that nothing begun for one person is finished for another.
    return html`${this.asCarers ? this.banner() : this.whom(circle)}
      <div class="tabs wrap" role="group" aria-label=${words.sections}>${tabs}</div>
      ${off ? html`<p class="notice">${icon("shield")}${words.off}</p>` : nothing}
      ${keyed(circle.id, html`<div class="columns" @care-changed=${this.changed}>${columns}</div>`)}`;
  }

  private whom(shown: Circle) {
    const all = this.circles.answer?.residents ?? [];
    if (all.length < 2) return nothing;
    return html`<div class="whom wrap" role="group" aria-label=${CARE(this.hass).whom}>
      ${all.map((each) => chip(each.name, each === shown, () => (this.chosen = each.id)))}
    </div>`;
  }

  private banner() {
    const words = CARE(this.hass).preview;
    const back = () => {
      this.previewing = false;
      this.focusOn(".header button");
    };
    return html`<div class="preview panel wrap">
      ${icon("eye")}<b id="preview">${words.banner}</b>
      <button aria-describedby="preview" @click=${back}>${words.end}</button>
    </div>`;
  }

  private section(tag: StaticValue) {
    return withTag`<${tag} .hass=${this.hass} .household=${this.household} .circle=${this.circle}
      .preview=${this.asCarers} .changes=${this.changes} .unsaved=${this.unsaved}></${tag}>`;
  }
}
