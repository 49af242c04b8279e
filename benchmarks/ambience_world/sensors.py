"""Hidden: how the true state of a room becomes noisy, stale and missing signals."""

from dataclasses import replace
from math import exp, log
from random import Random

from .diary import AT_EASE, Moment
from .household import NOT_AGREED, Household, Resident, chance
from .seen import STEP, Activity, Person, Signal

POOR_QUALITY, STALE_S = 0.4, 900
NOISE = 0.17  # Of a signal of full quality, in steps of its scale.
SKIPS_A_REPORT = 0.04
FAULT = 0.002  # The chance at each point that a room's sensor starts to fail.
WEARABLE_FAULT = 0.008
ACTIVITY_UNKNOWN, ACTIVITY_WRONG = 0.06, 0.02
ACTIVITIES: tuple[Activity, ...] = ("none", "talk", "cooking", "media", "water")
OWN_DIN = {"talk": 0.5, "media": 0.6, "cooking": 2.6, "water": 2.9}

# One step of strength, on each scale.
DECIBELS, DEGREES, LOG_LUX, TALK = 6.0, 1.3, log(1.6), 0.14
BEATS, LOG_VARIABILITY, STRESS_POINTS = 5.0, 0.12, 9.0


def usable(signal: Signal | None) -> bool:
    """Whether a signal is there, fresh and good enough to tell anything."""
    return signal is not None and signal.quality >= POOR_QUALITY and signal.age_s < STALE_S


class Sensors:
    """A home's sensors. Their errors and faults are the same whatever is decided."""

    def __init__(self, seed: int, home: Household) -> None:
        self._rng = Random(f"sensors {seed}")  # noqa: S311
        self._home = home
        self._faults: dict[str, tuple[str, int]] = {}
        self._last: dict[str, tuple[int, Signal]] = {}

    def activity(self, moment: Moment) -> Activity:
        """What the room is heard to be used for."""
        if chance(self._rng, ACTIVITY_UNKNOWN):
            return "unknown"
        return self._rng.choice(ACTIVITIES) if chance(self._rng, ACTIVITY_WRONG) else moment.activity

    def room(self, moment: Moment, rise: dict[str, float]) -> tuple[Signal | None, Signal | None, Signal | None]:
        """Noise, lux and temperature, given how far each cause has risen above ease."""
        din = 45 + DECIBELS * max(rise.get("noise", 0), OWN_DIN.get(moment.activity, 0))
        light = rise.get("glare", 0) - rise.get("dark", 0) - (2.5 if moment.activity == "media" else 0)
        warmth = rise.get("hot", 0) - rise.get("cold", 0)
        return (
            self._read(moment, "noise", din, DECIBELS),
            _from_log(self._read(moment, "lux", log(270) + LOG_LUX * light, LOG_LUX)),
            self._read(moment, "temperature", 22 + DEGREES * warmth, DEGREES),
        )

    def talk(self, moment: Moment, rise: dict[str, float]) -> tuple[Signal | None, Signal | None]:
        """Tension and joy, while people who all consent are talking."""
        if moment.activity != "talk" or moment.visited or not self._home.shares_talk:
            return None, None
        tension, joy = (
            _within(self._read(moment, name, 0.45 + TALK * (AT_EASE + rise.get(name, 0)), TALK, rough=1.4), 1)
            for name in ("tension", "joy")
        )
        return tension, joy

    def people(self, moment: Moment, rise: dict[str, float]) -> tuple[Person, ...]:
        """Everyone in the room."""
        whose = moment.spell.whose if moment.spell else None
        people = tuple(
            self._person(moment, one, rise["stress"] if one.name == whose else 0) for one in moment.residents
        )
        return (*people, Person(NOT_AGREED, agreed=False)) if moment.visited else people

    def _person(self, moment: Moment, resident: Resident, rise: float) -> Person:
        if resident.resting is None:
            return Person(resident.name, agreed=True)
        beats, variability, stress = resident.resting
        # A bad mood shows a little, and being on one's feet raises the pulse alone.
        rise += 0.6 * (moment.tick in resident.moods)
        busy = 2.5 * (moment.activity in {"cooking", "water"})
        state = self._state(resident.name, moment.tick, WEARABLE_FAULT)
        pulse, log_variability, points = (
            self._report(f"{resident.name} {name}", moment.tick, state, value, step * NOISE * 1.8)
            for name, value, step in (
                ("pulse", beats + BEATS * (rise + busy), BEATS),
                ("variability", log(variability) - LOG_VARIABILITY * rise, LOG_VARIABILITY),
                ("stress", stress + STRESS_POINTS * rise, STRESS_POINTS),
            )
        )
        return Person(resident.name, True, pulse, _from_log(log_variability), _within(points, 100))  # noqa: FBT003

    def _read(self, moment: Moment, name: str, value: float, step: float, rough: float = 1) -> Signal | None:
        key = f"{moment.room} {name}"
        return self._report(key, moment.tick, self._state(key, moment.tick, FAULT), value, step * NOISE * rough)

    def _state(self, device: str, tick: int, fails: float) -> str:
        state, until = self._faults.get(device, ("fine", 0))
        if tick < until:
            return state
        if chance(self._rng, fails):
            self._faults[device] = self._rng.choice(("missing", "stuck", "poor")), tick + self._rng.randint(4, 14)
            return self._faults[device][0]
        return "skips" if chance(self._rng, SKIPS_A_REPORT) else "fine"

    def _report(self, key: str, tick: int, state: str, value: float, noise: float) -> Signal | None:
        if state == "missing":
            return None
        if state in {"stuck", "skips"} and key in self._last:
            then, last = self._last[key]
            if state == "stuck" or tick - then == 1:
                return replace(last, age_s=last.age_s + (tick - then) * STEP.total_seconds())
        quality = self._rng.uniform(0.1, 0.35) if state == "poor" else self._rng.uniform(0.65, 1)
        signal = Signal(value + self._rng.gauss(0, 1) * noise / quality, quality, self._rng.uniform(0, 90))
        self._last[key] = tick, signal
        return signal


def _from_log(signal: Signal | None) -> Signal | None:
    return replace(signal, value=exp(signal.value)) if signal else None


def _within(signal: Signal | None, top: float) -> Signal | None:
    return replace(signal, value=min(top, max(0, signal.value))) if signal else None
