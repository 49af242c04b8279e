/** The engine's state, as docs/api.md gives it. Only what the cards read is listed. */

export const DIMENSIONS = ["warmth", "joy", "withdrawal", "tension"] as const;
export type Dimension = (typeof DIMENSIONS)[number];
export type Colour = "green" | "amber" | "grey";

export interface Evidence {
  exchanges: number;
  days: number;
}

export interface Lamp extends Evidence {
  state: Colour;
  reason: string | null;
}

export interface Week {
  first_day: string;
  last_day: string;
  needs: Evidence;
  lamps: Record<Dimension, Lamp>;
}

export interface Household {
  ready: boolean;
  broker: boolean;
  pause: { paused: boolean; until: string | null };
  week: Week;
}
