/** The engine's answer, as docs/ask.md gives it. */

export interface Days {
  first_day: string;
  last_day: string;
}

export interface Span extends Days {
  heard: number | null;
}

export interface Row {
  start: string;
  end: string;
  kind: string;
  people: string[];
  rooms: string[];
  quotes: { speaker: string | null; text: string }[];
}

export interface Answer {
  verdict: "yes" | "no" | "answered" | "unknown" | "refused";
  answer: string;
  evidence: Row[];
  span: Span | null;
  versus: { span: Span | null } | null;
  language: string;
  context: string | null;
  suggestions: string[];
}

const DAY_MS = 86_400_000;

/** The instants, on the household's clock, at which some days begin and end. */
export const edges = (days: Days) => [Date.parse(days.first_day), Date.parse(days.last_day) + DAY_MS] as const;

/** What "the one before" would mean after this answer, if it is about one day, week or month. */
export function unitOf({ span, versus, context }: Answer): "day" | "week" | "month" | undefined {
  if (!span || versus || !context) return undefined;
  const [start, end] = edges(span);
  const days = (end - start) / DAY_MS;
  if (days === 1) return "day";
  if (days === 7) return "week";
  return days >= 28 && days <= 31 && span.first_day.endsWith("-01") ? "month" : undefined;
}
