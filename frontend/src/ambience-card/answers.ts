/** The engine's answers, as docs/ambience.md gives them. A code that may gain values is a plain string. */
import type { Household, QuietHours } from "../common/household";

export const MODES = ["off", "suggest", "act"] as const;
export const SENSORS = ["lux", "temperature", "noise"] as const;
export const SOUNDS = ["calm", "upbeat"] as const;
export const VITALS = ["heart_rate", "variability", "stress"] as const;

export type Mode = (typeof MODES)[number];
export type Sensor = (typeof SENSORS)[number];
export type Vital = (typeof VITALS)[number];
export type Reply = "take" | "dismiss" | "up" | "down" | "undo";

export interface Trace {
  complete: boolean;
  plan: string | null;
  context: string | null;
  policy: string | null;
  confidence: number | null;
  by_model: boolean | null;
  evidence: { cue: string; personal: boolean }[];
}

export interface Nudge {
  id: string;
  at: string;
  nudge: string;
  state: string;
  conditions: Record<Sensor, number | null>;
  /** The caller's own, oldest first. Null unless the nudge concerned them. */
  answers: string[] | null;
  trace: Trace | null;
}

export interface Sound {
  media_content_id: string;
  media_content_type: string;
  title: string;
}

export interface Setup {
  devices: string[];
  sensors: Record<Sensor, string | null>;
  media: Record<(typeof SOUNDS)[number], Sound | null>;
  quiet_hours: QuietHours | null;
  daily_limit: number;
  ollama: boolean;
}

export interface Room extends Setup {
  id: string;
  name: string;
  mode: Mode;
  changes_today: number;
  now: { at: string; action: string | null; held: string | null; trace: Trace | null } | null;
  nudges: Nudge[];
}

export interface Rooms {
  may_set_up: boolean;
  has_ollama: boolean;
  rooms: Room[];
}

export interface Preference {
  context: string;
  nudge: string;
  leaning: number;
  maturity: string;
}

export interface Mine {
  agreed: boolean;
  /** Null for a guardian. */
  preferences: Preference[] | null;
  wearable: Record<Vital, string | null>;
  contested: boolean;
  awaiting_agreement: boolean;
  claims: { entity_id: string; name: string | null }[];
}

export interface Offer {
  entity_id: string;
  name: string;
  in_area?: boolean;
}

/** Each room's mode and devices, which are pushed. An engine that is older than ambience leaves them out. */
export const setupsOf = (household?: Household | null) => (household as { ambience?: object } | undefined)?.ambience;
