import { html, nothing, svg, type TemplateResult } from "lit";

import type { Dimension } from "../common/household";
import type { Meaning } from "./meaning";

// Drawn here, on a 24-unit grid, so that the card needs no icon font and no network.
const GLYPHS: Record<Dimension, TemplateResult> = {
  warmth: svg`<path d="M12 20.5C6 16.2 3 12.8 3 9a4.7 4.7 0 0 1 9-1.9A4.7 4.7 0 0 1 21 9c0 3.8-3 7.2-9 11.5z"/>`,
  joy: svg`<circle cx="12" cy="12" r="4.2"/>
    <path d="M12 2v2.2M12 19.8V22M2 12h2.2M19.8 12H22M4.9 4.9l1.6 1.6M17.5 17.5l1.6 1.6M4.9 19.1l1.6-1.6M17.5 6.5l1.6-1.6"/>`,
  withdrawal: svg`<path fill="none" d="M4 20.5h16M6.5 20.5v-16a1 1 0 0 1 1-1h9a1 1 0 0 1 1 1v16"/>
    <circle cx="14" cy="12.5" r=".5"/>`,
  tension: svg`<path fill="none" d="m2.5 15.5 3.8-8 3.8 9 3.8-9 3.8 9 3.8-8"/>`,
};

const badge = (mark: string) => svg`
  <circle class="badge" cx="83" cy="83" r="14"/><path class="mark" d=${mark}/>`;

/** Each state has its own outline, so that it can be told from afar and without colour. */
function shape({ colour, progress }: Meaning): TemplateResult {
  switch (colour) {
    case "green":
      return svg`<circle class="halo" cx="50" cy="50" r="47"/><circle class="lit" cx="50" cy="50" r="41"/>
        ${badge("m77 83.5 4.2 4.2 7.8-8.7")}`;
    case "amber":
      return svg`<g transform="rotate(45 50 50)">
          <rect class="halo" x="8" y="8" width="84" height="84" rx="23"/>
          <rect class="lit" x="14" y="14" width="72" height="72" rx="17"/>
        </g>${badge("M83 76v7.5m0 6v.1")}`;
    case "grey":
      return svg`<circle class="unlit" cx="50" cy="50" r="46" pathLength="36"/>
        ${
          progress
            ? svg`<circle class="progress" cx="50" cy="50" r="46" pathLength="1"
                stroke-dasharray="${progress} 1" transform="rotate(-90 50 50)"/>`
            : nothing
        }`;
  }
}

export function face(dimension: Dimension, meaning: Meaning): TemplateResult {
  return html`<svg class="face" viewBox="0 0 100 100" aria-hidden="true">
    ${shape(meaning)}
    <g class="glyph" transform="translate(28.4 28.4) scale(1.8)">${GLYPHS[dimension]}</g>
  </svg>`;
}

/** The connection index, as a ring that is full at 10. */
export function ring(value: number | null, text: string): TemplateResult {
  return html`<svg class="ring" viewBox="0 0 100 100" aria-hidden="true">
    <circle class=${value === null ? "unlit" : "track"} cx="50" cy="50" r="43" pathLength="24" />
    ${
      value
        ? svg`<circle class="arc" cx="50" cy="50" r="43" pathLength="10" stroke-dasharray="${value} 10"
            transform="rotate(-90 50 50)"/>`
        : nothing
    }
    <text x="50" y="61">${text}</text>
  </svg>`;
}
