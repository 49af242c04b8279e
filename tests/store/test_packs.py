from datetime import UTC, datetime, timedelta

import pytest

from homesense.domain.audio import Sound
from homesense.domain.clock import Period
from homesense.domain.observation import Observation, Outcome
from homesense.store import coverage, events, observations, packs
from homesense.store.folder import Kind, open_store

FIRST = datetime(2026, 1, 1, 20, tzinfo=UTC)
NOW = FIRST + timedelta(days=50)


@pytest.fixture
def record():
    with open_store(None, Kind.HOUSEHOLD) as store:
        for number in range(200):
            at = FIRST + timedelta(hours=6 * number, milliseconds=125 * number)
            sounds = (Sound("Bark", 0.75),) * (number % 3)
            clip = Observation(str(number), "", "κουζίνα", at, at + timedelta(seconds=2.5), Outcome.HEARD, sounds)
            observations.add(store.record, clip)
        yield store.record


def pack(record, now):
    while packs.pack_next(record, now):
        pass
    return record.run("SELECT count(*) FROM observations")[0][0]


def seen(record, start, end):
    return [(e.room, e.start, e.end, e.outcome, e.sounds) for e in events.observed(record, Period(start, end))]


@pytest.mark.parametrize(("first_hour", "last_hour"), [(0, 2000), (7, 20), (100, 130)])
def test_old_observations_read_the_same_once_packed(record, first_hour, last_hour):
    span = FIRST + timedelta(hours=first_hour), FIRST + timedelta(hours=last_hour)
    before = seen(record, *span)
    assert pack(record, NOW) == 183
    assert seen(record, *span) == before != []
    assert coverage.first_heard(record) == FIRST


def test_a_clock_that_is_years_ahead_packs_nothing_recent(record):
    assert pack(record, NOW + timedelta(days=4000)) == 183
