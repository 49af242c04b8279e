import { css } from "lit";

export const styles = css`
  :host {
    display: block;
    height: 100%;
    --green: #12805c;
    --on-green: #fff;
    --amber: #ffb52e;
    --amber-edge: #c97f00;
    --glow: 22%;
  }
  :host([dark]) {
    --green: #3ecf8e;
    --on-green: #06281a;
    --amber-edge: var(--amber);
    --glow: 38%;
  }
  ha-card {
    display: flex;
    flex-direction: column;
    box-sizing: border-box;
    height: 100%;
    padding: 16px 16px 20px;
    container-type: inline-size;
    color: var(--primary-text-color);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 12px;
    padding: 0 4px;
  }
  h2 {
    margin: 0;
    font-size: 1.4rem;
    font-weight: 500;
    overflow-wrap: anywhere;
  }
  .span,
  .detail {
    color: var(--secondary-text-color);
  }
  .status p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 10px;
    margin: 12px 0 0;
    padding: 10px 16px;
    border: 1px solid var(--divider-color);
    border-radius: 14px;
    font-size: 1rem;
    font-weight: 500;
    line-height: 1.3;
  }
  .status [data-status="paused"] {
    border-color: transparent;
    background: var(--primary-text-color);
    color: var(--card-background-color);
  }
  .status svg {
    flex: none;
    width: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
  }
  svg {
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  ul {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-content: space-evenly;
    gap: 22px 12px;
    margin: 20px 0 0;
    padding: 0;
    list-style: none;
    font-size: 18px;
    font-size: clamp(13px, 5.2cqi, 24px);
  }
  @container (min-width: 620px) {
    ul {
      grid-template-columns: repeat(4, minmax(0, 1fr));
      font-size: clamp(17px, 2.5cqi, 32px);
    }
  }
  .lamp {
    display: flex;
    flex-direction: column;
    align-items: center;
    text-align: center;
    line-height: 1.25;
  }
  .face {
    width: 6.6em;
    max-width: 86%;
    margin-bottom: 0.55em;
    overflow: visible;
  }
  .name {
    font-size: 1.15em;
    font-weight: 700;
  }
  .word {
    font-weight: 500;
  }
  .detail {
    max-width: 12em;
    margin-top: 0.3em;
    font-size: max(12px, 0.72em);
    text-wrap: balance;
  }
  [data-state="green"] {
    --lamp: var(--green);
    --edge: var(--green);
    --ink: var(--on-green);
  }
  [data-state="amber"] {
    --lamp: var(--amber);
    --edge: var(--amber-edge);
    --ink: #3a2600;
  }
  [data-state="grey"] {
    --ink: var(--secondary-text-color);
  }
  .lit {
    fill: var(--lamp);
    filter: drop-shadow(0 0 7px color-mix(in srgb, var(--lamp) var(--glow), transparent));
  }
  .halo,
  .unlit,
  .progress,
  .mark {
    fill: none;
    stroke-width: 3;
  }
  .halo {
    stroke: var(--edge);
  }
  .unlit {
    stroke: var(--ink);
    stroke-dasharray: 0 1;
    opacity: 0.7;
  }
  .progress {
    stroke: var(--ink);
    stroke-width: 5;
  }
  .glyph {
    fill: var(--ink);
    stroke: var(--ink);
    stroke-width: 1.9;
  }
  [data-state="grey"] .glyph {
    fill: none;
    stroke-width: 1.5;
  }
  .badge {
    fill: var(--primary-text-color);
    stroke: var(--card-background-color);
    stroke-width: 3;
  }
  .mark {
    stroke: var(--card-background-color);
    stroke-width: 3.4;
  }
`;
