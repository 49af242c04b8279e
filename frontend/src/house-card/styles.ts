import { css } from "lit";

export const styles = css`
  .sentinels {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 250px), 1fr));
    gap: 8px;
  }
  .sentinels .icon {
    width: 38px;
    height: 38px;
    padding: 8px;
    border-radius: 50%;
    background: var(--wash);
  }
  .sentinels li {
    gap: 12px;
    padding: 10px 12px;
  }
  [data-health="listening"] .icon {
    background: var(--accent);
    color: var(--on-accent);
  }
  .sentinels .warn .icon {
    background: var(--amber);
    color: #3a2600;
  }
  .warn small {
    color: inherit;
  }
  .filters {
    gap: 8px 24px;
    margin-top: -8px;
  }
  .room {
    gap: 4px;
  }
  .lane {
    display: grid;
    grid-template-columns: 6.2em 1fr;
    align-items: center;
    gap: 4px;
  }
  .lane div {
    position: relative;
    height: 18px;
    border-radius: 5px;
    box-shadow: inset 0 0 0 1px var(--wash);
  }
  .lane div > * {
    position: absolute;
    height: 100%;
    white-space: nowrap;
  }
  .axis {
    margin-bottom: -12px;
  }
  .axis div {
    box-shadow: none;
  }
  .axis small {
    padding-left: 4px;
    border-left: 1px solid var(--rule);
    font-size: 0.86rem;
  }
  .listened div {
    height: 6px;
    --sound: rgba(127, 127, 127, 0.6);
  }
  .heard {
    background: var(--wash);
  }
  .bar,
  .swatch {
    border-radius: 5px;
    background: var(--sound, var(--soft));
  }
  .swatch {
    width: 10px;
    height: 10px;
  }
  .kinds .chip[aria-pressed="true"] {
    background-color: var(--tint);
    color: inherit;
  }
  .kinds .chip[aria-pressed="false"] {
    color: var(--soft);
    text-decoration: line-through;
  }
  /* No green or amber: these are not lamps. */
  .cooking {
    --sound: #d1663f;
  }
  .water_use {
    --sound: #3a93cf;
  }
  .media {
    --sound: #8a6fd1;
  }
  .laughter {
    --sound: #d65c93;
  }
  .dog {
    --sound: #9c7d5c;
  }
  .alarm {
    --sound: var(--danger);
  }
`;
