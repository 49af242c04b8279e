import { css } from "lit";

export const layout = css`
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
    gap: 12px 40px;
    align-items: start;
  }
  .private {
    gap: 6px;
  }
`;

export const styles = css`
  [tabindex="-1"]:focus-visible {
    outline: none;
  }
  .header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 8px 12px;
  }
  .room {
    gap: 10px;
    padding-top: 14px;
  }
  .round-up {
    margin-top: 6px;
  }
  .folds {
    display: flex;
    flex-wrap: wrap;
    gap: 0 24px;
    margin: -6px 0;
  }
  .folds > [open] {
    width: 100%;
    padding-bottom: 8px;
  }
  .pick {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 12px;
  }
  .pick span {
    flex: 1 1 100px;
  }
  .pick select {
    flex: 2 1 200px;
    min-width: 0;
    text-overflow: ellipsis;
  }
  .named {
    flex-basis: 150px;
  }
  .nudge {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 12px;
    padding: 12px 14px;
    border-radius: 14px;
    background: var(--wash);
  }
  .nudge:is([data-state="active"], [data-state="suggested"]) {
    background: var(--tint);
  }
  .badge {
    display: grid;
    place-items: center;
    align-self: flex-start;
    width: 40px;
    height: 40px;
    border-radius: 50%;
    background: var(--paper);
    color: var(--soft);
  }
  [data-state="active"] .badge {
    background: var(--accent);
    color: var(--on-accent);
  }
  [data-state="suggested"] .badge {
    color: var(--accent);
  }
  .what {
    flex: 1 1 150px;
    min-width: 0;
  }
  .replies {
    gap: 6px;
    margin-left: auto;
  }
  .thumb {
    color: var(--soft);
  }
  .thumb[aria-pressed="true"] {
    background-color: var(--accent);
    color: var(--on-accent);
  }
  .nudge .why {
    flex-basis: 100%;
    margin: -10px 0 -6px 52px;
  }
  @container (max-width: 420px) {
    .nudge .why > div {
      margin-left: -52px;
    }
  }
  .why[open] {
    padding-bottom: 6px;
  }
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 4px 12px;
    margin: 0;
  }
  dt {
    color: var(--soft);
  }
  dd {
    margin: 0;
  }
  .leaning {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .scale {
    position: relative;
    flex: none;
    width: 48px;
    height: 6px;
    border-radius: 3px;
    background: var(--rule);
  }
  .scale i {
    position: absolute;
    width: max(3px, var(--by) * 50%);
    height: 100%;
  }
  .for {
    left: 50%;
    border-radius: 0 3px 3px 0;
    background: var(--accent);
  }
  .against {
    right: 50%;
    border-radius: 3px 0 0 3px;
    background: var(--amber-edge);
  }
  .media {
    max-height: 240px;
    padding: 4px;
    overflow-y: auto;
    border-radius: 10px;
    background: var(--paper);
  }
  .media button {
    justify-content: flex-start;
    width: 100%;
    padding: 4px 10px;
    border: 0;
    border-radius: 8px;
    font-weight: 400;
    text-align: start;
  }
  .media small {
    padding: 10px;
  }
  @media (forced-colors: active) {
    .thumb[aria-pressed="true"] {
      border: 3px solid;
    }
  }
`;
