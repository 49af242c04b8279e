"""The real clock, joined to the engine."""

import asyncio
import json
import logging
import math
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import asdict
from datetime import datetime, timedelta
from pathlib import Path

import voluptuous as vol

from homesense.app.feature import Core, Feature
from homesense.app.lanes import survive
from homesense.domain.clock import NEVER, from_epoch, uptime, utc_now
from homesense.domain.errors import StoreError
from homesense.domain.house_clock import Leap
from homesense.domain.status import Problem
from homesense.domain.steady_clock import SETTLES, Machine, Note, SteadyClock
from homesense.store.files import write_durably
from homesense.store.folder import PRIVATE

_LOGGER = logging.getLogger(__name__)
# No backup holds it, since it says nothing of another machine or another day.
_NOTE = Path(PRIVATE, "clock.json")
_BOOT_ID = Path("/proc/sys/kernel/random/boot_id")
_TICK_SECONDS = 1
_NOTE_SECONDS = 60  # Each note is a write to what may be an SD card.
_UNLIKELY_OUTAGE = timedelta(days=7)
_SECONDS = vol.All(vol.Coerce(float), vol.Range(-NEVER.timestamp(), NEVER.timestamp()))
_INSTANT = vol.All(_SECONDS, from_epoch)
_LEAP = vol.All({"era": str, "left": _INSTANT, "to": _INSTANT, "outage": bool}, lambda given: Leap(**given))
_KEPT = vol.Schema(
    {
        "at": _INSTANT,
        "boot": str,
        "uptime": _SECONDS,
        "era": str,
        "leaps": vol.All([_LEAP], vol.Coerce(tuple)),
        "unknown_until": vol.Maybe(_SECONDS),
        "differs": vol.Maybe(vol.All(vol.ExactSequence([_SECONDS, _SECONDS]), vol.Coerce(tuple))),
    }
)


def this_machine() -> Machine:
    """Only Linux names its boots. Elsewhere, one is told from the next by an uptime that has fallen."""
    with suppress(OSError):
        return Machine(utc_now, uptime, _BOOT_ID.read_text(encoding="ascii").strip())
    return Machine(utc_now, uptime, "")


def real_clock(data: Path) -> SteadyClock:
    """The clock of a data folder. With no note from an earlier run, or a damaged one, the machine is believed."""
    machine = this_machine()
    with suppress(OSError, ValueError, TypeError, OverflowError, RecursionError, vol.Invalid):
        return SteadyClock(machine, Note(**_KEPT(json.loads((data / _NOTE).read_bytes()))))
    return SteadyClock(machine, None)


class Timekeeping:
    """Keeps the clock's note, and has the engine start over when the clock must leap."""

    def __init__(self, core: Core, clock: SteadyClock) -> None:
        self._core, self._clock = core, clock
        self._noted, self._was_sure = -math.inf, True
        self._saving = threading.Lock()

    def problems(self) -> list[Problem]:
        """A machine's clock that is not believed. The detail is the date that it shows."""
        clock = self._clock
        if abs(clock.lead) < SETTLES and clock.outage < _UNLIKELY_OUTAGE:
            return []
        shown = (clock() + clock.lead).astimezone(self._core.house.settings.zone)
        return [Problem("clock_doubted", detail=shown.date().isoformat())]

    def tick(self) -> None:
        """Do one round."""
        clock = self._clock
        must_leap, changed, self._was_sure = clock.check(), clock.sure != self._was_sure, clock.sure
        if changed and not clock.sure:
            _LOGGER.warning("This machine's clock has jumped, or it was off for long. Nothing is erased on its word.")
        # Without the note, the next run would only begin to doubt again.
        if (must_leap or changed or uptime() - self._noted >= _NOTE_SECONDS) and self._save() and must_leap:
            self._core.house.store.must_reopen.send()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Watch the machine's clock."""
        task = asyncio.create_task(self._run())
        try:
            yield
        finally:
            task.cancel()
            await asyncio.to_thread(self._save)

    async def _run(self) -> None:
        while True:
            await asyncio.to_thread(survive, self.tick)
            await asyncio.sleep(_TICK_SECONDS)

    def _save(self) -> bool:
        with self._saving, suppress(StoreError):  # The store's own Repair says so.
            self._noted, note = uptime(), json.dumps(asdict(self._clock.note()), default=datetime.timestamp)
            write_durably(self._core.config.data / _NOTE, note.encode())
            return True
        return False


def feature(core: Core) -> Feature:
    """Wire it up, unless the engine was given a clock to believe."""
    if not isinstance(clock := core.house.clock, SteadyClock):
        return Feature()
    keeping = Timekeeping(core, clock)
    return Feature(problems=keeping.problems, running=keeping.running)
