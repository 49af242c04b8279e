"""One room: what is usual in it, which is stored, and what is going on in it, which is not."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

from homesense.ambience.deciding import perceiving
from homesense.ambience.deciding.contexts import TALK
from homesense.ambience.deciding.spells import Source, Spell, carried_on
from homesense.ambience.deciding.tastes import Tastes
from homesense.ambience.deciding.usual import Usual
from homesense.domain.ambience import ROUND, Doing, Nudge, Scene
from homesense.domain.decisions import Cue

# One round may be missed without starting afresh.
_UNBROKEN = 2.5 * ROUND.total_seconds()
# A room that has no light sensor is not blind. One whose sensor has been gone for a day has none.
_MISSED_FOR = 86_400
_SENSED = (Cue.DARK, Cue.HOT, Cue.NOISE)
_CAUSED_BY = {Cue.DARK: Nudge.DIM, Cue.GLARE: Nudge.BRIGHT}


@dataclass
class Room:
    """Times are Unix times. `sensed` is when each of its signals could last be trusted."""

    usual: dict[str, Usual] = field(default_factory=dict)
    sensed: dict[Cue, float] = field(default_factory=dict)
    touched: float | None = None
    set_by_hand: dict[Nudge, float] = field(default_factory=dict)
    seen: float | None = None
    heard: tuple[Doing, float] | None = None
    spells: dict[Source, Spell] = field(default_factory=dict)
    blind: bool = False

    def unbroken(self, now: float) -> bool:
        """Whether a round follows on from the last."""
        return self.seen is not None and 0 < now - self.seen <= _UNBROKEN

    def notice_hands(self, scene: Scene) -> None:
        """Remember what people set."""
        for change in sorted(scene.by_hand, key=lambda each: each.at.timestamp()):
            self.touched = min(change.at.timestamp(), scene.at.timestamp())
            if change.nudge:
                self.set_by_hand[change.nudge] = self.touched

    def unmeant(self, people: Collection[str]) -> list[Spell]:
        """The spells of those who are there. A room that went dark as someone dimmed it is as they want it."""
        return [
            each
            for each in self.spells.values()
            if not each.explained and set(each.whose) <= set(people) and not self._meant(each)
        ]

    def look(self, scene: Scene, people: Mapping[str, Tastes]) -> None:
        """Take in one round, and learn the room's and the wearers' baselines from it."""
        now = scene.at.timestamp()
        if not self.unbroken(now):
            self.look_away()
        if scene.doing is not Doing.UNKNOWN:
            self.heard = scene.doing, now
        doing = self.heard[0] if self.heard and now - self.heard[1] <= _UNBROKEN else Doing.UNKNOWN
        found = perceiving.room_levels(scene, doing, self.usual)
        levels = {(cue, tuple(sorted(people)) if cue in TALK else ()): level for cue, level in found.items()}
        for person in scene.people:
            tastes = people[person.id]
            levels[Cue.STRESS, (person.id,)] = perceiving.stress_level(person, doing, tastes.usual)
            tastes.usual = perceiving.usual_for_wearer(person, doing, tastes.usual)
        self.usual = perceiving.usual_in_room(scene, doing, self.usual)
        self.spells, self.seen = carried_on(self.spells, levels, doing, now), now
        self._date_talk(scene, now)
        self.sensed |= {cue: now for cue in _SENSED if found[cue] is not None}
        expected = [cue for cue, at in self.sensed.items() if abs(now - at) < _MISSED_FOR]
        self.blind = not expected or any(found[cue] is None for cue in expected)

    def look_away(self) -> None:
        """Forget what was going on."""
        self.seen, self.heard, self.spells = None, None, {}

    def _meant(self, spell: Spell) -> bool:
        at = self.set_by_hand.get(_CAUSED_BY[spell.cue]) if spell.cue in _CAUSED_BY else None
        return at is not None and 0 <= spell.began - at <= _UNBROKEN

    def _date_talk(self, scene: Scene, now: float) -> None:
        """Talk is read only after it has ended, and soon goes stale, so its spell dates from then."""
        for source, spell in self.spells.items():
            if spell.cue in TALK and spell.began == now and (measure := getattr(scene.talk, spell.cue, None)):
                self.spells[source] = replace(spell, began=now - max(measure.age, 0))
