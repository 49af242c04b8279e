"""Turn signals into levels. At 0 all is as usual, and at 1 most people mind. None is not known."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import isfinite, log
from statistics import median

from homesense.ambience.deciding.usual import Usual, with_reading
from homesense.domain.ambience import Doing, Measure, Occupant, Scene
from homesense.domain.decisions import Cue
from homesense.domain.nudging import SENSORS

# Three rounds. By then the room may be quite another.
STALE_SECONDS = 15 * 60
POOR_QUALITY = 0.4
_MORNING, _EVENING, _LATE, _NIGHT_ENDS = (6, 9), 17, 21, 4
# The clock is never in doubt, but only some people mind the hour.
_BY_THE_CLOCK = 1.2
_HIGHEST = 4.0


@dataclass(frozen=True)
class _Sense:
    """Sensors and homes differ, so a room is judged against its own usual, as long as that is within `bearable`."""

    possible: tuple[float, float]
    assumed: float
    bearable: tuple[float, float]
    least_spread: float


# Light is in natural logarithms of lux, as the eye has it.
_SENSES = {
    "lux": _Sense((0, 200_000), log(250), (log(30), log(1000)), 0.1),
    "evening_lux": _Sense((0, 200_000), log(200), (log(20), log(500)), 0.1),
    "temperature": _Sense((-20, 60), 22, (19, 25), 0.3),
    "noise": _Sense((0, 140), 45, (35, 55), 1.5),
    "lively_noise": _Sense((0, 140), 60, (35, 70), 1.5),
}
# How far from the usual is level 1: two fifths of the light, three times it, 2.5 °C, 12 dB. Rounded from the
# simulated tuning households, and only a start, since each resident's own threshold is learned.
_SPANS = {
    Cue.DARK: ("lux", -log(2.5)),
    Cue.GLARE: ("lux", log(3)),
    Cue.HOT: ("temperature", 2.5),
    Cue.COLD: ("temperature", -2.5),
    Cue.NOISE: ("noise", 12.0),
}
_ORDINARY_TALK, _TALK_SPAN = 0.15, 0.3
# As shares of the wearer's own usual, so that the unit does not matter. Variability falls under stress.
_VITALS = {"heart_rate": 0.14, "variability": -0.18, "stress": 0.65}
_LEAST_VITAL_SPREAD = 0.03
_BEYOND_OWN_SPREAD = 2
_HIGHEST_VITAL = 10_000
_AT_WORK = frozenset({Doing.COOKING, Doing.WATER})
_EXPLAINED_BY = {Cue.NOISE: _AT_WORK, Cue.DARK: frozenset({Doing.MEDIA})}

Levels = dict[Cue, float | None]


def is_evening(hour: float) -> bool:
    """Wishes and the usual light are kept apart for the day and the evening."""
    return not _NIGHT_ENDS <= hour < _EVENING


def trusted(measure: Measure | None) -> float | None:
    """A value, unless it is missing, stale, poor or no number."""
    if measure is None or not isfinite(measure.value):
        return None
    return measure.value if measure.quality >= POOR_QUALITY and measure.age < STALE_SECONDS else None


def explained(cue: Cue, doing: Doing) -> bool:
    """Whether people mean it so: the din of cooking, the dark of a film."""
    return doing in _EXPLAINED_BY.get(cue, ())


def room_levels(scene: Scene, doing: Doing, usual: Mapping[str, Usual]) -> Levels:
    """Every context but stress. Talk that is not shared has no level at all."""
    levels: Levels = {}
    for cue, (name, span) in _SPANS.items():
        value, key = _reading(scene, name), _key(scene, doing, name)
        sense, own = _SENSES[key], usual.get(key)
        middle = min(max(own.middle, sense.bearable[0]), sense.bearable[1]) if own and own.known else sense.assumed
        levels[cue] = None if value is None else _capped((value - middle) / span)
    occasions = {
        Cue.LATE: scene.hour > _LATE or scene.hour < _NIGHT_ENDS,
        Cue.MORNING: _MORNING[0] <= scene.hour < _MORNING[1],
        Cue.COOKING: doing is Doing.COOKING,
        Cue.MEDIA: doing is Doing.MEDIA,
    }
    levels |= {cue: _BY_THE_CLOCK * holds for cue, holds in occasions.items()}
    if (talk := scene.talk) and set(talk.among) == {each.id for each in scene.people}:
        for cue, value in ((Cue.TENSION, trusted(talk.tension)), (Cue.JOY, trusted(talk.joy))):
            levels[cue] = None if value is None else _capped((value - _ORDINARY_TALK) / _TALK_SPAN)
    return levels


def usual_in_room(scene: Scene, doing: Doing, usual: Mapping[str, Usual]) -> dict[str, Usual]:
    """The room's usual, after this scene. A film or a kettle says nothing of it."""
    after = dict(usual)
    for name in SENSORS:
        meant = any(explained(cue, doing) for cue, (sensed, _) in _SPANS.items() if sensed == name)
        if not meant and (value := _reading(scene, name)) is not None:
            # It starts from an ordinary room, in case the first hours are not.
            sense = _SENSES[key := _key(scene, doing, name)]
            after[key] = with_reading(
                after.get(key, Usual(sense.assumed, sense.least_spread)), value, sense.least_spread
            )
    return after


def stress_level(person: Occupant, doing: Doing, usual: Mapping[str, Usual]) -> float | None:
    """The middle one of a wearable's signals, each against the wearer's own baseline. Of two, the lower."""
    levels = []
    for name, value in _vitals(person, doing).items():
        if (own := usual.get(name)) and own.known:
            share = _VITALS[name]
            span = max(abs(share) * own.middle, _BEYOND_OWN_SPREAD * own.spread)
            levels.append(_capped((value - own.middle) / span * (1 if share > 0 else -1)))
    if not levels:
        return None
    return median(levels) if len(levels) % 2 else min(levels)


def usual_for_wearer(person: Occupant, doing: Doing, usual: Mapping[str, Usual]) -> dict[str, Usual]:
    """A wearer's baselines, after this scene."""
    fresh = _vitals(person, doing).items()
    return {**usual, **{name: with_reading(usual.get(name), now, _LEAST_VITAL_SPREAD * now) for name, now in fresh}}


def _vitals(person: Occupant, doing: Doing) -> dict[str, float]:
    """Work raises the pulse. A watch that is off the wrist gives zero or less."""
    values = {name: trusted(getattr(person, name)) for name in _VITALS if name != "heart_rate" or doing not in _AT_WORK}
    return {name: value for name, value in values.items() if value is not None and 0 < value < _HIGHEST_VITAL}


def _reading(scene: Scene, name: str) -> float | None:
    value, (lowest, highest) = trusted(getattr(scene, name)), _SENSES[name].possible
    if value is None or not lowest <= value <= highest:
        return None
    return log(max(value, 1)) if name == "lux" else value


def _key(scene: Scene, doing: Doing, name: str) -> str:
    """Lamps are not daylight, and a conversation or a film is not a din."""
    if name == "noise" and doing in {Doing.TALK, Doing.MEDIA}:
        return "lively_noise"
    return "evening_lux" if name == "lux" and is_evening(scene.hour) else name


def _capped(level: float) -> float:
    return min(max(level, 0), _HIGHEST)
