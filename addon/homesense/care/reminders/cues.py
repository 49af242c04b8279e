"""Notices the moments that reminders wait for: arriving in a room, an activity, and leaving the house."""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta

from homesense.care.reminders.surroundings import Surroundings
from homesense.care.reminders.timing import CUE_LASTS, Standing
from homesense.domain.activity import Event
from homesense.domain.clock import Period
from homesense.domain.observation import Observation
from homesense.domain.reminders import Cue, Moment
from homesense.dynamics.episodes import episodes_from, is_bathroom
from homesense.dynamics.events import events_from
from homesense.store import events

# These are judgements, not fits.
_NEWS = timedelta(minutes=5)  # A sound that took longer to be heard is no reason to speak now.
_STILL_THERE = timedelta(minutes=30)
_JUST_MADE = timedelta(minutes=10)
_JUST_HOME = timedelta(minutes=10)  # A phone comes home before its owner has parked.
_JUST_HEARD = timedelta(seconds=15)
_OPEN = ("on", "open", "opening")


class Cues:
    """`look` belongs to one thread at a time, and the rest to any."""

    def __init__(self, around: Surroundings) -> None:
        self.rooms: dict[str, str] = {}
        """For each reminder, the room where its cue came, while that is open."""
        self._around = around
        self._seen: dict[str, tuple[str, datetime]] = {}
        self._home: dict[str, bool] = {}
        self._came_home: dict[str, datetime] = {}

    def look(self) -> None:
        """Take note of where everyone is now."""
        house, now = self._around.house, self._around.house.clock()
        with self._around.lists.lock:
            waiting = self._waiting()
            lately = {each.reminder.id for each, _ in waiting if any(map(each.is_open, each.record[-1:]))}
            self.rooms = {key: room for key, room in self.rooms.items() if key in lately}
        everyone = self._around.directory.residents
        self._seen = {who: each for who, each in self._seen.items() if who in everyone}
        for resident in everyone:
            self._follow(resident, now)
            self._watch_door(resident, now)
        if any(cue.moment is Moment.ACTIVITY for _, cue in waiting):
            self._take(events.reported(house.store.record, Period(now - _NEWS, now + _NEWS)))

    def observed(self, observation: Observation) -> None:
        """Take what a clip held."""
        if any(cue.moment is Moment.ACTIVITY for _, cue in self._waiting()):
            self._take(events_from([observation]))

    def door(self, entity: str, state: str, room: str | None) -> None:
        """Take a change of some entity, which may be a door that someone leaves by."""
        around, now = self._around, self._around.house.clock()
        for resident, chosen in around.lists.chosen.items() if state in _OPEN else ():
            place = around.locator.place(resident)
            elsewhere = place and place.room != room and now - place.at < _JUST_HEARD
            arriving = around.is_out(resident) or now - self._came_home.get(resident, now - _JUST_HOME) < _JUST_HOME
            if entity in chosen.doors and not arriving and (around.only_one_home(resident) or not elsewhere):
                self._open(resident, Moment.LEAVING, "", room)

    def _waiting(self, resident: str | None = None) -> list[tuple[Standing, Cue]]:
        found = self._around.lists.of(resident)
        return [(each, cue) for each in found if isinstance(cue := each.reminder.when, Cue) and not each.over]

    def _follow(self, resident: str, now: datetime) -> None:
        if place := self._around.locator.place(resident):
            room, at = self._seen.get(resident, (None, now))
            self._seen[resident] = place.room, now
            if room != place.room or now - at > _STILL_THERE:
                self._open(resident, Moment.ROOM, place.room, place.room)

    def _watch_door(self, resident: str, now: datetime) -> None:
        if (home := self._around.at_home(resident)) is None:
            return
        before, self._home[resident] = self._home.get(resident, home), home
        if home and not before:
            self._came_home[resident] = now
        elif before and not home:
            for standing, cue in self._waiting(resident):
                at_the_door = any(abs(now - each.due) < CUE_LASTS for each in standing.around)
                if cue.moment is Moment.LEAVING and not at_the_door:
                    self._around.ledger.open_cued(standing.reminder.id)

    def _take(self, sensed: Iterable[Event]) -> None:
        around, house = self._around, self._around.house
        recent = [each for each in sensed if house.clock() - each.end < _NEWS and house.gate.keeps(each.room, each)]
        for episode in episodes_from(recent, _bathrooms(around.rooms)):
            for resident in around.directory.residents:
                place = around.locator.place(resident)
                if around.aloud(resident) and (
                    around.only_one_home(resident) or (place and place.room == episode.room)
                ):
                    self._open(resident, Moment.ACTIVITY, episode.activity, episode.room)

    def _open(self, resident: str, moment: Moment, what: str, room: str | None) -> None:
        for standing, cue in self._waiting(resident):
            made = standing.reminder.made
            # Asked for in this very room, it means next time.
            just_made = moment is not Moment.LEAVING and room == made.room and standing.now - made.at < _JUST_MADE
            if (cue.moment, cue.what) == (moment, what) and not just_made:
                with self._around.lists.lock:
                    if self._around.ledger.open_cued(standing.reminder.id):
                        self.rooms = self.rooms | {standing.reminder.id: room or ""}


def _bathrooms(rooms: Mapping[str, str]) -> set[str]:
    return {key for key, name in rooms.items() if is_bathroom(name) or is_bathroom(key)}
