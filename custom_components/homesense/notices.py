"""Tell the whole household about changes that bear on everyone's privacy."""

import re
from typing import Protocol

from homeassistant.components import persistent_notification
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.storage import Store
from homeassistant.helpers.translation import async_get_translations

from .const import DOMAIN
from .coordinator import HomeSenseConfigEntry
from .state import Room


def _literal(name: str) -> str:
    """Notifications are Markdown, and a name must not turn into a link or a picture."""
    return re.sub(r"([\\`*_\[\]<>])", r"\\\1", name)


class Notify(Protocol):
    """Posts one of the notices in the translations, with some names filled in."""

    def __call__(self, notice: str, notification_id: str, **names: str) -> None:
        """Post it, in place of any other with that id."""


async def async_notifier(hass: HomeAssistant) -> Notify:
    """A way to tell every login something, in the household's language."""
    texts = await async_get_translations(hass, hass.config.language, "common", {DOMAIN})

    @callback
    def post(notice: str, notification_id: str, **names: str) -> None:
        key = f"component.{DOMAIN}.common.{notice}"
        message = texts[f"{key}_message"].format(**{slot: _literal(name) for slot, name in names.items()})
        persistent_notification.async_create(hass, message, texts[f"{key}_title"], notification_id)

    return post


def invitation_id(person: str) -> str:
    """The id of the notification that invites a person."""
    return f"{DOMAIN}_invited_{person}"


async def async_post_notices(hass: HomeAssistant, entry: HomeSenseConfigEntry) -> None:
    """Notify when the wake name changes, and while a room waits for agreement. Neither says who asked."""
    coordinator, post = entry.runtime_data, await async_notifier(hass)
    # Stored, so that a name changed while Home Assistant was not looking is still announced.
    store = Store[dict[str, str]](hass, 1, f"{DOMAIN}.name")
    known = await store.async_load() or {}
    waiting: dict[str, Room] = {}

    @callback
    def show_waiting(rooms: dict[str, Room]) -> None:
        nonlocal waiting
        for room_id in waiting.keys() - rooms.keys():
            persistent_notification.async_dismiss(hass, f"{DOMAIN}_raise_{room_id}")
        for room in rooms.values():
            if waiting.get(room.id) != room:
                post(f"raise_to_{room.raise_to}", f"{DOMAIN}_raise_{room.id}", room=room.name)
        waiting = rooms

    @callback
    def compare() -> None:
        household = coordinator.data
        if known.get("name") != household.name:
            if known:
                post("name_changed", f"{DOMAIN}_name", old=known["name"], new=household.name)
            known["name"] = household.name
            entry.async_create_task(hass, store.async_save(dict(known)))
        show_waiting({room.id: room for room in household.rooms.values() if room.raise_to})

    entry.async_on_unload(coordinator.async_add_listener(compare))
    entry.async_on_unload(lambda: show_waiting({}))
    compare()
