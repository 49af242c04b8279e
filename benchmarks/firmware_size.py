"""The core's RAM: the memory that it is given, its statics, and its deepest stack."""

import re
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from benchmarks.firmware_core import defined, make

CHIPS = {"xtensa": "xtensa-lx106-elf", "riscv": "riscv64-unknown-elf"}
_FRAME = re.compile(r'node: \{ title: "([^"]+)" label: "[^"]*\\n(\d+) bytes \((\w+)')
_CALL = re.compile(r'edge: \{ sourcename: "([^"]+)" targetname: "([^"]+)"')


@dataclass(frozen=True)
class Size:
    """In bytes. Code and constants stay in flash."""

    given: int
    statics: int
    stack: int
    flash: int

    @property
    def ram(self) -> int:
        """All of it."""
        return self.given + self.statics + self.stack


def size_on(chip: str) -> Size:
    """The core's frames are the cross-compiler's. libsodium's, measured on this machine, are added to the deepest."""
    build = make("cross", "stack")
    flash, data, zeros = map(int, _output(f"{CHIPS[chip]}-size", build / chip / "core.o").splitlines()[1].split()[:3])
    stack = _deepest(build / chip / "core") + int(_output(build / "stack"))
    return Size(defined("HS_SMALL_MEMORY"), data + zeros, stack, flash)


def needs_on(chip: str) -> set[str]:
    """The functions that the core calls and does not hold."""
    return set(_output(f"{CHIPS[chip]}-nm", "--undefined-only", "-j", make("cross") / chip / "core.o").split())


def _deepest(folder: Path) -> int:
    graph = "".join(path.read_text() for path in folder.glob("*.ci"))
    frames = {name: int(size) for name, size, _ in _FRAME.findall(graph)}
    assert {kind for _, _, kind in _FRAME.findall(graph)} == {"static"}, "a frame's size is not fixed"
    calls = _CALL.findall(graph)

    @cache
    def depth(function: str) -> int:
        """Recursion in the core would end here, in a RecursionError."""
        return frames.get(function, 0) + max((depth(to) for caller, to in calls if caller == function), default=0)

    return max(map(depth, frames))


def _output(*command: str | Path) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout  # noqa: S603 - our own tools
