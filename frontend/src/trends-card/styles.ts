import { css } from "lit";

export const styles = css`
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(280px, 40%)), 1fr));
    gap: 18px 32px;
  }
  .wide {
    grid-column: 1 / -1;
  }
  figcaption,
  .ends {
    display: flex;
    justify-content: space-between;
    gap: 8px;
  }
  figcaption {
    margin-bottom: 4px;
  }
  figcaption span {
    text-align: end;
  }
  .ends {
    color: var(--soft);
    font-size: 0.86rem;
  }
  .plot {
    position: relative;
    height: 76px;
    border-bottom: 1px solid var(--rule);
    cursor: crosshair;
    touch-action: pan-y pinch-zoom;
  }
  .wide .plot {
    height: 120px;
  }
  .plot > * {
    position: absolute;
    pointer-events: none;
  }
  .plot svg {
    width: 100%;
    height: 100%;
    fill: none;
  }
  .plot .gap {
    top: 0;
    bottom: 0;
  }
  .plot path {
    vector-effect: non-scaling-stroke;
  }
  .area {
    fill: var(--wash);
  }
  .line {
    stroke: var(--soft);
    stroke-width: 1.5;
  }
  .wide .area {
    fill: var(--tint);
  }
  .wide .line {
    stroke: var(--accent);
    stroke-width: 2.5;
  }
  .cursor {
    stroke: var(--rule);
    stroke-width: 2;
  }
  path.usual {
    stroke: var(--accent);
    stroke-width: 1.5;
    stroke-dasharray: 3 5;
  }
  i.dot {
    width: var(--size, 9px);
    height: var(--size, 9px);
    border-radius: 50%;
    background: var(--accent);
  }
  .plot .dot {
    margin: calc(var(--size, 9px) / -2);
  }
  .small {
    --size: 5px;
  }
  .chosen {
    --size: 13px;
    box-shadow: 0 0 0 2px var(--paper);
  }
  i.dot.green {
    background: var(--green);
  }
  i.dot.amber {
    border: 1px solid var(--amber-edge);
    border-radius: 1px;
    background: var(--amber);
    transform: rotate(45deg);
  }
  .key .usual {
    width: 18px;
    height: 0;
    border-top: 2px dashed var(--accent);
    border-radius: 0;
  }
  /* The thumb stands above its week in the widest chart. */
  [type="range"] {
    display: block;
    width: calc(100% - 2 * var(--inset) + 20px);
    height: 32px;
    margin: 0 0 -12px calc(var(--inset) - 10px);
    background: linear-gradient(var(--rule), var(--rule)) center / calc(100% - 20px) 3px no-repeat;
    appearance: none;
    cursor: pointer;
  }
  ::-webkit-slider-thumb {
    width: 20px;
    height: 20px;
    border-radius: 50%;
    background: var(--accent);
    appearance: none;
  }
  ::-moz-range-thumb {
    width: 20px;
    height: 20px;
    border: 0;
    border-radius: 50%;
    background: var(--accent);
  }
  .chooser p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 12px;
  }
`;
