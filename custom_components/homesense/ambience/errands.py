"""What the engine asks for: to look at the rooms, and to act. Nothing is done on its word alone."""

from collections import defaultdict, deque
from dataclasses import asdict
import time
from typing import Final

from homeassistant.components.media_player import MediaPlayerState
from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..coordinator import HomeSenseConfigEntry, HomeSenseCoordinator
from ..state import Household, Json
from . import dials, groups, sensing
from .choosing import suits
from .hands import Hands
from .holds import Hold, Holds

AMBIENCE: Final[HassKey[Ambience]] = HassKey(f"{DOMAIN}_ambience")
# A little under the engine's own, as the two clocks are read at different moments.
APART_SECONDS = 3 * 60.0
HANDS_OFF_SECONDS = 29 * 60.0
MOST_A_DAY: Final = 96  # Two days' highest limit, since any 24 hours reach into two.
DAY_SECONDS: Final = 86_400


def rooms_on(coordinator: HomeSenseCoordinator) -> dict[str, Json]:
    """The choices of each room in which something may be done just now."""
    household = coordinator.data
    if household.paused or not coordinator.last_update_success:
        return {}
    listening = {room.id for room in household.rooms.values() if room.mode != "off"}
    rooms: Json = household.raw.get("ambience", {}).get("rooms", {})
    return {room: each for room, each in rooms.items() if room in listening and each["mode"] != "off"}


class Ambience:
    """It outlasts the entry, since things are to be put back while the engine cannot be reached."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._holds = Holds(hass)
        self._hands = Hands(hass, self._holds)
        self._acted: defaultdict[str, deque[float]] = defaultdict(lambda: deque(maxlen=MOST_A_DAY))
        hass.bus.async_listen(EVENT_STATE_CHANGED, self._hands.changed, self._hands.matters)
        hass.async_create_task(self._holds.load())

    @callback
    def allow(self, rooms: dict[str, Json]) -> None:
        """Watch these rooms' devices, and put back every other."""
        chosen = {device: room for room, each in rooms.items() for device in each["devices"]}
        if chosen != self._hands.rooms:
            self._hands.rooms = chosen
            self._holds.end(lambda hold: chosen.get(hold.entity) != hold.room)

    async def look(self, entry: HomeSenseConfigEntry, request: Json) -> Json:
        """Put back what has ended, and say how the rest stands."""
        hass, holds, on = self._hass, self._holds, rooms_on(entry.runtime_data)
        await holds.loaded.wait()
        holds.end(lambda hold: hold.nudge not in request["keep"])
        worn = {
            each: sensing.measure(hass.states.get(each)) for each in request["wearables"] if each.startswith("sensor.")
        }
        return {
            "rooms": {
                room: self._room(entry.runtime_data.data, room, on[room]["devices"], asked["sensors"])
                for room, asked in request["rooms"].items()
                if room in on
            },
            "wearables": {entity: each for entity, each in worn.items() if each},
            "standing": sorted({each.nudge for each in holds.all if not each.due}),
            "undone": self._hands.take_undone(),
        }

    async def act(self, entry: HomeSenseConfigEntry, request: Json) -> bool:
        """Carry out those of a nudge's commands that are within bounds as things stand here."""
        await self._holds.loaded.wait()
        room, now = request["room"], time.monotonic()
        if (choices := rooms_on(entry.runtime_data).get(room)) is None:
            return False
        acted = self._acted[room]
        if (acted and now - acted[-1] < APART_SECONDS) or (len(acted) == MOST_A_DAY and now - acted[0] < DAY_SECONDS):
            return False
        holds = []
        for command in {each["entity"]: each for each in request["commands"]}.values():
            state = self._usable(entry.runtime_data.data, room, command["entity"])
            if (
                state
                and state.entity_id in choices["devices"]
                and (hold := self._hold(state, request, command, choices))
            ):
                holds.append(hold)
        if holds:
            acted.append(now)
        return bool(holds) and await self._holds.begin(holds)

    def _usable(self, household: Household, room: str, entity: str) -> State | None:
        state = self._hass.states.get(entity)
        return (
            state if state and dials.available(state) and suits(self._hass, household, room, "devices", state) else None
        )

    def _hold(self, state: State, request: Json, command: Json, choices: Json) -> Hold | None:
        name, value = command["dial"], dials.number(command["value"])
        setting, touched = self._settings(state).get(name), self._hands.touched(state.entity_id)
        if setting is None or value is None or (touched is not None and touched < HANDS_OFF_SECONDS):
            return None
        dial, start = dials.DIALS[name], setting["value"]
        media = next((each for each in choices["media"].values() if each["media_content_id"] == command["media"]), None)
        if command["media"]:
            fits = (
                media and dials.plays(state) and not dials.in_use(state) and 0 < value <= min(start, dials.SOFT_VOLUME)
            )
        else:
            fits = (
                abs(value - start) <= dial.step + dial.slack
                and abs(value - (start if setting["origin"] is None else setting["origin"])) <= dial.reach + dial.slack
                and (dial.up and value <= dial.highest if value > start else dial.down and value >= dial.lowest)
                and (name != "volume" or dials.in_use(state))
            )
        fresh = abs(start - command["start"]) <= dial.slack
        return (
            Hold(request["nudge_id"], request["room"], state.entity_id, name, start, value, media)
            if fits and fresh
            else None
        )

    def _settings(self, state: State) -> dict[str, Json]:
        """The dials that are free to be turned."""
        found = {}
        hushed = state.state == MediaPlayerState.PAUSED or state.attributes.get("is_volume_muted")
        for name, setting in ({} if hushed else dials.read(self._hass, state)).items():
            stack = self._holds.on(state.entity_id, name)
            busy = any(each.due or each.moving for each in stack)
            if not busy and groups.as_one(self._hass, state, name, setting.value):
                # Our own sound is counted from the volume at which it began.
                origin = (stack[0].value if stack[0].media else stack[0].start) if stack else None
                found[name] = asdict(setting) | {"origin": origin}
        return found

    def _room(self, household: Household, room: str, devices: list[str], chosen: dict[str, str]) -> Json:
        hass = self._hass
        states = {entity: self._usable(household, room, entity) for entity in devices}
        return {
            "devices": [
                {
                    "entity": entity,
                    "available": state is not None,
                    "on": state is not None and dials.in_use(state),
                    "plays": state is not None and dials.plays(state),
                    "touched": self._hands.touched(entity),
                    "dials": self._settings(state) if state else {},
                }
                for entity, state in states.items()
            ],
            "sensors": sensing.of_room(hass, household, room, chosen, filter(None, states.values())),
            "by_hand": self._hands.take_wishes(room),
        }
