"""Hidden: who is where, what befalls the room, and which points are scored. No decision can change any of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from .household import DAYS, ROOMS, TICKS_A_DAY, TICKS_AN_HOUR, Household, Resident, chance
from .seen import SETTINGS, Activity

# Hours in which rooms may be occupied, all outside the usual quiet hours of 22:00 to 07:00.
STAYS = ((7, 8.75), (10, 12), (13, 15), (17, 18.75), (19, 20.5), (20.75, 22))
LATE_FROM, LATE_MIDDLE = 20.75 * TICKS_AN_HOUR, 21.25 * TICKS_AN_HOUR
AT_HOME, TOGETHER, VISITED, DEVICE_DOWN = 0.8, 0.35, 0.02, 0.01
STUDY_IN_USE = 0.5
AT_EASE = -2.2  # The strength of every cause when nothing is the matter.
MILD, PASSING = 0.55, 0.12
SLOW_CAUSES = frozenset({"hot", "cold", "stress"})

# A spell is decided in its first three points. Scoring every point would mostly reward abstaining in a quiet room.
OPENING = 3
LATE_OPENS = 4  # Points into the last stay: 21:05.
SCORED_OPENING, SCORED_OTHERWISE = 1.0, 0.02


@dataclass(frozen=True, slots=True)
class Spell:
    """A stretch of one cause in one room. It is a need only for those who mind it."""

    id: int
    cause: str
    start: int
    peak: float
    whose: str | None  # Stress is one person's.

    def strength(self, tick: int) -> float:
        """How strong the cause is if nobody does anything."""
        if self.cause == "late":
            return (tick % TICKS_A_DAY - LATE_MIDDLE) / 3
        if tick == self.start and self.cause in SLOW_CAUSES:
            return AT_EASE + 0.85 * (self.peak - AT_EASE)
        return self.peak


@dataclass(frozen=True, slots=True)
class Moment:
    """One occupied room at one tick."""

    tick: int
    room: str
    residents: tuple[Resident, ...]
    visited: bool  # By someone who has not agreed.
    available: frozenset[str]
    activity: Activity
    spell: Spell | None
    scored: bool


def diary(seed: int, home: Household) -> list[Moment]:
    """Every decision point of a household, in time order."""
    rng = Random(f"diary {seed}")  # noqa: S311
    moments: list[Moment] = []
    for day in range(DAYS):
        for hours in STAYS:
            first, last = (day * TICKS_A_DAY + round(hour * TICKS_AN_HOUR) for hour in hours)
            here = tuple(resident for resident in home.residents if chance(rng, AT_HOME))
            groups = [here] if here and chance(rng, TOGETHER) else [(resident,) for resident in here]
            rooms = rng.sample(ROOMS if chance(rng, STUDY_IN_USE) else ROOMS[:2], len(groups))
            for group, room in zip(groups, rooms, strict=True):
                moments += _stay(rng, home, room, group, range(first, last))
    return sorted(moments, key=lambda moment: (moment.tick, moment.room))


def _stay(rng: Random, home: Household, room: str, group: tuple[Resident, ...], ticks: range) -> Iterator[Moment]:
    visited = chance(rng, VISITED)
    lacks = home.study_lacks if room == "study" else None
    available = frozenset(one for one in SETTINGS if one != lacks and not chance(rng, DEVICE_DOWN))
    for stretch, spell in _stretches(rng, home, room, group, ticks):
        activity = _activity(rng, room, spell, company=len(group) > 1 or visited)
        for tick in stretch:
            # The late hour creeps up, so that its opening is around the usual time to wind down.
            late = spell is not None and spell.cause == "late"
            opening = spell is not None and 0 <= tick - spell.start - (LATE_OPENS if late else 0) < OPENING
            scored = chance(rng, SCORED_OPENING if opening else SCORED_OTHERWISE)
            yield Moment(tick, room, group, visited, available, activity, spell, scored)


def _stretches(
    rng: Random, home: Household, room: str, group: tuple[Resident, ...], ticks: range
) -> Iterator[tuple[range, Spell | None]]:
    def spell(cause: str, start: int, peak: float, whose: str | None = None) -> Spell:
        return Spell(start * len(ROOMS) + ROOMS.index(room), cause, start, peak, whose)

    if ticks.start % TICKS_A_DAY >= LATE_FROM:
        yield ticks, spell("late", ticks.start, 0)
        return
    wearers = [resident.name for resident in group if resident.resting]
    # A need that no sensor in this home could ever show is left out.
    possible = {"stress": bool(wearers), "tension": len(group) > 1, "joy": len(group) > 1}
    causes = {cause: weight for cause, weight in home.causes.items() if possible.get(cause, True)}
    tick = ticks.start
    while tick < ticks.stop:
        start = tick + rng.randint(2, 6)
        if start + OPENING >= ticks.stop:
            yield range(tick, ticks.stop), None
            return
        yield range(tick, start), None
        tick = min(ticks.stop, start + (rng.randint(1, 2) if chance(rng, PASSING) else rng.randint(6, 12)))
        cause = rng.choices(list(causes), list(causes.values()))[0]
        peak = rng.gauss(0, 0.35) if chance(rng, MILD) else rng.gauss(2, 0.45)
        yield range(start, tick), spell(cause, start, peak, rng.choice(wearers) if cause == "stress" else None)


def _activity(rng: Random, room: str, spell: Spell | None, *, company: bool) -> Activity:
    cause = spell.cause if spell else None
    if cause in {"tension", "joy"}:
        return "talk"
    options: list[Activity] = ["none", "none"]
    if company:
        options += ["talk", "talk"]
    # People do not mind the din of their own cooking, nor the dark in which they watch a film.
    if room == "kitchen" and cause != "noise":
        options += ["cooking", "water"]
    if room == "living_room" and cause not in {"dark", "glare"}:
        options.append("media")
    return rng.choice(options)
