/** Everything that the cards say, in one place for translation. */

export const WORDS = {
  picker: {
    name: "HomeSense lamps",
    description: "The household's week in four lamps: warmth, joy, withdrawal and tension.",
  },
  title: "Our week",
  titleField: "Title",
  badTitle: "The title must be text.",
  dimension: { warmth: "Warmth", joy: "Joy", withdrawal: "Withdrawal", tension: "Tension" },
  colour: { green: "Green lamp", amber: "Amber lamp", grey: "Grey lamp" },
  green: {
    warmth: { word: "Present", detail: "Care and kindness were heard" },
    joy: { word: "Present", detail: "Shared fun was heard" },
    withdrawal: { word: "Low", detail: "Green means little shutting out" },
    tension: { word: "Low", detail: "Green means little friction" },
  },
  amber: {
    warmth: { word: "Worth noticing", detail: "Few warm words were heard" },
    joy: { word: "Worth noticing", detail: "Little shared fun was heard" },
    withdrawal: { word: "Worth noticing", detail: "Some shutting out was heard" },
    tension: { word: "Worth noticing", detail: "Some friction was heard" },
  },
  grey: {
    tooLittle: "Too little heard",
    exchanges: (heard: number, needed: number) => `${heard} of ${needed} conversations so far`,
    days: (heard: number, needed: number) => `Talk on ${heard} of the ${needed} days needed`,
    cannotJudge: { word: "Cannot tell", detail: "Not yet readable in your language" },
    noneYet: { word: "None heard yet", detail: "There may be some it missed" },
    unknown: { word: "Not known", detail: "" },
  },
  status: {
    connecting: "Connecting…",
    unreachable: "HomeSense cannot be reached. It may still be listening.",
    paused: "Listening is paused until someone resumes it",
    pausedUntil: (time: string) => `Listening is paused until ${time}`,
    starting: "HomeSense is starting",
    noBroker: "The microphones cannot be reached",
  },
} as const;
