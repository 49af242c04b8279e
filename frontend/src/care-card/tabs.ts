import { unsafeStatic } from "lit/static-html.js";

import { define } from "../common/part";
import { History } from "./alerts/history";
import { Agreement } from "./choices/agreement";
import { Cameras } from "./choices/cameras";
import { Carers, ChooseCarers } from "./choices/carers";
import { Companion } from "./choices/companion";
import { SafetyPause } from "./choices/safety-pause";
import { Sharing } from "./choices/sharing";
import { Speech } from "./choices/speech";
import type { Circle } from "./circle";
import { Outline } from "./day/outline";
import { Trends } from "./day/trends";
import { Illustrations } from "./memories/illustrations";
import { Memories } from "./memories/memories";
import { Sightings } from "./memories/sightings";
import { Talks } from "./memories/talks";
import { Things } from "./memories/things";
import { About } from "./profile/about";
import { Drafts } from "./profile/drafts";
import { Personas } from "./profile/personas";
import { Reminders } from "./reminders/reminders";
import { Sources } from "./reminders/sources";

const column = (sections: Record<string, CustomElementConstructor>) =>
  Object.entries(sections).map(([name, section]) => {
    define(`homesense-care-${name}`, section);
    return unsafeStatic(`homesense-care-${name}`);
  });

/** Each tab's sections, in their two columns. */
export const TABS = {
  reminders: [column({ reminders: Reminders }), column({ sources: Sources })],
  day: [column({ outline: Outline }), column({ trends: Trends })],
  alerts: [column({ history: History }), column({ carers: Carers })],
  profile: [column({ about: About }), column({ drafts: Drafts, personas: Personas })],
  memories: [
    column({ things: Things, memories: Memories }),
    column({ talks: Talks, illustrations: Illustrations, sightings: Sightings }),
  ],
  choices: [
    column({ agreement: Agreement, "choose-carers": ChooseCarers, sharing: Sharing }),
    column({ speech: Speech, "safety-pause": SafetyPause, companion: Companion, cameras: Cameras }),
  ],
};

export type Tab = keyof typeof TABS;

/** The tabs that the engine would answer for this caller. */
export function tabsFor({ role, guardian, agreed }: Circle, preview: boolean): Tab[] {
  const carers: Tab[] = ["reminders", "day", "alerts", "profile"];
  if (preview) return carers;
  // What was kept before care was withdrawn can still be read and deleted.
  if (role === "self") return [...carers.filter((tab) => agreed || tab !== "day"), "memories", "choices"];
  return [...(role && agreed ? carers : []), ...(guardian ? ["choices" as const] : [])];
}
