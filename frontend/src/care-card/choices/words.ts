import { wording } from "../../common/language";
import { el } from "./words-el";
import { en } from "./words-en";

export const WORDS = wording(en, { el });
