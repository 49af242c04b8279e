"""Joining the household, and each resident's own choices. For someone with no login, their voice has the last word."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from homesense.domain.clock import Clock
from homesense.domain.errors import ConflictError, NotAllowedError, NotFoundError
from homesense.domain.people import Caller, Consent, Resident
from homesense.domain.signal import Signal
from homesense.store import residents
from homesense.store.database import Database

# Short, so that an "I agree" is about what was just explained.
TIME_TO_ANSWER = timedelta(minutes=5)
_MOST_RESIDENTS = 50


@dataclass(frozen=True)
class Choices:
    """Changes that a resident or their guardian asks for. What is not given stays."""

    name: str | None = None
    consents: Mapping[Consent, bool] = field(default_factory=dict)
    keep_words_days: int | None = None


@dataclass(frozen=True)
class Request:
    """Something that waits for a resident with no login to say yes: choices, or a login of their own."""

    since: datetime
    choices: Choices = field(default_factory=Choices)
    login: str | None = field(default=None, repr=False)
    person: str | None = None

    @property
    def until(self) -> datetime:
        """When it lapses."""
        return self.since + TIME_TO_ANSWER


class Consents:
    """The rules for becoming a resident and for changing one. Callers have passed `access.may` already."""

    def __init__(self, record: Database, clock: Clock) -> None:
        self.changed: Signal[[]] = Signal()
        self._record = record
        self._clock = clock
        # Requests lapse with a restart, which errs toward no.
        self._choices: dict[str, Request] = {}
        self._logins: dict[str, Request] = {}

    def join(self, caller: Caller, name: str, person: str | None, *, ward: bool) -> Resident:
        """Make the caller a resident, or the guardian of a new one. Every consent starts off."""
        if ward and caller.resident is None:
            raise NotAllowedError("Only a resident can set up someone who has no login")
        with self._record.transaction():
            if len(residents.everyone(self._record)) >= _MOST_RESIDENTS:
                raise ConflictError(f"A household has at most {_MOST_RESIDENTS} residents")
            resident = Resident(residents.new_id(), name, person, caller.login)
            if ward and caller.resident:
                resident = replace(resident, login=None, guardian=caller.resident.id)
            self._put(resident)
        return resident

    def choose(self, subject: str, choices: Choices) -> None:
        """Apply choices. For someone with no login, whatever keeps more waits for their spoken agreement."""
        with self._record.transaction():
            resident = self._resident(subject)
            if resident.login is None:
                choices = self._hold_back(resident, choices)
            self._put(self._with(resident, choices))
        self.changed.send()

    def offer_login(self, caller: Caller, subject: str, person: str | None) -> Request:
        """Offer the caller's login to a resident who has none. A login is never replaced."""
        with self._record.transaction():
            if self._resident(subject).login is not None:
                raise NotAllowedError("That resident has a login already")
            if caller.resident:
                raise ConflictError("This login belongs to a resident already")
            rival = self._open(self._logins, subject, self._clock())
            if rival and rival.login != caller.login:
                # Whoever speaks could not tell which of the two they were taking.
                self._logins[subject] = replace(rival, login=None)
                raise ConflictError("Another login was offered just now, so both are void; try again in five minutes")
            self._logins[subject] = Request(self._clock(), login=caller.login, person=person)
            return self._logins[subject]

    def waiting(self, subject: str) -> Request | None:
        """The choices that wait for a resident's agreement."""
        return self._open(self._choices, subject, self._clock())

    def agreed(self, speaker: str, at: datetime) -> bool:
        """Take a resident's spoken "I agree". True if something was waiting for it."""
        with self._record.transaction():
            if not (request := self._open(self._choices, speaker, at)):
                return False
            del self._choices[speaker]
            self._put(self._with(self._resident(speaker), request.choices))
        self.changed.send()
        return True

    def took_login(self, speaker: str, at: datetime) -> bool:
        """Take a resident's spoken "this is my login". True if one was waiting. Their guardian's part ends."""
        with self._record.transaction():
            request, resident = self._open(self._logins, speaker, at), self._resident(speaker)
            if not request or not request.login or resident.login:
                return False
            del self._logins[speaker]
            self._choices.pop(speaker, None)
            self._put(replace(resident, login=request.login, guardian=None, person=request.person or resident.person))
        return True

    def _hold_back(self, resident: Resident, choices: Choices) -> Choices:
        giving = {each: True for each, given in choices.consents.items() if given and each not in resident.consents}
        longer = choices.keep_words_days if (choices.keep_words_days or 0) > resident.keep_words_days else None
        self._choices.pop(resident.id, None)
        if giving or longer:
            self._choices[resident.id] = Request(self._clock(), Choices(None, giving, longer))
        withdrawing = {each: False for each, given in choices.consents.items() if not given}
        return Choices(choices.name, withdrawing, None if longer else choices.keep_words_days)

    def _with(self, resident: Resident, choices: Choices) -> Resident:
        standing = dict.fromkeys(choices.consents, self._clock()) | resident.consents
        return replace(
            resident,
            name=choices.name or resident.name,
            consents={each: since for each, since in standing.items() if choices.consents.get(each, True)},
            keep_words_days=resident.keep_words_days if choices.keep_words_days is None else choices.keep_words_days,
        )

    def _put(self, resident: Resident) -> None:
        for other in residents.everyone(self._record).values():
            if other.id == resident.id:
                continue
            if resident.login and other.login == resident.login:
                raise ConflictError("This login belongs to a resident already")
            if resident.person and other.person == resident.person:
                raise ConflictError("That person is a resident already")
            if other.name.casefold() == resident.name.casefold():
                raise ConflictError("Another resident has that name")
        residents.put(self._record, resident)

    def _resident(self, subject: str) -> Resident:
        if resident := residents.everyone(self._record).get(subject):
            return resident
        raise NotFoundError("There is no such resident")

    @staticmethod
    def _open(requests: Mapping[str, Request], subject: str, at: datetime) -> Request | None:
        request = requests.get(subject)
        return request if request and request.since <= at < request.until else None
