import { css } from "lit";

export const controls = css`
  button,
  input,
  select {
    margin: 0;
    color: inherit;
    font: inherit;
  }
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    min-height: 40px;
    padding: 4px 16px;
    border: 1px solid var(--rule);
    border-radius: 20px;
    background: none;
    font-weight: 500;
    line-height: 1.2;
    cursor: pointer;
    -webkit-tap-highlight-color: transparent;
  }
  @media (hover: hover) {
    button:hover {
      background-image: linear-gradient(var(--wash), var(--wash));
    }
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  button[aria-disabled="true"] {
    background: none;
    opacity: 0.3;
    cursor: default;
  }
  .primary,
  .chip[aria-pressed="true"] {
    border-color: transparent;
    background-color: var(--accent);
    color: var(--on-accent);
  }
  .danger {
    border-color: currentColor;
    color: var(--danger);
  }
  .round {
    width: 40px;
    padding: 0;
    border: 0;
  }
  .pager {
    display: flex;
    align-items: center;
    margin: 0 -10px 0 auto;
    color: var(--soft);
    white-space: nowrap;
  }
  .chip {
    min-height: 36px;
    padding: 2px 14px;
  }
  .segments {
    display: inline-flex;
    border-radius: 18px;
    background: var(--wash);
  }
  .segments .chip {
    flex: auto;
    padding: 2px 12px;
    border: 0;
    overflow-wrap: normal;
  }
  .field {
    display: flex;
    flex: 1 1 130px;
    flex-direction: column;
    gap: 4px;
    min-width: 0;
    color: var(--soft);
  }
  .field input,
  select {
    max-width: 100%;
    height: 40px;
    padding: 0 10px;
    border: 1px solid var(--soft);
    border-radius: 10px;
    background: var(--paper);
    color: var(--ink);
    font-size: 16px; /* Any smaller, and iOS zooms in. */
  }
  form.wrap {
    align-items: flex-end;
  }
  [role="switch"] {
    flex: none;
    width: 46px;
    height: 28px;
    border: 2px solid var(--soft);
    border-radius: 14px;
    background: radial-gradient(circle, var(--soft) 7px, transparent 8px) 0 0 / 24px 24px no-repeat;
    appearance: none;
    cursor: pointer;
  }
  [role="switch"]:checked {
    border-color: var(--accent);
    background: radial-gradient(circle, var(--on-accent) 9px, transparent 10px) 100% 0 / 24px 24px no-repeat
      var(--accent);
  }
  summary {
    padding: 9px 0;
    color: var(--accent);
    font-weight: 500;
    cursor: pointer;
  }
  @media (forced-colors: active) {
    [role="switch"] {
      appearance: auto;
    }
    .chip[aria-pressed="true"] {
      border: 3px solid;
    }
  }
`;
