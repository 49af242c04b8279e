"""A machine whose clock is wrong for one engine alone. A file beside that engine's data folder says how."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from unittest.mock import patch

from homesense.care.reminders.ledger import Ledger
from homesense.domain.clock import uptime, utc_now
from homesense.domain.steady_clock import Machine
from homesense.store.files import write_durably

_SWEEP_SECONDS = 1


class Dials:
    """`error` is what the clock is out by, and `slept` is time that has passed besides. Both are seconds."""

    def __init__(self, data: Path) -> None:
        self.path = data.with_name("dials.json")

    def turn(self, **by: float) -> None:
        """Add to `error`, `slept` or `boot`."""
        before = self._read() if self.path.exists() else {"error": 0, "slept": 0, "boot": 0}
        write_durably(self.path, json.dumps({key: each + by.get(key, 0) for key, each in before.items()}).encode())

    def wall(self) -> datetime:
        """What its clock says."""
        dials = self._read()
        return utc_now() + timedelta(seconds=dials["error"] + dials["slept"])

    def uptime(self) -> float:
        """What its uptime says."""
        return uptime() + self._read()["slept"]

    def machine(self) -> Machine:
        """As the engine sees it."""
        return Machine(self.wall, self.uptime, str(self._read()["boot"]))

    def _read(self) -> dict[str, float]:
        return dict(json.loads(self.path.read_bytes()))


@contextmanager
def misdating(words: Sequence[str]) -> Iterator[None]:
    """If a command's data folder has dials, go by them, and sweep so often that a wrong date could do its harm."""
    dials = Dials(Path(words[words.index("--data") + 1])) if "--data" in words else None
    if dials is None or not dials.path.exists():
        yield
        return
    with (
        patch("homesense.app.timekeeping.this_machine", dials.machine),
        patch("homesense.app.reminding.Ledger", partial(Ledger, steady=dials.uptime)),
        patch("homesense.app.engine._SWEEP_SECONDS", _SWEEP_SECONDS),
        patch("homesense.app.alerting._SWEEP_SECONDS", _SWEEP_SECONDS),
    ):
        yield
