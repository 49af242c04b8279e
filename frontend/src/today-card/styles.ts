import { css } from "lit";

/** The type grows with the card, so that a wall tablet can be read from across the room. */
export const styles = css`
  .clock,
  .parts {
    font-size: 20px;
    font-size: clamp(20px, 2.5cqi, 40px);
    line-height: 1.25;
  }
  .clock {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.3em 1em;
    margin-bottom: 0.4em;
  }
  .weekday {
    display: block;
    font-size: 2.2em;
    font-weight: 700;
    line-height: 1.1;
  }
  time {
    font-size: 1.4em;
  }
  .time {
    color: var(--accent);
    font-size: 3.2em;
    font-variant-numeric: tabular-nums;
    font-weight: 500;
    line-height: 1;
    white-space: nowrap;
  }
  @container (max-width: 400px) {
    .weekday {
      font-size: 1.7em;
    }
    .time {
      font-size: 2.4em;
    }
  }
  .parts {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 11em), 1fr));
    gap: 0.6em;
  }
  .parts .panel {
    padding: 0.7em 0.8em 0.9em;
  }
  .parts .stack {
    gap: 0.7em;
  }
  h3 {
    color: var(--soft);
    font-size: 0.9em;
  }
  .parts b {
    font-size: 1em;
  }
  small,
  .parts .soft {
    font-size: 0.85em;
  }
  .when,
  .what {
    display: block;
  }
  .when::first-letter,
  .what::first-letter {
    text-transform: uppercase;
  }
  .when {
    color: var(--accent);
    font-size: 0.9em;
    font-weight: 700;
  }
  .when.now {
    width: fit-content;
    margin-bottom: 0.15em;
    padding: 0 0.5em;
    border-radius: 1em;
    background: var(--amber);
    color: #261a00;
  }
  .face {
    flex: none;
    width: 2em;
    height: 2em;
    overflow: hidden;
    border-radius: 50%;
    background: var(--tint);
    font-weight: 500;
    line-height: 2em;
    text-align: center;
  }
  .face.home {
    background: var(--green);
    color: var(--on-green);
  }
  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
`;
