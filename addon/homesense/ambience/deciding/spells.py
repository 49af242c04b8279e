"""How long each thing has been going on in a room. None of this is stored, since talk and wearables are in it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from statistics import fmean

from homesense.ambience.deciding.perceiving import explained
from homesense.domain.ambience import ROUND, Doing
from homesense.domain.decisions import Cue

# Lower than anyone's threshold, and apart, so that a sensor's jitter neither begins nor ends a spell.
_BEGINS, _ENDS = 0.45, 0.3
_AVERAGED = 4
# Hearing mistakes an activity now and then, so one round does not end a spell.
_EXPLAINED_ROUNDS = 2
_BLIND_ROUNDS = 6
_ROUND = ROUND.total_seconds()


@dataclass(frozen=True)
class Spell:
    """One cause in one room. `whose` are a talk's participants or a wearable's wearer. Times are Unix times."""

    cue: Cue
    whose: tuple[str, ...]
    began: float
    levels: tuple[float, ...]
    blind: int = 0
    """Rounds since its signal could be trusted."""
    explained: int = 0
    """Rounds for which an activity has accounted for it."""

    @property
    def level(self) -> float:
        """The mean of its last 20 minutes."""
        return fmean(self.levels)

    def rounds(self, now: float) -> int:
        """How many rounds have passed since its first. Rounds are never exactly on time."""
        return round((now - self.began) / _ROUND)


Source = tuple[Cue, tuple[str, ...]]


def carried_on(
    spells: Mapping[Source, Spell], levels: Mapping[Source, float | None], doing: Doing, now: float
) -> dict[Source, Spell]:
    """The spells after one more round. One whose source has left the room is over."""
    after = {source: _next(source, spells.get(source), level, doing, now) for source, level in levels.items()}
    return {source: spell for source, spell in after.items() if spell}


def _next(source: Source, spell: Spell | None, level: float | None, doing: Doing, now: float) -> Spell | None:
    if level is None:
        return replace(spell, blind=spell.blind + 1) if spell and spell.blind < _BLIND_ROUNDS else None
    if level < (_ENDS if spell else _BEGINS):
        return None
    if explained(source[0], doing):
        lasts = spell and spell.explained + 1 < _EXPLAINED_ROUNDS
        return replace(spell, explained=spell.explained + 1) if spell and lasts else None
    if spell is None:
        return Spell(*source, now, (level,))
    return replace(spell, levels=(*spell.levels, level)[-_AVERAGED:], blind=0, explained=0)
