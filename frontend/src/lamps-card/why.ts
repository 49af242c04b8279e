import { css, html, nothing } from "lit";
import { styleMap } from "lit/directives/style-map.js";

import type { HomeAssistant } from "../common/home-assistant";
import type { Dimension, Lamp } from "../common/household";
import { figure } from "../common/numbers";
import { COMMON } from "../common/words";
import type { Shown } from "./meaning";
import { WORDS } from "./words";

/** Where the engine changes a lamp's colour (docs/lamps.md). It is only drawn here. */
const LINE = 0.15;
const USUAL_TOP = 0.6;

export const whyStyles = css`
  .why {
    gap: 8px;
    padding: 16px;
  }
  .scale {
    position: relative;
    max-width: 480px;
    height: 10px;
    margin: 10px 8px 6px;
    border-radius: 5px;
    background: linear-gradient(90deg, var(--below) var(--line), var(--above) 0);
  }
  .scale i {
    position: absolute;
    top: 50%;
    transform: translate(-50%, -50%);
  }
  i.now {
    width: 20px;
    height: 20px;
    border: 3px solid var(--paper);
    border-radius: 50%;
    background: var(--ink);
  }
  i.usual {
    width: 3px;
    height: 28px;
    border-radius: 2px;
    background: var(--soft);
  }
  .key i.now {
    width: 12px;
    height: 12px;
    border: 0;
  }
  .key i.usual {
    height: 14px;
  }
`;

function lit(value: number, { baseline, trend }: Lamp, welcome: boolean, hass: HomeAssistant) {
  const words = WORDS(hass).why;
  const top = Math.max(USUAL_TOP, value, baseline ?? 0);
  const at = (point: number) => `${(100 * point) / top}%`;
  const [below, above] = welcome ? ["amber", "green"] : ["green", "amber"];
  const colours = { "--line": at(LINE), "--below": `var(--${below})`, "--above": `var(--${above})` };
  return html`<div class="scale" style=${styleMap(colours)}>
      ${baseline === null ? nothing : html`<i class="usual" style=${styleMap({ left: at(baseline) })}></i>`}
      <i class="now" style=${styleMap({ left: at(value) })}></i>
    </div>
    <div class="key" aria-hidden="true">
      <span><i class="now"></i>${words.thisWeek}</span>
      ${baseline === null ? nothing : html`<span><i class="usual"></i>${words.ourUsual}</span>`}
    </div>
    <p>
      ${words[welcome ? "welcome" : "unwelcome"](figure(value, hass, 2), figure(LINE, hass, 2))}
      ${trend && baseline !== null ? words[trend](figure(baseline, hass, 2)) : words.noUsual}
    </p>
    <small>${words.machine}</small>`;
}

/** Why a lamp is as it is. It rests on the published figures alone, so it points at no day and no person. */
export function why(dimension: Dimension, week: Shown, hass: HomeAssistant) {
  const words = WORDS(hass).why;
  const lamp = week.lamps[dimension];
  const reasons: Record<string, string> = { none_heard_yet: words.noneYet, cannot_judge: words.cannotJudge };
  return html`<section class="why panel stack" aria-labelledby="why">
    <p><b id="why">${COMMON(hass).dimension[dimension]}</b><small>${words.about[dimension]}</small></p>
    ${
      lamp.value === null
        ? html`<p>${reasons[lamp.reason ?? ""] ?? words.needs(week.needs.exchanges, week.needs.days)}</p>`
        : lit(lamp.value, lamp, dimension === "warmth" || dimension === "joy", hass)
    }
  </section>`;
}
