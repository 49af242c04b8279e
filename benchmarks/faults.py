"""Kills, outages, failing disks, a jumping clock, floods and bad inputs, against a real engine on loopback."""

import json
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import asdict
from importlib import import_module

from benchmarks.figures import Figure, arguments, report
from demo.programs import ROOT

# Those in one row run side by side, since they mostly wait. Each has a process of its own.
_ROWS = (
    ("kills", "broker", "home_assistant", "disk", "damage"),
    ("real_kills", "ollama"),
    ("clock",),
    ("flood",),
    ("inputs",),
)
_PARTS = [part for row in _ROWS for part in row]


def main() -> int:
    """Run it."""
    parser = arguments("faults", __doc__)
    parser.add_argument("--only", choices=_PARTS, nargs="+", default=_PARTS, metavar="PART", help=", ".join(_PARTS))
    parser.add_argument("--json", action="store_true", help="run in this process, and print each figure as JSON")
    args = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that no engine or broker is left behind.
    if not args.json:
        return report("faults", (each for row in _ROWS for each in _side_by_side([p for p in row if p in args.only])))
    for part in args.only:
        for figure in import_module(f"benchmarks.faults_{part}").figures():
            print(json.dumps(asdict(figure), default=float), flush=True)
    return 0


def _side_by_side(parts: Sequence[str]) -> Iterator[Figure]:
    with ExitStack() as stack:
        running = {}
        for part in parts:
            command = [sys.executable, "-m", "benchmarks.faults", "--json", "--only", part]
            running[part] = stack.enter_context(subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE))  # noqa: S603 - ourselves
            stack.callback(running[part].terminate)
        for part, process in running.items():
            yield from (Figure(**json.loads(line)) for line in process.stdout or () if line.startswith(b"{"))
            if process.wait():
                yield Figure(f"The part `{part}` ran to its end", 0, at_least=1)


if __name__ == "__main__":
    raise SystemExit(main())
