import { css } from "lit";

export const styles = css`
  .initial {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 40px;
    border-radius: 50%;
    background: var(--tint);
    color: var(--accent);
    font-size: 1.15rem;
    font-weight: 500;
  }
  .call {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 10px;
    padding: 24px 16px;
    text-align: center;
  }
  .call .initial {
    width: 72px;
    height: 72px;
    margin-bottom: 4px;
    font-size: 2rem;
  }
  .call[data-stage="open"] .initial {
    background: var(--green);
    color: var(--on-green);
  }
  .call b {
    font-size: 1.2rem;
  }
  .call button {
    min-width: 160px;
    min-height: 48px;
    margin-top: 6px;
    border-radius: 24px;
  }
  [role="timer"] {
    font-size: 1.2rem;
    font-variant-numeric: tabular-nums;
  }
  @media (prefers-reduced-motion: no-preference) {
    .call[data-stage="ringing"] .initial {
      animation: ring 1.6s ease-out infinite;
    }
  }
  @keyframes ring {
    from {
      box-shadow: 0 0 0 0 var(--accent);
    }
    to {
      box-shadow: 0 0 0 16px transparent;
    }
  }
  [aria-expanded="true"] {
    background-color: var(--tint);
  }
  .person button {
    flex: none;
  }
  .person .primary[aria-disabled="true"] {
    border-color: var(--rule);
    color: inherit;
  }
  details.ruled {
    margin-bottom: -8px;
    padding-top: 7px;
  }
  details .stack {
    padding: 4px 0 8px;
  }
  @container (max-width: 440px) {
    .person button {
      width: 44px;
      height: 44px;
      padding: 0;
      border-radius: 50%;
    }
    .person button span {
      display: none;
    }
  }
`;
