import { css } from "lit";

import { controls } from "./control-styles";

/** Colours come from Home Assistant's theme, but for the lamps' and one accent, which are chosen for contrast. */
export const palette = css`
  :host {
    height: 100%;
    --ink: var(--primary-text-color);
    --soft: var(--secondary-text-color);
    --paper: var(--card-background-color);
    --rule: var(--divider-color);
    --wash: rgba(127, 127, 127, 0.09);
    --hatch: repeating-linear-gradient(135deg, rgba(127, 127, 127, 0.36) 0 1px, transparent 1px 5px);
    --green: #12805c;
    --on-green: #fff;
    --amber: #ffb52e;
    --amber-edge: #c97f00;
    --accent: #2b6699;
    --on-accent: #fff;
    --tint: rgba(70, 140, 200, 0.12);
    --danger: #b3261e;
    --glow: 22%;
  }
  :host([dark]) {
    color-scheme: dark;
    --green: #3ecf8e;
    --on-green: #06281a;
    --amber-edge: var(--amber);
    --accent: #8cc2ee;
    --on-accent: #0b2438;
    --danger: #ffaaa3;
    --glow: 38%;
  }
  ha-card {
    display: flex;
    flex-direction: column;
    gap: 16px;
    height: 100%;
    padding: 14px 20px 20px;
    container-type: inline-size;
    color: var(--ink);
  }
  .header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 4px 12px;
  }
  .header:first-child {
    margin-bottom: -4px;
  }
  h2 {
    padding: 7px 0;
    font-size: 1.4rem;
    font-weight: 500;
    line-height: 1.3;
  }
`;

const text = css`
  :host {
    display: block;
    line-height: 1.4;
    overflow-wrap: anywhere;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
  }
  h2,
  h3,
  h4,
  p,
  ul,
  ol,
  figure {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  h3 {
    font-size: 1.1rem;
    font-weight: 500;
  }
  h4,
  b {
    font-size: 1rem;
    font-weight: 500;
  }
  small,
  .soft {
    color: var(--soft);
  }
  small {
    display: block;
    font-size: 0.92rem;
  }
  a {
    color: var(--accent);
  }
  svg {
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .icon {
    flex: none;
    width: 20px;
    height: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .stack {
    display: flex;
    flex-direction: column;
    gap: 12px;
    min-width: 0;
  }
  .row,
  .wrap {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  .wrap {
    flex-wrap: wrap;
    gap: 8px;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .ruled {
    padding-top: 16px;
    border-top: 1px solid var(--rule);
  }
  .notice,
  .panel {
    padding: 12px 16px;
    border-radius: 14px;
    background: var(--wash);
  }
  .notice {
    display: flex;
    align-items: center;
    gap: 10px;
  }
  .warn {
    background: rgba(255, 181, 46, 0.18);
  }
  .key {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 16px;
    color: var(--soft);
    font-size: 0.86rem;
  }
  .key span {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .key i {
    width: 14px;
    height: 14px;
    border-radius: 3px;
  }
  .gap {
    background: var(--hatch);
  }
  progress {
    width: 100%;
    height: 8px;
    overflow: hidden;
    border: 0;
    border-radius: 4px;
    background: var(--rule);
    appearance: none;
  }
  ::-webkit-progress-bar {
    background: none;
  }
  ::-webkit-progress-value {
    background: var(--accent);
  }
  ::-moz-progress-bar {
    background: var(--accent);
  }
`;

/** For every part. A card adds the palette, which its parts inherit. */
export const shared = [text, controls];
