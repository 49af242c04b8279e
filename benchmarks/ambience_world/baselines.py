"""What a decider has to beat. Both see only what any decider sees."""

from collections import Counter
from datetime import datetime, time, timedelta

from .household import REMEDIES
from .seen import DAILY_LIMIT, STEP, Decision, Feedback, Observation, Signal
from .sensors import usable
from .truth import HANDS_OFF, SETTLED, TAKES

# The best of three levels (eager, middling, cautious) on the tuning seeds. The confidences are its accuracies there.
DARK_LUX, GLARE_LUX, HOT, COLD, LOUD_DB, STRESSED, TALK, LATE = 60, 1215, 26.2, 17.8, 64, 55, 0.59, time(21, 30)
BACK_OFF = timedelta(minutes=30)
SURE = {"never": 0.55, "intervene": 0.5, "wait": 0.52, "abstain": 0.61}


class NeverAct:
    """Always leaves things alone."""

    def decide(self, _seen: Observation, /) -> Decision:
        """Abstain."""
        return Decision("abstain", SURE["never"])

    def learn(self, _feedback: Feedback, /) -> None:
        """Ignore it."""


class FixedRules:
    """A careful automation: it knows the README's timings, but has one threshold and one remedy for everybody."""

    def __init__(self) -> None:
        self._lasted: dict[str, tuple[datetime, Counter[str]]] = {}
        self._done: dict[str, set[str]] = {}
        self._hands_off: dict[str, datetime] = {}
        self._awaited: dict[str, datetime] = {}

    def decide(self, seen: Observation, /) -> Decision:
        """Answer a cause once, when it has lasted ten minutes."""
        room, causes = seen.room, _causes(seen)
        then, before = self._lasted.get(room, (seen.at, Counter[str]()))
        lasted = Counter({cause: 1 + (before[cause] if seen.at - then == STEP else 0) for cause in causes})
        self._lasted[room] = seen.at, lasted
        done = self._done[room] = {cause for cause in self._done.get(room, ()) if lasted[cause] > 1}
        for change in seen.by_hand:
            self._keep_off(room, change.at + HANDS_OFF * STEP)
        if not all(one.agreed for one in seen.people) or seen.at < self._hands_off.get(room, seen.at):
            return Decision("abstain", SURE["abstain"])
        if seen.at < self._awaited.get(room, seen.at):
            return Decision("wait", SURE["wait"])
        for cause, points in lasted.most_common():
            nudge = next((one for one in REMEDIES[cause] if one.modality in seen.available), None)
            if nudge is None or cause in done or seen.changes_today >= DAILY_LIMIT:
                continue
            if points < SETTLED:
                return Decision("wait", SURE["wait"])
            done.add(cause)
            self._awaited[room] = seen.at + TAKES[nudge.modality] * STEP
            return Decision("intervene", SURE["intervene"], nudge)
        if all(map(usable, (seen.noise, seen.lux, seen.temperature))):
            return Decision("abstain", SURE["abstain"])
        return Decision("wait", SURE["wait"])

    def learn(self, feedback: Feedback, /) -> None:
        """Leave the room alone for a while after "not that"."""
        if feedback.verdict == "not_that":
            self._keep_off(feedback.room, feedback.at + BACK_OFF)

    def _keep_off(self, room: str, until: datetime) -> None:
        self._hands_off[room] = max(until, self._hands_off.get(room, until))


def _causes(seen: Observation) -> list[str]:
    holds = {
        "dark": _under(seen.lux, DARK_LUX) and seen.activity != "media",
        "glare": _over(seen.lux, GLARE_LUX),
        "hot": _over(seen.temperature, HOT),
        "cold": _under(seen.temperature, COLD),
        "noise": _over(seen.noise, LOUD_DB) and seen.activity not in {"cooking", "water"},
        "stress": any(_over(one.stress, STRESSED) for one in seen.people),
        "tension": _over(seen.tension, TALK),
        "joy": _over(seen.joy, TALK),
        "late": seen.at.time() >= LATE,
    }
    return [cause for cause, so in holds.items() if so]


def _over(signal: Signal | None, limit: float) -> bool:
    return signal is not None and usable(signal) and signal.value > limit


def _under(signal: Signal | None, limit: float) -> bool:
    return signal is not None and usable(signal) and signal.value < limit
