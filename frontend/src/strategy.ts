import { AmbienceCard } from "./ambience-card/card";
import { AskCard } from "./ask-card/card";
import { CareCard } from "./care-card/card";
import { FirstWeekCard } from "./first-week-card/card";
import { HouseCard } from "./house-card/card";
import { IntercomCard } from "./intercom-card/card";
import { LampsCard } from "./lamps-card/card";
import { MeCard } from "./me-card/card";
import { PrivacyCard } from "./privacy-card/card";
import type { Kind } from "./common/card";
import type { HomeAssistant } from "./common/home-assistant";
import { wording } from "./common/language";
import { TodayCard } from "./today-card/card";
import { TrendsCard } from "./trends-card/card";
import { WeekCard } from "./week-card/card";

export const STRATEGY = "homesense";

export const WORDS = wording(
  {
    picker: { name: "HomeSense", description: "The lamps, the week's questions, trends, privacy and your own page." },
    views: {
      week: "Week",
      trends: "Trends",
      house: "House",
      me: "Me",
      ask: "Ask",
      intercom: "Intercom",
      ambience: "Ambience",
      care: "Care",
      today: "Today",
    },
  },
  {
    el: {
      picker: {
        name: "HomeSense",
        description: "Οι λυχνίες, οι ερωτήσεις της εβδομάδας, οι τάσεις, η ιδιωτικότητα και η δική σας σελίδα.",
      },
      views: {
        week: "Εβδομάδα",
        trends: "Τάσεις",
        house: "Σπίτι",
        me: "Εγώ",
        ask: "Ρωτήστε",
        intercom: "Κλήσεις",
        ambience: "Ατμόσφαιρα",
        care: "Φροντίδα",
        today: "Σήμερα",
      },
    },
  },
);

const section = (columns: number, ...cards: { kind: Kind }[]) => ({
  type: "grid",
  column_span: columns,
  cards: cards.map(({ kind }) => ({ type: `custom:${kind.tag}`, grid_options: { columns: "full" } })),
});

/** Each view's path, with its sections. A view is two columns wide, or one on a phone. */
const views = () => ({
  week: [section(2, FirstWeekCard), section(2, LampsCard), section(1, PrivacyCard), section(1, WeekCard)],
  trends: [section(2, TrendsCard)],
  house: [section(2, HouseCard)],
  me: [section(2, MeCard)],
  ask: [section(2, AskCard)],
  intercom: [section(2, IntercomCard)],
  ambience: [section(2, AmbienceCard)],
  care: [section(2, CareCard)],
  today: [section(2, TodayCard)],
});

/** A whole dashboard. It names no entity, so nothing that is renamed or added can break it. */
export class Strategy extends HTMLElement {
  static readonly noEditor = true;
  static readonly registryDependencies = [];

  static getCreateSuggestions() {
    return { title: "HomeSense", icon: "mdi:home-heart" };
  }

  static generate(_config: unknown, hass: HomeAssistant) {
    const titles: Record<string, string> = WORDS(hass).views;
    return {
      views: Object.entries(views()).map(([path, sections]) => ({
        type: "sections",
        path,
        title: titles[path],
        max_columns: 2,
        sections,
      })),
    };
  }
}
