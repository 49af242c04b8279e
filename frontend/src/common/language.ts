import { type HomeAssistant, pageHass } from "./home-assistant";

export type Wording<Words> = (hass?: HomeAssistant) => Words;

/** Some words in every language. The compiler refuses a translation that lacks any of the English ones. */
export function wording<Words>(en: Words, others: { el: NoInfer<Words> }): Wording<Words> {
  const known: Record<string, Words> = others;
  return (hass = pageHass()) => known[hass?.locale.language.split("-")[0] ?? "en"] ?? en;
}
