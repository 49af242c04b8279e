from datetime import timedelta

import pytest

from homesense.ask.meanings import Meanings, Subject
from homesense.ask.spelling import stems_in
from homesense.store import earshot
from tests.app.callers import ANA
from tests.ask.conftest import saying
from tests.dynamics.talk import talk
from tests.report.record import keep


def test_every_mention_is_counted(family, no_encoder):
    many = [saying(talk(3, 1 + at / 4), "The gutter leaks.", "Yes.", "Well.", "No.") for at in range(25)]
    keep(family.house.store, many)
    assert family.ask(ANA, "POST", "ask", {"question": "Did we talk about the gutter?"})["count"] == 25


def test_a_contraction_is_no_other_word():
    assert "ill" not in stems_in("I'll ring, and we'll see.")


def test_turns_out_of_earshot_are_blanked(family):
    exchange = talk(3, 2)
    keep(family.house.store, [exchange])
    later = timedelta(minutes=5).total_seconds()
    family.record.run("UPDATE exchanges SET end = end + ? WHERE id = ?", later, exchange.id)
    moved = "UPDATE turns SET start = start + ?1, end = end + ?1 WHERE exchange = ?2 AND position = 3"
    family.record.run(moved, later, exchange.id)
    spoke = "SELECT speaker FROM turns WHERE exchange = ? ORDER BY position LIMIT 2"
    first, second = (row[0] for row in family.record.run(spoke, exchange.id))
    assert earshot.missed(family.record, first, [exchange.id], 120) == {exchange.id: [3]}
    assert earshot.missed(family.record, second, [exchange.id], 120) == {}
    assert Subject(" a \n b ", b"\1\2\3\4").without([1]) == Subject(" a \n  ", b"\1\2\0\0")


@pytest.mark.models
def test_greek_without_accents_means_what_it_does_with_them():
    meanings = Meanings()
    assert (meanings.wanted("τις διακοπες") == meanings.vectors(["τις διακοπές"])).all()
