"""Run the bad inputs, and gather the faults."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from logging.handlers import BufferingHandler
from pathlib import Path
from random import Random

from benchmarks.bad_inputs import files, packets, sayings
from benchmarks.bad_inputs.household import household
from benchmarks.bad_inputs.judging import Parser
from benchmarks.bad_inputs.routes import SAMPLES, Caller, Request, Route
from homesense.privacy.house import open_house
from homesense.store.backups import back_up
from homesense.store.folder import Kind

_WITH_INPUT = 4
"""How much more often a route is tried if it takes a query or a body."""


@dataclass
class Round:
    """Bad requests to one new household. `faults` has the first input that gave each."""

    faults: dict[str, object] = field(default_factory=dict)
    routes: set[Route] = field(default_factory=set)
    accepted: set[Route] = field(default_factory=set)


@contextmanager
def parsers(folder: Path) -> Iterator[list[Parser]]:
    """All but the API."""
    with household(folder / "asked") as home:
        clock = home.engine.house.clock
    with open_house(home.folder, Kind.HOUSEHOLD, clock) as house:
        yield [*packets.parsers(), *files.parsers(folder), *sayings.parsers(house)]


def api_round(folder: Path, random: Random, count: int) -> Round:
    """Send bad requests. Then read everything back, before and after a restart, in case one left something bad."""
    found = Round()
    with _errors_logged() as logged:

        def send(caller: Caller, requests: Iterable[Request], when: str) -> None:
            for request in requests:
                fault = caller.fault_in(request)
                if logged:
                    fault = " ".join(logged.pop().getMessage().split())[-200:]
                    logged.clear()
                if fault:
                    found.faults.setdefault(f"{' '.join(request.route)}{when}: {fault}", request)
            found.routes |= set(caller.routes)
            found.accepted |= caller.accepted

        with household(folder) as home, closing(Caller(home)) as caller:
            send(caller, caller.valid("GET"), ", when new")
            send(caller, caller.valid("POST PUT PATCH"), ", when new")
            weights = [_WITH_INPUT if {each, ("WS", each[1])} & SAMPLES.keys() else 1 for each in caller.routes]
            send(caller, (caller.spoiled(random, each) for each in random.choices(caller.routes, weights, k=count)), "")
            send(caller, caller.valid("GET"), ", afterwards")
        with household(folder) as home, closing(Caller(home)) as caller:
            send(caller, caller.valid("GET"), ", after a restart")
        back_up(folder, folder.with_suffix(".zip"))
    return found


@contextmanager
def _errors_logged() -> Iterator[list[logging.LogRecord]]:
    """A stream or a feature's own loop that fails tells only the log."""
    handler = BufferingHandler(capacity=10_000)
    handler.setLevel(logging.ERROR)
    logging.getLogger().addHandler(handler)
    try:
        yield handler.buffer
    finally:
        logging.getLogger().removeHandler(handler)
