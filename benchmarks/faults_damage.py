"""Each file of the store is overwritten with rubbish in turn, and the record also under the running engine."""

import os
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from benchmarks import faults_probes as probes
from benchmarks.faults_engine import CHAT
from benchmarks.faults_house import House, running_house, seconds_until, wait_for
from benchmarks.figures import Figure
from homesense.store.database import Database
from homesense.store.spares import Spares
from tests.app.callers import ADMIN

_REPAIRS = {"record.db": "store_damaged", "notes.db": "store_damaged", "private/words.db": "store_lost"}
_SMALL_FILES = ("private/spool.key", "private/outbox.key", "private/signs.json", "private/spares/essentials.json")
_PAGE = 4096


def figures() -> Iterator[Figure]:
    """The daily copy is made here, by the engine's own code, in place of waiting for it."""
    with running_house() as house:
        engine, folder = house.engine, house.engine.folder
        house.sentinels["Study"].say(*CHAT, age=3600)
        wait_for("a conversation", engine.exchanges)
        past = house.rows("SELECT * FROM turns")

        def offered(name: str, kind: str) -> Iterator[Figure]:
            yield probes.holds(f"{name}: a Repair", kind in engine.problems(), kind)
            yield probes.holds(f"{name}: the past is there", house.rows("SELECT * FROM turns") == past)
            yield from _works(name, house)

        for file, kind in _REPAIRS.items():
            _stop_and_copy(house)
            spoilt = _spoil(folder / file)
            engine.start()
            aside = [each.read_bytes() for each in folder.glob(f"private/spares/damaged-*-{Path(file).name}")]
            yield probes.holds(f"{Path(file).name} corrupt: set aside unchanged", aside == [spoilt])
            yield from offered(f"{Path(file).name} corrupt", kind)
            engine.ask(ADMIN, "POST", "store/accept")

        _stop_and_copy(house)
        engine.start()
        wait_for("the sentinels to listen", house.listening)
        with closing(Database(folder / "record.db", "record")) as record:
            record.scrub(rewrite=False)  # Or the engine would go on from its journal and its cache.
        _spoil(folder / "record.db", keeping=_PAGE)
        name = "record.db corrupt while running"
        yield probes.recovery(name, seconds_until(lambda: "store_damaged" in engine.problems() and house.listening()))
        yield from offered(name, "store_damaged")

        engine.stop()
        for file in _SMALL_FILES:
            (folder / file).write_bytes(os.urandom(100))
        engine.start()
        yield probes.recovery("Keys and notes of what waits corrupt", probes.until_talk_is_taken(house))


def _works(name: str, house: House) -> Iterator[Figure]:
    wait_for("the sentinels to listen", house.listening)
    yield probes.urgent(f"{name}: a call for help", probes.call_for_help(house))
    probes.call_off(house)
    yield probes.urgent(f"{name}: a spoken pause", probes.say_stop(house))
    probes.resume(house)


def _stop_and_copy(house: House) -> None:
    house.engine.stop()
    for name in ("record", "notes"):
        with closing(Database(house.engine.folder / f"{name}.db", name)) as database:
            Spares(house.engine.folder / "private" / "spares").renew(database)


def _spoil(path: Path, *, keeping: int = 0) -> bytes:
    with path.open("r+b") as file:
        file.seek(keeping)
        file.write(os.urandom(path.stat().st_size - keeping))
    return path.read_bytes()
