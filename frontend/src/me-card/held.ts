import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";

import { clockTime } from "../common/dates";
import { saveFile } from "../common/files";
import { icon } from "../common/icons";
import { figure } from "../common/numbers";
import { shared } from "../common/styles";
import { Section } from "./section";

const PAGE = 5;

interface Exchange {
  start: string;
  participants: string[];
  turns: { speaker: string | null; text: string | null }[];
}

/** The parts of the export that are counted. An older engine has none of them. */
interface Everything {
  alerts?: unknown[];
  remarks?: unknown[];
  reminders?: { reminders: unknown[] };
  memory_aid?: Record<"memories" | "things" | "stays" | "sightings", unknown[]>;
  companion?: Record<"talks" | "illustrations", unknown[]>;
  ambience?: { nudges: unknown[] };
}

const styles = css`
  .count {
    flex: 1;
    align-self: stretch;
  }
  .count b {
    font-size: 1.6rem;
  }
  li.stack {
    gap: 2px;
  }
`;

export class Held extends Section {
  static override styles = [shared, styles];

  /** Words are fetched only when they are asked for, and dropped when they are folded away. */
  @state() private exchanges: Exchange[] = [];
  @state() private more = false;
  @state() private counts: [string, number][] = [];

  private load(earlier: Exchange[]): void {
    const before = earlier[earlier.length - 1]?.start;
    this.act<{ exchanges: Exchange[] }>(
      { type: "homesense/residents/exchanges", limit: PAGE, before },
      ({ exchanges }) => {
        this.exchanges = [...earlier, ...exchanges];
        this.more = exchanges.length === PAGE;
      },
    );
  }

  protected override render() {
    const [words, { held }] = [this.words.held, this.resident];
    if (!held) return nothing;
    const count = (value: number, name: string) =>
      html`<p class="count panel"><b>${figure(value, this.hass)}</b><small>${name}</small></p>`;
    const folded = (event: Event) => {
      if ((event.target as HTMLDetailsElement).open) this.load([]);
      else this.exchanges = [];
    };
    const save = () => {
      this.act({ type: "homesense/residents/export" }, (all) => {
        const text = JSON.stringify(all, (key, value: unknown) => (key === "homesense_private" ? undefined : value), 1);
        saveFile("homesense-export.json", "application/json", text);
      });
    };
    const conversations = html`<details @toggle=${folded}>
      <summary>${words.read}</summary>
      <div class="stack">
        <ul class="stack" role="list">
          ${this.exchanges.map((each) => this.exchange(each))}
        </ul>
        ${
          this.more
            ? html`<div>
                <button
                  @click=${() => {
                    this.load(this.exchanges);
                  }}
                >
                  ${this.words.more}
                </button>
              </div>`
            : nothing
        }
      </div>
    </details>`;
    return this.section(words.title, "", [
      html`<div class="row">
        ${count(held.exchanges, words.conversations)} ${count(held.with_words, words.withWords)}
      </div>`,
      held.exchanges ? conversations : nothing,
      this.rest(),
      html`<div><button @click=${save}>${icon("save")}${words.export}</button></div>`,
    ]);
  }

  /** Counted from the export, so that the two cannot differ. */
  private rest() {
    const words = this.words.held;
    const count = (all: Everything) => {
      const lists: Record<string, unknown> = {
        ...all,
        ...all.reminders,
        ...all.memory_aid,
        ...all.companion,
        ...all.ambience,
      };
      this.counts = Object.entries(words.kinds).flatMap(([kind, name]) => {
        const list = lists[kind];
        return Array.isArray(list) ? [[name, list.length] as [string, number]] : [];
      });
    };
    const folded = (event: Event) => {
      if ((event.target as HTMLDetailsElement).open) this.act({ type: "homesense/residents/export" }, count);
    };
    return html`<details @toggle=${folded}>
      <summary>${words.rest}</summary>
      <ul role="list">
        ${this.counts.map(
          ([name, held]) =>
            html`<li class="row"><span class="grow">${name}</span><b>${figure(held, this.hass)}</b></li>`,
        )}
      </ul>
      <small>${words.alsoHeld}</small>
    </details>`;
  }

  private exchange({ start, participants, turns }: Exchange) {
    const [words, said] = [this.words.held, turns.filter((turn) => turn.text)];
    return html`<li class="panel stack">
      <small>${clockTime(start, this.hass)} · ${participants.join(", ")}</small>
      ${said.map((turn) => html`<p><b>${turn.speaker ?? words.unnamed}:</b> ${turn.text}</p>`)}
      ${said.length ? nothing : words.noWords}
    </li>`;
  }
}
