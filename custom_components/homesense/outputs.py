"""Home Assistant's own ways to reach someone: satellites, media players and phones."""

import asyncio
from collections.abc import Collection
from typing import Final

from homeassistant.components import notify
from homeassistant.components.media_player import MediaPlayerEntityFeature
from homeassistant.const import ATTR_ENTITY_ID, ATTR_SUPPORTED_FEATURES, STATE_PLAYING, STATE_UNAVAILABLE, Platform
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.util import slugify

from .areas import room_id_of
from .const import CONF_SPEAKERS
from .coordinator import HomeSenseConfigEntry
from .sounds import async_collect, async_speak, checked_media

# In order of preference: a satellite says when it has finished. Its flag is spelt out to spare importing all of Assist.
ANNOUNCES: Final[dict[str, int]] = {
    Platform.ASSIST_SATELLITE: 1,
    Platform.MEDIA_PLAYER: MediaPlayerEntityFeature.MEDIA_ANNOUNCE,
}
# The engine ignores the room's sound until it is told that playing has ended, so these err on the slow side.
START_SECONDS = 2.0
CHARACTERS_A_SECOND = 12
POLL_SECONDS = 0.25


def _is_speaker(state: State, entity: er.RegistryEntry, chosen: Collection[str]) -> bool:
    if chosen:
        return entity.id in chosen
    announces = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) & ANNOUNCES[state.domain]
    return bool(announces) and state.attributes.get("device_class") != "tv"


@callback
def outputs(hass: HomeAssistant, entry: HomeSenseConfigEntry) -> dict[str, str]:
    """One available speaker for each room that has any."""
    registry, chosen = er.async_get(hass), entry.options.get(CONF_SPEAKERS, ())
    found: dict[str, str] = {}
    for domain in ANNOUNCES:
        for state in sorted(hass.states.async_all(domain), key=lambda each: each.entity_id):
            entity = registry.async_get(state.entity_id)
            if state.state == STATE_UNAVAILABLE or not entity or not _is_speaker(state, entity, chosen):
                continue
            if room := room_id_of(hass, entry.runtime_data.data, entity):
                found.setdefault(room, state.entity_id)
    return found


async def async_play(
    hass: HomeAssistant,
    entry: HomeSenseConfigEntry,
    entity_id: str,
    *,
    text: str | None,
    media: str | None,
    language: str | None,
) -> bool:
    """Announce on one of the outputs, and return when it has ended."""
    if entity_id not in outputs(hass, entry).values():
        return False
    if text:
        stream = await async_speak(hass, entry, text, language, "mp3")
        # Heard out first, as a speaker does not say when it was given nothing to play.
        await async_collect(stream.async_stream_result())
        # An action's data is an event, which the recorder keeps. This id holds no words, and soon expires.
        media = stream.media_source_id
    media = checked_media(media or "")
    if entity_id.startswith(Platform.ASSIST_SATELLITE):
        announcement = {ATTR_ENTITY_ID: entity_id, "media_id": media}
        await hass.services.async_call(Platform.ASSIST_SATELLITE, "announce", announcement, blocking=True)
        return True
    was_playing = hass.states.is_state(entity_id, STATE_PLAYING)
    data = {ATTR_ENTITY_ID: entity_id, "media_content_id": media, "media_content_type": "music", "announce": True}
    await hass.services.async_call(Platform.MEDIA_PLAYER, "play_media", data, blocking=True)
    # Many players show nothing of an announcement, so its length is guessed.
    await asyncio.sleep(START_SECONDS + len(text or "") / CHARACTERS_A_SECOND)
    while not text and not was_playing and hass.states.is_state(entity_id, STATE_PLAYING):  # noqa: ASYNC110
        await asyncio.sleep(POLL_SECONDS)
    return True


@callback
def _phones(hass: HomeAssistant, person_id: str) -> list[notify.NotifyEntity]:
    """The companion apps that track a person and, if the person has a login, are signed in with it."""
    registry, person = er.async_get(hass), hass.states.get(person_id)
    if person is None:
        return []
    user_id = person.attributes.get("user_id")
    trackers = map(registry.async_get, person.attributes.get("device_trackers", ()))
    tracking = {tracker.config_entry_id for tracker in trackers if tracker}
    return [
        phone
        for app in hass.config_entries.async_entries("mobile_app")
        if app.entry_id in tracking and user_id in (None, app.data.get("user_id"))
        for entity in er.async_entries_for_config_entry(registry, app.entry_id)
        if (phone := hass.data[notify.DATA_COMPONENT].get_entity(entity.entity_id))
    ]


@callback
def can_be_rung(hass: HomeAssistant, person_id: str) -> bool:
    """Whether a person has a phone with a notify action of its own. Actions are named after phones."""
    phones = {phone.platform.config_entry for phone in _phones(hass, person_id)}
    names = {
        app: slugify(f"mobile_app_{app.data['device_name']}")
        for app in hass.config_entries.async_loaded_entries("mobile_app")
        if any(
            each.domain == Platform.NOTIFY
            for each in er.async_entries_for_config_entry(er.async_get(hass), app.entry_id)
        )
    }
    return any(app in phones and list(names.values()).count(name) == 1 for app, name in names.items())


async def async_push(hass: HomeAssistant, person_id: str, text: str) -> bool:
    """Whether any of a person's phones took a text. It skips the action, whose event would hold the words."""
    sending = (phone.async_send_message(text, title="HomeSense") for phone in _phones(hass, person_id))
    return None in await asyncio.gather(*sending, return_exceptions=True)
