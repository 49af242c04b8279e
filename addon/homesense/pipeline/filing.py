"""The slow lane's second half: when a sitting of talk has ended, name it, read it, and keep what may be kept."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from homesense.domain.clock import Period, gap
from homesense.domain.observation import Utterance
from homesense.domain.reading import Dialogue, Reading
from homesense.domain.talk import Exchange, Turn
from homesense.dynamics.exchanges import SILENCE_SECONDS, exchanges_from
from homesense.hearing.copies import without_repeats
from homesense.hearing.naming import Unnamed
from homesense.pipeline.spool import Entry, Spool
from homesense.privacy.house import House
from homesense.store import exchanges, observations, residents

_LOGGER = logging.getLogger(__name__)
# A television never falls silent, and strangers' words must not wait in the spool all evening.
_LONGEST_SITTING = timedelta(minutes=30)
_SAME_TURN_SECONDS = 1.0
_LONGEST_TURN = timedelta(seconds=30)

Speakers = Callable[[Sequence[Utterance], Sequence[datetime]], list[str | Unnamed]]
"""Names the utterances of a sitting, given when each arrived."""
Read = Callable[[Dialogue], Reading]


def ended_sitting(spool: Spool, heard_until: datetime) -> list[Entry]:
    """The earliest run of heard clips that nothing more can join, given that all before `heard_until` is heard."""
    sitting: list[Entry] = []
    ends: list[datetime] = []
    for entry in spool.entries():
        if entry.heard is None:
            heard_until = min(heard_until, entry.start)
        elif ends and (entry.start - ends[-1]).total_seconds() >= SILENCE_SECONDS:
            break
        elif sitting and entry.start - sitting[0].start > _LONGEST_SITTING and entry.start <= heard_until:
            later_half = range(len(sitting) // 2 + 1, len(sitting))
            return sitting[: max(later_half, key=lambda at: sitting[at].start - ends[at - 1], default=None)]
        else:
            sitting.append(entry)
            ends.append(max([entry.end, *ends[-1:]]))
    return sitting if ends and (heard_until - ends[-1]).total_seconds() >= SILENCE_SECONDS else []


def file_sitting(
    house: House, spool: Spool, sitting: Sequence[Entry], speakers: Speakers, read: Read
) -> tuple[list[Turn], list[Exchange]]:
    """Keep a sitting's conversations and drop the rest. Gives every turn and exchange, kept or not.

    If a pause, an erasure or a resident's choice comes in meanwhile, nothing is done, and the next call starts over.
    """
    record = house.store.record
    arrived = {each: entry.arrived for entry in sitting if entry.heard for each in entry.heard.utterances}
    said = sorted((each for each in arrived if house.gate.keeps(each.room, each)), key=lambda each: each.start)
    before = residents.everyone(record)
    names = speakers(said, [arrived[each] for each in said])
    turns = _turns(said, names)
    found = [_with_reading(each, read) if len(each.participants) > 1 else each for each in exchanges_from(turns)]
    with record.transaction():
        people = residents.everyone(record)
        unchanged = people | before == people and all(entry.id in spool for entry in sitting)
        if not unchanged or not all(house.gate.keeps(each.room, each) for each in said):
            return [], []
        talks = [(each, _versions_of(house, each)) for each in found if len(each.participants) > 1]
        for exchange, versions in talks:
            # Files that are analysed again are heard afresh. Live, a second version is only a late copy.
            if house.gate.imported:
                exchanges.delete(house.store, versions - {exchange.id})
            if house.gate.imported or not versions:
                keep_words = all(people[each].keep_words_days for each in exchange.participants)
                exchanges.add(house.store, exchange, with_words=keep_words)
        for entry in sitting:
            if entry.heard:
                whole = house.gate.keeps(entry.room, entry)
                observations.add(record, entry.heard if whole else replace(entry.heard, sounds=()))
    for entry in sitting:
        spool.drop(entry.id)
    placed = {turn for exchange in found if len(exchange.participants) > 1 for turn in exchange.turns}
    return [turn if turn.speaker or turn in placed else replace(turn, text=None) for turn in turns], found


def read_again(house: House, read: Read) -> bool:
    """Read the exchanges whose reading failed, while their words are kept. True if any was read."""
    done = [each for exchange in exchanges.unread(house.store) if (each := _with_reading(exchange, read)).reading]
    for exchange in done:
        assert exchange.reading
        exchanges.put_reading(house.store.record, exchange.id, exchange.reading)
    return bool(done)


def _with_reading(exchange: Exchange, read: Read) -> Exchange:
    try:
        return replace(exchange, reading=read(exchange.dialogue))
    except Exception as error:  # noqa: BLE001 - models raise anything, and a message might quote words
        _LOGGER.error("An exchange could not be read, and will be tried again: %s", type(error).__name__)  # noqa: TRY400
        return exchange


def _versions_of(house: House, exchange: Exchange) -> set[str]:
    """The ids of the exchanges in the record that are this conversation."""
    half = (exchange.end - exchange.start).total_seconds() / 2
    return {
        other.id
        for other in exchanges.within(house.store.record, Period(exchange.start, exchange.end))
        if -gap(other, exchange) > half
        and (other.rooms == exchange.rooms or set(other.participants) & set(exchange.participants))
    }


def _turns(said: Sequence[Utterance], names: Sequence[str | Unnamed]) -> list[Turn]:
    speakers = [name if isinstance(name, str) else None for name in names]
    turns: list[Turn] = []
    for index in without_repeats(said, speakers):
        each = said[index]
        text = None if names[index] is Unnamed.STRANGER else each.text
        turn = Turn(each.start, each.end, each.room, speakers[index], text, each.language, each.laughter)
        last = turns[-1] if turns else None
        if last and _runs_on(last, turn):
            text = text and f"{last.text} {text}"
            turns[-1] = replace(last, end=max(last.end, turn.end), text=text, laughter=last.laughter or turn.laughter)
        else:
            turns.append(turn)
    return turns


def _runs_on(last: Turn, turn: Turn) -> bool:
    same = (last.speaker, last.room, last.text is None) == (turn.speaker, turn.room, turn.text is None)
    unsure = turn.speaker is None and turn.text is not None
    return same and not unsure and gap(last, turn) < _SAME_TURN_SECONDS and turn.end - last.start <= _LONGEST_TURN
