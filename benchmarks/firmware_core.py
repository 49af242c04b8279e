"""The firmware's core, built for this machine and called from Python."""

import ctypes as c
import fcntl
import os
import re
import shutil
import subprocess
from collections.abc import Callable
from functools import cache
from pathlib import Path

SOURCE = Path(__file__).parents[1] / "firmware"
BUILD = SOURCE.parent / ".tools" / "firmware"
_TOOLS = (
    *("make", "gcc", "pkg-config", "clang", "clang-format", "clang-tidy"),
    *("xtensa-lx106-elf-gcc", "riscv64-unknown-elf-gcc"),
)
_SPEAKER_SAMPLES = 2048

_Publish = c.CFUNCTYPE(c.c_bool, c.c_void_p, c.c_void_p, c.c_size_t)
_Random = c.CFUNCTYPE(None, c.c_void_p, c.c_void_p, c.c_size_t)
_Show = c.CFUNCTYPE(None, c.c_void_p, c.c_void_p)
_Load = c.CFUNCTYPE(c.c_bool, c.c_void_p, c.c_void_p)
_Save = c.CFUNCTYPE(None, c.c_void_p, c.c_void_p)


class _Config(c.Structure):
    _fields_ = (
        *(("key", c.c_char_p), ("abilities", c.c_uint32), ("speaker_latency_ms", c.c_uint32), ("context", c.c_void_p)),
        *(("publish", _Publish), ("random", _Random), ("show", _Show), ("load", _Load), ("save", _Save)),
        *(("notice", c.c_void_p), ("lamps", c.c_void_p)),
    )


class Health(c.Structure):
    """`hs_health`."""

    _fields_ = (*((name, c.c_uint32) for name in ("ring_ms", "waiting_ms", "lost_ms", "presses")), ("deaf", c.c_bool))


def make(*targets: str) -> Path:
    """Builds targets of firmware/Makefile, and returns the folder that holds them."""
    if missing := [tool for tool in _TOOLS if not shutil.which(tool)]:
        raise RuntimeError(f"{', '.join(missing)}: not installed. Run scripts/setup-firmware.")
    BUILD.mkdir(parents=True, exist_ok=True)
    command = ["make", "--silent", "--keep-going", f"--jobs={os.cpu_count() or 1}", "-C", str(SOURCE), *targets]
    with (BUILD / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        made = subprocess.run(command, capture_output=True, text=True, check=False)  # noqa: S603 - our own Makefile
    if made.returncode:
        raise RuntimeError(f"{made.stdout}{made.stderr}If a library is missing, run scripts/setup-firmware.")
    return BUILD


def defined(name: str) -> int:
    """A number that the core's header defines."""
    found = re.search(rf"^#define {name} (\d+)", (SOURCE / "core" / "hs_sentinel.h").read_text(), re.MULTILINE)
    assert found
    return int(found[1])


@cache
def _library() -> c.CDLL:
    library = c.CDLL(str(make("library") / "libhs.so"))
    signatures: dict[str, tuple[type | None, ...]] = {
        "hs_memory_for": (c.c_size_t, c.c_uint32),
        "hs_start": (c.c_int, c.c_void_p, c.c_void_p, c.c_size_t, c.c_void_p),
        "hs_tick": (None, c.c_void_p, c.c_uint64),
        "hs_connected": (None, c.c_void_p, c.c_bool),
        "hs_receive": (None, c.c_void_p, c.c_char_p, c.c_size_t, c.c_bool),
        "hs_hear": (None, c.c_void_p, c.c_char_p, c.c_size_t, c.c_uint32),
        "hs_flush": (None, c.c_void_p),
        "hs_speak": (c.c_size_t, c.c_void_p, c.c_void_p, c.c_size_t),
        "hs_mute": (None, c.c_void_p, c.c_bool),
        "hs_press": (c.c_bool, c.c_void_p, c.c_int),
        "hs_wants_microphone": (c.c_bool, c.c_void_p),
        "hs_get_health": (Health, c.c_void_p),
    }
    for name, (result, *parameters) in signatures.items():
        getattr(library, name).restype, getattr(library, name).argtypes = result, parameters
    return library


class Core:
    """One boot. With no `ring_ms` it has the memory of a board with no PSRAM. `flash` outlasts it."""

    def __init__(
        self, key: str, publish: Callable[[bytes], None], flash: bytearray, abilities: int, ring_ms: int | None
    ) -> None:
        def send(_context: int, packet: int, size: int) -> bool:
            publish(c.string_at(packet, size))
            return True

        def load(_context: int, saved: int) -> bool:
            c.memmove(saved, bytes(flash), len(flash))
            return bool(flash)

        def save(_context: int, saved: int) -> None:
            flash[:] = c.string_at(saved, defined("HS_SAVED_BYTES"))

        self._hs = _library()
        random = _Random(lambda _context, at, size: c.memmove(at, os.urandom(size), size))
        callbacks = _Publish(send), random, _Show(lambda *_: None), _Load(load), _Save(save)
        self._config = _Config(key.encode(), abilities, 0, None, *callbacks)
        self._memory = c.create_string_buffer(
            self._hs.hs_memory_for(ring_ms) if ring_ms else defined("HS_SMALL_MEMORY")
        )
        self._speaker = c.create_string_buffer(2 * _SPEAKER_SAMPLES)
        self._it = c.c_void_p()
        error = self._hs.hs_start(c.byref(self._it), self._memory, len(self._memory), c.byref(self._config))
        assert not error

    def call(self, function: str, *arguments: int) -> int:
        """Calls `hs_<function>`."""
        return int(getattr(self._hs, f"hs_{function}")(self._it, *arguments) or 0)

    def receive(self, packet: bytes) -> None:
        """Hands it a packet."""
        self._hs.hs_receive(self._it, packet, len(packet), 0)

    def hear(self, pcm: bytes) -> None:
        """Hands it what the microphone has just heard."""
        self._hs.hs_hear(self._it, pcm, len(pcm) // 2, 0)

    def speak(self) -> bytes:
        """What it has for the speaker."""
        return c.string_at(self._speaker, 2 * self._hs.hs_speak(self._it, self._speaker, _SPEAKER_SAMPLES))

    @property
    def health(self) -> Health:
        """Its ring, and what it has lost."""
        health: Health = self._hs.hs_get_health(self._it)
        return health
