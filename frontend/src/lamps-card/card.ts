import { html, LitElement, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";

import { weekSpan } from "../dates";
import { Feed } from "../feed";
import type { HomeAssistant } from "../home-assistant";
import { type Dimension, DIMENSIONS } from "../household";
import { WORDS } from "../words";
import { checked, EDITOR, type LampsConfig } from "./config";
import { face } from "./face";
import { meaning } from "./meaning";
import { status } from "./status";
import { styles } from "./styles";

/** Home Assistant hands over a new object whenever any entity changes, which is nothing to this card. */
function matters(now?: HomeAssistant, before?: HomeAssistant): boolean {
  return (["connection", "config", "locale", "themes"] as const).some((key) => now?.[key] !== before?.[key]);
}

export class LampsCard extends LitElement {
  static override styles = styles;

  @property({ attribute: false, hasChanged: matters }) hass?: HomeAssistant;
  @state() private config?: LampsConfig;

  private readonly feed = new Feed(this);

  static getConfigElement(): HTMLElement {
    return document.createElement(EDITOR);
  }

  static getStubConfig(): Partial<LampsConfig> {
    return { title: WORDS.title };
  }

  setConfig(config: LampsConfig): void {
    this.config = checked(config);
  }

  getCardSize(): number {
    return 10;
  }

  getGridOptions() {
    return { columns: 12, min_columns: 9, rows: "auto" };
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("hass")) this.toggleAttribute("dark", this.hass?.themes.darkMode ?? false);
  }

  protected override render() {
    const { household } = this.feed;
    const title = this.config?.title ?? WORDS.title;
    return html`<ha-card>
      <header>
        ${title ? html`<h2>${title}</h2>` : nothing}
        ${household && this.hass ? html`<span class="span">${weekSpan(household.week, this.hass)}</span>` : nothing}
      </header>
      <div class="status" role="status">${status(household, this.hass)}</div>
      <ul role="list">
        ${DIMENSIONS.map((dimension) => this.lamp(dimension))}
      </ul>
    </ha-card>`;
  }

  private lamp(dimension: Dimension) {
    const lamp = meaning(dimension, this.feed.household?.week);
    const name = WORDS.dimension[dimension];
    const label = [`${name}: ${lamp.word}`, WORDS.colour[lamp.colour], lamp.detail].filter(Boolean);
    return html`<li>
      <div class="lamp" role="img" aria-label=${label.join(". ")} data-lamp=${dimension} data-state=${lamp.colour}>
        ${face(dimension, lamp)}
        <span class="name">${name}</span>
        <span class="word">${lamp.word}</span>
        <span class="detail">${lamp.detail}</span>
      </div>
    </li>`;
  }
}
