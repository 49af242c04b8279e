"""The homesense command."""

import argparse
import importlib
import io
import logging
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from homesense import __version__
from homesense.domain.errors import HomeSenseError

# Each is a module with `add_arguments` and `run`, imported only when it is called for.
_COMMANDS = {
    "analyze": "Run recordings through the same pipeline as live audio",
    "read": "Read dialogues that are given as text",
    "ask": "Answer a question from a store of your own files",
    "triage": "Grade sentences into the four care levels",
    "report": "Write the weekly report of a store of your own files",
    "serve": "Run the engine",
    "sentinel": "Use this machine's microphone, a file or an RTSP stream as a sentinel",
    "backup": "Write the engine's store to one file, while it runs or not",
    "restore": "Make a data folder from a backup",
    "doctor": "Check the models, the broker, and whether this machine keeps up",
    "evaluate": "Score a reader on labelled dialogues",
}
_INTERRUPTED, _BROKEN_PIPE = 130, 141


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and give its exit status."""
    words = list(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A name may be beyond the terminal's encoding.
    parser = _Parser(prog="homesense", description="A weekly mirror of how a household talks.")
    parser.add_argument("--version", action="version", version=f"homesense {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    try:
        for name, purpose in _COMMANDS.items():
            command = commands.add_parser(name, help=purpose, description=f"{purpose}.")
            if words[:1] == [name]:
                module = importlib.import_module(f"{__name__}.{name}")
                module.add_arguments(command)
                command.set_defaults(run=module.run)
        args = parser.parse_args(words or ["--help"])
        logging.basicConfig(format="%(message)s")
        logging.getLogger("homesense").setLevel(logging.INFO)
        status = int(args.run(args))
        sys.stdout.flush()
    except HomeSenseError as error:
        sys.stderr.write(f"homesense: {error}\n")
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or the flush at exit complains too.
        return _BROKEN_PIPE
    return status
