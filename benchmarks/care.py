"""Whether emergencies are caught, and how soon; whether memories are found; how soon the companion answers."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks import care_companion, care_latency, care_memory, care_spoken, care_triage
from benchmarks.figures import Figure, arguments, report
from homesense.domain.errors import HomeSenseError

# Spoken comes last, as it holds every later process to one thread.
PARTS = {
    "text": care_triage.figures,
    "memory": care_memory.figures,
    "latency": care_latency.figures,
    "companion": care_companion.figures,
    "spoken": care_spoken.figures,
}


def main() -> int:
    """Run the chosen parts, and return the exit code."""
    parser = arguments("care", __doc__)
    parser.add_argument("--tuning", action="store_true", help="use the sentences and voices that were tuned on")
    parser.add_argument("--only", nargs="+", choices=list(PARTS), default=list(PARTS), help="the parts to run")
    options = parser.parse_args()
    if options.tuning:
        print("These sentences were tuned on, so these are not figures to report.")
    try:
        return report("care", _figures(options.only, options.data, tuning=options.tuning))
    except HomeSenseError as error:
        print(error, file=sys.stderr)
        return 2


def _figures(chosen: Sequence[str], data: Path | None, *, tuning: bool) -> Iterator[Figure]:
    for name, part in PARTS.items():
        if name in chosen:
            yield from part(data or Path(), tuning=tuning)


if __name__ == "__main__":
    sys.exit(main())
