"""Deliver the engine's alerts. It asks until it is told yes, so each is acted on once, and only when it can be."""

import asyncio
from datetime import datetime
from typing import Final

from homeassistant.components import automation, persistent_notification
from homeassistant.const import STATE_ON
from homeassistant.core import CoreState, HomeAssistant, callback
from homeassistant.helpers.storage import Store
from homeassistant.helpers.translation import async_get_translations
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..coordinator import HomeSenseConfigEntry
from ..notices import async_notifier
from ..outputs import async_push, can_be_rung
from ..state import Json
from .emergency import ACKNOWLEDGED, EVENT, RAISED, described

NOTIFICATION: Final = f"{DOMAIN}_emergency"
MOST_REMEMBERED: Final = 50


class Delivered:
    """The last news of each recent alert. Only that of emergencies is stored, since backups hold the store."""

    def __init__(self, store: Store[dict[str, str]], emergencies: dict[str, str]) -> None:
        self.emergencies = emergencies
        self.mentions: dict[str, asyncio.Task[bool]] = {}
        self._store = store

    @callback
    def note(self, alert: str, news: str) -> None:
        """Remember an emergency's news."""
        self.emergencies = dict([*self.emergencies.items(), (alert, news)][-MOST_REMEMBERED:])
        self._store.async_delay_save(lambda: self.emergencies)


DELIVERED: Final[HassKey[Delivered]] = HassKey(f"{DOMAIN}_delivered")


async def async_prepare(hass: HomeAssistant, entry: HomeSenseConfigEntry) -> None:
    """Read what was delivered before a restart."""
    if DELIVERED not in hass.data:
        store = Store[dict[str, str]](hass, 1, f"{DOMAIN}.alerts")
        hass.data[DELIVERED] = Delivered(store, await store.async_load() or {})


async def async_fire(hass: HomeAssistant, entry: HomeSenseConfigEntry, request: Json) -> bool:
    """Fire an emergency's event."""
    # Automations are listening only once Home Assistant has started.
    if hass.state is not CoreState.running:
        return False
    delivered, alert, kind, person = hass.data[DELIVERED], request["alert"], request["event"], request["person"]
    news, last = f"{request['number']} {kind}", delivered.emergencies.get(alert)
    if last == news or (last and kind == RAISED):
        return True
    about = described(entry.runtime_data.data, alert, request["room"], request["time"])
    if event := hass.data.get(EVENT):
        event.fire(kind, about | {"person": person})
    delivered.note(alert, news)
    if kind == ACKNOWLEDGED:
        persistent_notification.async_dismiss(hass, NOTIFICATION)
        return True
    listened_to = _is_listened_to(hass)
    if person is None or not listened_to:
        (await async_notifier(hass))("emergency", NOTIFICATION, room=about["room"], time=_clock_time(about["time"]))
    if person and not listened_to:
        pushing = async_push(hass, person, await _text(hass, "emergency_push"))
        entry.async_create_background_task(hass, pushing, "HomeSense emergency")
    return True


async def async_mention(hass: HomeAssistant, entry: HomeSenseConfigEntry, request: Json) -> bool:
    """Tell a carer's phone of what is no emergency, past every entity, event and action: housemates can read those."""
    mentions, alert = hass.data[DELIVERED].mentions, request["alert"]
    if alert not in mentions:
        mentions[alert] = hass.async_create_background_task(_mention(hass, entry, request), "HomeSense notice")
        for old in list(mentions)[:-MOST_REMEMBERED]:
            del mentions[old]
    task = mentions[alert]
    try:
        # It goes on if the link drops meanwhile, and the engine's next try finds it.
        return await asyncio.shield(task)
    finally:
        if task.done() and (task.cancelled() or task.exception() or not task.result()):
            mentions.pop(alert, None)


async def async_check(hass: HomeAssistant, entry: HomeSenseConfigEntry, request: Json) -> Json:
    """Whether an alert would get to these people. Nothing is known until Home Assistant has started."""
    if hass.state is not CoreState.running:
        return {"automation": None, "phones": None}
    return {"automation": _is_listened_to(hass), "phones": all(can_be_rung(hass, each) for each in request["people"])}


async def _mention(hass: HomeAssistant, entry: HomeSenseConfigEntry, request: Json) -> bool:
    # Until then, a carer would be passed over for want of a phone.
    if hass.state is not CoreState.running:
        return False
    text = await _text(hass, "care_push")
    if request["time"]:
        room = entry.runtime_data.data.rooms.get(request["room"])
        text += f" ({', '.join([*([room.name] if room else []), _clock_time(request['time'])])})"
    for person in request["people"]:
        if await async_push(hass, person, text):
            return True
    return False


@callback
def _is_listened_to(hass: HomeAssistant) -> bool:
    event = hass.data.get(EVENT)
    listening = automation.automations_with_entity(hass, event.entity_id) if event else []
    return any(hass.states.is_state(each, STATE_ON) for each in listening)


def _clock_time(instant: str) -> str:
    return f"{dt_util.as_local(datetime.fromisoformat(instant)):%H:%M}"


async def _text(hass: HomeAssistant, key: str) -> str:
    texts = await async_get_translations(hass, hass.config.language, "common", {DOMAIN})
    return texts[f"component.{DOMAIN}.common.{key}"]
