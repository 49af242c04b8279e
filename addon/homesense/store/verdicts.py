"""What participants said about incidents. A verdict goes with its exchange."""

import json
from dataclasses import asdict

from homesense.domain.reading import Incident, IncidentKind
from homesense.domain.verdicts import Verdict
from homesense.store.database import Database


def on(record: Database, exchange: str) -> list[Verdict]:
    """The verdicts on an exchange's incidents."""
    found = []
    for row in record.run("SELECT * FROM verdicts WHERE exchange = ? ORDER BY incident, resident", exchange):
        read = json.loads(row["incident"])
        incident = Incident(IncidentKind(read["kind"]), tuple(read["people"]), tuple(read["turns"]))
        found.append(Verdict(row["resident"], incident, row["kind"] and IncidentKind(row["kind"])))
    return found


def put(record: Database, exchange: str, verdict: Verdict) -> None:
    """Keep a resident's verdict in place of their earlier one."""
    incident = json.dumps(asdict(verdict.incident))
    record.put(
        "verdicts",
        {"exchange": exchange, "incident": incident, "resident": verdict.resident, "kind": verdict.kind},
        key="exchange, incident, resident",
    )
