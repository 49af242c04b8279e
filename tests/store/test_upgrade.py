"""A store that the first release made."""

import os
from datetime import UTC, datetime

import pytest

from homesense.ask import days
from homesense.ask.desk import Desk, Request
from homesense.domain.clock import NEVER
from homesense.domain.errors import StoreError
from homesense.privacy.house import open_house
from homesense.store import exchanges
from homesense.store.folder import Kind
from tests.app.callers import holding
from tests.store.releasing import RELEASED
from tests.store.test_released import contents, unpack

NOW = datetime(2026, 3, 6, tzinfo=UTC)
COPY = "private/record-before-upgrade.db"


@pytest.fixture
def released(tmp_path):
    unpack(RELEASED / "1", tmp_path)
    return tmp_path


def opened(folder):
    return open_house(folder, Kind.HOUSEHOLD, lambda: NOW)


def test_its_words_can_be_read(released):
    with opened(released) as house:
        first = exchanges.of_resident(house.store.record, "ana", before=NEVER)[-1]
        assert exchanges.with_words(house.store, first).turns[0].text == "You forgot the marzipan again."


def test_its_past_can_be_asked_about(released):
    with opened(released) as house:
        while days.add_next(house.store.record, house.settings.zone, NOW.date()):
            pass
        assert house.store.record.run("SELECT count(*) FROM days")[0][0] == 4
        questions = [*(f"Did we argue on {day} March?" for day in (2, 3, 4)), "Did the dog bark on 2 March?"]
        verdicts = [Desk(house).ask(Request(each, "ana")).verdict for each in questions]
    # A quarrel, one that was rejected, and a conversation that was never read.
    assert verdicts == ["yes", "no", "unknown", "yes"]


def test_the_record_is_copied_first_and_the_words_are_not(released):
    before = contents(released / "record.db")
    with opened(released):
        pass
    assert contents(released / COPY) == before
    assert holding(released, "marzipan") == {"private/words.db"}


def test_the_copy_does_not_outlive_an_erasure(released):
    with opened(released) as house:
        assert COPY in holding(released, "Ben")
        house.erasure.forget_resident("ben")
    assert not holding(released, "Ben")


def test_the_copy_goes_after_a_week(released):
    with opened(released):
        os.utime(released / COPY, (0, 0))
    with opened(released):
        assert not (released / COPY).exists()


def test_nothing_is_upgraded_if_it_cannot_be_copied(released):
    before = contents(released / "record.db")
    (released / COPY).mkdir()
    with pytest.raises(StoreError, match="record-before-upgrade"), opened(released):
        pass
    assert contents(released / "record.db") == before
