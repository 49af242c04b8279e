import { wording } from "../common/language";
import { el } from "./words-el";
import { en } from "./words-en";

export const WORDS = wording(en, { el });

/** The words for a code. One from a newer engine is shown as it is. */
export const named = (table: Record<string, string>, code: string): string => table[code] ?? code.replace(/_/g, " ");
