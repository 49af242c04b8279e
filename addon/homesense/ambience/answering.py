"""How people answer a nudge: on the card, or by saying "not that"."""

import asyncio
import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from homesense.ambience.bounds import Refusal
from homesense.ambience.host import Host
from homesense.domain.errors import ConflictError, NotFoundError
from homesense.domain.people import Caller
from homesense.domain.preferences import Verdict
from homesense.hearing.kokora.phrasebook import phrasebooks
from homesense.hearing.kokora.spelling import plain
from homesense.store import nudges

ANSWERS = ("take", "dismiss", "up", "down", "undo")
_FOLDER = Path(__file__).with_name("phrases")


async def answer(host: Host, caller: Caller, nudge: str, given: str) -> None:
    """Take an answer from the card. Anyone may undo, but teaches nothing unless they were there."""
    acting = host.acting
    entry = await asyncio.to_thread(nudges.one, host.house.store.record, nudge)
    resident = caller.resident.id if entry and caller.resident and caller.resident.id in entry.answers else None
    if entry is None or not (resident or (entry.done and given == "undo")):
        raise NotFoundError("There is no such nudge of yours")
    if given == "take" and resident:
        await acting.take(entry, resident)
        return
    verdict, fits = {
        "dismiss": (Verdict.DISMISSED, nudge in acting.offered),
        "undo": (Verdict.UNDONE, nudge in acting.standing),
        "up": (Verdict.UP, entry.done is not None),
        "down": (Verdict.DOWN, entry.done is not None),
    }[given]
    if not fits:
        raise ConflictError(Refusal.STALE)
    if verdict is not Verdict.UP:
        acting.end(nudge)
    if resident:
        await asyncio.to_thread(host.journal.answer, nudge, verdict, resident)


def latest(host: Host, room: str) -> str | None:
    """The nudge that "not that" would mean in a room. Any thread may ask."""
    return next((nudge for nudge, each in reversed(host.acting.standing.copy().items()) if each.room == room), None)


def objects(text: str, languages: Sequence[str]) -> bool:
    """Whether the words after Kokora's name say "not that", and nothing more."""
    for book in phrasebooks(languages):
        idle = {word for each in (*book.fillers, *_book(book.language)["idle"]) for word in plain(each).split()}
        words = [word for word in plain(text).split() if word not in idle]
        phrases = [
            [word for word in plain(each).split() if word not in idle] for each in _book(book.language)["not_that"]
        ]
        if words in phrases:
            return True
    return False


def cues(language: str) -> list[str]:
    """What Whisper is told to expect."""
    return _book(language)["not_that"][:1]


@cache
def _book(language: str) -> dict[str, list[str]]:
    path = _FOLDER / f"{language}.toml"
    return tomllib.loads((path if path.exists() else _FOLDER / "en.toml").read_text(encoding="utf-8"))
