/** The engine's answers, as docs/api.md and docs/cards.md give them. Only what several cards read is listed. */

export const DIMENSIONS = ["warmth", "joy", "withdrawal", "tension"] as const;
export type Dimension = (typeof DIMENSIONS)[number];
export type Colour = "green" | "amber" | "grey";
export const MODES = ["full", "safety_only", "off"] as const;
export type Mode = (typeof MODES)[number];

export interface Evidence {
  exchanges: number;
  days: number;
}

export interface Lamp extends Evidence {
  state: Colour;
  reason: string | null;
  value: number | null;
  baseline: number | null;
  trend: "higher" | "usual" | "lower" | null;
}

export interface Week {
  first_day: string;
  last_day: string;
  lamps: Record<Dimension, Lamp>;
  connection: number | null;
  coverage: number | null;
}

export interface Room {
  id: string;
  name: string;
  mode: Mode;
  raise_to: Mode | null;
}

export interface QuietHours {
  start: string;
  end: string;
}

/** Where someone who shares their room is. The last three are null while that is not known. */
export interface Place {
  id: string;
  room: string | null;
  confidence: number | null;
  age_minutes: number | null;
}

export interface Household {
  ready: boolean;
  broker: boolean;
  pause: { paused: boolean; until: string | null };
  settings: { name: string; pause_minutes: number };
  rooms: Room[];
  week: Week & { needs: Evidence; report_until: string };
  models: { sounds?: string | null };
  problems: { kind: string; subject: string | null }[];
  /** An engine that is older than the intercom leaves it out. */
  voice?: { quiet_hours: QuietHours | null; carry_questions: boolean; residents: Place[] };
  /** An engine that is older than care leaves these two out. */
  care?: { emergency: { id: string; room: string | null; time: string; acknowledged: unknown } | null };
  safety_pause?: { on: boolean; listening: boolean; agreed: number; needed: number };
}

export interface Trends {
  weeks: Week[];
  rhythm: (number | null)[][] | null;
}

export interface Progress {
  sentinels: number;
  residents: number;
  since: string | null;
  days: { day: string; coverage: number | null }[];
  lit: boolean;
  earliest: string | null;
  next_report: string;
}

export const CONSENTS = ["reflection", "share_room", "intercom", "care", "ambience"] as const;
export type Consent = (typeof CONSENTS)[number];

export interface Resident {
  id: string;
  name: string;
  person: string | null;
  has_login: boolean;
  wards: string[];
  consents: Record<Consent, boolean>;
  awaiting_agreement: { consents: Consent[]; keep_words_days: number | null; until: string } | null;
  keep_words_days: number;
  rooms: string[];
  enrolled: boolean;
  held: { exchanges: number; with_words: number } | null;
}
