import { html, nothing } from "lit";

import { stopwatch } from "../common/dates";
import type { Call } from "./call";
import type { en } from "./words-en";

type Words = typeof en;

export const initial = (name: string) => html`<span class="initial" aria-hidden="true">${Array.from(name)[0]}</span>`;

export function ending({ stage, reason }: Call, words: Words): string {
  const known: Record<string, string> & { other: string } = words[stage === "refused" ? stage : "ended"];
  return known[reason] ?? known.other;
}

/** One panel and one button for every stage, so that the focus stays and each change is read out. */
export function callPanel(call: Call, words: Words, close: () => void) {
  const { person, stage, opened, over } = call;
  const seconds = stage === "open" && opened ? (Date.now() - opened) / 1000 : undefined;
  return html`<div class="call panel" data-stage=${stage}>
    ${initial(person.name)}<b>${person.name}</b>
    <p id="stage" role="status">
      ${stage === "refused" || stage === "ended" ? ending(call, words) : words.stage[stage]}
    </p>
    ${
      seconds === undefined
        ? nothing
        : html`<p role="timer">${stopwatch(seconds)}</p>
            <small>${words.takeTurns}</small>`
    }
    <button class=${over ? "" : "danger"} aria-describedby="stage" @click=${over ? close : call.hangUp}>
      ${over ? words.close : words.hangUp}
    </button>
  </div>`;
}
