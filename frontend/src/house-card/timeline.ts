import { html, nothing } from "lit";
import { styleMap } from "lit/directives/style-map.js";

import { hourName } from "../common/dates";
import type { HomeAssistant } from "../common/home-assistant";
import { runs } from "../common/runs";
import { WORDS } from "./words";

export const SOUNDS = ["cooking", "water_use", "media", "laughter", "dog", "alarm"] as const;
export type Sound = (typeof SOUNDS)[number];
/** The sounds of one hour, or null if it was not listened to. */
type Hour = Sound[] | null;

export interface HouseDay {
  day: string;
  first_day: string;
  last_day: string;
  hours: string[];
  hours_over: number;
  rooms: { id: string; name: string; hours: Hour[] | null }[];
}

const HOURS_A_LABEL = 6;

/** On the household's own clock, which the engine's times are written in. Past the last hour is midnight. */
const hourAt = (day: HouseDay, index: number) => Number(day.hours[index]?.slice(11, 13) ?? 0);

const place = (day: HouseDay, [first, last]: [number, number]) =>
  styleMap({
    left: `${(100 * first) / day.hours.length}%`,
    width: `${(100 * (last + 1 - first)) / day.hours.length}%`,
  });

export function axis(day: HouseDay, hass: HomeAssistant) {
  const label = (_: string, index: number) =>
    hourAt(day, index) % HOURS_A_LABEL
      ? nothing
      : html`<small style=${place(day, [index, index])}>${hourName(hourAt(day, index), hass)}</small>`;
  return html`<div class="lane axis" aria-hidden="true">
    <span></span>
    <div>${day.hours.map(label)}</div>
  </div>`;
}

/** A lane for the time listened to, and one for each sound that the room had. Unheard hours are hatched in all. */
export function lanes(day: HouseDay, hours: Hour[], sounds: readonly Sound[], hass: HomeAssistant) {
  const words = WORDS(hass);
  const over = hours.slice(0, day.hours_over);
  const lane = (kind: string, name: string, passes: (hour: Hour) => boolean) => {
    const found = runs(over, passes);
    const times = found.map(([first, last]) =>
      [first, last + 1].map((at) => hourName(hourAt(day, at), hass)).join("–"),
    );
    return html`<div class="lane ${kind}" role="img" aria-label="${name}: ${times.join(", ") || words.none}">
      <small>${name}</small>
      <div>
        ${runs(over, (hour) => hour !== null).map((run) => html`<i class="heard" style=${place(day, run)}></i>`)}
        ${runs(over, (hour) => hour === null).map((run) => html`<i class="gap" style=${place(day, run)}></i>`)}
        ${found.map((run, index) => html`<i class="bar" title=${times[index]} style=${place(day, run)}></i>`)}
      </div>
    </div>`;
  };
  return [
    lane("listened", words.listened, (hour) => hour !== null),
    sounds
      .filter((sound) => over.some((hour) => hour?.includes(sound)))
      .map((sound) => lane(sound, words.sound[sound], (hour) => Boolean(hour?.includes(sound)))),
  ];
}
