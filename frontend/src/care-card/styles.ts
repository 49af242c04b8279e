import { css } from "lit";

import { shared } from "../common/styles";

/** Larger type and targets than the other cards have, for older eyes and hands. */
const larger = css`
  :host {
    font-size: 16px;
  }
  h3 {
    font-size: 1.2em;
  }
  /* It takes the focus only so that the focus is not lost. */
  h3:focus-visible {
    outline: none;
  }
  h4,
  b {
    font-size: 1em;
  }
  small {
    font-size: 0.9em;
  }
  button,
  .chip {
    min-height: 44px;
    border-radius: 22px;
    overflow-wrap: normal;
  }
  .round {
    flex: none;
    width: 44px;
  }
  .quiet {
    flex: none;
    max-width: 100%;
    margin: 0 -11px;
    padding: 4px 10px;
    border-color: transparent;
    color: var(--accent);
  }
  .wrap:has(> .quiet) {
    column-gap: 24px;
  }
  .add {
    padding-left: 12px;
    color: var(--accent);
  }
  .segments {
    border-radius: 22px;
  }
  .heading {
    justify-content: space-between;
  }
  .heading > h3 + * {
    margin-block: -8px;
  }
  .heading:has(h3) {
    row-gap: 16px;
  }
  .items > li {
    gap: 8px;
    padding: 12px 0;
    border-top: 1px solid var(--rule);
  }
  .items > li:last-child {
    padding-bottom: 0;
  }
  .prose {
    white-space: pre-line;
  }
  .sentence::first-letter {
    text-transform: uppercase;
  }
  .stack > .field {
    flex: none;
  }
  .field input,
  select {
    width: 100%;
    height: 44px;
  }
  textarea {
    padding: 10px;
    border: 1px solid var(--soft);
    border-radius: 10px;
    background: var(--paper);
    color: var(--ink);
    font: inherit;
    resize: vertical;
  }
  details > .stack {
    padding-top: 4px;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 360px), 1fr));
    gap: 32px 48px;
  }
  .columns > .stack {
    gap: 32px;
  }
`;

export const calm = [shared, larger];
