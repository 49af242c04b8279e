"""All that is known of one resident. Recent lessons stay apart for two days, and then melt into slower beliefs."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from homesense.ambience.deciding.belief import Belief, aged, blank, taught
from homesense.ambience.deciding.contexts import CONTEXTS, NUDGES, Chances, defaults
from homesense.ambience.deciding.lessons import Lesson, Outcome, mood
from homesense.ambience.deciding.usual import Usual
from homesense.domain.ambience import Nudge
from homesense.domain.decisions import Cue
from homesense.domain.preferences import Maturity, Preference

_DAY = 86_400
# Long enough for most late answers, and for a mood to show itself as one.
RECENT_SECONDS = 2 * _DAY
MOST_RECENT = 100
LEARNED_ANSWERS, LEARNED_SECONDS = 20, 5 * _DAY
_LEARNED_LESSONS = 3
_CLEAR = 0.8
_WORTH_SHOWING, _FAVOURITE = 0.1, 0.5
_TAKEN_AT_THEIR_WORD = 0.95
_STRIKES = 3
_MOST_OBJECTIONS, _OBJECTION_SECONDS = 3, 30 * _DAY


@dataclass(frozen=True)
class Stated:
    """A resident's own word. `strikes` are the days on which they have since rejected what they said they liked."""

    leaning: float
    strikes: tuple[int, ...] = ()


@dataclass
class Tastes:
    """`answers` counts their own feedback, and `answering` is from the first of it to the latest."""

    settled: dict[Cue, Belief] = field(default_factory=dict)
    recent: list[Lesson] = field(default_factory=list)
    stated: dict[tuple[Cue, Nudge], Stated] = field(default_factory=dict)
    usual: dict[str, Usual] = field(default_factory=dict)
    objections: dict[Nudge, tuple[float, ...]] = field(default_factory=dict)
    """When a nudge for their stress was undone in company. A housemate cannot keep that, as they may not know why."""
    answers: int = 0
    answering: tuple[float, float] | None = None
    _beliefs: dict[Cue, Belief] = field(default_factory=dict, repr=False, compare=False)

    def belief(self, cue: Cue) -> Belief:
        """The settled belief with the recent lessons, in the order of their nudges and not of their answers."""
        if cue not in self._beliefs:
            belief = self.settled.get(cue, blank(cue))
            for lesson in self.recent:
                if lesson.cue is cue:
                    belief = self._taught(belief, lesson)
            self._beliefs[cue] = belief
        return self._beliefs[cue]

    def wish(self, cue: Cue, now: float, *, evening: bool) -> Chances:
        """The chance of each wish. Their own word comes before anything inferred."""
        wish = aged(self.belief(cue), cue, now).wish(evening=evening)
        said = np.array([*(self.stated.get((cue, each), Stated(0)).leaning for each in NUDGES), 0])
        if (liked := np.maximum(said, 0)).any():
            wish = _TAKEN_AT_THEIR_WORD * liked / liked.sum() + (1 - _TAKEN_AT_THEIR_WORD) * wish
        wish[-1] += wish[said < 0].sum()
        wish[said < 0] = 0
        return wish

    def minds(self, cue: Cue, level: float) -> float:
        """The chance that they mind a level. An occasion has no threshold."""
        return self.belief(cue).minds(level) if CONTEXTS[cue].plain else 1.0

    def maturity(self, cue: Cue, nudge: Nudge) -> Maturity:
        """What was learned is provisional again once it is in doubt."""
        if (cue, nudge) in self.stated:
            return Maturity.STATED
        if not self.belief(cue).lessons:
            return Maturity.DEFAULT
        clear = not 1 - _CLEAR < self._liking(cue, nudge) < _CLEAR
        return Maturity.LEARNED if self._enough(cue) and clear else Maturity.PROVISIONAL

    def spoken(self, cue: Cue) -> bool:
        """Whether anything but the defaults is known."""
        return bool(self.belief(cue).lessons) or any(context is cue for context, _ in self.stated)

    def ruled_out(self, cue: Cue, wish: Chances) -> set[Nudge]:
        """What they have said that they dislike and, once a wish is learned, all else but what they have asked for."""
        learned = self._enough(cue) and wish.max() >= _CLEAR
        rivals = {nudge for nudge, chance in zip(NUDGES, wish, strict=False) if learned and chance < _CLEAR}
        said = {nudge: each.leaning for (context, nudge), each in self.stated.items() if context is cue}
        return {nudge for nudge in NUDGES if said.get(nudge, 0) < 0 or (nudge in rivals and said.get(nudge, 0) <= 0)}

    def objected(self, nudge: Nudge) -> int:
        """How often lately a nudge for their stress did not suit the company."""
        recent = sum(each.nudge is nudge and each.unsuited for each in self.recent)
        return recent + len(self.objections.get(nudge, ()))

    def preferences(self) -> Iterator[Preference]:
        """Each usual remedy, so that it can be corrected, and whatever else they have shown or said."""
        for cue, context in CONTEXTS.items():
            # A favourite lowers its rivals, which is no sign that they were ever turned down.
            favoured = any(self._liking(cue, each) > _FAVOURITE for each in NUDGES)
            for nudge, at_first in zip(NUDGES, defaults(cue), strict=False):
                liking, maturity = self._liking(cue, nudge), self.maturity(cue, nudge)
                moved = liking - at_first if favoured else abs(liking - at_first)
                if maturity is Maturity.STATED:
                    yield Preference(cue, nudge, self.stated[cue, nudge].leaning, maturity)
                elif nudge is context.plain or moved >= _WORTH_SHOWING:
                    # Nought is where it began, so that a default shows as neither liked nor disliked.
                    leaning = (liking - at_first) / (1 - at_first if liking > at_first else at_first)
                    yield Preference(cue, nudge, round(float(leaning), 2) + 0.0, maturity)

    def without(self, nudges: Collection[str]) -> "Tastes":
        """A copy to show, as if some recent nudges had not been made."""
        answered = sum(each.outcome.own for each in self.recent if each.id in nudges)
        kept = [each for each in self.recent if each.id not in nudges]
        return replace(self, recent=kept, answers=self.answers - answered, _beliefs={})

    def note(self, lesson: Lesson) -> None:
        """Add a lesson, or put it in place of the one about the same nudge."""
        self.recent = sorted([*(each for each in self.recent if each.id != lesson.id), lesson], key=lambda one: one.at)
        self._beliefs.clear()
        while len(self.recent) > MOST_RECENT:
            self._melt(self.recent[0])

    def answered(self, lesson: Lesson, at: float, *, again: bool) -> None:
        """Count an answer of their own. Rejecting a stated liking on three days, more than a mood, unsays it."""
        self.answers += not again
        first, latest = self.answering or (at, at)
        self.answering = min(first, at), max(latest, at)
        key = lesson.cue, lesson.nudge
        if (said := self.stated.get(key)) and said.leaning > 0:
            if lesson.outcome is Outcome.WELCOMED:
                self.stated[key] = Stated(said.leaning)
            elif lesson.outcome is Outcome.REJECTED:
                self.stated[key] = said = replace(said, strikes=tuple(sorted({*said.strikes, int(lesson.at // _DAY)})))
                if len(said.strikes) >= _STRIKES:
                    del self.stated[key]

    def settle(self, now: float) -> None:
        """Melt what is no longer recent, and whatever a wrong clock put far ahead."""
        for lesson in [each for each in self.recent if abs(now - each.at) > RECENT_SECONDS]:
            self._melt(lesson)
        kept = {
            nudge: tuple(at for at in times if abs(now - at) < _OBJECTION_SECONDS)
            for nudge, times in self.objections.items()
        }
        self.objections = {nudge: times for nudge, times in kept.items() if times}

    def drop(self, unwanted: Callable[[Lesson], bool]) -> None:
        """Forget some recent lessons, and so what they taught."""
        self.recent = [each for each in self.recent if not unwanted(each)]
        self._beliefs.clear()

    def unlearn(self, cue: Cue, nudge: Nudge) -> None:
        """The wishes of one context are rivals, so all that was inferred in it goes. Their other words stay."""
        self.stated.pop((cue, nudge), None)
        self.settled.pop(cue, None)
        if cue is Cue.STRESS:
            self.objections = {}
        self.drop(lambda each: each.cue is cue)

    def _enough(self, cue: Cue) -> bool:
        first, latest = self.answering or (0, 0)
        mature = self.answers >= LEARNED_ANSWERS and latest - first >= LEARNED_SECONDS
        return mature and self.belief(cue).lessons >= _LEARNED_LESSONS

    def _melt(self, lesson: Lesson) -> None:
        self.recent.remove(lesson)
        if lesson.unsuited:
            self.objections[lesson.nudge] = (*self.objections.get(lesson.nudge, ()), lesson.at)[-_MOST_OBJECTIONS:]
        belief = self._taught(self.settled.get(lesson.cue, blank(lesson.cue)), lesson)
        if belief.lessons:
            self.settled[lesson.cue] = belief
        self._beliefs.clear()

    def _taught(self, belief: Belief, lesson: Lesson) -> Belief:
        return taught(belief, lesson, mood(self.recent, lesson.at, lesson) if lesson.outcome.against else 0)

    def _liking(self, cue: Cue, nudge: Nudge) -> float:
        """By day or in the evening, whichever is further from the default."""
        index, belief = NUDGES.index(nudge), self.belief(cue)
        both = [float(belief.wish(evening=evening)[index]) for evening in (False, True)]
        return max(both) if max(both) > defaults(cue)[index] else min(both)
