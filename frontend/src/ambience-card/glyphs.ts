import { html } from "lit";

const SUN =
  "M12 8.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM12 3v2m0 14v2M3 12h2m14 0h2M5.6 5.6 7 7m10 10 1.4 1.4M5.6 18.4 7 17M17 7l1.4-1.4";
const BULB = "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4";
const NOTE = "M9 18V6l10-2v12M9 18a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0zm10-2a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0z";
const THERMOMETER = "M10 14V5a2 2 0 0 1 4 0v9a4 4 0 1 1-4 0z";

// On the grid of the other cards' icons.
const PATHS: Record<string, string> = {
  bright: SUN,
  dim: "M19.5 14.5a8 8 0 1 1-10-10 7 7 0 0 0 10 10z",
  calm: NOTE,
  upbeat: NOTE,
  quieter: "M5 9.5h3.5L13 5.5v13l-4.5-4H5zm11.5 0a4 4 0 0 1 0 5",
  warmer: THERMOMETER,
  cooler: THERMOMETER,
  breeze: "M3 9h9a2.5 2.5 0 1 0-2.5-2.5M3 13h15a2.5 2.5 0 1 0-2.5-2.5M3 17h9a2 2 0 1 1-2 2",
  up: "M8 11v9H4v-9zm0 0 4-7a2.2 2.2 0 0 1 2.2 2.5L13.6 10H19a1.5 1.5 0 0 1 1.5 1.9l-1.7 6.6a2 2 0 0 1-2 1.5H8",
  down: "M16 13V4h4v9zm0 0-4 7a2.2 2.2 0 0 1-2.2-2.5l.6-3.5H5a1.5 1.5 0 0 1-1.5-1.9l1.7-6.6a2 2 0 0 1 2-1.5H16",
  folder: "M3.5 6H10l2 2.5h8.5V19h-17z",
};

/** A nudge's picture, a thumb or a folder. */
export const glyph = (name: string) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name] ?? BULB} /></svg>`;

export const thumb = (way: "up" | "down", label: string, pressed: boolean, press: () => void) =>
  html`<button class="round thumb" aria-label=${label} title=${label} aria-pressed=${pressed} @click=${press}>
    ${glyph(way)}
  </button>`;
