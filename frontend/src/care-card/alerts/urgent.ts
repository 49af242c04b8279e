import { css, html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import { clockTime } from "../../common/dates";
import { icon } from "../../common/icons";
import { Part } from "../../common/part";
import { Query } from "../../common/query";
import { Call } from "../../intercom-card/call";
import { hindrance } from "../../intercom-card/handset";
import { callPanel } from "../../intercom-card/panel";
import { styles as callStyles } from "../../intercom-card/styles";
import { WORDS as INTERCOM } from "../../intercom-card/words";
import { type Circle, roomName } from "../circle";
import { calm } from "../styles";
import { type Alert, course, headline, quotes, quoteStyles, whereAndWhen } from "./alert";
import { WORDS } from "./words";

// Nothing public changes with a carer's turn, or with an alert that is no emergency.
const EMERGENCY_SECONDS = 5;
const USUAL_SECONDS = 30;

const styles = css`
  :host {
    display: contents;
  }
  .alert {
    gap: 10px;
    padding: 16px;
    border: 2px solid var(--amber-edge);
    border-radius: 16px;
    background: rgba(255, 181, 46, 0.14);
  }
  .alert .row > .icon {
    width: 32px;
    height: 32px;
  }
  .alert.settled {
    border-color: var(--rule);
    background: var(--wash);
  }
  /* The same red in both themes, which white stands out from. */
  .alert.emergency {
    --soft: #fff;
    --rule: #fff;
    --accent: #fff;
    --on-accent: #8c1d18;
    border-color: transparent;
    background: #b3261e;
    color: #fff;
  }
  .emergency h3 {
    font-size: 1.5em;
    font-weight: 700;
    line-height: 1.2;
  }
  .alert button {
    flex: 0 1 260px;
    min-height: 52px;
    border-radius: 26px;
  }
  @container (max-width: 600px) {
    .alert button {
      flex-grow: 1;
    }
  }
`;

const waits = ({ state }: Alert) => state === "open" || state === "asking";

/** Whatever waits for someone, about any resident. It stands above every tab. */
export class Urgent extends Part {
  static override styles = [calm, callStyles, quoteStyles, styles];

  @property({ attribute: false }) circles: Circle[] = [];
  @state() private call?: Call;

  private readonly alerts = new Query<{ alerts: Alert[] }>(this, () => ({ type: "homesense/care/alerts" }), {
    after: () => this.household?.care,
    fresh: (answer) =>
      answer?.alerts.some((each) => each.kind === "emergency" && waits(each)) ? EMERGENCY_SECONDS : USUAL_SECONDS,
  });

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.call?.hangUp();
    this.call = undefined;
  }

  protected override render() {
    const { answer, failure } = this.alerts;
    const shown = answer?.alerts.filter((each) => waits(each) || each.may_drop_in) ?? [];
    return [
      this.call && this.calling(this.call),
      this.forTheHousehold(shown),
      repeat(
        shown,
        (each) => each.id,
        (each) => this.alert(each),
      ),
      failure && html`<p class="notice warn" role="alert">${icon("warning")}${WORDS(this.hass).unknown}</p>`,
      this.trouble(),
    ];
  }

  /** Every login knows an emergency's room and time, also when its alert is not theirs to see. */
  private forTheHousehold(shown: Alert[]) {
    const emergency = this.household?.care?.emergency;
    if (!emergency || emergency.acknowledged || shown.some((each) => each.id === emergency.id)) return nothing;
    const room = emergency.room && roomName(emergency.room, this.household, this.hass);
    return html`<div class="alert emergency" role="alert">
      <div class="row">
        ${icon("warning")}
        <div class="grow">
          <h3>${WORDS(this.hass).kind.emergency}</h3>
          <p>${[room, clockTime(emergency.time, this.hass)].filter(Boolean).join(" · ")}</p>
        </div>
      </div>
    </div>`;
  }

  private alert(alert: Alert) {
    const [words, open] = [WORDS(this.hass), waits(alert)];
    const theirs = this.circles.filter((each) => alert.residents.includes(each.id));
    const own = theirs.length === 1 && theirs[0]?.role === "self";
    const whose = own ? "" : theirs.map((each) => each.name).join(", ");
    const acknowledge = () => {
      this.act({ type: "homesense/care/acknowledge", alert_id: alert.id }, () => {
        this.alerts.refresh();
        this.dispatchEvent(new Event("care-changed"));
      });
    };
    const look = open ? alert.kind : "settled";
    const why = alert.may_drop_in && hindrance();
    const buttons = [
      ...(alert.may_acknowledge
        ? [
            html`<button class="primary" @click=${acknowledge}>
              ${icon("tick")}${own ? words.callOff : words.acknowledge}
            </button>`,
          ]
        : []),
      ...(alert.may_drop_in && !why && !this.call ? alert.rooms.map((room) => this.dropIn(alert, room)) : []),
    ];
    return html`<div class="alert stack ${look}" data-alert=${alert.state}>
      <div class="row" role=${look === "emergency" ? "alert" : "status"}>
        ${icon(open ? "warning" : "tick")}
        <div class="grow">
          <h3>${headline(alert, this.hass)}</h3>
          <p>${[whose, whereAndWhen(alert, this.household, this.hass)].filter(Boolean).join(" · ")}</p>
        </div>
      </div>
      ${quotes(alert)} ${course(alert, this.hass) ? html`<p>${course(alert, this.hass)}</p>` : nothing}
      ${buttons.length ? html`<div class="wrap">${buttons}</div>` : nothing}
      ${why ? html`<small>${words.hindrance[why]}</small>` : nothing}
    </div>`;
  }

  private dropIn(alert: Alert, id: string) {
    const name = roomName(id, this.household, this.hass);
    const changed = () => {
      this.requestUpdate();
    };
    const dial = () => {
      const message = { type: "homesense/care/drop_in", alert_id: alert.id, room_id: id };
      this.call ??= new Call({ id, name }, this.hass.connection, changed, message);
      this.focusOn(".call button");
    };
    return html`<button @click=${dial}>${icon("phone")}${WORDS(this.hass).dropIn(name)}</button>`;
  }

  private calling(call: Call) {
    const [usual, { refused }] = [INTERCOM(this.hass), WORDS(this.hass)];
    return callPanel(call, { ...usual, refused: { ...usual.refused, ...refused } }, () => {
      this.call = undefined;
      this.alerts.refresh();
      this.focusOn(".alert button");
    });
  }
}
