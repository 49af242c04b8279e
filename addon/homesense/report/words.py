"""The report's wording in one language. The words themselves are data, in wording/."""

import tomllib
from collections.abc import Iterable, Mapping
from datetime import date, datetime
from functools import cache
from pathlib import Path
from typing import Any

_FOLDER = Path(__file__).with_name("wording")


class Wording:
    """Looks sentences up by a dotted key, and fills them in."""

    def __init__(self, table: Mapping[str, Any]) -> None:
        self._table = table

    def get(self, key: str) -> Any:  # noqa: ANN401 - TOML
        """What lies under a key, or None."""
        found: Any = self._table
        for part in key.split("."):
            found = found.get(part) if found else None
        return found

    def __call__(self, key: str, /, **values: object) -> str:
        """The sentence under a key."""
        return str(self.get(key).format_map(values))

    def listed(self, items: Iterable[str]) -> str:
        """Such as "warmth, joy and tension"."""
        *others, last = items
        return self("list_and").join([self("list_comma").join(others), last]) if others else last

    def date(self, day: date) -> str:
        """A day and its month."""
        return self("date", day=day.day, month=self.get("months")[day.month - 1])

    def moment(self, local: datetime) -> str:
        """A day and a time, on the household's clock."""
        weekday, month = self.get("weekdays")[local.weekday()], self.get("months")[local.month - 1]
        return self("moment", weekday=weekday, day=local.day, month=month, time=f"{local:%H:%M}")


@cache
def wording_for(languages: tuple[str, ...]) -> Wording:
    """The wording in the first of some languages that has one. English fills its gaps."""
    known = {path.stem: path for path in _FOLDER.glob("*.toml")}
    chosen = next((each for each in languages if each in known), "en")
    english, own = (tomllib.loads(known[each].read_text(encoding="utf-8")) for each in ("en", chosen))
    return Wording(_merged(english, own))


def _merged(base: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    return {
        key: _merged(value, over.get(key, {})) if isinstance(value, dict) else over.get(key, value)
        for key, value in base.items()
    }
