"""Who looks after whom. Only the resident widens their circle, or opens anything to it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial

from homesense.domain.care import Carer, Circle, Role
from homesense.domain.errors import ConflictError, InputError, NotFoundError
from homesense.domain.people import Consent, Resident
from homesense.privacy.consent import TIME_TO_ANSWER
from homesense.privacy.house import House
from homesense.privacy.reach import Directory
from homesense.store import residents

MOST_CARERS = 20


class Circles:
    """Thread-safe. `Directory.changed` tells of each change."""

    def __init__(self, house: House, directory: Directory) -> None:
        self._house, self._directory = house, directory
        self._asked: dict[tuple[str, str], tuple[datetime, Callable[[], object]]] = {}
        """What guardians have asked for, and when. It lapses with a restart, which errs toward no."""

    def cared_for(self) -> list[Resident]:
        """Those who have agreed to care. It answers from memory."""
        return self._directory.consenting(Consent.CARE)

    def in_care(self, resident: str | None) -> Resident:
        """A resident, or an error unless they have agreed to care."""
        found = self._directory.residents.get(resident or "")
        if found is None or Consent.CARE not in found.consents:
            raise ConflictError("Care is off until the resident agrees to it")
        return found

    def once_agreed(self, subject: Resident, what: str, change: Callable[[], object]) -> None:
        """Make a change that opens something. For someone with no login, it waits for "Kokora, I agree"."""
        if subject.login is None:
            self._asked[subject.id, what] = self._house.clock(), change
        else:
            change()

    def withdraw(self, subject: str, what: str) -> None:
        """Drop a change that was waiting."""
        self._asked.pop((subject, what), None)

    def waiting(self, subject: str, at: datetime | None = None) -> list[str]:
        """What waits for a resident's agreement."""
        at = at or self._house.clock()
        asked = list(self._asked.items())
        return [what for (who, what), (since, _) in asked if who == subject and since <= at < since + TIME_TO_ANSWER]

    def agreed(self, speaker: str, at: datetime) -> bool:
        """Take a resident's spoken "I agree". True if something was waiting for it."""
        resident = residents.everyone(self._house.store.record).get(speaker)
        if resident is None or resident.login:  # They have left, or their guardian's part has ended.
            self._asked = {key: each for key, each in self._asked.copy().items() if key[0] != speaker}
        changes = [found[1] for what in self.waiting(speaker, at) if (found := self._asked.pop((speaker, what), None))]
        for change in changes:
            change()
        return bool(changes)

    def check(self, subject: Resident, carers: Sequence[Carer], chosen: str | None) -> None:
        """Raise an error unless these could be a resident's carers, and that the chosen one."""
        if len(carers) > MOST_CARERS:
            raise InputError(f"A resident has at most {MOST_CARERS} carers")
        if len({each.id for each in carers}) < len(carers):
            raise InputError("carers: someone is listed twice")
        if any(each.id == subject.login for each in carers):
            raise InputError("carers: nobody is their own carer")
        if chosen is not None and Circle(tuple(carers)).role(chosen) is not Role.CARER:
            raise InputError("chosen: expected the id of one of the carers")

    def choose_carers(self, subject: Resident, carers: Sequence[Carer]) -> None:
        """Set the carers and their order. Whoever is left out or made a viewer loses that at once."""
        self.check(subject, carers, None)
        role = subject.circle.role
        kept = tuple(
            replace(each, role=Role.VIEWER) if role(each.id) is Role.VIEWER else each
            for each in carers
            if role(each.id)
        )
        self.withdraw(subject.id, "carers")
        # Someone with a login is not left for a moment with fewer carers, as an alert might come just then.
        if subject.login is None:
            self._change(subject.id, partial(_with_carers, kept))
        if subject.login or kept != tuple(carers):
            self.once_agreed(subject, "carers", partial(self._change, subject.id, partial(_with_carers, tuple(carers))))

    def choose_confidant(self, subject: str, carer: str | None) -> None:
        """Say which carer hears of what is no emergency. One who has yet to be agreed to hears nothing till then."""
        self._change(subject, lambda circle: replace(circle, chosen=carer))

    def share_words(self, subject: Resident, *, allowed: bool) -> None:
        """Say whether carers may read the words behind an alert."""

        def change() -> None:
            self._change(subject.id, lambda circle: replace(circle, share_words=allowed))

        self.withdraw(subject.id, "share_words")
        if not allowed:
            change()
        elif not subject.circle.share_words:
            self.once_agreed(subject, "share_words", change)

    def _change(self, subject: str, changed: Callable[[Circle], Circle]) -> None:
        record = self._house.store.record
        with record.transaction():
            if (resident := residents.everyone(record).get(subject)) is None:
                raise NotFoundError("There is no such resident")
            residents.put(record, replace(resident, circle=changed(resident.circle)))
        self._house.consents.changed.send()


def _with_carers(carers: tuple[Carer, ...], circle: Circle) -> Circle:
    """Whoever stops being a carer stops being the chosen one, and is not so again by coming back."""
    changed = replace(circle, carers=carers)
    dropped = circle.role(circle.chosen) is Role.CARER and changed.role(circle.chosen) is not Role.CARER
    return replace(changed, chosen=None) if dropped else changed
