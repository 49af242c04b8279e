import { html, nothing } from "lit";
import { state } from "lit/decorators.js";

import { EDITOR } from "./editor";
import { Feed } from "./feed";
import type { HomeAssistant } from "./home-assistant";
import type { Household } from "./household";
import { icon } from "./icons";
import type { Wording } from "./language";
import { Part } from "./part";
import { statusOf } from "./status";
import { COMMON } from "./words";

export interface Config {
  type: string;
  title?: string;
}

/** An option beside the title, as Home Assistant's forms describe one. */
export interface Field {
  name: string;
  label: string;
  selector: object;
}

/** All that the picker, the editor and the layout need to know about a card. */
export interface Kind {
  tag: string;
  words: Wording<{ title: string; picker: { name: string; description: string } }>;
  /** Its usual height, in the masonry view's units of 50 pixels. */
  size: number;
  minColumns: number;
  fields?: (hass: HomeAssistant, residents: { id: string; name: string }[]) => Field[];
}

export abstract class Card<Options = object> extends Part {
  static kind: Kind;

  @state() protected config?: Config & Partial<Options>;

  constructor() {
    super();
    new Feed(this);
  }

  static getConfigElement(): HTMLElement {
    return Object.assign(document.createElement(EDITOR), { kind: this.kind });
  }

  /** With no title, each user sees the card's own in their language. */
  static getStubConfig(): object {
    return {};
  }

  private get kind(): Kind {
    return (this.constructor as typeof Card).kind;
  }

  /** Other keys are let through, as Home Assistant adds its own for layout and visibility. */
  setConfig(config: Config & Partial<Options>): void {
    if (!["undefined", "string"].includes(typeof config.title)) throw new Error(COMMON(this.hass).badTitle);
    this.config = config;
  }

  getCardSize(): number {
    return this.kind.size;
  }

  getGridOptions() {
    return { columns: 12, min_columns: this.kind.minColumns, rows: "auto" };
  }

  /** What the card shows while the engine can be reached. */
  protected abstract body(household: Household): unknown;

  /** What stands across from the title. */
  protected corner?(household: Household): unknown;

  /** What the card shows otherwise. Nothing from before is left standing, since it may no longer be true. */
  protected absent(): unknown {
    const status = statusOf(this.household, this.hass);
    return status && html`<p class="notice" role="status">${icon(status.icon)}${status.text}</p>`;
  }

  protected override render() {
    const { household } = this;
    const title = this.config?.title ?? this.kind.words(this.hass).title;
    return html`<ha-card>
      <div class="header">
        ${title ? html`<h2>${title}</h2>` : nothing} ${household ? this.corner?.(household) : nothing}
      </div>
      ${household ? this.body(household) : this.absent()}
    </ha-card>`;
  }
}
