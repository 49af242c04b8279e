import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";

import { chip } from "../common/controls";
import { clockTime } from "../common/dates";
import { Query } from "../common/query";
import { shared } from "../common/styles";
import { Section } from "./section";

const KINDS = ["warm_moment", "reconciliation", "worry", "complaint", "rebuff", "quarrel"] as const;
type Kind = (typeof KINDS)[number];
const PAGE = 4;
const FRESH_SECONDS = 60;

interface Incident {
  id: string;
  start: string;
  people: string[];
  read_as: Kind;
  kind: Kind | null;
  verdict: "confirm" | "reject" | "relabel" | null;
}

const styles = css`
  ul.stack,
  li.stack {
    gap: 8px;
  }
  .chip {
    padding: 2px 11px;
  }
  .wrap {
    gap: 6px;
  }
`;

export class Moments extends Section {
  static override styles = [shared, styles];

  @state() private shown = PAGE;
  /** The incident whose other kinds are on offer. */
  @state() private relabelling?: string;

  private readonly incidents = new Query<{ incidents: Incident[] }>(
    this,
    () => ({ type: "homesense/incidents/list" }),
    {
      fresh: () => FRESH_SECONDS,
    },
  );

  protected override render() {
    const [words, incidents] = [this.words.moments, this.incidents.answer?.incidents];
    if (!incidents) return this.section(words.title, "", this.pending(this.incidents.failure));
    if (!incidents.length) return this.section(words.title, words.none, nothing);
    const more = html`<div><button @click=${() => (this.shown += 2 * PAGE)}>${this.words.more}</button></div>`;
    return this.section(words.title, words.help, [
      html`<ul class="stack" role="list">
        ${incidents.slice(0, this.shown).map((each, index) => this.moment(each, index))}
      </ul>`,
      incidents.length > this.shown ? more : nothing,
    ]);
  }

  private moment({ id, start, people, read_as: read, kind, verdict }: Incident, index: number) {
    const words = this.words.moments;
    const others = people.filter((name) => name !== this.resident.name);
    const answer = (said: Incident["verdict"], as?: Kind) => () => {
      this.act(
        { type: "homesense/incidents/answer", incident_id: id, verdict: said, kind: as },
        this.incidents.refresh,
      );
    };
    const open = this.relabelling === id;
    const kinds = html`<div class="wrap" role="group" aria-label=${words.relabel}>
      ${KINDS.filter((each) => each !== read).map((each) => chip(words.kind[each], each === kind, answer("relabel", each)))}
    </div>`;
    return html`<li class="panel stack">
      <p id="moment-${index}">
        <b
          >${kind && kind !== read ? html`<s class="soft">${words.kind[read]}</s> ${words.kind[kind]}` : words.kind[read]}</b
        >
        ${others.length ? words.with(others.join(", ")) : nothing}
        <small>${clockTime(start, this.hass)}${kind ? nothing : `. ${words.uncounted}`}</small>
      </p>
      <div class="wrap" role="group" aria-labelledby="moment-${index}">
        ${chip(words.confirm, verdict === "confirm", answer("confirm"))}
        ${chip(words.reject, verdict === "reject", answer("reject"))}
        <button
          class="chip ${verdict === "relabel" ? "primary" : ""}"
          aria-expanded=${open}
          @click=${() => (this.relabelling = open ? undefined : id)}
        >
          ${words.other}
        </button>
      </div>
      ${open ? kinds : nothing}
    </li>`;
  }
}
