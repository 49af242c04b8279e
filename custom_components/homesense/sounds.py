"""Turn text into speech, and a media source's item into its bytes, leaving no words in a log or on disk."""

from collections.abc import AsyncGenerator, AsyncIterable
from pathlib import Path
from typing import Final

from homeassistant.components import media_source, tts
from homeassistant.components.media_player import async_process_play_media_url
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.loader import async_get_integration
from homeassistant.util import language as language_util

from .const import CONF_TTS, CONF_VOICE, DOMAIN
from .coordinator import HomeSenseConfigEntry
from .errors import MediaError, NoSpeechError

LARGEST_SOUND: Final = 16 * 2**20
SPEECH_ISSUE: Final = "no_speech"


async def _engine(hass: HomeAssistant, entry: HomeSenseConfigEntry) -> str | None:
    """The chosen engine, or else a local one. Home Assistant's own default prefers the cloud."""
    registry = er.async_get(hass)
    if chosen := entry.options.get(CONF_TTS):
        return er.async_resolve_entity_id(registry, chosen)
    for entity_id in sorted(hass.states.async_entity_ids(tts.DOMAIN)):
        if entity := registry.async_get(entity_id):
            integration = await async_get_integration(hass, entity.platform)
            if (integration.iot_class or "").startswith("local_"):
                return entity_id
    return None


async def async_speak(
    hass: HomeAssistant,
    entry: HomeSenseConfigEntry,
    text: str,
    language: str | None,
    extension: str,
    *,
    voice: str | None = None,
) -> tts.ResultStream:
    """Start to speak a text, in the given language or else in Home Assistant's. `voice` is a persona's."""
    engine_id = await _engine(hass, entry)
    if not engine_id or not hass.states.get(engine_id) or not (engine := tts.get_engine_instance(hass, engine_id)):
        ir.async_create_issue(
            hass,
            DOMAIN,
            SPEECH_ISSUE,
            is_fixable=False,
            severity=ir.IssueSeverity.WARNING,
            translation_key=SPEECH_ISSUE,
        )
        raise NoSpeechError
    ir.async_delete_issue(hass, DOMAIN, SPEECH_ISSUE)

    def nearest(wanted: str) -> str | None:
        return next(iter(language_util.matches(wanted, engine.supported_languages or (), hass.config.country)), None)

    usual = nearest(hass.config.language) or engine.default_language
    if (spoken := nearest(language) if language else usual) is None:
        raise NoSpeechError
    options = {tts.ATTR_PREFERRED_FORMAT: extension}
    # A voice speaks one language.
    if voice := voice or (entry.options.get(CONF_VOICE) if spoken == usual else None):
        options[tts.ATTR_VOICE] = voice

    async def words() -> AsyncGenerator[str]:
        yield text

    stream = tts.async_create_stream(hass, engine_id, spoken, options)
    # Handed over whole, a message would be cached on disk, and its start would be logged.
    stream.async_set_message_stream(words())
    return stream


def checked_media(media_id: str) -> str:
    """The id of a media source's item. A bare address or path would let any caller have us read it."""
    if not media_source.is_media_source_id(media_id):
        raise MediaError
    return media_id


async def async_fetch(hass: HomeAssistant, media_id: str) -> bytes:
    """As much of an item as the engine takes."""
    media = await media_source.async_resolve_media(hass, checked_media(media_id), None)
    # A playlist would send the engine's decoder to the addresses in it.
    if not media.mime_type.startswith(("audio/", "video/")) or "mpegurl" in media.mime_type.lower():
        raise MediaError
    if media.path:
        return await hass.async_add_executor_job(_read, media.path)
    url = async_process_play_media_url(hass, media.url)
    async with async_get_clientsession(hass).get(url, raise_for_status=True) as response:
        return await async_collect(response.content.iter_any())


async def async_collect(chunks: AsyncIterable[bytes]) -> bytes:
    """As much of a stream as the engine takes."""
    sound = bytearray()
    async for chunk in chunks:
        sound += chunk
        if len(sound) >= LARGEST_SOUND:
            break
    return bytes(sound[:LARGEST_SOUND])


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(LARGEST_SOUND)
