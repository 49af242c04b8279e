"""Entities that exist only while their resident chooses to show something to every login."""

from collections.abc import Callable, Collection

from homeassistant.const import ATTR_ENTITY_ID, Platform
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.entity import EntityDescription
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .coordinator import HomeSenseConfigEntry
from .entity import ResidentEntity


@callback
def async_follow_choices(
    entry: HomeSenseConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
    kind: tuple[Platform, type[ResidentEntity], EntityDescription],
    chosen_by: Callable[[], Collection[str] | None],
) -> CALLBACK_TYPE:
    """Add an entity for each resident who chose it. When they stop or leave, remove it and purge its history.

    `chosen_by` gives None while that is not known. Call what is returned if it changes between the engine's updates.
    """
    (platform, build, description), coordinator = kind, entry.runtime_data
    hass = coordinator.hass
    added: set[str] = set()
    # By resident. Remembered, since a forgotten resident's entities leave the registry with their subentry.
    entity_ids: dict[str, str] = {}

    @callback
    def remember(_event: object = None) -> None:
        for entity in er.async_entries_for_config_entry(er.async_get(hass), entry.entry_id):
            subentry = entry.subentries.get(entity.config_subentry_id or "")
            if (entity.domain, entity.translation_key) == (platform, description.key) and subentry:
                entity_ids[subentry.unique_id or ""] = entity.entity_id

    @callback
    def compare() -> None:
        if (chosen := chosen_by()) is None:
            return
        for resident_id in entity_ids.keys() - set(chosen):
            added.discard(resident_id)
            _erase(hass, entry, entity_ids.pop(resident_id))
        for subentry_id, subentry in entry.subentries.items():
            resident = (coordinator.residents or {}).get(subentry.unique_id or "")
            if resident and resident.id in chosen and resident.id not in added:
                added.add(resident.id)
                async_add_entities([build(coordinator, description, resident)], config_subentry_id=subentry_id)

    @callback
    def is_new(change: er.EventEntityRegistryUpdatedData) -> bool:
        return change["action"] != "remove" and change["entity_id"].startswith(f"{platform}.")

    entry.async_on_unload(hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, remember, is_new))
    entry.async_on_unload(coordinator.async_add_listener(compare))
    remember()
    compare()
    return compare


@callback
def _erase(hass: HomeAssistant, entry: HomeSenseConfigEntry, entity_id: str) -> None:
    if (registry := er.async_get(hass)).async_is_registered(entity_id):
        registry.async_remove(entity_id)
    if hass.services.has_service("recorder", "purge_entities"):
        purge = hass.services.async_call("recorder", "purge_entities", {ATTR_ENTITY_ID: entity_id})
        entry.async_create_task(hass, purge)
