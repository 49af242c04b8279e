"""Alerts in the record, and the words behind them in the file of words."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from datetime import datetime
from typing import Any

from homesense.domain.alerts import Alert, Answer, Deed, Kind, News, Notice, Quote, State
from homesense.domain.care import Carer, Cause, Role
from homesense.domain.clock import from_epoch
from homesense.store.database import Database


def every_alert(record: Database) -> list[Alert]:
    """All of them, in the order in which they were first kept."""
    return [from_text(row[0]) for row in record.run("SELECT content FROM alerts ORDER BY rowid")]


def put(record: Database, alert: Alert) -> None:
    """Keep an alert, or a change to one."""
    record.put("alerts", {"id": alert.id, "content": as_text(alert)}, key="id")


def as_text(alert: Alert) -> str:
    """An alert as one line of JSON."""
    return json.dumps(asdict(alert), default=datetime.isoformat)


def from_text(text: str) -> Alert:
    """The alert in such a line."""
    return _alert(json.loads(text))


def delete(record: Database, alert: str) -> None:
    """Remove an alert."""
    record.run("DELETE FROM alerts WHERE id = ?", alert)


def add_quote(words: Database, quote: Quote) -> None:
    """Keep some words."""
    times = quote.start.timestamp(), quote.end.timestamp()
    values = quote.alert, quote.room, *times, json.dumps(quote.owners), quote.speaker, quote.text
    words.run("INSERT INTO alert_words VALUES (?, ?, ?, ?, ?, ?, ?)", *values)


def quotes(words: Database, alert: str | None = None) -> dict[int, Quote]:
    """The words behind an alert, or behind all, by number and oldest first."""
    sql = "SELECT rowid, * FROM alert_words " + ("WHERE alert = ?" if alert else "WHERE ? IS NULL")  # noqa: S608
    return {
        number: Quote(name, room, from_epoch(start), from_epoch(end), tuple(json.loads(owners)), speaker, text)
        for number, name, room, start, end, owners, speaker, text in words.run(f"{sql} ORDER BY start", alert)
    }


def delete_quotes(words: Database, numbers: Iterable[int]) -> None:
    """Remove some words."""
    words.run("DELETE FROM alert_words WHERE rowid IN (SELECT value FROM json_each(?))", json.dumps(list(numbers)))


def _alert(values: dict[str, Any]) -> Alert:
    notice = values["notice"]
    typed: dict[str, Any] = (
        {key: tuple(values[key]) for key in ("residents", "rooms", "speakers")}
        | {key: datetime.fromisoformat(values[key]) for key in ("at", "latest")}
        | {
            "kind": Kind(values["kind"]),
            "state": State(values["state"]),
            "cause": values["cause"] and Cause(values["cause"]),
            "answer": values["answer"] and Answer(values["answer"]),
            "carers": tuple(map(_carer, values["carers"])),
            "notice": notice and _notice(notice),
            "ended": values["ended"] and _deed(values["ended"]),
            "coming": values["coming"] and _carer(values["coming"]),
            "drop_ins": tuple(map(_deed, values["drop_ins"])),
        }
    )
    return Alert(**values | typed)


def _carer(values: dict[str, Any]) -> Carer:
    return Carer(**values | {"role": Role(values["role"])})


def _deed(values: dict[str, Any]) -> Deed:
    return Deed(values["name"], datetime.fromisoformat(values["at"]))


def _notice(values: dict[str, Any]) -> Notice:
    carer, taken = values["carer"], values["taken"]
    return Notice(
        values["number"], News(values["news"]), carer and _carer(carer), taken and datetime.fromisoformat(taken)
    )
