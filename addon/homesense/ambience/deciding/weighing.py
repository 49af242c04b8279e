"""Set what is going on in a room against what is remembered of those in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from homesense.ambience.deciding.contexts import NUDGES, Chances, defaults
from homesense.ambience.deciding.lessons import Lesson, Outcome
from homesense.ambience.deciding.perceiving import is_evening
from homesense.ambience.deciding.spells import Spell
from homesense.ambience.deciding.tastes import Tastes
from homesense.domain.ambience import Nudge, Scene
from homesense.domain.decisions import Cue

# A judgement: people who live together share about half their wishes.
_SHARED = 0.5
_LIKES = 0.5
_AFTER_AN_OBJECTION = 0.4


@dataclass(frozen=True)
class Need:
    """A spell, weighed. `welcome` is the chance that each nudge is what everyone there wishes for."""

    spell: Spell
    rounds: int
    felt: float
    """The chance that someone minds it."""
    welcome: Mapping[Nudge, float]
    favourites: Mapping[str, Nudge | None]
    """For those who clearly have one. None is to be left alone."""
    ruled_out: frozenset[Nudge]
    """By what someone has said, or by a wish that is learned. Defaults and provisional wishes rule nothing out."""
    by_default: bool
    """Whether nothing is known of anyone there."""

    def chance(self, nudges: frozenset[Nudge]) -> float:
        """That it is felt, and that one of some nudges would be welcome."""
        return self.felt * sum(chance for nudge, chance in self.welcome.items() if nudge in nudges)

    def best(self, nudges: frozenset[Nudge]) -> Nudge | None:
        """The likeliest of some nudges."""
        return max((each for each in NUDGES if each in nudges), key=self.welcome.__getitem__, default=None)


@dataclass(frozen=True)
class Case:
    """All that the two passes go by."""

    scene: Scene
    needs: Sequence[Need] = ()
    blind: bool = False
    """Whether a signal that the room should have is missing, stale or poor."""
    history: Sequence[Lesson] = ()
    """The room's recent nudges, once for each person there whom they concerned."""
    touched: float | None = None
    """When something was last set or undone by hand."""
    set_by_hand: Mapping[Nudge, float] = field(default_factory=dict)
    """When someone last moved a device each way."""
    mood: float = 0.0
    """The chance that someone there would reject anything."""

    @property
    def now(self) -> float:
        """The Unix time."""
        return self.scene.at.timestamp()


def weigh(spell: Spell, scene: Scene, people: Mapping[str, Tastes]) -> Need:
    """Stress is felt only by its wearer, but a nudge has to suit everybody."""
    cue, now = spell.cue, scene.at.timestamp()
    wishes = {who: each.wish(cue, now, evening=is_evening(scene.hour)) for who, each in people.items()}
    felt = max(people[who].minds(cue, spell.level) for who in spell.whose or people)
    welcome = dict(zip(NUDGES, _agreed(cue, list(wishes.values())).tolist(), strict=False))
    favourites = {who: (*NUDGES, None)[int(wish.argmax())] for who, wish in wishes.items() if wish.max() > _LIKES}
    if cue is Cue.STRESS and len(people) > 1:
        wearer = people[spell.whose[0]]
        welcome = {nudge: chance * _AFTER_AN_OBJECTION ** wearer.objected(nudge) for nudge, chance in welcome.items()}
    ruled_out = frozenset(nudge for who, each in people.items() for nudge in each.ruled_out(cue, wishes[who]))
    by_default = not any(each.spoken(cue) for each in people.values())
    return Need(spell, spell.rounds(now), felt, welcome, favourites, ruled_out, by_default)


def history(room: str, people: Mapping[str, Tastes]) -> list[Lesson]:
    """A room's recent nudges."""
    lessons = (lesson for each in people.values() for lesson in each.recent)
    return [each for each in lessons if each.room == room and each.outcome is not Outcome.BY_HAND]


def _agreed(cue: Cue, wishes: Sequence[Chances]) -> Chances:
    """The chance that all have the same wish, for each: because it is the household's, or by coincidence."""
    by_chance = np.prod(wishes, axis=0)
    shared = by_chance / defaults(cue) ** (len(wishes) - 1)
    found: Chances = (_SHARED * shared + (1 - _SHARED) * by_chance) / (_SHARED * shared.sum() + 1 - _SHARED)
    return found
