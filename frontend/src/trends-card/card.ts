import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { styleMap } from "lit/directives/style-map.js";

import { Card, type Config, type Kind } from "../common/card";
import { chip, segments } from "../common/controls";
import { amount, calendar, weekSpan } from "../common/dates";
import { type Dimension, DIMENSIONS, type Trends, type Week } from "../common/household";
import { icon } from "../common/icons";
import { figure, listenedTo } from "../common/numbers";
import { Query } from "../common/query";
import { palette, shared } from "../common/styles";
import { COMMON } from "../common/words";
import { chart, type Point } from "./chart";
import { rhythm, rhythmStyles } from "./rhythm";
import { styles } from "./styles";
import { WORDS } from "./words";

const MOST_WEEKS = 520;
const RANGES = [
  [13, 3, "month"],
  [52, 1, "year"],
  [260, 5, "year"],
] as const;
// The four charts share one scale, which reaches at least this high, so that a flat week looks flat.
const LEAST_TOP = 0.4;

interface Options {
  weeks: number;
}

export class TrendsCard extends Card<Options> {
  static override kind: Kind = {
    tag: "homesense-trends-card",
    words: WORDS,
    size: 16,
    minColumns: 9,
    fields: (hass) => [
      { name: "weeks", label: WORDS(hass).weeksField, selector: { number: { min: 1, max: MOST_WEEKS, mode: "box" } } },
    ],
  };
  static override styles = [shared, palette, styles, rhythmStyles];

  @state() private count: number = RANGES[0][0];
  /** The other person, when a pair is shown. */
  @state() private other?: string;
  /** The last day of the week that is pointed at. */
  @state() private chosen?: string;

  private readonly published = { after: () => this.household?.week };
  private readonly trends = new Query<Trends>(
    this,
    () => ({ type: "homesense/trends/household", weeks: this.count }),
    this.published,
  );
  // Until a pair is chosen only the names are wanted, and years take the engine a while.
  private readonly own = new Query<{ pairs: { with: string; weeks: Week[] }[] }>(
    this,
    () => ({ type: "homesense/trends/own", weeks: this.other ? this.count : Math.min(this.count, RANGES[0][0]) }),
    this.published,
  );

  override setConfig(config: Config & Partial<Options>): void {
    const { weeks = RANGES[0][0] } = config;
    if (!Number.isInteger(weeks) || weeks < 1 || weeks > MOST_WEEKS)
      throw new Error(WORDS(this.hass).badWeeks(MOST_WEEKS));
    super.setConfig(config);
    this.count = weeks;
  }

  protected override corner() {
    if (!this.trends.answer?.weeks.length) return nothing;
    const options = RANGES.map(([weeks, count, unit]) => [weeks, amount(count, unit, this.hass)] as const);
    return segments<number>(WORDS(this.hass).range, options, this.count, (weeks) => (this.count = weeks));
  }

  protected override body() {
    const [trends, pairs, words] = [this.trends.answer, this.own.answer?.pairs ?? [], WORDS(this.hass)];
    if (!trends) return this.pending(this.trends.failure);
    if (!trends.weeks.length) {
      return html`<p class="notice">
        ${icon("clock")}<span><b>${words.empty}</b><small>${words.emptyHelp}</small></span>
      </p>`;
    }
    const pair = pairs.find((each) => each.with === this.other);
    const whose = html`<div class="wrap" role="group" aria-label=${words.whose}>
      ${chip(words.everyone, !pair, () => (this.other = undefined))}
      ${pairs.map((each) => chip(words.pair(each.with), each === pair, () => (this.other = each.with)))}
    </div>`;
    return html`${pairs.length ? whose : nothing}
      ${pair && html`<p class="notice">${icon("lock")}${words.pairNote(pair.with)}</p>`}
      ${this.charts((pair ?? trends).weeks)}
      <div class="key" aria-hidden="true">
        <span><i class="dot green"></i>${words.key.green}</span>
        <span><i class="dot amber"></i>${words.key.amber}</span>
        <span><i class="usual"></i>${words.key.usual}</span>
        <span><i class="gap"></i>${words.key.gap}</span>
      </div>
      ${trends.rhythm && !pair ? rhythm(trends.rhythm, this.hass) : nothing}`;
  }

  private charts(weeks: Week[]) {
    const [common, words] = [COMMON(this.hass), WORDS(this.hass)];
    const found = weeks.findIndex((each) => each.last_day === this.chosen);
    const index = found < 0 ? weeks.length - 1 : found;
    const week = weeks[index];
    if (!week) return nothing;
    const choose = (at: number) => (this.chosen = weeks[at]?.last_day ?? this.chosen);
    const point = (event: PointerEvent) =>
      choose(Math.floor((weeks.length * event.offsetX) / (event.currentTarget as HTMLElement).clientWidth));
    const month = (at: number) => calendar(weeks[at]?.last_day ?? "", this.hass, { month: "short", year: "numeric" });
    const plot = (name: string, reading: string, points: Point[], top: number, wide = false) =>
      html`<figure class=${wide ? "wide" : ""}>
        <figcaption><b>${name}</b><span class="soft">${reading}</span></figcaption>
        <div
          class="plot"
          role="img"
          aria-label=${words.chart(name, points.filter((each) => each.value !== null).length, points.length)}
          @pointerdown=${point}
          @pointermove=${point}
        >
          ${chart(points, top, index)}
        </div>
        ${wide ? html`<div class="ends"><span>${month(0)}</span><span>${month(weeks.length - 1)}</span></div>` : nothing}
      </figure>`;

    const top = Math.max(LEAST_TOP, ...weeks.flatMap((each) => DIMENSIONS.map((one) => each.lamps[one].value ?? 0)));
    const connection = week.connection === null ? words.unknown : common.outOfTen(figure(week.connection, this.hass));
    const span = weekSpan(week, this.hass, "numeric");
    const spoken = DIMENSIONS.map(
      (each) => `${common.dimension[each]}: ${this.reading(week, each)}, ${common.colour[week.lamps[each].state]}`,
    );
    return html`<div class="chooser">
        <p><b>${span}</b><small>${week.coverage === null ? nothing : listenedTo(week.coverage, this.hass)}</small></p>
        <input
          type="range"
          style=${styleMap({ "--inset": `${50 / weeks.length}%` })}
          min="0"
          max=${weeks.length - 1}
          .value=${String(index)}
          aria-label=${words.week}
          aria-valuetext=${[span, `${common.connection}: ${connection}`, ...spoken].join(". ")}
          @input=${(event: Event) => choose((event.target as HTMLInputElement).valueAsNumber)}
        />
      </div>
      <div class="charts">
        ${plot(
          common.connection,
          connection,
          weeks.map((each) => ({ value: each.connection })),
          10,
          true,
        )}
        ${DIMENSIONS.map((each) =>
          plot(
            common.dimension[each],
            this.reading(week, each),
            weeks.map((one) => one.lamps[each]),
            top,
          ),
        )}
      </div>`;
  }

  private reading(week: Week, dimension: Dimension): string {
    const [{ value, trend }, words] = [week.lamps[dimension], WORDS(this.hass)];
    if (value === null) return words.unknown;
    return trend ? `${figure(value, this.hass, 2)}, ${words.trend[trend]}` : figure(value, this.hass, 2);
  }
}
