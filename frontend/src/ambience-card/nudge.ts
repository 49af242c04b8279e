import { html, nothing } from "lit";

import { clockTime } from "../common/dates";
import type { HomeAssistant } from "../common/home-assistant";
import type { Nudge, Reply } from "./answers";
import { glyph, thumb } from "./glyphs";
import { conditions, fullTrace, reason } from "./why";
import { named, WORDS } from "./words";

const THUMBS: Record<string, "up" | "down"> = { up: "up", down: "down", not_that: "down" };

export const isOpen = ({ state }: Nudge) => state === "suggested" || state === "active";

function buttons({ state, answers }: Nudge, hass: HomeAssistant, reply: (reply: Reply) => () => void) {
  const words = WORDS(hass).reply;
  if (state === "suggested") {
    return html`<button class="primary" @click=${reply("take")}>${words.take}</button>
      <button @click=${reply("dismiss")}>${words.dismiss}</button>`;
  }
  const given = answers?.flatMap((each) => THUMBS[each] ?? []).pop();
  const thumbs = (["up", "down"] as const).map((way) => thumb(way, words[way], given === way, reply(way)));
  return [
    answers && state !== "lapsed" ? thumbs : nothing,
    state === "active" ? html`<button @click=${reply("undo")}>${words.undo}</button>` : nothing,
  ];
}

/** What was done or suggested, why, and the answers that this viewer may give. */
export function nudgeItem(nudge: Nudge, hass: HomeAssistant, reply: (reply: Reply) => void) {
  const words = WORDS(hass);
  const [name, room] = [named(words.nudge, nudge.nudge), conditions(nudge, hass)];
  const press = (given: Reply) => () => {
    reply(given);
  };
  return html`<li class="nudge" data-state=${nudge.state} aria-label=${name}>
    <span class="badge">${glyph(nudge.nudge)}</span>
    <div class="what">
      <b>${name}</b>
      <small>${named(words.state, nudge.state)} · ${clockTime(nudge.at, hass)}</small>
      <p>${reason(nudge.trace, hass) || room}</p>
    </div>
    <div class="wrap replies">${buttons(nudge, hass, press)}</div>
    ${fullTrace(nudge.trace, hass, reason(nudge.trace, hass) && room)}
  </li>`;
}
