import { html, nothing, type PropertyValues } from "lit";
import { state } from "lit/decorators.js";

import { Card, type Kind } from "../common/card";
import { pager } from "../common/controls";
import { weekSpan } from "../common/dates";
import { type Dimension, DIMENSIONS, type Household, type Trends, type Week } from "../common/household";
import { icon } from "../common/icons";
import { figure, listenedTo } from "../common/numbers";
import { Query } from "../common/query";
import { statusOf } from "../common/status";
import { palette, shared } from "../common/styles";
import { COMMON } from "../common/words";
import { face, ring } from "./face";
import { meaning, type Shown } from "./meaning";
import { styles } from "./styles";
import { why, whyStyles } from "./why";
import { WORDS } from "./words";

const SWIPE_PIXELS = 48;
// A wall tablet must not be left showing an old week as if it were this one.
const RETURN_MS = 120_000;

export class LampsCard extends Card {
  static override kind: Kind = { tag: "homesense-lamps-card", words: WORDS, size: 12, minColumns: 9 };
  static override styles = [shared, palette, styles, whyStyles];

  /** How many weeks back the card has been turned. */
  @state() private back = 0;
  @state() private explained?: Dimension;

  private touchedAt = 0;
  private swiped = false;
  private returning?: number;
  private readonly trends = new Query<Trends>(this, () => ({ type: "homesense/trends/household" }), {
    after: () => this.household?.week,
  });

  /** The published week, and then the calendar weeks before it, newest first. */
  private get weeks(): Shown[] {
    if (!this.household) return [];
    const { week } = this.household;
    const earlier = this.trends.answer?.weeks.filter((each) => each.last_day < week.last_day) ?? [];
    return [week, ...earlier.reverse().map((each) => ({ ...each, needs: week.needs, past: true }))];
  }

  private get week(): Shown | undefined {
    return this.weeks[this.back] ?? this.weeks[0];
  }

  private turn(by: number): (() => void) | undefined {
    return (
      this.weeks[this.back + by] &&
      (() => {
        this.back += by;
        window.clearTimeout(this.returning);
        this.returning = window.setTimeout(() => (this.back = 0), RETURN_MS);
      })
    );
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has("explained")) this.renderRoot.querySelector(".why")?.scrollIntoView({ block: "nearest" });
  }

  protected override corner(household: Household) {
    const { earlierWeek, laterWeek } = COMMON(this.hass);
    const span = weekSpan(this.week ?? household.week, this.hass);
    return pager(span, { label: earlierWeek, go: this.turn(1) }, { label: laterWeek, go: this.turn(-1) });
  }

  protected override absent() {
    return this.body();
  }

  protected override body() {
    const { week } = this;
    const status = statusOf(this.household, this.hass);
    return html`<div class="status" role="status">
        ${status && html`<p class="notice" data-status=${status.kind}>${icon(status.icon)}${status.text}</p>`}
      </div>
      <ul role="list" @pointerdown=${this.touch} @pointerup=${this.release}>
        ${DIMENSIONS.map((dimension) => this.lamp(dimension))}
      </ul>
      ${week && this.explained ? why(this.explained, week, this.hass) : nothing} ${week && this.footer(week)}`;
  }

  private lamp(dimension: Dimension) {
    const words = COMMON(this.hass);
    const lamp = meaning(dimension, this.week, this.hass);
    const name = words.dimension[dimension];
    const label = [`${name}: ${lamp.word}`, lamp.detail, words.colour[lamp.colour]].filter(Boolean);
    const explain = (event: MouseEvent) => {
      // A mouse that swipes within one lamp also clicks it. The keyboard's clicks have no `detail`.
      if (!this.swiped || !event.detail) this.explained = this.explained === dimension ? undefined : dimension;
    };
    return html`<li>
      <button
        class="lamp"
        aria-label=${label.join(". ")}
        aria-expanded=${this.explained === dimension}
        data-lamp=${dimension}
        data-state=${lamp.colour}
        @click=${explain}
      >
        ${face(dimension, lamp)}
        <span class="name">${name}</span>
        <span class="word">${lamp.word}</span>
        <span class="detail">${lamp.detail}</span>
      </button>
    </li>`;
  }

  private footer({ connection, coverage }: Week) {
    const [common, words] = [COMMON(this.hass), WORDS(this.hass)];
    const value = connection === null ? "" : figure(connection, this.hass);
    const heard = coverage ? listenedTo(coverage, this.hass) : "";
    return html`<div class="footer row ruled">
      ${ring(connection, value)}
      <p class="grow">
        <b>${common.connection}${value && `: ${common.outOfTen(value)}`}</b>
        <small>${value ? heard : words.noConnection}</small>
      </p>
      <small class="hint">${words.hint}</small>
    </div>`;
  }

  private readonly touch = (event: PointerEvent): void => {
    this.touchedAt = event.clientX;
  };

  private readonly release = (event: PointerEvent): void => {
    const moved = event.clientX - this.touchedAt;
    this.swiped = Math.abs(moved) >= SWIPE_PIXELS;
    if (this.swiped) this.turn(Math.sign(moved))?.();
  };
}
