"""A real disk that is full or read-only: a small tmpfs, in a mount namespace of this process's own."""

import hashlib
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from benchmarks import faults_probes as probes
from benchmarks.faults_engine import CHAT
from benchmarks.faults_house import House, running_house, seconds_until, wait_for
from benchmarks.figures import Figure

_INSIDE = "HOMESENSE_OWN_MOUNTS"
_SIZE = "64m"
_CHATS = 6  # More than a sentinel sends at once.
_LASTS_SECONDS = 3


def figures() -> Iterator[Figure]:
    """Linux will not make a disk read-only under open files, so the engine meets that one at its start."""
    if _INSIDE not in os.environ:
        unshare = ["unshare", "--map-root-user", "--mount"]
        subprocess.run([*unshare, "true"], check=True)  # noqa: S603
        os.execvpe(unshare[0], [*unshare, *sys.orig_argv], os.environ | {_INSIDE: "1"})  # noqa: S606 - ourselves
    with _small_disk() as disk, running_house(folder=disk / "data") as house:
        engine = house.engine
        house.sentinels["Study"].say(*CHAT, age=3600)
        wait_for("a conversation", lambda: house.rows("SELECT 1 FROM exchanges"))
        past = house.rows("SELECT * FROM turns")

        with _full(disk):
            yield from _meanwhile("Disk fills", house)
            probes.resume(house)
            alert = probes.emergency(house)
            engine.stop(signal.SIGKILL)
            engine.start()
            yield probes.holds("Disk fills: the alert outlives a kill", alert and probes.emergency(house) == alert)
        yield probes.recovery("Disk fills", probes.until_talk_is_taken(house))

        for name, fault in (("Start on a full disk", _full), ("Start on a read-only disk", _read_only)):
            _calm(house)
            house.sentinels["Study"].say(*CHAT)  # So that something waits in the spool.
            house.sentinels["Study"].flush(10)
            engine.stop()
            before = _digests(engine.folder)
            with fault(disk):
                engine.start()
                yield from _meanwhile(name, house)
                alert = probes.emergency(house)
                yield probes.holds(f"{name}: nothing overwritten", _digests(engine.folder) == before)
            yield probes.recovery(name, seconds_until(lambda: "storage_failing" not in engine.problems()))
            kept = engine.paused and "pause_record_damaged" not in engine.problems()
            yield probes.holds(f"{name}: the pause and the alert are kept", kept and probes.emergency(house) == alert)

        _calm(house)
        engine.stop()
        with _full(disk):
            engine.start()
            time.sleep(_LASTS_SECONDS)
        yield probes.recovery("Start on a full disk, and nobody does a thing", probes.until_talk_is_taken(house))
        yield probes.holds("After all of these: the past is whole", {*past} <= {*house.rows("SELECT * FROM turns")})


def _meanwhile(name: str, house: House) -> Iterator[Figure]:
    """Talk that cannot be kept, and then a call for help and a pause from the same room."""
    seconds_until(house.listening)
    kitchen = house.sentinels["Kitchen"]
    before = len(kitchen.acknowledged)
    for _ in range(_CHATS):
        kitchen.say(*CHAT)
        time.sleep(1)
    yield probes.holds(f"{name}: a Repair", "storage_failing" in house.engine.problems())
    yield Figure(f"{name}: clips acknowledged", len(kitchen.acknowledged) - before, at_most=0)
    yield probes.urgent(f"{name}: a call for help", probes.call_for_help(house))
    yield probes.urgent(f"{name}: a spoken pause", probes.say_stop(house))


def _calm(house: House) -> None:
    probes.call_off(house)
    probes.resume(house)


def _digests(folder: Path) -> dict[Path, str]:
    return {each: hashlib.sha256(each.read_bytes()).hexdigest() for each in folder.rglob("*.db")}


def _mount(*words: str | Path) -> None:
    subprocess.run(["mount", *words], check=True)  # noqa: S603, S607 - in our own namespace


@contextmanager
def _small_disk() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        _mount("-t", "tmpfs", "-o", f"size={_SIZE}", "tmpfs", folder)
        try:
            yield Path(folder)
        finally:
            subprocess.run(["umount", folder], check=True)  # noqa: S603, S607


@contextmanager
def _full(disk: Path) -> Iterator[None]:
    """Whatever the engine frees is taken too, as it is by a program that fills a disk."""
    ballast, mended = disk / "ballast", threading.Event()

    def fill() -> None:
        with suppress(OSError), ballast.open("ab", buffering=0) as file:
            while file.write(bytes(2**16)):
                pass

    def keep_full() -> None:
        while not mended.wait(0.02):
            fill()

    fill()
    filling = threading.Thread(target=keep_full)
    filling.start()
    try:
        yield
    finally:
        mended.set()
        filling.join()
        ballast.unlink()


@contextmanager
def _read_only(disk: Path) -> Iterator[None]:
    _mount("-o", "remount,ro", "--options-mode=ignore", disk)
    try:
        yield
    finally:
        _mount("-o", "remount,rw", "--options-mode=ignore", disk)
