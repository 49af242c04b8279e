"""Keeping the store whole over the years, joined to the engine."""

import asyncio
import hmac
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from threading import Event, Thread

import voluptuous as vol

from homesense.api.calls import Call, Document, Route
from homesense.app.feature import Core, Feature
from homesense.app.lanes import survive
from homesense.app.senses import step_back
from homesense.domain.status import Problem
from homesense.pipeline.spool import Spool
from homesense.privacy.access import Audience
from homesense.store import packs
from homesense.store.database import Database
from homesense.store.files import secret_in
from homesense.store.folder import Store, can_be_written

_TICK_SECONDS, _TICK_IN_TROUBLE_SECONDS = 20, 5
_TICKS_BETWEEN_COPIES = 30
_BREATH_SECONDS = 0.5  # Between days of packing, so that others get at the record.
_STOP_SECONDS = 1
_MOST_FORGOTTEN = 400  # More would not fit in a request.
_RECEIPTS = vol.All(
    [vol.All(str, vol.Match(r"[0-9a-f]{64}\.[0-9a-f]{32}\Z", msg="expected a receipt"))],
    vol.Length(max=_MOST_FORGOTTEN),
)


class Safekeeping:
    """Keeps the spares fresh, and notices when the disk fails or mends."""

    def __init__(self, core: Core) -> None:
        self._core, self._store, self._spool = core, core.house.store, core.pipeline.spool
        self._wake, self._stopping = Event(), False
        self._was_unwritable = bool(self._store.standing_in) and not can_be_written(core.config.data)
        house = core.house
        for signal in (house.consents.changed, house.modes.changed, house.erasure.erased, house.settings_changed):
            signal.connect(self._wake.set)

    def problems(self) -> list[Problem]:
        """What is amiss with the store."""
        store = self._store
        trouble = store.standing_in or next((each.trouble for each in self._in_trouble()), None)
        return [
            *([Problem("storage_failing", detail=trouble)] if trouble else []),
            *(
                Problem("store_damaged", name, copied.astimezone(self._core.house.settings.zone).date().isoformat())
                if copied
                else Problem("store_lost", name)
                for name, copied in (store.spares.replaced if store.spares else {}).items()
            ),
        ]

    def tend(self, *, copying: bool) -> None:
        """Do one round."""
        store = self._store
        if store.standing_in:
            # Only on a change, or a cause that this look cannot see would restart the engine without end.
            if not can_be_written(self._core.config.data):
                self._was_unwritable = True
            elif self._was_unwritable:
                store.must_reopen.send()
        elif store.spares:
            for each in self._in_trouble():
                each.try_writing()
            store.spares.note_essentials(store.record)
            if copying:
                while packs.pack_next(store.record, self._core.house.clock()) and not self._wake.wait(_BREATH_SECONDS):
                    pass
                store.spares.renew(store.notes)
                store.spares.renew(store.record)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Tend it. Whatever starts before this may still write to a stand-in."""
        for each in self._store.databases if self._store.standing_in else ():
            each.refuse_writes()
        thread = Thread(target=self._run, name="homesense-safekeeping", daemon=True)
        thread.start()
        try:
            yield
        finally:
            self._stopping = True
            self._wake.set()
            await asyncio.to_thread(thread.join, _STOP_SECONDS)

    def _in_trouble(self) -> list[Database | Spool]:
        parts: list[Database | Spool] = [*self._store.databases, self._spool]
        return [each for each in parts if each.trouble]

    def _run(self) -> None:
        step_back()
        ticks = 0
        while not self._stopping:
            ticks += 1
            survive(partial(self.tend, copying=ticks % _TICKS_BETWEEN_COPIES == 0))
            self._core.nudge()
            self._wake.wait(
                _TICK_IN_TROUBLE_SECONDS if self._store.standing_in or self._in_trouble() else _TICK_SECONDS
            )
            self._wake.clear()
        if self._store.spares:  # The next start may have nothing else to go by.
            survive(partial(self._store.spares.note_essentials, self._store.record))


def _accept(store: Store, call: Call) -> Document:
    if store.spares:
        store.spares.accept()
    return call.parts.state()


def _compare_forgotten(key: bytes, call: Call) -> Document:
    """Only this engine's own receipts count, or whoever had the token could erase a housemate."""

    def receipt(mark: str) -> str:
        return f"{mark}.{hmac.new(key, b'forgotten ' + mark.encode(), 'sha256').hexdigest()[:32]}"

    given = {each.partition(".")[0]: each for each in call.given({vol.Required("receipts"): _RECEIPTS})["receipts"]}
    forgotten = call.house.store.forgotten
    forgotten.add(mark for mark, each in given.items() if hmac.compare_digest(each, receipt(mark)))
    call.house.erasure.forget_again()
    return {"receipts": [receipt(mark) for mark in sorted(forgotten.marks)][:_MOST_FORGOTTEN]}


def feature(core: Core) -> Feature:
    """Wire it up."""
    keeping, key = Safekeeping(core), secret_in(core.config.data / "identity")
    routes = [
        Route("POST", "/api/store/accept", Audience.ADMINS, partial(_accept, core.house.store)),
        Route("POST", "/api/store/forgotten", Audience.HOUSEHOLD, partial(_compare_forgotten, key)),
    ]
    return Feature(routes, problems=keeping.problems, running=keeping.running)
