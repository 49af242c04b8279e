"""`homesense` with the tests' puppets for models, so that an engine starts in a moment. All the rest of it is real.

Puppets know a line by a tone in its sound, so the engine and its sentinels must share one script.
"""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from unittest.mock import patch

import faster_whisper.vad

import homesense.cli.serve  # noqa: F401 - so that a copy of this process has nothing left to import
from benchmarks.faults_machine import misdating
from benchmarks.load_house import from_tests
from homesense import cli
from homesense.domain.status import Serving

CHAT = ("Ana", "What about the shopping then?", 3.0), ("Ben", "I will see to the shopping.", 3.0)
STOP = ("Ana", "Kokora, stop.", 1.5)
HELP = ("Ana", "Help, I've fallen and I can't get up!", 2.0)
COMMAND = (sys.executable, "-m", "benchmarks.faults_engine")


def cast() -> Any:  # noqa: ANN401
    """Puppets that know the script."""
    puppets = from_tests("app.puppets.Puppets")()
    for line in (*CHAT, STOP, HELP):
        puppets.speak(*line)
    return puppets


def run(words: Sequence[str]) -> int:
    """Run one of the commands."""
    puppets = cast()
    loaded = puppets.senses, {"words": Serving("puppets")}
    with (
        patch.object(faster_whisper.vad, "get_vad_model", lambda: puppets.speech_odds),
        patch("homesense.app.lanes.load_senses", lambda *_, **__: loaded),
        misdating(words),
    ):
        return cli.main(words)


def become(words: Sequence[str], log: Path, *, real: bool) -> None:
    """Turn a new process into an engine. With `real` models, that is the plain `homesense` command."""
    output = os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    for stream in (1, 2):
        os.dup2(output, stream)
    if real:
        os.execv(sys.executable, [sys.executable, "-m", "homesense", *words])  # noqa: S606 - our own command
    sys.orig_argv = [*COMMAND, *words]  # What it runs when it starts over.
    raise SystemExit(run(words))


if __name__ == "__main__":
    raise SystemExit(run(sys.argv[1:]))
