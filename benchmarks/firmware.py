"""The sentinel firmware's core, run on this machine against the engine's end of the protocol."""

import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.figures import Figure, arguments, report
from benchmarks.firmware_core import BUILD, make
from benchmarks.firmware_fuzz import fuzz
from benchmarks.firmware_link import loss_figures, outage_figures, silence_figures
from benchmarks.firmware_size import CHIPS, size_on
from benchmarks.firmware_trigger import REPORTED, capture_figures, lines_in, quiet_figures

_FUZZ_SECONDS = 600


def main() -> int:
    """Prints each figure beside its target."""
    args = arguments("firmware", __doc__).parse_args()
    try:
        make("library", "cross", "stack", "fuzzer")
    except RuntimeError as error:
        print(error, file=sys.stderr)
        return 2
    if not args.data:
        print("Spoken lines are real recordings, so that figure needs --data.", file=sys.stderr)
    return report("firmware", _figures(args.data))


def _figures(data: Path | None) -> Iterator[Figure]:
    yield from capture_figures(lines_in(data / "audio", REPORTED) if data else [])
    yield from quiet_figures()
    yield from loss_figures()
    yield from outage_figures()
    yield from silence_figures()
    for chip in CHIPS:
        size = size_on(chip)
        detail = f"{size.given} given, {size.statics} static, {size.stack} of stack; {size.flash} in flash"
        yield Figure(f"The core's RAM with no PSRAM: {chip}", size.ram / 1000, "kB", at_most=96, detail=detail)
    folder = BUILD / "fuzzed"
    shutil.rmtree(folder, ignore_errors=True)
    fuzzed = fuzz(folder, f"-max_total_time={_FUZZ_SECONDS}")
    detail = " ".join([f"{fuzzed.runs} inputs", *map(str, fuzzed.findings)])
    yield Figure("Findings in ten minutes of libFuzzer", len(fuzzed.findings), at_most=0, detail=detail)


if __name__ == "__main__":
    sys.exit(main())
