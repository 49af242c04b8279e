"""From turns to exchanges, following the people and not the room."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from homesense.domain.clock import Period, gap
from homesense.domain.talk import Exchange, Turn

SILENCE_SECONDS = 120
"""A silence this long ends an exchange."""
# Someone calling from another room is answered within seconds, and is not talked over. Someone on the phone is.
_REPLY_SECONDS = 8
_TALKED_OVER = 0.2
_CLOCK_SKEW_SECONDS = 0.5


@dataclass(eq=False)
class _Talk:
    turns: list[Turn] = field(default_factory=list)

    @property
    def people(self) -> set[str]:
        return {turn.speaker for turn in self.turns if turn.speaker}

    def take(self, other: "_Talk") -> None:
        self.turns = _in_order([*self.turns, *other.turns])
        other.turns = []


def exchanges_from(turns: Iterable[Turn]) -> list[Exchange]:
    """The conversations among the turns, in order, whatever order the turns come in.

    Strangers' turns are left out. A lone speaker's turns make an exchange with one participant.
    """
    ordered = _in_order(set(turns))
    talks = _by_company([turn for turn in ordered if turn.speaker])
    for talk in talks:
        if len(talk.people) == 1:
            listener = next((other for other in talks if other is not talk and _answers(talk, other)), None)
            if listener:
                listener.take(talk)
    for turn in ordered:
        if not turn.speaker and turn.text and (host := _around(turn, talks)):
            host.take(_Talk([turn]))
    return sorted((exchange_of(talk.turns) for talk in talks if talk.turns), key=lambda each: (each.start, each.id))


def exchange_of(turns: Sequence[Turn], salt: str = "") -> Exchange:
    """The exchange that some turns make. Its id is the same for the same turns, and owes nothing to their words."""
    facts = [(turn.start.timestamp(), turn.room, turn.speaker) for turn in turns]
    people = tuple(dict.fromkeys(turn.speaker for turn in turns if turn.speaker))
    return Exchange(hashlib.sha256(repr((salt, facts)).encode()).hexdigest()[:20], tuple(turns), people)


def _in_order(turns: Iterable[Turn]) -> list[Turn]:
    return sorted(turns, key=lambda turn: (turn.start, turn.end, turn.room, turn.speaker or "", turn.text or ""))


def _by_company(turns: Sequence[Turn]) -> list[_Talk]:
    """Each turn joins the talk that its speaker is in, unless they have walked over to another."""
    talks: list[_Talk] = []
    joined: dict[str | None, _Talk] = {}
    for index, turn in enumerate(turns):
        running = [talk for talk in talks if talk.turns and gap(talk.turns[-1], turn) < SILENCE_SECONDS]
        own = joined.get(turn.speaker) if joined.get(turn.speaker) in running else None
        in_room = [talk for talk in running if talk.turns[-1].room == turn.room]
        here = max(in_room, key=lambda talk: talk.turns[-1].end, default=None)
        talk = here or own or _Talk()
        if own and here and own is not here:
            if _stays_with(own, turn, turns[index + 1 :]):
                talk = own
            elif len(own.people) == 1 or len(here.people) == 1 or own.people & here.people - {turn.speaker}:
                here.take(own)
                joined = {person: here if was is own else was for person, was in joined.items()}
        if not own and not here:
            talks.append(talk)
        talk.turns.append(turn)
        joined[turn.speaker] = talk
    return talks


def _stays_with(own: _Talk, turn: Turn, later: Sequence[Turn]) -> bool:
    """Whether one turn in other people's room is only a loud remark heard there, which must not make them company."""
    if len(own.people) == 1:
        return False
    following = next((each for each in later if each.speaker == turn.speaker), None)
    if following and gap(turn, following) < SILENCE_SECONDS:
        return following.room != turn.room
    return gap(own.turns[-1], turn) < _REPLY_SECONDS


def _answers(lone: _Talk, other: _Talk) -> bool:
    if not other.turns:
        return False
    gaps = [min(gap(turn, each) for each in other.turns) for turn in lone.turns]
    talked_over = sum(seconds < -_CLOCK_SKEW_SECONDS for seconds in gaps)
    return talked_over <= _TALKED_OVER * len(gaps) and 2 * sum(each < _REPLY_SECONDS for each in gaps) >= len(gaps)


def _around(unsure: Turn, talks: Sequence[_Talk]) -> _Talk | None:
    """The talk that goes on before and after an unnamed turn, in its room."""
    hosts = [
        talk
        for talk in talks
        if talk.turns
        and gap(Period(talk.turns[0].end, talk.turns[-1].start), unsure) < 0
        and any(turn.room == unsure.room for turn in talk.turns)
    ]
    return min(hosts, key=lambda talk: min(gap(turn, unsure) for turn in talk.turns), default=None)
