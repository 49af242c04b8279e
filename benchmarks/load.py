"""Thirty sentinels and twelve residents: ten years of record, ten times the talk, a month of running, and idleness."""

import signal
from itertools import chain

from benchmarks import load_month, load_traffic, load_years
from benchmarks.figures import arguments, report

_PARTS = {
    "years": load_years.figures,
    "traffic": load_traffic.figures,
    "month": load_month.month,
    "idle": load_month.idle,
}


def main() -> int:
    """Run it."""
    parser = arguments("load", __doc__)
    parser.add_argument("--only", choices=_PARTS, help="run one part")
    only = parser.parse_args().only
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that no engine or broker is left behind.
    return report("load", chain.from_iterable(run() for name, run in _PARTS.items() if only in {None, name}))


if __name__ == "__main__":
    raise SystemExit(main())
