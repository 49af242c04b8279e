"""Announcements and the intercom, with simulated sentinels on a real broker and residents who walk and talk."""

import signal
from itertools import chain

from benchmarks import voice_calls, voice_rooms
from benchmarks.figures import arguments, report
from benchmarks.voice_cast import HELD_OUT, TUNING


def main() -> int:
    """Run it."""
    parser = arguments("voice", __doc__)
    parser.add_argument("--tuning", action="store_true", help="use the voices, sentences and houses kept for tuning")
    parser.add_argument("--only", choices=("rooms", "calls"), help="run one half")
    args = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that no engine or broker is left behind.
    cast = TUNING if args.tuning else HELD_OUT
    cast.rehearse()
    halves = {"rooms": voice_rooms.figures, "calls": voice_calls.figures}
    return report("voice", chain.from_iterable(run(cast) for name, run in halves.items() if args.only in {None, name}))


if __name__ == "__main__":
    raise SystemExit(main())
