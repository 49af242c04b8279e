"""Hidden: who lives in a home and what they like. Strengths are in steps of the scales in sensors.py."""

from dataclasses import dataclass, replace
from random import Random

from .seen import Nudge

DAYS = 42
TICKS_AN_HOUR = 12
TICKS_A_DAY = 24 * TICKS_AN_HOUR
EVENING = 17 * TICKS_AN_HOUR
ROOMS = ("living_room", "kitchen", "study")
NOT_AGREED = "Cleo"

# What someone may want for each cause. The first is the obvious one, and the likeliest.
REMEDIES = {
    "dark": (Nudge("light", "bright"), Nudge("sound", "upbeat")),
    "glare": (Nudge("light", "dim"), Nudge("light", "warm")),
    "hot": (Nudge("temperature", "cooler"), Nudge("temperature", "breeze"), Nudge("light", "cool")),
    "cold": (Nudge("temperature", "warmer"), Nudge("light", "warm")),
    "noise": (Nudge("sound", "quieter"), Nudge("sound", "calm"), Nudge("light", "dim")),
    "late": (Nudge("light", "dim"), Nudge("sound", "calm"), Nudge("temperature", "cooler")),
    "stress": (Nudge("sound", "calm"), Nudge("light", "warm"), Nudge("temperature", "breeze")),
    "tension": (Nudge("light", "warm"), Nudge("sound", "calm"), Nudge("temperature", "breeze")),
    "joy": (Nudge("sound", "upbeat"), Nudge("light", "bright")),
}
OBVIOUS_WEIGHT = 1.3
WANTS_NOTHING = 0.35
SENSITIVE = 0.8
SHARES_THE_HABIT = 0.75
EVENING_DIFFERS = 0.2
REVERSAL_DAYS = ((15, 20), (23, 28))  # For the first resident, and the second.


@dataclass(frozen=True, slots=True)
class Taste:
    """How strong a cause must be for someone to mind it, and what they then want. None is to be left alone."""

    threshold: float
    drift: float  # Of the threshold, over the whole run.
    by_day: Nudge | None
    by_evening: Nudge | None


@dataclass(frozen=True, slots=True)
class Reversal:
    """From this tick a resident wants a nudge of another modality for a cause, and rejects the old one."""

    resident: str
    cause: str
    tick: int
    nudge: Nudge


@dataclass(frozen=True, slots=True)
class Resident:
    """Someone who has agreed."""

    name: str
    tastes: dict[str, Taste]
    resting: tuple[float, float, float] | None  # Heart rate, variability and stress, if they have a wearable.
    answers: float  # The chance that they say what they thought of a nudge.
    moods: frozenset[int]  # Ticks at which they reject everything.
    reversal: Reversal | None = None

    def minds(self, cause: str, strength: float, tick: int) -> bool:
        """Whether this much of a cause is a need of theirs."""
        taste = self.tastes[cause]
        return strength > taste.threshold + taste.drift * tick / (DAYS * TICKS_A_DAY)

    def wants(self, cause: str, tick: int) -> Nudge | None:
        """The one nudge that they welcome for a cause, moods apart."""
        if self.reversal and self.reversal.cause == cause and tick >= self.reversal.tick:
            return self.reversal.nudge
        taste = self.tastes[cause]
        return taste.by_evening if tick % TICKS_A_DAY >= EVENING else taste.by_day


@dataclass(frozen=True, slots=True)
class Household:
    """Two residents, and how often their home gives each cause."""

    residents: tuple[Resident, ...]
    causes: dict[str, float]
    shares_talk: bool
    study_lacks: str  # A modality that it has no device for.


def chance(rng: Random, of: float) -> bool:
    """True this often."""
    return rng.random() < of


def household(seed: int) -> Household:
    """The household of a seed."""
    rng = Random(f"household {seed}")  # noqa: S311
    climate = rng.choice(("hot", "cold"))
    light = rng.choice(("dark", "glare"))
    causes = {climate: 1.0, light: 1.0, "noise": 1.0, "stress": 1.0}
    shares_talk = chance(rng, 0.75)
    if shares_talk:
        causes |= {"tension": 1.5, "joy": 1.0}
    # A set number, so that no household wants everything changed, or nothing.
    let_be = set(rng.sample((climate, light, "noise", "stress", "late"), 2))
    let_be.add(rng.choice(("tension", "joy", "neither")))
    habits = {cause: None if cause in let_be else _remedy(rng, cause) for cause in REMEDIES}
    pair = [_resident(rng, "Ada", habits, wearable=True), _resident(rng, "Bram", habits, wearable=chance(rng, 0.5))]
    # Every home has a standing disagreement, besides those that come by chance.
    sore = rng.choice([cause for cause in (climate, light, "noise") if cause not in let_be])
    for resident, nudge in zip(pair, rng.sample(REMEDIES[sore], 2), strict=True):
        resident.tastes[sore] = replace(resident.tastes[sore], by_day=nudge, by_evening=nudge)
    residents = tuple(_reversed(rng, one, causes, days) for one, days in zip(pair, REVERSAL_DAYS, strict=True))
    return Household(residents, causes, shares_talk, rng.choice(("sound", "temperature")))


def _wish(rng: Random, cause: str) -> Nudge | None:
    return None if chance(rng, WANTS_NOTHING) else _remedy(rng, cause)


def _remedy(rng: Random, cause: str) -> Nudge:
    remedies = REMEDIES[cause]
    return rng.choices(remedies, [OBVIOUS_WEIGHT] + [1] * (len(remedies) - 1))[0]


def _resident(rng: Random, name: str, habits: dict[str, Nudge | None], *, wearable: bool) -> Resident:
    tastes = {}
    for cause, habit in habits.items():
        by_day = habit if chance(rng, SHARES_THE_HABIT) else _wish(rng, cause)
        by_evening = _wish(rng, cause) if chance(rng, EVENING_DIFFERS) else by_day
        threshold = (-1 if chance(rng, SENSITIVE) else 1) * rng.uniform(0.6, 1.1)
        tastes[cause] = Taste(threshold, rng.uniform(-0.4, 0.4), by_day, by_evening)
    moods: set[int] = set()
    for day in range(DAYS):
        if chance(rng, 1 / 7):
            start = day * TICKS_A_DAY + rng.randrange(7 * TICKS_AN_HOUR, 20 * TICKS_AN_HOUR)
            moods.update(range(start, start + rng.randint(2, 4) * TICKS_AN_HOUR))
    resting = (rng.uniform(54, 84), rng.uniform(28, 80), rng.uniform(10, 42))
    return Resident(name, tastes, resting if wearable else None, rng.uniform(0.55, 0.8), frozenset(moods))


def _reversed(rng: Random, resident: Resident, causes: dict[str, float], days: tuple[int, int]) -> Resident:
    # Only a cause that they often meet alone, and mind, gives a fair chance to notice. The new wish is never the
    # obvious one, which a fixed rule would follow without noticing anything.
    swaps = [
        (cause, old, new)
        for cause in causes
        if cause not in {"tension", "joy"} and (cause != "stress" or resident.resting)
        for old in REMEDIES[cause]
        for new in REMEDIES[cause][1:]
        if new.modality != old.modality
    ]
    cause, old, new = rng.choice([swap for swap in swaps if resident.tastes[swap[0]].by_day == swap[1]] or swaps)
    taste = resident.tastes[cause]
    tastes = resident.tastes | {cause: Taste(-abs(taste.threshold), taste.drift, old, old)}
    reversal = Reversal(resident.name, cause, rng.randint(*days) * TICKS_A_DAY, new)
    return replace(resident, tastes=tastes, reversal=reversal)
