"""Tell our own changes from a person's and from another automation's. To either, a nudge gives way."""

from collections import deque
from collections.abc import Mapping
from enum import Enum, auto
import time
from typing import Final

from homeassistant.components.media_player import MediaPlayerState
from homeassistant.core import Context, Event, EventStateChangedData, HomeAssistant, State, callback

from ..callers import CALLERS
from ..state import Json
from . import dials
from .holds import Hold, Holds

MOST_WAITING: Final = 100
# A slider that is dragged, or a group of lights, is one wish.
ONE_WISH_SECONDS: Final = 60
# Less of a step than this shows no wish for more or less.
PLAIN_WISH: Final = 1 / 3


class Actor(Enum):
    """Who changed a device. A wall switch, a remote and a device's own late report all come with no name."""

    OURSELVES = auto()
    USER = auto()
    AUTOMATION = auto()
    UNNAMED = auto()


class Hands:
    """Watches the chosen devices, and those that are still held."""

    def __init__(self, hass: HomeAssistant, holds: Holds) -> None:
        self.rooms: Mapping[str, str] = {}
        """The room of each chosen device, where ambience is on."""
        self._hass, self._holds = hass, holds
        self._touched: dict[str, float] = {}
        self._wishes: deque[tuple[str, str, str | None, float]] = deque(maxlen=MOST_WAITING)
        self._undone: deque[str] = deque(maxlen=MOST_WAITING)

    def touched(self, entity: str) -> float | None:
        """The seconds since someone else set a device."""
        return time.monotonic() - self._touched[entity] if entity in self._touched else None

    def take_wishes(self, room: str) -> list[Json]:
        """What people have set in a room since this was last asked."""
        found = [each for each in self._wishes if each[0] == room]
        for each in found:
            self._wishes.remove(each)
        return [{"modality": kind, "nudge": nudge, "age": time.monotonic() - at} for _, kind, nudge, at in found]

    def take_undone(self) -> list[str]:
        """The nudges that people have undone since this was last asked."""
        undone = sorted(set(self._undone))
        self._undone.clear()
        return undone

    @callback
    def matters(self, change: EventStateChangedData) -> bool:
        """Whether a change is one to look at."""
        return change["entity_id"] in self.rooms or bool(self._holds.on(change["entity_id"]))

    async def changed(self, event: Event[EventStateChangedData]) -> None:
        """Let go of whatever someone else has set."""
        old, new = event.data["old_state"], event.data["new_state"]
        if new is None or not dials.available(new):
            return
        actor = await self._actor(new.context)
        old = old if old and dials.available(old) else None
        before, after = dials.read(self._hass, old), dials.read(self._hass, new)
        sounding = next((each for each in self._holds.on(new.entity_id) if each.media), None)
        if sounding and old:
            self._follow_sound(sounding, old, new, actor)
        elif old and actor is not Actor.OURSELVES and new.domain != "fan" and _switched(old, new):
            self._touch(new)
        for dial, setting in after.items():
            was = (
                before[dial].value if old and dial in before and (old.state == new.state or dial != "target") else None
            )
            self._follow_dial(new, dial, was, setting.value, actor)
        for dial in before.keys() - after.keys():
            self._lose_dial(new, dial, actor)
        self._holds.put_back_due()

    async def _actor(self, context: Context) -> Actor:
        if self._holds.turner.made(context):
            return Actor.OURSELVES
        if context.user_id:
            return Actor.USER
        # A run that a timer began has no parent.
        automatic = context.parent_id or (await self._hass.data[CALLERS].behind(context)).automation
        return Actor.AUTOMATION if automatic else Actor.UNNAMED

    def _follow_dial(self, state: State, name: str, was: float | None, value: float, actor: Actor) -> None:
        dial, stack = dials.DIALS[name], self._holds.on(state.entity_id, name)
        named, moved = actor in (Actor.USER, Actor.AUTOMATION), 0.0 if was is None else value - was
        if not stack:
            if actor is not Actor.OURSELVES and abs(moved) > (0 if named else dial.slack):
                self._wish(state, name, moved, actor)
            return
        top = stack[-1]
        if top.explains(value) and not (named and moved):
            return
        if actor is Actor.OURSELVES and top.moving and abs(value - top.value) < dial.step / 2:
            top.value = value  # The device has coarser steps than we asked for.
            return
        if not (top.due or top.media) and moved * (top.value - top.start) < 0:
            self._undo(state, top, actor)
        elif moved:
            self._wish(state, name, moved, actor)
        # Our sound must still be stopped, at whatever volume they like.
        self._holds.let_go([each for each in stack if not each.media])
        for each in self._holds.on(state.entity_id, name):
            each.start = each.value = value
            self._holds.save()

    def _lose_dial(self, state: State, dial: str, actor: Actor) -> None:
        stack = self._holds.on(state.entity_id, dial)
        if not dials.in_use(state):
            # It would come on again as the nudge left it, so it is put back then.
            self._holds.end(lambda each: each in stack)
        elif actor is not Actor.OURSELVES:
            self._touch(state)
            self._holds.let_go([each for each in stack if not each.media])

    def _follow_sound(self, hold: Hold, old: State, new: State, actor: Actor) -> None:
        assert hold.media
        programme, playing = dials.programme(new, hold.media), new.state == MediaPlayerState.PLAYING
        named = actor in (Actor.USER, Actor.AUTOMATION)
        if actor is Actor.OURSELVES or (hold.moving and not hold.due and not named):
            if playing:
                hold.programme = programme
                self._holds.save()
        elif playing and hold.programme is None and not named:
            hold.programme = programme  # It was slow to start.
        elif playing and (programme != hold.programme or (named and _title(old) != _title(new))):
            self._undo(new, hold, actor)
            self._holds.let_go(self._holds.on(new.entity_id))
        elif new.state != old.state and new.state in (MediaPlayerState.PAUSED, *dials.RESTING):
            # One that falls idle with no name may simply have come to its end.
            if named or new.state == MediaPlayerState.PAUSED:
                self._undo(new, hold, actor)
            hold.media = None
            self._holds.end(lambda each: each.entity == new.entity_id)

    def _touch(self, state: State) -> None:
        self._touched[state.entity_id] = time.monotonic()

    def _undo(self, state: State, hold: Hold, actor: Actor) -> None:
        self._note(state, None, actor)
        if actor is not Actor.AUTOMATION and not hold.due:
            self._undone.append(hold.nudge)

    def _wish(self, state: State, name: str, moved: float, actor: Actor) -> None:
        dial = dials.DIALS[name]
        way = dial.up if moved > 0 else dial.down
        self._note(state, way if abs(moved) >= dial.step * PLAIN_WISH else None, actor)

    def _note(self, state: State, nudge: str | None, actor: Actor) -> None:
        self._touch(state)
        if actor is not Actor.AUTOMATION and (room := self.rooms.get(state.entity_id)):
            wish, now = (room, dials.MODALITIES[state.domain], nudge), time.monotonic()
            if not any(each[:3] == wish and now - each[3] < ONE_WISH_SECONDS for each in self._wishes):
                self._wishes.append((*wish, now))


def _switched(old: State, new: State) -> bool:
    # A player passes through several states from one track to the next.
    return dials.in_use(old) != dials.in_use(new) if new.domain == "media_player" else old.state != new.state


def _title(state: State) -> tuple[object, object]:
    return state.attributes.get("media_content_id"), state.attributes.get("media_title")
