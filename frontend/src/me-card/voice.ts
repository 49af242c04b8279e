import { css, html, nothing } from "lit";

import { icon } from "../common/icons";
import { Query } from "../common/query";
import { shared } from "../common/styles";
import { Section } from "./section";

const FRESH_SECONDS = 1.5;

interface Enrolment {
  state: "listening" | "done" | "expired" | "refused";
  passage: string[];
  lines_heard: number[];
  seconds: number;
  needed_seconds: number;
  sounds_like: string | null;
}

const styles = css`
  li {
    font-size: 1.15rem;
  }
  li > span:first-child {
    display: grid;
    flex: none;
    place-items: center;
    width: 26px;
    height: 26px;
    border: 2px solid var(--rule);
    border-radius: 50%;
  }
  .heard {
    color: var(--soft);
  }
  li.heard > span:first-child {
    border: 0;
    background: var(--accent);
    color: var(--on-accent);
  }
`;

export class Voice extends Section {
  static override styles = [shared, styles];

  /** The engine remembers how the last enrolment ended, which is news only to someone who watched it. */
  private watched = false;
  private readonly enrolment = new Query<Enrolment>(this, () => this.message("get"), {
    fresh: (enrolment) => (enrolment?.state === "listening" ? FRESH_SECONDS : undefined),
  });

  private message(verb: string) {
    return { type: `homesense/enrolment/${verb}`, resident_id: this.resident.id };
  }

  private last?: Enrolment["state"];

  protected override updated(): void {
    const state = this.enrolment.answer?.state;
    if (state === "listening") this.watched = true;
    if (state === "done" && this.last === "listening") this.changed();
    this.last = state;
  }

  protected override render() {
    const [words, { name, has_login: own, enrolled }, enrolment] = [
      this.words.voice,
      this.resident,
      this.enrolment.answer,
    ];
    const title = own ? words.title : words.titleFor(name);
    if (enrolment?.state === "listening") return this.section(title, words.read, this.reading(enrolment));
    const start = () => {
      this.act<Enrolment>(this.message("start"), (started) => {
        this.enrolment.take(started);
        this.focusOn("ol");
      });
    };
    const outcome =
      enrolment && this.watched
        ? html`<p class="notice ${enrolment.state === "done" ? "" : "warn"}" role="alert">
            ${icon(enrolment.state === "done" ? "tick" : "warning")} ${words[enrolment.state]}
            ${enrolment.sounds_like && words.alike(enrolment.sounds_like)}
          </p>`
        : nothing;
    return this.section(title, enrolled ? words.enrolled : words.not, [
      outcome,
      html`<div>
        <button class=${enrolled ? "" : "primary"} @click=${start}>
          ${icon("microphone")}${enrolled ? words.again : words.start}
        </button>
      </div>`,
    ]);
  }

  private reading({ passage, lines_heard: heard, seconds, needed_seconds: needed }: Enrolment) {
    const words = this.words.voice;
    const stop = () => {
      this.act(this.message("stop"), () => {
        this.enrolment.take(undefined);
        this.focusOn("button");
      });
    };
    const line = (text: string, index: number) =>
      heard.includes(index)
        ? html`<li class="row heard"><span role="img" aria-label=${words.heard}>${icon("tick")}</span>${text}</li>`
        : html`<li class="row"><span></span>${text}</li>`;
    return html`${this.household?.pause.paused ? html`<p class="notice warn">${icon("muted")}${words.paused}</p>` : nothing}
      <ol class="stack panel" role="list" tabindex="-1" aria-label=${words.passage}>
        ${passage.map(line)}
      </ol>
      <div class="row">
        <progress class="grow" aria-label=${words.progress} max=${needed} value=${seconds}></progress>
        <button @click=${stop}>${this.words.cancel}</button>
      </div>`;
  }
}
