"""Who has agreed that their words may go to an Ollama address. Each agrees for themselves, to that address alone."""

from datetime import datetime

from homesense.domain.clock import from_epoch
from homesense.domain.people import Consent
from homesense.domain.talk import Exchange
from homesense.store import residents
from homesense.store.database import Database


def agreements(record: Database, url: str) -> dict[str, datetime]:
    """Since when each resident has agreed to an address."""
    rows = record.run("SELECT resident, since FROM ollama_agreements WHERE url = ?", url)
    return {row["resident"]: from_epoch(row["since"]) for row in rows}


def agree(record: Database, resident: str, url: str, now: datetime) -> None:
    """Note a resident's agreement. It takes the place of any to another address."""
    with record.transaction():
        if resident not in agreements(record, url):
            row: dict[str, object] = {"resident": resident, "url": url, "since": now.timestamp()}
            record.put("ollama_agreements", row, key="resident")


def withdraw(record: Database, resident: str) -> None:
    """End a resident's agreement, to whatever address it was."""
    record.run("DELETE FROM ollama_agreements WHERE resident = ?", resident)


def agreed_url(record: Database, resident: str) -> str | None:
    """The address that a resident has agreed to, if any."""
    rows = record.run("SELECT url FROM ollama_agreements WHERE resident = ?", resident)
    return str(rows[0]["url"]) if rows else None


def may_send(record: Database, url: str, exchange: Exchange) -> bool:
    """Whether all who may have spoken in an exchange agree now, and had agreed when it began."""
    people = set(exchange.participants)
    if any(turn.speaker is None for turn in exchange.turns):
        people |= _reflecting(record)  # A turn that is too short to name could be any of theirs.
    since = agreements(record, url)
    return all(each in since and since[each] <= exchange.start for each in people)


def everyone_agrees(record: Database, url: str) -> bool:
    """Whether the household's own figures may go there: all whose talk they are made of have agreed."""
    people = _reflecting(record)
    return bool(people) and people <= agreements(record, url).keys()


def _reflecting(record: Database) -> set[str]:
    return {each.id for each in residents.everyone(record).values() if Consent.REFLECTION in each.consents}
