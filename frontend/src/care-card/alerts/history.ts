import { html, nothing } from "lit";
import { state } from "lit/decorators.js";

import { Section } from "../section";
import { calm } from "../styles";
import { type Alert, course, headline, quotes, quoteStyles, whereAndWhen } from "./alert";
import { WORDS } from "./words";

const PAGE = 10;
/** All that a house keeps, since the engine does not sort them by resident. */
const MOST = 1000;

/** A resident's alerts that are over. Open ones stand at the top of the card. */
export class History extends Section {
  static override styles = [calm, quoteStyles];

  @state() private shown = PAGE;
  private readonly alerts = this.watch<{ alerts: Alert[] }>(() => ({ type: "homesense/care/alerts", limit: MOST }));

  protected override render() {
    const [words, { answer, failure }] = [WORDS(this.hass), this.alerts];
    if (!answer) return this.section(words.earlier, "", this.pending(failure));
    const over = answer.alerts.filter(
      (each) => each.residents.includes(this.circle.id) && ["acknowledged", "declined"].includes(each.state),
    );
    const alert = (each: Alert) =>
      html`<p><b>${headline(each, this.hass)}</b><small>${whereAndWhen(each, this.household, this.hass)}</small></p>
        ${quotes(each)}<small>${course(each, this.hass)}</small>`;
    return this.section(words.earlier, this.circle.share_words ? words.withWords : words.withoutWords, [
      this.list(over.slice(0, this.shown), words.none, alert),
      over.length > this.shown
        ? html`<div><button @click=${() => (this.shown += PAGE)}>${this.care.more}</button></div>`
        : nothing,
    ]);
  }
}
