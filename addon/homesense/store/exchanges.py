"""Exchanges: their turns and readings in the record, and their words beside it."""

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import asdict, replace
from datetime import datetime, timedelta
from sqlite3 import Row

from homesense.domain.clock import Period, from_epoch
from homesense.domain.reading import Complaint, Dimension, Incident, IncidentKind, Reading, Target
from homesense.domain.talk import Exchange, Turn
from homesense.domain.verdicts import amended
from homesense.store import verdicts
from homesense.store.database import Database
from homesense.store.folder import Store

_SECONDS_A_DAY = 86_400


def add(store: Store, exchange: Exchange, *, with_words: bool) -> None:
    """Keep an exchange, once. Words go first: a crash then leaves stray words, which the next sweep removes."""
    with store.record.transaction():
        if store.record.run("SELECT 1 FROM exchanges WHERE id = ?", exchange.id):
            return
        if with_words:
            texts = json.dumps([turn.text for turn in exchange.turns], ensure_ascii=False)
            store.words.put("words", {"exchange": exchange.id, "texts": texts}, key="exchange")
        times = (exchange.start.timestamp(), exchange.end.timestamp())
        store.record.run("INSERT INTO exchanges VALUES (?, ?, ?, NULL)", exchange.id, *times)
        for resident in exchange.participants:
            store.record.run("INSERT INTO participants VALUES (?, ?)", exchange.id, resident)
        for position, turn in enumerate(exchange.turns):
            facts = (turn.start.timestamp(), turn.end.timestamp(), turn.room, turn.speaker, turn.language)
            store.record.run(
                "INSERT INTO turns VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                exchange.id,
                position,
                *facts,
                turn.laughter,
            )
        if exchange.reading:
            put_reading(store.record, exchange.id, exchange.reading)
        else:  # Setting the reading is what links an exchange into the graph.
            store.record.run("UPDATE exchanges SET reading = NULL WHERE id = ?", exchange.id)


def put_reading(record: Database, exchange: str, reading: Reading) -> None:
    """Keep an exchange's reading in place of any earlier one. What counts is the reading as verdicts amend it."""
    with record.transaction():
        if said := verdicts.on(record, exchange):
            text = json.dumps(asdict(reading))
            record.put("readings_as_read", {"exchange": exchange, "reading": text}, key="exchange")
            reading = amended(reading, said)
        record.run("UPDATE exchanges SET reading = ? WHERE id = ?", json.dumps(asdict(reading)), exchange)


def as_read(record: Database, exchange: str) -> Reading | None:
    """An exchange's reading as its reader made it, before any verdict."""
    rows = record.run(
        "SELECT coalesce(readings_as_read.reading, exchanges.reading) FROM exchanges "
        "LEFT JOIN readings_as_read ON exchange = id WHERE id = ?",
        exchange,
    )
    return _reading(rows[0][0]) if rows and rows[0][0] else None


def within(record: Database, period: Period) -> list[Exchange]:
    """The exchanges that touch a period, oldest first, without their words."""
    rows = record.run(
        "SELECT * FROM exchanges WHERE end BETWEEN ?1 AND ?2 + ?3 AND start <= ?2 ORDER BY start",
        period.start.timestamp(),
        period.end.timestamp(),
        _SECONDS_A_DAY,  # Only the end has an index, and no exchange lasts a day.
    )
    return _exchanges(record, rows)


def of_resident(record: Database, resident: str, *, before: datetime, limit: int = -1) -> list[Exchange]:
    """The exchanges that a resident took part in, newest first, without their words."""
    rows = record.run(
        "SELECT exchanges.* FROM scores CROSS JOIN participants USING (exchange) CROSS JOIN exchanges ON id = exchange "
        "WHERE resident = ? AND scores.start < ? ORDER BY scores.start DESC LIMIT ?",
        resident,
        before.timestamp(),
        limit,
    )
    return _exchanges(record, rows)


def of_resident_within(record: Database, resident: str, start: datetime, end: datetime) -> list[Exchange]:
    """The exchanges that a resident took part in and that began in a span, oldest first, without their words."""
    rows = record.run(
        "SELECT exchanges.* FROM scores CROSS JOIN participants USING (exchange) CROSS JOIN exchanges ON id = exchange "
        "WHERE resident = ? AND scores.start >= ? AND scores.start < ? ORDER BY scores.start",
        resident,
        start.timestamp(),
        end.timestamp(),
    )
    return _exchanges(record, rows)


def one_of_resident(record: Database, resident: str, exchange: str) -> Exchange | None:
    """An exchange without its words, if the resident took part in it."""
    rows = record.run(
        "SELECT exchanges.* FROM exchanges JOIN participants ON exchange = id WHERE resident = ? AND id = ?",
        resident,
        exchange,
    )
    return next(iter(_exchanges(record, rows)), None)


def ids_of_resident(record: Database, resident: str) -> set[str]:
    """The ids of the exchanges that a resident took part in."""
    return {row[0] for row in record.run("SELECT exchange FROM participants WHERE resident = ?", resident)}


def count_of_resident(store: Store, resident: str) -> tuple[int, int]:
    """How many exchanges a resident took part in, and how many of those still have their words."""
    count = "SELECT count(*) FROM participants WHERE resident = ?"
    worded = "SELECT count(*) FROM json_each(?) CROSS JOIN participants ON exchange = value WHERE resident = ?"
    ids = json.dumps(list(ids_with_words(store)))
    return store.record.run(count, resident)[0][0], store.record.run(worded, ids, resident)[0][0]


def unread(store: Store) -> list[Exchange]:
    """The exchanges that have words but no reading, with their words."""
    worded = ids_with_words(store)
    rows = [row for row in store.record.run("SELECT * FROM exchanges WHERE reading IS NULL") if row["id"] in worded]
    return [with_words(store, exchange) for exchange in _exchanges(store.record, rows)]


def with_words(store: Store, exchange: Exchange) -> Exchange:
    """The exchange with its words, if they are still kept."""
    rows = store.words.run("SELECT texts FROM words WHERE exchange = ?", exchange.id)
    if not rows:
        return exchange
    pairs = zip(exchange.turns, json.loads(rows[0]["texts"]), strict=True)
    return replace(exchange, turns=tuple(replace(turn, text=text) for turn, text in pairs))


def ids_with_words(store: Store) -> set[str]:
    """The ids of the exchanges whose words are kept."""
    return {row[0] for row in store.words.run("SELECT exchange FROM words")}


def retention(record: Database, ids: Iterable[str]) -> list[tuple[str, datetime, timedelta]]:
    """Some exchanges' ids and ends, and for how long every participant wants their words kept."""
    rows = record.run(
        "SELECT exchanges.id, end, min(keep_words_days) FROM json_each(?) CROSS JOIN exchanges ON exchanges.id = value "
        "CROSS JOIN participants ON exchange = exchanges.id JOIN residents ON resident = residents.id "
        "GROUP BY exchanges.id",
        json.dumps(list(ids)),
    )
    return [(name, from_epoch(end), timedelta(days=days)) for name, end, days in rows]


def delete_words(store: Store, ids: Iterable[str]) -> None:
    """Remove exchanges' words, and leave the rest."""
    with store.words.transaction():
        for exchange in ids:
            store.words.run("DELETE FROM words WHERE exchange = ?", exchange)


def delete(store: Store, ids: set[str]) -> None:
    """Remove exchanges with their words, turns and readings."""
    with store.record.transaction():
        store.drop_copies(store.record, thoroughly=False)
        store.drop_copies(store.words)
        delete_words(store, ids)
        for exchange in ids:
            store.record.run("DELETE FROM exchanges WHERE id = ?", exchange)


def _exchanges(record: Database, rows: list[Row]) -> list[Exchange]:
    ids, among = json.dumps([row["id"] for row in rows]), "json_each(?) AS wanted CROSS JOIN"
    people: dict[str, list[str]] = defaultdict(list)
    turns: dict[str, list[Turn]] = defaultdict(list)
    with record.held():
        sql = f"SELECT exchange, resident FROM {among} participants ON exchange = value ORDER BY participants.rowid"  # noqa: S608
        for exchange, resident in record.run(sql, ids):
            people[exchange].append(resident)
        found = record.run(f"SELECT turns.* FROM {among} turns ON exchange = value ORDER BY key, position", ids)  # noqa: S608
    for exchange, _, start, end, room, speaker, language, laughter in found:
        turns[exchange].append(Turn(from_epoch(start), from_epoch(end), room, speaker, None, language, bool(laughter)))
    return [
        Exchange(name, tuple(turns[name]), tuple(people[name]), _reading(reading) if reading else None)
        for name, _, _, reading in rows
        if name in turns  # It may have been erased since its row was fetched.
    ]


def _reading(text: str) -> Reading:
    values = json.loads(text)
    return Reading(
        reader=values["reader"],
        scores={Dimension(name): score for name, score in values["scores"].items()},
        repair=values["repair"],
        types=tuple(values["types"]),
        incidents=tuple(
            Incident(IncidentKind(each["kind"]), tuple(each["people"]), tuple(each["turns"]))
            for each in values["incidents"]
        ),
        complaints=tuple(Complaint(each["turn"], Target(each["target"])) for each in values["complaints"]),
        evidence={Dimension(name): tuple(turns) for name, turns in values["evidence"].items()},
    )
