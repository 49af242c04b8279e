import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";

import { submitted } from "../../common/controls";
import { dayAndTime } from "../../common/dates";
import { icon } from "../../common/icons";
import { Section } from "../section";
import { calm } from "../styles";
import { changesIn, type Draft, draftOf } from "./draft";
import { reminderFields } from "./form";
import { evidence, type Listed, outcome, type Reminder, schedule, task } from "./reminder";
import { WORDS } from "./words";

const ORDER = ["due", "missed", "waiting", "done"];

const styles = css`
  .tick {
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    height: 44px;
    padding: 0;
    border: 2px solid var(--soft);
    border-radius: 50%;
    color: transparent;
  }
  span.tick {
    border-color: var(--rule);
  }
  .done .tick {
    border-color: transparent;
    background-color: var(--green);
    color: var(--on-green);
  }
  .due .tick {
    border-color: var(--amber-edge);
    background-color: rgba(255, 181, 46, 0.18);
  }
  .tick .icon {
    width: 26px;
    height: 26px;
    stroke-width: 2.6;
  }
  .due .status {
    color: var(--ink);
    font-weight: 700;
  }
  b.sentence {
    display: block;
  }
  [aria-expanded] .icon {
    transform: rotate(180deg);
  }
  [aria-expanded="true"] .icon {
    transform: none;
  }
  .days {
    gap: 6px;
  }
  .days .chip {
    padding: 2px 10px;
  }
`;

export class Reminders extends Section {
  static override styles = [calm, styles];

  @state() private opened?: string;
  private readonly listed = this.watch<Listed>(() => this.about("care/reminders/list"));
  /** The order in which they were first shown, so that a tick moves nothing from under the finger. */
  private order: string[] = [];

  private get draft() {
    return this.mayEdit ? (this.kept("reminder") as Draft | undefined) : undefined;
  }

  private begin(reminder?: Reminder): void {
    this.keep("reminder", draftOf(reminder, this.household?.rooms[0]?.id ?? ""));
    this.focusOn("form input");
  }

  private sorted(all: Reminder[]): Reminder[] {
    const rank = (each: Reminder) => `${ORDER.indexOf(each.status)} ${each.next ?? "later"}`;
    const unseen = all.filter((each) => !this.order.includes(each.id));
    this.order.push(...unseen.sort((one, other) => rank(one).localeCompare(rank(other))).map((each) => each.id));
    return this.order.flatMap((id) => all.filter((each) => each.id === id));
  }

  protected override render() {
    const [words, { answer, failure }, { draft }] = [WORDS(this.hass), this.listed, this];
    const help = this.circle.role === "self" ? "" : words.onlyShared;
    if (!answer) return this.section(words.title, help, this.pending(failure));
    const shown = this.sorted(answer.reminders).filter((each) => !this.preview || each.carers_see);
    const add = () => {
      this.begin();
    };
    return this.section(words.title, help, [
      this.list(shown, words.none, (each) => this.reminder(each)),
      draft ? this.form(draft) : this.mayEdit ? this.addButton(words.add, add) : nothing,
    ]);
  }

  private reminder(reminder: Reminder) {
    const [words, { id, text, status }] = [WORDS(this.hass), reminder];
    const [done, open] = [status === "done", this.opened === id];
    const tick = () => {
      this.change(this.about("care/reminders/tick", { reminder_id: id, done: !done }));
    };
    const mark = reminder.record.find((each) => each.due === reminder.due)?.done;
    const standing =
      done && mark ? evidence(mark, this.circle.name, this.hass) : status === "waiting" ? "" : words.status[status];
    return html`<div class="row ${status}">
        ${
          this.mayEdit
            ? html`<button class="tick" role="checkbox" aria-checked=${done} aria-label=${text} @click=${tick}>
                ${icon("tick")}
              </button>`
            : html`<span class="tick">${icon("tick")}</span>`
        }
        <div class="grow">
          <b class="sentence">${task(text)}</b>
          <small class="sentence">${schedule(reminder.when, (room) => this.room(room), this.hass)}</small>
          ${standing ? html`<small class="status">${standing}</small>` : nothing}
        </div>
        <button
          class="round"
          aria-label="${words.details}: ${text}"
          aria-expanded=${open}
          @click=${() => (this.opened = open ? undefined : id)}
        >
          ${icon("up")}
        </button>
      </div>
      ${open ? this.details(reminder) : nothing}`;
  }

  private details(reminder: Reminder) {
    const [words, { id, text, made, record, done_when: proof }, { name }] = [WORDS(this.hass), reminder, this.circle];
    const facts = [
      words.madeBy(made.by ?? name),
      reminder.medicine && words.isDose,
      proof && words.completedBy(proof.name),
      this.own && (reminder.carers_see ? words.carersSee : words.carersDoNot),
    ];
    const edit = () => {
      this.begin(reminder);
    };
    return html`<div class="panel stack">
      <p>${facts.filter(Boolean).join(" ")}</p>
      ${this.list(
        record,
        "",
        (each) =>
          html`<div>
            <p class="sentence">${dayAndTime(each.due, this.hass)}</p>
            <small>${outcome(each, name, this.hass)}</small>
          </div>`,
      )}
      ${
        this.mayEdit && reminder.editable
          ? html`<div class="wrap">
              <button @click=${edit}>${this.care.edit}</button>${this.deleteButton(id, text)}
            </div>`
          : nothing
      }
      ${this.deleting(id, this.about("care/reminders/remove", { reminder_id: id }))}
    </div>`;
  }

  private form(draft: Draft) {
    const words = WORDS(this.hass);
    const close = () => {
      this.keep("reminder", undefined);
      this.focusOn(".add");
    };
    const change = (part: Partial<Draft>) => {
      this.keep("reminder", { ...this.draft, ...part });
    };
    const save = submitted(() => {
      const [command, which] = draft.of ? ["update", { reminder_id: draft.of.id }] : ["add", {}];
      this.change(this.about(`care/reminders/${command}`, { ...which, ...changesIn(this.draft ?? draft) }), close);
    });
    return html`<form class="panel stack" aria-labelledby="form" @submit=${save}>
      <h4 id="form">${draft.of ? words.change : words.add}</h4>
      ${reminderFields(draft, change, this.own, this.household?.rooms ?? [], this.hass)}
      <div class="wrap">
        <button class="primary">${this.care.save}</button
        ><button type="button" @click=${close}>${this.care.cancel}</button>
      </div>
    </form>`;
  }
}
