from datetime import timedelta

import pytest

from homesense.ask.desk import Desk, Request
from homesense.domain.clock import Period
from homesense.domain.house import Mode, Room
from homesense.privacy.house import open_house
from homesense.store import coverage, residents, rooms
from homesense.store.folder import Kind
from tests.dynamics.talk import MONDAY, talk
from tests.report.record import keep

STEP = 30


def asked(days, *, evenings_heard):
    """The evenings' talk, which is most of it, ends on one day."""
    with open_house(None, Kind.HOUSEHOLD, lambda: MONDAY + timedelta(days=days)) as house:
        record = house.store.record
        rooms.put(record, Room("kitchen", "Kitchen", Mode.FULL, Mode.FULL))
        for day in range(days):
            keep(house.store, [talk(day, hour) for hour in (8, 13, 19, 20, 21, 22) if day < STEP or hour < 18])
            start, hours = MONDAY + timedelta(days=day), 24 if evenings_heard or day < STEP else 18
            coverage.add_listening(record, ["kitchen"], Period(start, start + timedelta(hours=hours)))
        return Desk(house).ask(Request("When did we start talking less?", next(iter(residents.everyone(record)))))


def test_a_change_is_dated_with_its_uncertainty():
    answer = asked(60, evenings_heard=True)
    change = answer.figures["change"]
    assert (change["day"], change["direction"]) == ("2026-04-01", "down")
    assert "2026-03-25" <= change["earliest"] <= change["day"] <= change["latest"] <= "2026-04-08"
    assert "about 65% less from about 1 April 2026" in answer.text


@pytest.mark.parametrize(("days", "verdict"), [(60, "no"), (20, "unknown")])
def test_less_listening_or_a_short_record_is_no_change(days, verdict):
    assert asked(days, evenings_heard=False).verdict == verdict
