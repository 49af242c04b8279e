"""Keep one subentry and one device for each of the engine's residents.

A subentry with no unique id is an invitation. It becomes the resident's own when its person joins.
"""

from datetime import datetime, timedelta
from types import MappingProxyType
from typing import Final

from homeassistant.components import persistent_notification
from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED, ConfigEntry, ConfigEntryChange, ConfigSubentry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_track_time_interval

from .const import CONF_PERSON, DOMAIN, RESIDENT
from .coordinator import HomeSenseConfigEntry
from .entity import resident_device
from .notices import async_notifier, invitation_id
from .state import Resident

# The state names no person, so a change that did not come through here, such as a spoken one, has to be asked for.
ASK_EVERY: Final = timedelta(minutes=10)


async def async_mirror_residents(hass: HomeAssistant, entry: HomeSenseConfigEntry) -> None:
    """Follow the engine. Deleting a resident's subentry erases nothing, so it comes back, and everyone is told why."""
    coordinator, notify = entry.runtime_data, await async_notifier(hass)
    mirrored: dict[str, ConfigSubentry] = {}

    @callback
    def compare() -> None:
        nonlocal mirrored
        if (residents := coordinator.residents) is None:
            return
        for gone in [each for each in entry.subentries.values() if each.unique_id not in (None, *residents)]:
            hass.config_entries.async_remove_subentry(entry, gone.subentry_id)
        for resident in residents.values():
            if resident.id in mirrored and mirrored[resident.id].subentry_id not in entry.subentries:
                notify("resident_stays", f"{DOMAIN}_stays_{resident.id}", name=resident.name)
        mirrored = {resident.id: _mirror(hass, entry, resident) for resident in residents.values()}

    async def restore() -> None:
        coordinator.async_update_listeners()

    @callback
    def entry_changed(_change: ConfigEntryChange, changed: ConfigEntry) -> None:
        if changed is entry and any(each.subentry_id not in entry.subentries for each in mirrored.values()):
            # Not at once, as Home Assistant has yet to take down the subentry's device.
            entry.async_create_task(hass, restore(), eager_start=False)

    async def ask(_now: datetime) -> None:
        await coordinator.refresh_residents()

    entry.async_on_unload(coordinator.async_add_listener(compare))
    entry.async_on_unload(async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, entry_changed))
    entry.async_on_unload(async_track_time_interval(hass, ask, ASK_EVERY, cancel_on_shutdown=True))
    compare()


@callback
def _mirror(hass: HomeAssistant, entry: HomeSenseConfigEntry, resident: Resident) -> ConfigSubentry:
    entries, data = hass.config_entries, {CONF_PERSON: resident.person}
    subentry = next((each for each in entry.subentries.values() if each.unique_id == resident.id), None)
    for invitation in [each for each in entry.subentries.values() if not each.unique_id and each.data == data]:
        persistent_notification.async_dismiss(hass, invitation_id(invitation.data[CONF_PERSON]))
        if subentry:
            entries.async_remove_subentry(entry, invitation.subentry_id)
        subentry = subentry or invitation
    if subentry is None:
        subentry = ConfigSubentry(
            data=MappingProxyType(data), subentry_type=RESIDENT, title=resident.name, unique_id=resident.id
        )
        entries.async_add_subentry(entry, subentry)
    entries.async_update_subentry(entry, subentry, data=data, title=resident.name, unique_id=resident.id)
    dr.async_get(hass).async_get_or_create(
        config_entry_id=entry.entry_id,
        config_subentry_id=subentry.subentry_id,
        identifiers={resident_device(resident.id)},
        entry_type=dr.DeviceEntryType.SERVICE,
        manufacturer="HomeSense",
        model="Resident",
        name=resident.name,
    )
    return subentry
