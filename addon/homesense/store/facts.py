"""Single values in the record, such as the settings."""

import json
from dataclasses import asdict
from typing import Any

from homesense.domain.settings import Settings
from homesense.store.database import Database


def get(record: Database, key: str) -> Any:  # noqa: ANN401 - JSON
    """The value under a key, or None."""
    rows = record.run("SELECT value FROM facts WHERE key = ?", key)
    return json.loads(rows[0]["value"]) if rows else None


def put(record: Database, key: str, value: object) -> None:
    """Keep a value under a key."""
    if get(record, key) != value:
        record.put("facts", {"key": key, "value": json.dumps(value)}, key="key")


def settings(record: Database) -> Settings:
    """The household's settings."""
    values = get(record, "settings")
    return Settings(**values | {"languages": tuple(values["languages"])}) if values else Settings()


def put_settings(record: Database, chosen: Settings) -> None:
    """Keep the household's settings."""
    put(record, "settings", asdict(chosen))
