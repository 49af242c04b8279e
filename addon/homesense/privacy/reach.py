"""Who may be found, spoken to and called, and where. It answers from memory, so that a call never waits for a disk."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any

from homesense.domain.errors import InputError, NotFoundError
from homesense.domain.house import Mode, Room
from homesense.domain.people import Consent, Resident
from homesense.domain.signal import Signal
from homesense.domain.voice import Manners, Reach
from homesense.privacy.consent import TIME_TO_ANSWER
from homesense.privacy.house import House
from homesense.store import reach, residents, rooms

LOCATED = (Consent.INTERCOM, Consent.SHARE_ROOM, Consent.CARE, Consent.AMBIENCE)
"""The consents that need to know where someone is."""
_LOGIN_LENGTH = 64
_OPENINGS = ("safety_rooms", "cloud_speech", "cloud_phone")


class Directory:
    """Thread-safe. Joining and new rooms send no signal, so whoever begins something calls `refresh`."""

    def __init__(self, house: House) -> None:
        self.changed: Signal[[]] = Signal()
        self.residents: Mapping[str, Resident] = {}
        self.rooms: Mapping[str, Room] = {}
        self.manners = Manners()
        self._house = house
        self._choices: Mapping[str, Reach] = {}
        self._asked: dict[str, tuple[datetime, dict[str, Any]]] = {}
        """What guardians have asked for, and when. It lapses with a restart, which errs toward no."""
        self.refresh()
        house.consents.changed.connect(self._changed)
        house.modes.changed.connect(self._changed)
        house.erasure.resident_left.connect(self._forget)

    def refresh(self) -> None:
        """Read the record again."""
        record = self._house.store.record
        with record.held():
            self.residents, self.rooms = residents.everyone(record), rooms.every_room(record)
            self._choices, self.manners = reach.choices(record), reach.manners(record)

    def consenting(self, *consents: Consent) -> list[Resident]:
        """Those who have given any of some consents."""
        return [each for each in self.residents.values() if each.consents.keys() & set(consents)]

    def consents(self, resident: str | None, consent: Consent) -> bool:
        """Whether someone is a resident, and has given a consent."""
        return (found := self.residents.get(resident or "")) is not None and consent in found.consents

    def reach(self, resident: str | None) -> Reach:
        """Someone's choices."""
        return self._choices.get(resident or "", Reach())

    def mode(self, room: str) -> Mode | None:
        """A room's mode, or None for a room that only Home Assistant knows."""
        return found.mode if (found := self.rooms.get(room)) else None

    def admits(self, resident: str | None, room: str) -> bool:
        """Whether someone's voice may be placed in a room, and a call may go there for them."""
        mode = self.mode(room)
        return mode is Mode.FULL or (mode is Mode.SAFETY_ONLY and self.reach(resident).safety_rooms)

    def quiet(self, resident: str | None) -> bool:
        """Whether it is the household's quiet hours, or a resident's own."""
        now = self._house.clock().astimezone(self._house.settings.zone).time()
        return any(hours and hours.hold(now) for hours in (self.manners.quiet_hours, self.reach(resident).quiet_hours))

    def choose_manners(self, changes: Mapping[str, Any]) -> None:
        """Change the household's choices."""
        record = self._house.store.record
        with record.transaction():
            reach.put_manners(record, replace(reach.manners(record), **changes))
        self._changed()

    def choose(self, subject: str, changes: dict[str, Any]) -> None:
        """Change a resident's choices. For someone with no login, whatever opens more waits for "Kokora, I agree"."""
        record = self._house.store.record
        with record.transaction():
            self.refresh()
            if subject not in self.residents:
                raise NotFoundError("There is no such resident")
            if any(len(each) != _LOGIN_LENGTH and each not in self.residents for each in changes.get("drop_in", ())):
                raise InputError("drop_in: expected residents' ids, or the SHA-256 of a login")
            if self.residents[subject].login is None:
                changes = self._hold_back(subject, changes)
            reach.put_choices(record, subject, replace(self.reach(subject), **changes))
        self._changed()

    def waiting(self, subject: str, at: datetime) -> dict[str, Any] | None:
        """The changes that wait for a resident's agreement."""
        since, changes = self._asked.get(subject, (at, None))
        return changes if since <= at < since + TIME_TO_ANSWER else None

    def agreed(self, speaker: str, at: datetime) -> bool:
        """Take a resident's spoken "I agree". True if something was waiting for it."""
        record = self._house.store.record
        with record.transaction():
            if not (changes := self.waiting(speaker, at)):
                return False
            del self._asked[speaker]
            reach.put_choices(record, speaker, replace(self.reach(speaker), **changes))
        self._changed()
        return True

    def _hold_back(self, subject: str, changes: dict[str, Any]) -> dict[str, Any]:
        standing = self.reach(subject)
        held = {key: True for key in _OPENINGS if changes.get(key) and not getattr(standing, key)}
        at_once = {key: value for key, value in changes.items() if key not in held}
        if set(wanted := changes.get("drop_in", ())) - set(standing.drop_in):
            held, at_once["drop_in"] = held | {"drop_in": wanted}, tuple(set(wanted) & set(standing.drop_in))
        self._asked[subject] = self._house.clock(), held
        return at_once

    def _forget(self, resident: str) -> None:
        record = self._house.store.record
        self._asked = {
            who: each for who, each in self._asked.items() if resident not in {who, *each[1].get("drop_in", ())}
        }
        try:
            with record.transaction():
                for who, chosen in reach.choices(record).items():
                    kept = tuple(each for each in chosen.drop_in if each != resident)
                    reach.put_choices(record, who, replace(chosen, drop_in=kept))
        finally:
            self._changed()

    def _changed(self) -> None:
        self.refresh()
        self.changed.send()
