"""A way to reach each resident, wherever in the house they are."""

from typing import override

from homeassistant.components.notify import NotifyEntity, NotifyEntityDescription
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .announcing import async_send, raise_if_all_failed
from .coordinator import HomeSenseConfigEntry
from .entity import ResidentEntity, async_follow_residents

PARALLEL_UPDATES = 0

ANNOUNCE = NotifyEntityDescription(key="announce", translation_key="announce")


async def async_setup_entry(
    hass: HomeAssistant, entry: HomeSenseConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add one for each resident. It is there with or without their consent, so that it does not show which."""
    coordinator = entry.runtime_data
    async_follow_residents(entry, async_add_entities, lambda resident: [Announce(coordinator, ANNOUNCE, resident)])


class Announce(ResidentEntity, NotifyEntity):
    """Plays a message where its resident is, or waits up to an hour for them."""

    @override
    async def async_send_message(self, message: str, title: str | None = None) -> None:
        announcement = {"residents": [self.resident.id], "text": message}
        raise_if_all_failed(await async_send(self.coordinator, self.take_context(), announcement))
