"""A resident's own incidents, and their say on each. Nobody else's are ever fetched."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, tzinfo

from homesense.domain.errors import NotFoundError
from homesense.domain.people import Resident
from homesense.domain.reading import IncidentKind
from homesense.domain.talk import Exchange, stamp
from homesense.domain.verdicts import Case, Verdict, cases_in
from homesense.store import exchanges, verdicts
from homesense.store.database import Database


@dataclass(frozen=True)
class Moment:
    """An incident that a resident was part of. It starts and ends with the turns that are its evidence."""

    exchange: str
    start: datetime
    end: datetime
    case: Case

    @property
    def id(self) -> str:
        """The same for as long as the incident is read the same, or once anyone has answered for it."""
        incident = self.case.incident
        return f"{self.exchange}-{hashlib.sha256(repr((incident.kind.value, incident.turns)).encode()).hexdigest()[:8]}"


def own_talk(record: Database, resident: Resident, start: datetime, end: datetime) -> list[Exchange]:
    """The exchanges that a resident took part in and that began in a span, oldest first, without their words."""
    return exchanges.of_resident_within(record, resident.id, start, end)


def own_moments(record: Database, resident: Resident, start: datetime, end: datetime) -> list[Moment]:
    """The incidents that a resident was part of, in exchanges that began in a span, oldest first."""
    with record.held():
        found = [
            moment for each in own_talk(record, resident, start, end) for moment in _moments(record, each, resident)
        ]
    return sorted(found, key=lambda each: (each.start, each.id))


def own_moment(record: Database, resident: Resident, identity: str) -> Moment:
    """One of a resident's incidents. Someone else's is as unknown as one that never was."""
    exchange = exchanges.one_of_resident(record, resident.id, identity.rpartition("-")[0])
    for moment in _moments(record, exchange, resident) if exchange else ():
        if moment.id == identity:
            return moment
    raise NotFoundError("You have no such incident")


def answer(record: Database, resident: Resident, moment: Moment, kind: IncidentKind | None) -> None:
    """Keep what a resident says that their incident was, and amend the reading that counts."""
    with record.transaction():
        if reading := exchanges.as_read(record, moment.exchange):
            verdicts.put(record, moment.exchange, Verdict(resident.id, moment.case.incident, kind))
            exchanges.put_reading(record, moment.exchange, reading)


def moment_document(moment: Moment, resident: Resident, names: Mapping[str, str], zone: tzinfo) -> dict[str, object]:
    """An incident as the API gives it to one of its people, with their own verdict and nobody else's."""
    case = moment.case
    own = next((each for each in case.verdicts if each.resident == resident.id), None)
    said = own and {None: "reject", case.incident.kind: "confirm"}.get(own.kind, "relabel")
    return {
        "id": moment.id,
        "start": stamp(moment.start, zone),
        "end": stamp(moment.end, zone),
        "people": [names[each] for each in case.incident.people],
        "read_as": case.incident.kind,
        "kind": case.kind,
        "verdict": said,
    }


def _moments(record: Database, exchange: Exchange, resident: Resident) -> list[Moment]:
    reading, said = exchange.reading, verdicts.on(record, exchange.id)
    if said:
        reading = exchanges.as_read(record, exchange.id)
    found = []
    for case in cases_in(reading, said) if reading else ():
        if resident.id in case.incident.people:
            turns = [exchange.turns[each] for each in case.incident.turns]
            found.append(Moment(exchange.id, min(each.start for each in turns), max(each.end for each in turns), case))
    return found
