import { html } from "lit";

// Drawn here, as strokes on a 24-unit grid, so that the cards need no icon font and no network.
const PATHS = {
  back: "m14.5 6-6 6 6 6",
  forward: "m9.5 6 6 6-6 6",
  tick: "m5 12.5 4.5 4.5L19 7.5",
  microphone: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21",
  muted: "M9 6a3 3 0 0 1 6 0v4M9 9v2a3 3 0 0 0 5 2.2M5.5 11a6.5 6.5 0 0 0 11 4.7M18.5 11v1M12 17.5V21M3.5 3.5l17 17",
  shield: "M12 3 5 6v5.5c0 4.3 2.8 7.8 7 9.5 4.2-1.7 7-5.2 7-9.5V6z",
  warning: "M12 3.5 21.5 20h-19zM12 10v4m0 3v.1",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 4.5V12l3 2",
  pause: "M9 6v12m6-12v12",
  play: "M8.5 6v12l10-6z",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  save: "M12 4v11m-4.5-4 4.5 4.5 4.5-4.5M5 20h14",
  phone: "M5 4h4l1.5 4.5-2.2 1.7a12 12 0 0 0 5.5 5.5l1.7-2.2L20 15v4a1 1 0 0 1-1 1A15.5 15.5 0 0 1 4 5a1 1 0 0 1 1-1z",
  message: "M4 5h16v11H9l-5 4z",
  dash: "M6 12h12",
  question: "M8.5 8.5a3.5 3.5 0 1 1 5.2 3.1c-1.1.6-1.7 1.2-1.7 2.6m0 4.3v.1",
  plus: "M12 5v14M5 12h14",
  up: "m6 14.5 6-6 6 6",
  eye: "M2.5 12S6 5.5 12 5.5 21.5 12 21.5 12 18 18.5 12 18.5 2.5 12 2.5 12zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  lock: "M6 11h12v9H6zm2.5 0V8a3.5 3.5 0 0 1 7 0v3",
};

export type Icon = keyof typeof PATHS;

export const icon = (name: Icon) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
