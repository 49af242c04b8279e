"""Each resident's profile, personas and agreements. No edit is ever written over one that its author had not seen."""

import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

from homesense.care.companion.pictures import redrawn
from homesense.care.companion.rules import Rules
from homesense.domain.companion import LONGEST_BIOGRAPHY, MOST_PERSONAS, Agreed, Persona
from homesense.domain.errors import ConflictError, NotFoundError
from homesense.domain.people import Resident
from homesense.domain.signal import Signal
from homesense.hearing.kokora.spelling import sound_of
from homesense.privacy.circles import Circles
from homesense.privacy.house import House
from homesense.store import illustrations, profiles, residents
from homesense.store.database import Database

_WAITING = "companion_"


@contextmanager
def notes_of(house: House, resident: str) -> Iterator[Database]:
    """A transaction on the notes, during which a resident cannot be forgotten."""
    with house.store.record.held(), house.store.notes.transaction():
        if resident not in residents.everyone(house.store.record):
            raise NotFoundError("There is no such resident")
        yield house.store.notes


class Profiles:
    """Thread-safe and blocking."""

    def __init__(self, house: House, circles: Circles, ollama: str | None) -> None:
        """`ollama` is the address that is set up."""
        self.withdrawn: Signal[[str]] = Signal()
        """A resident has taken back an agreement."""
        self._house, self._circles, self._ollama = house, circles, ollama

    def offered(self) -> dict[str, str | None]:
        """What the household has set up for residents to agree to."""
        return {"ollama": self._ollama, "illustrator": illustrations.illustrator(self._house.store.record)}

    def agreed(self, resident: str) -> Agreed:
        """A resident's agreements, less any to what is no longer set up."""
        kept = profiles.agreed(self._house.store.notes, resident)
        lapsed: dict[str, Any] = {key: None for key, value in self.offered().items() if getattr(kept, key) != value}
        return replace(kept, **lapsed)

    def waiting(self, resident: str) -> list[str]:
        """The choices that wait for a spoken agreement."""
        return [each.removeprefix(_WAITING) for each in self._circles.waiting(resident) if each.startswith(_WAITING)]

    def choose(self, subject: Resident, choices: Mapping[str, Any]) -> None:
        """Give or withdraw agreements."""
        for key, value in choices.items():
            if not value:
                self._circles.withdraw(subject.id, _WAITING + key)
                self._set(subject.id, key, value)
        for key, offer in self.offered().items():
            if choices.get(key) and choices[key] != offer:
                raise ConflictError(f"{key}: an agreement must name what is set up now")
        for key, value in choices.items():
            if value and getattr(self.agreed(subject.id), key) != value:
                self._circles.once_agreed(subject, _WAITING + key, partial(self._set, subject.id, key, value))

    def rules(self, resident: Resident) -> Rules:
        """What may not be said to a resident."""
        store = self._house.store
        personas = [each.name for each in profiles.personas(store.notes, resident.id)]
        return Rules.of(
            people=[
                *personas,
                *(each.name for each in resident.circle.carers),
                *residents.names(store.record).values(),
            ],
            ours=(self._house.settings.name, resident.name),
            avoid=profiles.profile(store.notes, resident.id).avoid,
        )

    def edit(self, resident: str, revision: int, changes: Mapping[str, Any]) -> None:
        """Change a profile, if it is still as the editor last saw it."""
        with self._erasing(resident) as notes:
            kept = profiles.profile(notes, resident)
            _refuse_stale(kept.revision, revision)
            profiles.put_profile(notes, resident, replace(kept, **changes, revision=revision + 1))

    def answer_draft(self, resident: str, draft: str, *, own: bool, approve: bool, text: str | None) -> None:
        """Add a draft to the end of the biography as it is now, or drop it. Others see only those that are shared."""
        with self._erasing(resident) as notes:
            seen = (each for each in profiles.drafts(notes, resident) if each.id == draft and (own or each.shared))
            if (found := next(seen, None)) is None:
                raise NotFoundError("There is no such draft")
            if approve:
                kept = profiles.profile(notes, resident)
                biography = f"{kept.biography}\n{text or found.text}".strip()
                if len(biography) > LONGEST_BIOGRAPHY:
                    raise ConflictError(f"A biography has at most {LONGEST_BIOGRAPHY} characters; shorten it first")
                profiles.put_profile(notes, resident, replace(kept, biography=biography, revision=kept.revision + 1))
            profiles.delete_draft(notes, draft)

    def add_persona(self, resident: str, given: Mapping[str, Any]) -> None:
        """Add a persona."""
        with notes_of(self._house, resident) as notes:
            if len(profiles.personas(notes, resident)) >= MOST_PERSONAS:
                raise ConflictError(f"A resident has at most {MOST_PERSONAS} personas")
            _put(notes, resident, Persona(secrets.token_hex(8), **given))

    def edit_persona(self, resident: str, persona: str, revision: int, changes: Mapping[str, Any]) -> None:
        """Change a persona, if it is still as the editor last saw it."""
        with self._erasing(resident) as notes:
            kept = _persona(notes, resident, persona)
            _refuse_stale(kept.revision, revision)
            _put(notes, resident, replace(kept, **changes, revision=revision + 1))

    def remove_persona(self, resident: str, persona: str) -> None:
        """Erase a persona."""
        with self._erasing(resident) as notes:
            profiles.delete_persona(notes, _persona(notes, resident, persona).id)

    def set_photo(self, resident: str, persona: str, content: bytes | None) -> None:
        """Give a persona a photo, or erase it."""
        picture = None if content is None else redrawn(content)
        with self._erasing(resident) as notes:
            profiles.put_photo(notes, _persona(notes, resident, persona).id, picture)

    @contextmanager
    def _erasing(self, resident: str) -> Iterator[Database]:
        with self._house.erasure.of_notes(), notes_of(self._house, resident) as notes:
            yield notes

    def _set(self, resident: str, key: str, value: Any) -> None:  # noqa: ANN401
        before = profiles.agreed(self._house.store.notes, resident)
        try:
            with notes_of(self._house, resident) as notes:
                profiles.put_agreed(notes, resident, replace(profiles.agreed(notes, resident), **{key: value}))
        finally:
            if not value and getattr(before, key):
                self.withdrawn.send(resident)


def _refuse_stale(latest: int, seen: int) -> None:
    if latest != seen:
        raise ConflictError("Someone else has changed it meanwhile; load it again")


def _persona(notes: Database, resident: str, persona: str) -> Persona:
    if found := next((each for each in profiles.personas(notes, resident) if each.id == persona), None):
        return found
    raise NotFoundError("There is no such persona")


def _put(notes: Database, resident: str, persona: Persona) -> None:
    others = (each for each in profiles.personas(notes, resident) if each.id != persona.id)
    if any(sound_of(each.name) == sound_of(persona.name) for each in others):
        raise ConflictError("name: another persona's sounds the same")
    profiles.put_persona(notes, resident, persona)
