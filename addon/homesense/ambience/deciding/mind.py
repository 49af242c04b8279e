"""One household's decider: perceive, recall, decide, and learn from what came of it."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from homesense.ambience.deciding import storing
from homesense.ambience.deciding.contexts import CONTEXTS, NUDGES
from homesense.ambience.deciding.explaining import explain
from homesense.ambience.deciding.lessons import Lesson, Outcome, mood
from homesense.ambience.deciding.passes import check, propose
from homesense.ambience.deciding.perceiving import is_evening
from homesense.ambience.deciding.room import Room
from homesense.ambience.deciding.spells import Spell
from homesense.ambience.deciding.tastes import Stated, Tastes
from homesense.ambience.deciding.weighing import Case, history, weigh
from homesense.domain.ambience import HandChange, Nudge, Scene
from homesense.domain.clock import Period
from homesense.domain.decisions import PERSONAL, Cue, Decision, Proposal
from homesense.domain.preferences import Feedback, Made, Memory, Preference, Verdict

_OWN = {
    Verdict.UP: Outcome.WELCOMED,
    Verdict.TAKEN: Outcome.WELCOMED,
    Verdict.DOWN: Outcome.REJECTED,
    Verdict.NOT_THAT: Outcome.REJECTED,
    Verdict.UNDONE: Outcome.REJECTED,
    Verdict.DISMISSED: Outcome.DISMISSED,
}


class Mind:
    """The `Decider` of `domain.preferences`, which describes each method."""

    def __init__(self, memory: Memory | None = None) -> None:
        memory = memory or Memory()
        self._people = defaultdict(Tastes, storing.readable(memory.residents, storing.tastes))
        self._rooms = defaultdict(Room, storing.readable(memory.rooms, storing.room))

    def decide(self, scene: Scene, proposal: Proposal | None = None) -> Decision:
        """Answer a round."""
        case = self.consider(scene)
        return explain(check(proposal or propose(case), case), by_model=proposal is not None)

    def consider(self, scene: Scene) -> Case:
        """Perceive and recall. Asking again about the same round counts nothing twice."""
        room, now = self._rooms[scene.room], scene.at.timestamp()
        if not scene.agreed:
            room.look_away()
            return Case(scene)
        people = {each.id: self._people[each.id] for each in scene.people}
        if room.seen != now:
            for each in self._people.values():
                each.settle(now)
            before = room.unmeant(people) if room.unbroken(now) else []
            room.notice_hands(scene)
            room.look(scene, people)
            # Lights are dimmed just before a film as often as during it.
            occasions = [each for each in room.spells.values() if CONTEXTS[each.cue].plain is None]
            for change in scene.by_hand:
                _watch(change, scene, [*before, *occasions], people)
        needs = [weigh(each, scene, people) for each in room.unmeant(people)]
        moody = max(mood(each.recent, now) for each in people.values())
        return Case(scene, needs, room.blind, history(scene.room, people), room.touched, dict(room.set_by_hand), moody)

    def made(self, made: Made) -> None:
        """Remember a nudge, for each person who may know its cause."""
        spells = self._rooms[made.room].spells.values()
        level = max((each.level for each in spells if each.cue is made.trace.context), default=None)
        for who, lesson in _lessons(made).items():
            tastes = self._people[who]
            if all(each.id != made.id for each in tastes.recent):
                wish = tastes.wish(lesson.cue, lesson.at, evening=lesson.evening)[NUDGES.index(made.nudge)]
                expected = min(float(wish), 1) * (1 if level is None else min(tastes.minds(lesson.cue, level), 1))
                tastes.note(replace(lesson, level=level, expected=expected))

    def feedback(self, feedback: Feedback) -> None:
        """A resident's latest answer stands. One that names nobody counts only for those who gave none."""
        outcome, author = _OWN[feedback.verdict], feedback.resident
        for who, fresh in _lessons(feedback.made).items():
            tastes = self._people[who]
            lesson = next((each for each in tastes.recent if each.id == fresh.id), fresh)
            if who == author:
                tastes.note(answer := replace(lesson, outcome=outcome))
                tastes.answered(answer, feedback.at.timestamp(), again=lesson.outcome.own)
            elif outcome.against and lesson.outcome in {Outcome.UNANSWERED, Outcome.UNDONE}:
                unnamed = author is None and outcome is Outcome.REJECTED
                tastes.note(replace(lesson, outcome=Outcome.UNDONE if unnamed else Outcome.OVERRULED))

    def learned(self, resident: str, apart_from: Collection[str] = ()) -> Sequence[Preference]:
        """What a resident is shown of themselves."""
        return list(self._people.get(resident, Tastes()).without(apart_from).preferences())

    def held(self, resident: str, apart_from: Collection[str] = ()) -> Mapping[str, Any] | None:
        """A resident's part of the memory. The time of their latest answer would show that it had counted."""
        if resident not in self._people:
            return None
        part = storing.of_tastes(self._people[resident].without(apart_from))
        return {**part, "answering": None} if apart_from else part

    def correct(self, resident: str, context: Cue, nudge: Nudge, leaning: float | None, at: datetime) -> None:
        """Above nought it is what they want, and below it is never offered. None unlearns the context."""
        if context not in CONTEXTS or not (leaning is None or -1 <= leaning <= 1):
            raise ValueError("A preference needs a context, and a leaning from -1 to 1")
        tastes = self._people[resident]
        tastes.settle(at.timestamp())
        if leaning is None:
            tastes.unlearn(context, nudge)
        else:
            tastes.stated[context, nudge] = Stated(leaning)

    def reset(self, resident: str) -> None:
        """Forget all of one person."""
        self._people.pop(resident, None)
        for room in self._rooms.values():
            room.spells = {source: each for source, each in room.spells.items() if resident not in each.whose}

    def forget_wearable(self, resident: str) -> None:
        """Forget a resident's baselines."""
        if tastes := self._people.get(resident):
            tastes.usual = {}
        for room in self._rooms.values():
            room.spells.pop((Cue.STRESS, (resident,)), None)

    def forget(self, room: str, period: Period) -> None:
        """Forget what was going on in a room, and a period's nudges with all that they taught."""
        if room in self._rooms:
            self._rooms[room].look_away()
        start, end = period.start.timestamp(), period.end.timestamp()
        for tastes in self._people.values():
            tastes.drop(lambda each: each.room == room and start <= each.at <= end)

    def dump(self) -> Memory:
        """What to store."""
        return Memory(
            {who: storing.of_tastes(each) for who, each in self._people.items()},
            {name: storing.of_room(each) for name, each in self._rooms.items()},
        )


def _watch(change: HandChange, scene: Scene, spells: Sequence[Spell], people: Mapping[str, Tastes]) -> None:
    """What people do for themselves is what they would have liked done. It answers the spell that it best fits."""
    nudge, at = change.nudge, min(change.at.timestamp(), scene.at.timestamp())
    if nudge and (spell := max(spells, key=lambda each: _fit(each, nudge), default=None)):
        # However often a dial is turned, one spell is one lesson.
        name = f"{scene.room} {spell.cue} {nudge.modality} {spell.began:.0f}"
        lesson = Lesson(name, at, scene.room, spell.cue, nudge, is_evening(scene.hour), len(people) > 1, spell.level)
        for who in spell.whose or people:
            people[who].note(replace(lesson, outcome=Outcome.BY_HAND))


def _fit(spell: Spell, nudge: Nudge) -> tuple[bool, bool, float]:
    context = CONTEXTS[spell.cue]
    return nudge in {context.plain, *context.alternatives}, context.plain is not None, spell.level


def _lessons(made: Made) -> dict[str, Lesson]:
    """A nudge that answered a wearable or a talk is kept only by its wearer or its participants."""
    cue = made.trace.context
    if cue is None or cue not in CONTEXTS:
        return {}
    whose = {who for each in made.trace.evidence if each.cue is cue for who in each.whose}
    evening = is_evening(made.at.hour)
    lesson = Lesson(made.id, made.at.timestamp(), made.room, cue, made.nudge, evening, len(made.people) > 1)
    return {who: lesson for who in made.people if who in whose or cue not in PERSONAL}
