"""The turns of a resident's exchanges that were spoken while they were not about."""

import json
from collections import defaultdict
from collections.abc import Collection

from homesense.store.database import Database


def missed(record: Database, resident: str, exchanges: Collection[str], seconds: float) -> dict[str, list[int]]:
    """By exchange, the positions of the turns that lie some seconds or more from each of the resident's own."""
    found: dict[str, list[int]] = defaultdict(list)
    for exchange, position in record.run(
        "SELECT turn.exchange, turn.position FROM json_each(?1) AS wanted "
        "CROSS JOIN exchanges ON exchanges.id = wanted.value AND exchanges.end - exchanges.start >= ?3 "
        "CROSS JOIN turns AS turn ON turn.exchange = exchanges.id WHERE NOT EXISTS ("
        "SELECT 1 FROM turns AS own WHERE own.exchange = turn.exchange AND own.speaker = ?2 "
        "AND own.start < turn.end + ?3 AND turn.start < own.end + ?3)",
        json.dumps(list(exchanges)),
        resident,
        seconds,
    ):
        found[exchange].append(position)
    return found
