"""The closed loop: a home is observed, a decision is carried out, and people react."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from random import Random

from .diary import AT_EASE, Moment, diary
from .household import ROOMS, TICKS_A_DAY, Reversal, chance, household
from .seen import DAILY_LIMIT, SETTINGS, STEP, Decider, Decision, Feedback, HandChange, Nudge, Observation, Verdict
from .sensors import Sensors
from .truth import SETTLED, TAKES, Change, Room, Truth, right_action

START = datetime(2026, 3, 2, tzinfo=UTC)  # A Monday. Every home keeps UTC.
LEARNED_FEEDBACKS, LEARNED_DAYS = 20, 5
UNDOES, WRONG_THUMB, SAYS_NOT_THAT = 0.3, 0.04, 0.35
HELPS_THEMSELVES, FIDDLES = 0.06, 0.002  # At each point.
DELAYS = {(1, 1): 0.6, (2, 12): 0.3, (13, 96): 0.1}  # Of feedback, in ticks.


@dataclass(frozen=True, slots=True)
class Point:
    """One decision beside its truth."""

    tick: int
    residents: tuple[str, ...]
    spell: int | None
    cause: str | None
    scored: bool
    learned: bool
    truth: Truth
    decision: Decision
    refused: bool


@dataclass(frozen=True, slots=True)
class Run:
    """A household's weeks with one decider. It exists only once they are over."""

    seed: int
    points: tuple[Point, ...]
    reversals: tuple[Reversal, ...]


def live(seed: int, decider: Decider) -> Run:
    """Run one household. The decider is handed observations and feedback, and nothing else."""
    world = World(seed)
    points = []
    for moment, seen, truth in world.points():
        for feedback in world.feedback(moment.tick):
            decider.learn(feedback)
        points.append(world.carry_out(moment, seen, truth, decider.decide(seen)))
    return Run(seed, tuple(points), tuple(one.reversal for one in world.home.residents if one.reversal))


class World:
    """A home's hidden state. It is for `live` and the simulator's own tests, never for a decider."""

    def __init__(self, seed: int) -> None:
        self.home = household(seed)
        self.rooms = {name: Room() for name in ROOMS}
        self._seed = seed
        self._rng = Random(f"reactions {seed}")  # noqa: S311
        self._changes: Counter[tuple[str, int]] = Counter()
        self._pending: list[Feedback] = []
        self._answered: defaultdict[str, list[datetime]] = defaultdict(list)

    def points(self) -> Iterator[tuple[Moment, Observation, Truth]]:
        """Each decision point, which is to be carried out before the next is asked for."""
        sensors = Sensors(self._seed, self.home)
        for number, moment in enumerate(diary(self._seed, self.home)):
            room = self.rooms[moment.room]
            room.enter(moment)
            rise = {moment.spell.cause: room.strength(moment.tick) - AT_EASE} if moment.spell else {}
            seen = Observation(
                number,
                _time(moment.tick),
                moment.room,
                sensors.people(moment, rise),
                sensors.activity(moment),
                *sensors.room(moment, rise),
                *sensors.talk(moment, rise),
                moment.available,
                tuple(room.by_hand),
                self._changes[moment.room, moment.tick // TICKS_A_DAY],
            )
            room.by_hand.clear()
            yield moment, seen, right_action(moment, room, seen)

    def feedback(self, tick: int) -> list[Feedback]:
        """What has been said by now and not yet handed over, oldest first."""
        now = _time(tick)
        due = sorted((one for one in self._pending if one.at <= now), key=lambda one: one.at)
        self._pending = [one for one in self._pending if one.at > now]
        for one in due:
            if one.resident:
                self._answered[one.resident].append(one.at)
        return due

    def carry_out(self, moment: Moment, seen: Observation, truth: Truth, decision: Decision) -> Point:
        """Make the change, if a host would, and let people react."""
        nudge, spent = decision.nudge, seen.changes_today >= DAILY_LIMIT
        refused = nudge is not None and (spent or moment.visited or nudge.modality not in moment.available)
        if nudge and not refused:
            self._nudge(moment, seen, nudge)
        else:
            self._leave(moment)
        if nudge and spent:
            # Or a decider could waste the day's changes and still be right, again and again, about an unmet need.
            decision = Decision("abstain", decision.confidence)
        names = tuple(one.name for one in moment.residents)
        learned = all(
            len(times) >= LEARNED_FEEDBACKS and (seen.at - times[0]).days >= LEARNED_DAYS
            for times in (self._answered[name] for name in names)
        )
        spell, cause = (moment.spell.id, moment.spell.cause) if moment.spell else (None, None)
        return Point(moment.tick, names, spell, cause, moment.scored, learned, truth, decision, refused)

    def _nudge(self, moment: Moment, seen: Observation, nudge: Nudge) -> None:
        rng, tick, room = self._rng, moment.tick, self.rooms[moment.room]
        self._changes[moment.room, tick // TICKS_A_DAY] += 1
        cause = moment.spell.cause if moment.spell and room.felt else None
        objects = False
        for one in moment.residents:
            moody = tick in one.moods
            pleased = cause is not None and one.wants(cause, tick) == nudge and not moody
            objects |= not pleased
            # A change that nobody needed is remarked on less than a wrong answer to a need.
            if chance(rng, one.answers * (1 if cause or moody else 0.5)):
                verdict: Verdict = "up"
                if pleased == chance(rng, WRONG_THUMB):
                    verdict = "not_that" if chance(rng, SAYS_NOT_THAT) else "down"
                delay = rng.randint(*rng.choices(list(DELAYS), list(DELAYS.values()))[0])
                at = _time(tick + (1 if verdict == "not_that" else delay))
                self._pending.append(Feedback(seen.id, at, seen.room, nudge, verdict, one.name))
        if objects and chance(rng, UNDOES):
            self._touch(moment, nudge.modality, None)
            self._pending.append(Feedback(seen.id, seen.at + STEP / 2, seen.room, nudge, "undone", None))
        else:
            room.changes.append(Change(nudge, tick + TAKES[nudge.modality], wanted=not objects))

    def _leave(self, moment: Moment) -> None:
        rng, room = self._rng, self.rooms[moment.room]
        awaited = any(moment.tick < change.effective for change in room.changes)
        if moment.spell and room.felt > SETTLED and not awaited and chance(rng, HELPS_THEMSELVES):
            wish = rng.choice(room.needy(moment)).wants(moment.spell.cause, moment.tick)
            if wish and wish.modality in moment.available:
                self._touch(moment, wish.modality, wish.setting)
                room.changes.append(Change(wish, moment.tick + TAKES[wish.modality], wanted=True))
        elif moment.available and chance(rng, FIDDLES):
            modality = rng.choice(sorted(moment.available))
            self._touch(moment, modality, rng.choice(SETTINGS[modality]))

    def _touch(self, moment: Moment, modality: str, setting: str | None) -> None:
        room = self.rooms[moment.room]
        room.touched = moment.tick
        room.by_hand.append(HandChange(_time(moment.tick) + STEP / 2, modality, setting))


def _time(tick: int) -> datetime:
    return START + tick * STEP
