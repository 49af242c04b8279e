import type { HomeAssistant } from "../common/home-assistant";
import type { Household } from "../common/household";

export interface Carer {
  id: string;
  name: string;
  person: string;
  role: "carer" | "viewer";
}

/** A resident and those who look after them. `role` and `guardian` are the caller's. */
export interface Circle {
  id: string;
  name: string;
  agreed: boolean;
  role: "self" | "carer" | "viewer" | null;
  guardian: boolean;
  awaiting_agreement: string[];
  carers: Carer[];
  chosen: string | null;
  share_words: boolean;
}

export function roomName(id: string, household: Household | null | undefined, hass: HomeAssistant): string {
  return (household?.rooms.find((each) => each.id === id) ?? hass.areas?.[id])?.name ?? id;
}
