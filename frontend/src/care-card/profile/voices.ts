import type { HomeAssistant } from "../../common/home-assistant";
import { entityName, type Option } from "../fields";

interface Engine {
  engine_id: string;
  supported_languages: string[];
}

/** The voices of Home Assistant's text-to-speech, in its own language. There are none if it has no such service. */
export async function voices(hass: HomeAssistant): Promise<Option[]> {
  const ask = <Answer>(type: string, fields: object) =>
    hass.connection.sendMessagePromise<Answer>({ type, ...fields }).catch(() => undefined);
  const { language = hass.locale.language, country } = hass.config;
  const listed = await ask<{ providers: Engine[] }>("tts/engine/list", { language, country: country ?? undefined });
  const engines = listed?.providers.filter((each) => each.supported_languages.length) ?? [];
  const of = async ({ engine_id, supported_languages: [nearest] }: Engine) => {
    const found = await ask<{ voices: { voice_id: string; name: string }[] | null }>("tts/engine/voices", {
      engine_id,
      language: nearest,
    });
    const whose = engines.length > 1 ? ` (${entityName(engine_id, hass)})` : "";
    return found?.voices?.map((each): Option => [each.voice_id, each.name + whose]) ?? [];
  };
  return (await Promise.all(engines.map(of))).flat();
}
