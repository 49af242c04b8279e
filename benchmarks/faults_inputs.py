"""100,000 generated bad inputs, to everything that reads one. Then the limits."""

import logging
import tempfile
import time
from collections.abc import Iterator, Mapping
from pathlib import Path
from random import Random

from benchmarks import faults_limits
from benchmarks.bad_inputs import trials
from benchmarks.bad_inputs.judging import fault_in
from benchmarks.figures import Figure, share

_ROUNDS, _REQUESTS = 14, 1250


def figures(seed: str = "unseen") -> Iterator[Figure]:
    """The distinct faults of each parser, and how each limit refuses."""
    began, tried = time.process_time(), _ROUNDS * _REQUESTS
    logging.getLogger("homesense").addHandler(logging.NullHandler())  # Its warnings are about what was spoiled.
    with tempfile.TemporaryDirectory() as scratch:
        with trials.parsers(Path(scratch)) as parsers:
            for parser in parsers:
                random = Random(f"{seed} {parser.name}")  # noqa: S311
                inputs = (parser.make(random) for _ in range(parser.count))
                faults = {fault: given for given in inputs if (fault := fault_in(parser, given))}
                tried += parser.count
                yield _faults(parser.name, parser.count, faults)
        rounds = [
            trials.api_round(Path(scratch, f"round-{number}"), Random(f"{seed} {number}"), _REQUESTS)  # noqa: S311
            for number in range(_ROUNDS)
        ]
    yield _faults("the API", _ROUNDS * _REQUESTS, {key: given for each in rounds for key, given in each.faults.items()})
    accepted = {route for each in rounds for route in each.accepted}
    yield share("Routes that also did what some request asked", (each in accepted for each in rounds[0].routes))
    yield Figure("Bad inputs, in thousands", tried / 1000, at_least=100)
    yield Figure("Processor time for them", time.process_time() - began, "s", at_most=300)
    yield from faults_limits.figures()


def _faults(name: str, count: int, faults: Mapping[str, object]) -> Figure:
    examples = "".join(f"\n    {fault}: {given!a:.300}" for fault, given in faults.items())
    return Figure(
        f"Crashes, hangs and unclear errors: {name}", len(faults), at_most=0, detail=f"in {count:,}{examples}"
    )
