"""Which sensor, such as Bermuda's or ESPresense's, says what room a resident is in. Each chooses their own."""

from typing import Final

from homeassistant.const import EVENT_STATE_CHANGED, Platform
from homeassistant.core import Event, EventStateChangedData, HomeAssistant, State, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.storage import Store

from .areas import area_named
from .const import DOMAIN
from .coordinator import HomeSenseConfigEntry

MOST_OFFERED: Final = 50


class RoomSensors:
    """The choices, by resident, and the sensors on offer: those that have been seen to name an area."""

    def __init__(self, hass: HomeAssistant, entry: HomeSenseConfigEntry) -> None:
        self._hass, self._entry = hass, entry
        self._store = Store[dict[str, str]](hass, 1, f"{DOMAIN}.room_sensors")
        self.chosen: dict[str, str] = {}
        self.offered: set[str] = set()

    async def start(self) -> None:
        """Load the choices, and follow the sensors for as long as the entry is loaded."""
        hass, entry = self._hass, self._entry
        self.chosen = await self._store.async_load() or {}
        for state in hass.states.async_all(Platform.SENSOR):
            self._offer(state)
        entry.async_on_unload(hass.bus.async_listen(EVENT_STATE_CHANGED, self._changed))
        entry.async_on_unload(hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, self._renamed))
        entry.async_on_unload(entry.runtime_data.async_add_listener(self._drop_the_forgotten))

    @callback
    def choose(self, resident_id: str, entity_id: str | None) -> None:
        """Keep a resident's choice."""
        self._keep({who: sensor for who, sensor in (self.chosen | {resident_id: entity_id}).items() if sensor})
        self._entry.runtime_data.async_update_listeners()

    def _keep(self, chosen: dict[str, str]) -> None:
        if chosen != self.chosen:
            self.chosen = chosen
            self._entry.async_create_task(self._hass, self._store.async_save(chosen))

    def _offer(self, state: State) -> bool:
        if state.entity_id in self.offered or len(self.offered) >= MOST_OFFERED:
            return False
        entity = er.async_get(self._hass).async_get(state.entity_id)
        # Our own would feed the engine its own guess.
        if (entity and entity.platform == DOMAIN) or not area_named(self._hass, state):
            return False
        self.offered.add(state.entity_id)
        return True

    @callback
    def _changed(self, event: Event[EventStateChangedData]) -> None:
        if (state := event.data["new_state"]) and state.domain == Platform.SENSOR and self._offer(state):
            self._entry.runtime_data.async_update_listeners()

    @callback
    def _renamed(self, event: Event[er.EventEntityRegistryUpdatedData]) -> None:
        if event.data["action"] == "update" and (old := event.data.get("old_entity_id")):
            self.offered.discard(old)
            for resident_id in [who for who, sensor in self.chosen.items() if sensor == old]:
                self.choose(resident_id, event.data["entity_id"])

    @callback
    def _drop_the_forgotten(self) -> None:
        if (residents := self._entry.runtime_data.residents) is not None:
            self._keep({who: sensor for who, sensor in self.chosen.items() if who in residents})
