import { html, nothing } from "lit";

import { chip, toggle } from "../../common/controls";
import type { HomeAssistant } from "../../common/home-assistant";
import type { Room } from "../../common/household";
import { entities, line, type Option, pick } from "../fields";
import type { Draft } from "./draft";
import { EVERY_DAY, weekday } from "./reminder";
import { WORDS } from "./words";

const LONGEST_TEXT = 160;
/** What may show that a reminder was done, each with its states, the likelier first. */
const PROOFS: Record<string, string[]> = {
  lock: ["locked", "unlocked"],
  cover: ["closed", "open"],
  binary_sensor: ["on", "off"],
  input_boolean: ["on", "off"],
  switch: ["off", "on"],
  light: ["off", "on"],
};

type Change = (change: Partial<Draft>) => void;

const into = (key: keyof Draft, change: Change) => (value: string) => {
  change({ [key]: value });
};
const statesOf = (entity: string) => PROOFS[entity.split(".")[0] ?? ""] ?? [];

function timing(draft: Draft, change: Change, rooms: Room[], hass: HomeAssistant) {
  const words = WORDS(hass);
  if (draft.kind === "once") return line(words.at, draft.at, into("at", change), { type: "datetime-local" });
  if (draft.kind === "daily") {
    const day = (each: number) =>
      chip(weekday(each, hass), draft.days.includes(each), () => {
        const days = EVERY_DAY.filter((other) => draft.days.includes(other) !== (other === each));
        if (days.length) change({ days });
      });
    return html`${line(words.time, draft.time, into("time", change), { type: "time" })}
      <div class="days wrap" role="group" aria-label=${words.days}>${EVERY_DAY.map(day)}</div>`;
  }
  return [
    draft.kind === "room"
      ? pick(
          words.room,
          draft.room,
          rooms.map(({ id, name }) => [id, name]),
          into("room", change),
        )
      : nothing,
    draft.kind === "activity"
      ? pick(words.activity, draft.activity, Object.entries(words.activities), into("activity", change))
      : nothing,
    toggle(words.repeat, "", draft.repeat, (repeat) => {
      change({ repeat });
    }),
  ];
}

function proof({ entity, state }: Draft, change: Change, hass: HomeAssistant) {
  const [words, known] = [WORDS(hass), hass.states[entity]];
  const states = statesOf(entity).map((each): Option => [
    each,
    (known && hass.formatEntityState?.(known, each)) ?? each,
  ]);
  return [
    pick(words.proof, entity, [["", words.noProof], ...entities(hass, Object.keys(PROOFS))], (picked) => {
      change({ entity: picked, state: statesOf(picked)[0] ?? "" });
    }),
    entity ? pick(words.state, state, states, into("state", change)) : nothing,
  ];
}

export function reminderFields(draft: Draft, change: Change, own: boolean, rooms: Room[], hass: HomeAssistant) {
  const words = WORDS(hass);
  const hide = (on: boolean) => {
    change({ private: on });
  };
  const dose: Option[] = [
    ["", words.dose.unsaid],
    ["yes", words.dose.yes],
    ["no", words.dose.no],
  ];
  return html`${line(words.text, draft.text, into("text", change), { most: LONGEST_TEXT, hint: words.example })}
    ${pick(words.when, draft.kind, Object.entries(words.kinds), into("kind", change))}
    ${timing(draft, change, rooms, hass)}
    <details>
      <summary>${words.moreChoices}</summary>
      <div class="stack">
        ${proof(draft, change, hass)} ${pick(words.dose.name, draft.medicine, dose, into("medicine", change))}
        ${own && !draft.of?.made.by ? toggle(words.private, words.privateHelp, draft.private, hide) : nothing}
      </div>
    </details>`;
}
