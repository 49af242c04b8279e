"""The large house that the load is put on, and what the system says that a process uses."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any
from unittest.mock import patch

ROOMS = tuple(f"Room {number}" for number in range(30))
PEOPLE = ("Ana", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo", "Kit", "Lou")
TOPICS = ("shopping", "garden", "boiler", "holiday")


def from_tests(name: str) -> Any:  # noqa: ANN401
    """One of the tests' helpers. They have no annotations, so they are kept out of the type checker's sight."""
    module, _, thing = name.rpartition(".")
    return getattr(import_module(f"tests.{module}"), thing)


@contextmanager
def puppets() -> Iterator[Any]:
    """Stand-ins for the models, whose cost is the same for every clip and would hide the engine's own."""
    made = from_tests("app.puppets.Puppets")()
    with patch("faster_whisper.vad.get_vad_model", lambda: made.speech_odds):
        yield made


@contextmanager
def furnished(folder: Path) -> Iterator[Any]:
    """An engine that is moved by hand, with a sentinel in each room and everyone enrolled."""
    with puppets() as models, from_tests("app.home.Home")(folder, models) as home:
        for room in ROOMS:
            added = home.add_sentinel(room)
            home.sentinels[added["room"]] = added["id"]
        for name in PEOPLE:
            home.join(name)
        yield home


def peak_megabytes(*, afresh: bool = False) -> float:
    """The most memory that this process has held since the count began, which `afresh` makes now."""
    if afresh:
        Path("/proc/self/clear_refs").write_text("5")
    return int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


@dataclass(frozen=True)
class Use:
    """What a process holds now, and the CPU that it has had."""

    megabytes: float
    files: int
    threads: int
    cpu_seconds: float

    @classmethod
    def of(cls, process: int | str = "self") -> "Use":
        """Read it from Linux."""
        fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
        return cls(
            int(fields[21]) * os.sysconf("SC_PAGE_SIZE") / 1e6,
            len(list(Path(f"/proc/{process}/fd").iterdir())),
            int(fields[17]),
            (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK"),
        )
