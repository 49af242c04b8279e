import { WORDS } from "../words";

export const CARD = "homesense-lamps-card";
export const EDITOR = `${CARD}-editor`;

export interface LampsConfig {
  type: string;
  title?: string;
}

/** Other keys are let through, as Home Assistant adds its own for layout and visibility. */
export function checked(config: { type: string; title?: unknown }): LampsConfig {
  if (config.title !== undefined && typeof config.title !== "string") throw new Error(WORDS.badTitle);
  return config as LampsConfig;
}
