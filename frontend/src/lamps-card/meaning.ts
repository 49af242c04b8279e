import type { HomeAssistant } from "../common/home-assistant";
import type { Colour, Dimension, Evidence, Week } from "../common/household";
import { COMMON } from "../common/words";
import { WORDS } from "./words";

/** What a lamp says. `progress` is how near a grey one is to lighting, from 0 to 1. */
export interface Meaning {
  colour: Colour;
  word: string;
  detail: string;
  progress?: number;
}

export type Shown = Week & { needs: Evidence; past?: boolean };

export function meaning(dimension: Dimension, week: Shown | undefined, hass: HomeAssistant): Meaning {
  const { grey } = WORDS(hass);
  if (!week) return { colour: "grey", ...grey.unknown };
  const lamp = week.lamps[dimension];
  if (lamp.state !== "grey") return { colour: lamp.state, ...WORDS(hass)[lamp.state][dimension] };

  const { exchanges, days } = week.needs;
  const gathering = {
    colour: "grey",
    word: COMMON(hass).tooLittle,
    progress: Math.min(lamp.exchanges / exchanges, lamp.days / days),
  } as const;
  switch (lamp.reason) {
    case "too_few_exchanges":
      return { ...gathering, detail: grey[week.past ? "exchangesThen" : "exchanges"](lamp.exchanges, exchanges) };
    case "too_few_days":
      return { ...gathering, detail: grey.days(lamp.days, days) };
    case "cannot_judge":
      return { colour: "grey", ...grey.cannotJudge };
    case "none_heard_yet":
      return { colour: "grey", ...grey.noneYet };
    default:
      return { colour: "grey", ...grey.unknown };
  }
}
