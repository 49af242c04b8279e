"""The topics and embeddings of exchanges. They lie beside the words, and cannot outlast them."""

import json
from collections.abc import Collection
from sqlite3 import Row

from homesense.store.database import Database


def of(words: Database, exchanges: Collection[str]) -> list[Row]:
    """For those of some exchanges whose words are kept: `exchange`, and any `topics`, `model` and `vectors`."""
    return words.run(
        "SELECT words.exchange, topics, model, vectors FROM json_each(?) AS wanted "
        "CROSS JOIN words ON words.exchange = wanted.value LEFT JOIN subjects ON subjects.exchange = words.exchange",
        json.dumps(list(exchanges)),
    )


def lacking(words: Database, model: str, most: int) -> list[str]:
    """Some exchanges that have words and no vectors from a model, the latest kept first."""
    rows = words.run(
        "SELECT words.exchange FROM words LEFT JOIN subjects USING (exchange) WHERE model IS NOT ? "
        "ORDER BY words.rowid DESC LIMIT ?",
        model,
        most,
    )
    return [row[0] for row in rows]


def texts(words: Database, exchange: str) -> list[str | None]:
    """An exchange's words, turn by turn, if they are kept."""
    rows = words.run("SELECT texts FROM words WHERE exchange = ?", exchange)
    return list(json.loads(rows[0][0])) if rows else []


def put(words: Database, exchange: str, topics: str, model: str | None, vectors: bytes | None) -> None:
    """Keep what an exchange was about, unless its words went while that was being worked out."""
    words.run(
        "INSERT OR REPLACE INTO subjects SELECT exchange, ?, ?, ? FROM words WHERE exchange = ?",
        topics,
        model,
        vectors,
        exchange,
    )
