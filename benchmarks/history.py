"""How long the cards' questions take on years of record. The record is made to order, at a usual day's size."""

import argparse
import statistics
import tempfile
import time
from datetime import UTC, timedelta
from importlib import import_module
from pathlib import Path

from homesense.domain.observation import Observation, Outcome
from homesense.store import observations
from tests.app.callers import ANA

# The tests' helpers have no annotations, so they are kept out of the type checker's sight.
Home = import_module("tests.app.home").Home
Puppets = import_module("tests.app.puppets").Puppets
fill = import_module("tests.report.months").fill

_TALKS_A_DAY, _CLIPS_A_DAY = 70, 3500
_DAYS_OF_CLIPS = 35  # No question reads older ones.
_RUNS = 3
_PATHS = ("trends", "trends?weeks=520", "residents/me/trends?weeks=520", "house", "progress", "report")


def main() -> None:
    """Fill a store, and time each question through the API."""
    parser = argparse.ArgumentParser("scripts/bench history", description=__doc__)
    parser.add_argument("--years", type=int, default=2)
    years = parser.parse_args().years
    with tempfile.TemporaryDirectory() as folder, Home(Path(folder) / "data", Puppets()) as home:
        home.furnish()
        home.join("Cleo")
        fill(home.house.store, home.now, UTC, days=365 * years, talks_a_day=_TALKS_A_DAY)
        with home.record.transaction():
            for number in range(_DAYS_OF_CLIPS * _CLIPS_A_DAY):
                at = home.now - timedelta(days=(number + 1) / _CLIPS_A_DAY)
                clip = Observation(str(number), "", "kitchen", at, at + timedelta(seconds=5), Outcome.NO_SPEECH)
                observations.add(home.record, clip)
        print(f"{years} years, {home.count('exchanges'):,} conversations. CPU seconds, the median of {_RUNS}:")
        for path in _PATHS:
            seconds = []
            for _ in range(_RUNS):
                began = time.process_time()
                home.ask(ANA, "GET", path)
                seconds.append(time.process_time() - began)
            print(f"  {path:<32}{statistics.median(seconds):.2f}")


if __name__ == "__main__":
    main()
