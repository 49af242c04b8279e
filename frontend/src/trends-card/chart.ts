import { html, nothing, svg } from "lit";
import { styleMap } from "lit/directives/style-map.js";

import type { Colour } from "../common/household";
import { runs } from "../common/runs";

export interface Point {
  value: number | null;
  baseline?: number | null;
  state?: Colour;
}

// With more weeks than these, a dot for each would run together.
const MOST_DOTS = 60;
const LARGE_DOTS = 20;

/** Weeks from left to right, on a scale from 0 to `top`. No line crosses a week that has no value. */
export function chart(points: readonly Point[], top: number, chosen: number) {
  const x = (index: number) => (100 * (index + 0.5)) / points.length;
  const y = (value: number) => 94 - (88 * value) / top;
  const lines = (key: "value" | "baseline") =>
    runs(points, (point) => typeof point[key] === "number").map(([first, last]) => ({
      through: points.slice(first, last + 1).map((point, index) => `${x(first + index)} ${y(point[key] ?? 0)}`),
      floor: `V100H${x(first)}z`,
    }));
  const gap = ([first, last]: [number, number]) =>
    html`<i class="gap" style=${styleMap({ left: `${x(first - 0.5)}%`, right: `${100 - x(last + 0.5)}%` })}></i>`;
  const dot = ({ value, state }: Point, index: number) => {
    const alone = [points[index - 1], points[index + 1]].every((each) => typeof each?.value !== "number");
    if (value === null || (points.length > MOST_DOTS && index !== chosen && !alone && state !== "amber"))
      return nothing;
    const size = index === chosen ? "chosen" : points.length > LARGE_DOTS ? "small" : "";
    return html`<i class="dot ${state} ${size}" style=${styleMap({ left: `${x(index)}%`, top: `${y(value)}%` })}></i>`;
  };
  return html`${runs(points, (point) => point.value === null).map(gap)}
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path class="cursor" d="M${x(chosen)} 0V100" />
      ${lines("value").map(
        ({ through, floor }) =>
          svg`<path class="area" d="M${through.join("L")}${floor}"/><path class="line" d="M${through.join("L")}"/>`,
      )}
      ${lines("baseline").map(({ through }) => svg`<path class="usual" d="M${through.join("L")}"/>`)}
    </svg>
    ${points.map(dot)}`;
}
