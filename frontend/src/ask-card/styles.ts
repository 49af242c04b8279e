import { css } from "lit";

export const styles = css`
  .level {
    gap: 6px;
  }
  /* It stays on the page while empty, or screen readers would miss the first answer. */
  .reply:not(:has(*)) {
    margin-top: -16px;
  }
  .reply .header:first-child,
  figure .header:first-child {
    margin: 0;
  }
  .reply p {
    max-width: 75ch;
    font-size: 1.05rem;
    line-height: 1.5;
  }
  .verdict {
    display: flex;
    align-items: center;
    gap: 4px;
    padding: 3px 12px 3px 8px;
    border: 1px solid var(--soft);
    border-radius: 14px;
  }
  /* Never a lamp's colour: "yes" is as often about a quarrel as about a laugh. */
  [data-verdict="yes"],
  [data-verdict="answered"] {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
  [data-verdict="unknown"] {
    border-style: dashed;
  }
  .offers .chip {
    padding-block: 6px;
    font-weight: 400;
    text-align: start;
  }
  .partly {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .partly i {
    flex: none;
    width: 22px;
    height: 22px;
    border: 1px solid var(--soft);
    border-radius: 50%;
    background: conic-gradient(var(--soft) var(--share), transparent 0), var(--hatch);
  }
  .line {
    position: relative;
    height: 24px;
    margin: 8px 2px 2px;
    border-radius: 4px;
    background: var(--wash);
  }
  .line i {
    position: absolute;
    inset-block: 3px;
    min-width: 4px;
    margin-left: -2px;
    border-radius: 2px;
    background: var(--accent);
  }
  .line .stretch {
    margin: 0;
    border-inline: 1px solid var(--paper);
  }
  .line .before {
    opacity: 0.4;
  }
  .ends {
    display: flex;
    justify-content: space-between;
  }
  .rows li {
    position: relative;
    margin-left: 5px;
    padding: 0 0 14px 18px;
    border-left: 2px solid var(--rule);
  }
  .rows li:last-child {
    padding-bottom: 0;
  }
  .rows li::before {
    content: "";
    position: absolute;
    top: 4px;
    left: -7px;
    width: 12px;
    height: 12px;
    border-radius: 50%;
    background: var(--accent);
  }
  blockquote {
    margin: 6px 0 0;
  }
  q {
    white-space: pre-wrap;
  }
`;
