import { AmbienceCard } from "./ambience-card/card";
import { AskCard } from "./ask-card/card";
import { CareCard } from "./care-card/card";
import { FirstWeekCard } from "./first-week-card/card";
import { HouseCard } from "./house-card/card";
import { IntercomCard } from "./intercom-card/card";
import { LampsCard } from "./lamps-card/card";
import { MeCard } from "./me-card/card";
import { PrivacyCard } from "./privacy-card/card";
import { EDITOR, Editor } from "./common/editor";
import { define } from "./common/part";
import { Strategy, STRATEGY, WORDS } from "./strategy";
import { TodayCard } from "./today-card/card";
import { TrendsCard } from "./trends-card/card";
import { WeekCard } from "./week-card/card";

const CARDS = [
  LampsCard,
  WeekCard,
  TrendsCard,
  PrivacyCard,
  HouseCard,
  MeCard,
  FirstWeekCard,
  AskCard,
  IntercomCard,
  AmbienceCard,
  CareCard,
  TodayCard,
];

declare global {
  interface Window {
    customCards?: object[];
    customStrategies?: object[];
  }
}

/** The user's language is not known yet, so the words are looked up when Home Assistant reads them. */
const offer = (entry: object, words: () => { picker: { name: string; description: string } }) => ({
  ...entry,
  get name() {
    return words().picker.name;
  },
  get description() {
    return words().picker.description;
  },
});

define(EDITOR, Editor);
for (const card of CARDS) {
  const { tag, words } = card.kind;
  if (define(tag, card)) (window.customCards ??= []).push(offer({ type: tag, preview: true }, words));
}
if (define(`ll-strategy-dashboard-${STRATEGY}`, Strategy)) {
  (window.customStrategies ??= []).push(offer({ type: STRATEGY, strategyType: "dashboard" }, WORDS));
}
