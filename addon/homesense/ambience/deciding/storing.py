"""Memory as JSON. A resident's or a room's part that cannot be read is begun afresh, and the others are kept."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import asdict, astuple
from math import isfinite
from typing import Any, TypeVar

import numpy as np

from homesense.ambience.deciding.belief import Belief, blank
from homesense.ambience.deciding.contexts import CONTEXTS, Chances
from homesense.ambience.deciding.lessons import Lesson, Outcome
from homesense.ambience.deciding.room import Room
from homesense.ambience.deciding.tastes import MOST_RECENT, Stated, Tastes
from homesense.ambience.deciding.usual import Usual
from homesense.domain.ambience import Nudge
from homesense.domain.decisions import Cue

_LOGGER = logging.getLogger(__name__)
_Part = TypeVar("_Part")
Json = Mapping[str, Any]


def of_tastes(tastes: Tastes) -> Json:
    """A resident's part."""
    return {
        "settled": {cue.value: _of_belief(each) for cue, each in tastes.settled.items()},
        "recent": [asdict(each) for each in tastes.recent],
        "stated": [[cue, nudge, each.leaning, list(each.strikes)] for (cue, nudge), each in tastes.stated.items()],
        "usual": _of_usual(tastes.usual),
        "objections": {nudge.value: list(times) for nudge, times in tastes.objections.items()},
        "answers": tastes.answers,
        "answering": tastes.answering and list(tastes.answering),
    }


def of_room(room: Room) -> Json:
    """A room's part."""
    sensed = {cue.value: at for cue, at in room.sensed.items()}
    by_hand = {nudge.value: at for nudge, at in room.set_by_hand.items()}
    return {"usual": _of_usual(room.usual), "sensed": sensed, "touched": room.touched, "set_by_hand": by_hand}


def tastes(part: Json) -> Tastes:
    """From `of_tastes`."""
    answering = part["answering"]
    return Tastes(
        {_context(cue): _belief(_context(cue), each) for cue, each in part["settled"].items()},
        [_lesson(each) for each in part["recent"][-MOST_RECENT:]],
        {
            (_context(cue), Nudge(nudge)): Stated(_number(leaning), tuple(map(int, strikes)))
            for cue, nudge, leaning, strikes in part["stated"]
        },
        _usual(part["usual"]),
        {Nudge(nudge): tuple(map(_number, times)) for nudge, times in part["objections"].items()},
        int(part["answers"]),
        (_number(answering[0]), _number(answering[1])) if answering else None,
    )


def room(part: Json) -> Room:
    """From `of_room`."""
    sensed = {_context(cue): _number(at) for cue, at in part["sensed"].items()}
    by_hand = {Nudge(nudge): _number(at) for nudge, at in part["set_by_hand"].items()}
    return Room(_usual(part["usual"]), sensed, _maybe(part["touched"]), by_hand)


def readable(parts: Mapping[str, Json], read: Callable[[Json], _Part]) -> dict[str, _Part]:
    """Those that can be read."""
    found = {}
    for name, part in parts.items():
        try:
            found[name] = read(part)
        except (LookupError, TypeError, ValueError, AttributeError, OverflowError):
            _LOGGER.warning("Part of what ambience had learned cannot be read, and will be learned again")
    return found


def _of_belief(belief: Belief) -> Json:
    return {
        "wishes": [[float(f"{each:.4g}") for each in row] for row in belief.wishes.tolist()],
        "thresholds": [float(f"{each:.4g}") for each in belief.thresholds.tolist()],
        "at": belief.at,
        "lessons": belief.lessons,
    }


def _belief(cue: Cue, part: Json) -> Belief:
    like = blank(cue)
    wishes, thresholds = _chances(part["wishes"], like.wishes), _chances(part["thresholds"], like.thresholds)
    return Belief(wishes, thresholds, _maybe(part["at"]), int(part["lessons"]))


def _chances(values: object, like: Chances) -> Chances:
    found = np.array(values, dtype=np.float64)
    if found.shape != like.shape or not ((found >= 0) & (found <= 1)).all() or not found.any():
        raise ValueError
    found /= found.sum()
    return found


def _lesson(part: Json) -> Lesson:
    if not 0 <= (expected := _number(part["expected"])) <= 1:
        raise ValueError
    return Lesson(
        str(part["id"]),
        _number(part["at"]),
        str(part["room"]),
        _context(part["cue"]),
        Nudge(part["nudge"]),
        bool(part["evening"]),
        bool(part["company"]),
        _maybe(part["level"]),
        expected,
        Outcome(part["outcome"]),
    )


def _of_usual(usual: Mapping[str, Usual]) -> Json:
    return {name: list(astuple(each)) for name, each in usual.items()}


def _usual(part: Json) -> dict[str, Usual]:
    found = {
        name: Usual(_number(middle), _number(spread), int(count)) for name, (middle, spread, count) in part.items()
    }
    if any(each.spread <= 0 or each.count < 1 for each in found.values()):
        raise ValueError
    return found


def _context(name: str) -> Cue:
    if (cue := Cue(name)) not in CONTEXTS:
        raise ValueError
    return cue


def _number(value: float) -> float:
    if not isfinite(value):
        raise ValueError
    return float(value)


def _maybe(value: float | None) -> float | None:
    return None if value is None else _number(value)
