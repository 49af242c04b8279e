import { html, nothing } from "lit";

import { Card, type Config, type Kind } from "../common/card";
import { calendar, wallNow, wallTime } from "../common/dates";
import { Query } from "../common/query";
import { palette, shared } from "../common/styles";
import { comingUp, type Item, type Relative, type Today, visits } from "./agenda";
import { styles } from "./styles";
import { WORDS } from "./words";

const MINUTE_MS = 60_000;
const FRESH_SECONDS = 60;
/** More would not be read from across a room. */
const MOST_NEXT = 5;
/** The hour at which each part of the day begins, the latest first. */
const PARTS = [
  ["night", 21],
  ["evening", 17],
  ["afternoon", 12],
  ["morning", 5],
] as const;

interface Options {
  resident: string;
  people: string[];
}

export class TodayCard extends Card<Options> {
  static override kind: Kind = {
    tag: "homesense-today-card",
    words: WORDS,
    size: 10,
    minColumns: 12,
    fields: (hass, residents) => [
      {
        name: "resident",
        label: WORDS(hass).options.resident,
        selector: {
          select: { mode: "dropdown", options: residents.map(({ id, name }) => ({ value: id, label: name })) },
        },
      },
      { name: "people", label: WORDS(hass).options.people, selector: { entity: { domain: "person", multiple: true } } },
    ],
  };
  static override styles = [shared, palette, styles];

  private tick?: number;
  private readonly today = new Query<Today>(
    this,
    () => ({ type: "homesense/care/today", ...(this.config?.resident && { resident_id: this.config.resident }) }),
    { after: () => wallNow(this.hass).slice(0, 10), fresh: () => FRESH_SECONDS },
  );

  override setConfig(config: Config & Partial<Options>): void {
    const { resident = "", people = [] } = config as Partial<Record<keyof Options, unknown>>;
    if (typeof resident !== "string" || !Array.isArray(people)) throw new Error(WORDS(this.hass).options.bad);
    super.setConfig(config);
  }

  protected override updated(): void {
    window.clearTimeout(this.tick);
    if (!this.isConnected) return;
    this.tick = window.setTimeout(
      () => {
        this.requestUpdate();
      },
      MINUTE_MS - (Date.now() % MINUTE_MS),
    );
  }

  /** The day and the time need no engine. */
  protected override absent() {
    return [this.clock(), super.absent()];
  }

  protected override body() {
    const [words, { answer, failure }] = [WORDS(this.hass), this.today];
    if (!answer) return [this.clock(), this.pending(failure)];
    const people = this.config?.people ?? [];
    const family = answer.family.filter((each) => !people.length || people.includes(each.person ?? ""));
    const next = comingUp(answer, this.hass).slice(0, MOST_NEXT);
    // An empty list is a free day only if there are calendars, and all of them answered.
    const doubt = !answer.calendars ? words.noCalendar : answer.unavailable ? words.unavailable : "";
    return html`${this.clock()}
      <div class="parts">
        ${this.panel(
          words.next,
          next.map((each) => this.item(each)),
          doubt || (next.length ? "" : words.nothingNext),
        )}
        ${this.panel(
          words.coming,
          visits(answer, this.hass).map((each) => this.item(each)),
          answer.coming.length ? "" : doubt ? words.unknown : words.nobodyComing,
        )}
        ${
          family.length
            ? this.panel(
                words.family,
                family.map((each) => this.relative(each)),
                "",
              )
            : nothing
        }
      </div>`;
  }

  private clock() {
    const now = wallNow(this.hass);
    const [day, hour] = [now.slice(0, 10), Number(now.slice(11, 13))];
    const part = PARTS.find(([, from]) => hour >= from)?.[0] ?? "early";
    return html`<div class="clock">
      <p>
        <b class="weekday">${WORDS(this.hass).parts[part](calendar(day, this.hass, { weekday: "long" }))}</b>
        <time datetime=${day}>${calendar(day, this.hass, { day: "numeric", month: "long", year: "numeric" })}</time>
      </p>
      <p class="time">${wallTime(now, this.hass)}</p>
    </div>`;
  }

  private panel(title: string, items: unknown[], note: string) {
    return html`<section class="panel stack" aria-label=${title}>
      <h3>${title}</h3>
      ${
        items.length
          ? html`<ul class="stack" role="list">
              ${items}
            </ul>`
          : nothing
      }
      ${note ? html`<p class="soft">${note}</p>` : nothing}
    </section>`;
  }

  private item({ when, what, where, now }: Item) {
    return html`<li>
      <span class="when ${now ? "now" : ""}">${when}</span
      ><b class="what">${what}</b>${where && html`<small>${where}</small>`}
    </li>`;
  }

  private relative({ name, picture, where, zone, room }: Relative) {
    const words = WORDS(this.hass).where;
    // Only Home Assistant's own pictures, since nothing is loaded from the internet.
    const face = picture && /^\/\w/.test(picture) ? html`<img src=${picture} alt="" />` : Array.from(name)[0];
    return html`<li class="row">
      <span class="face ${where}" aria-hidden="true">${face}</span>
      <p class="grow">
        <b>${name}</b><small>${where === "zone" ? zone : room ? `${words.home} · ${room}` : words[where]}</small>
      </p>
    </li>`;
  }
}
