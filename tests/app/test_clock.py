"""The machine's clock goes wrong under an engine that runs on its real one."""

import os
from datetime import UTC, datetime, timedelta
from functools import partial

import pytest

from homesense.care.reminders.ledger import Ledger
from homesense.domain.steady_clock import SETTLES
from tests.app.box import Box
from tests.app.callers import ANA, NOBODY
from tests.app.home import MONDAY_EVENING, full_disk
from tests.care.alerts.circle import Stepped
from tests.care.reminders.household import reminding_of

MINUTE, HOUR, DAY, YEARS = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1), timedelta(days=2000)
JUMPS = pytest.mark.parametrize("by", [DAY, -DAY, YEARS], ids=["day ahead", "day behind", "years ahead"])


@pytest.fixture
def box(home, monkeypatch):
    return Box(home, monkeypatch)


def problems(home):
    return [each["kind"] for each in home.state["problems"]]


def talked(home, topic):
    lines = home.chat(topic)
    home.settle()
    return lines


@JUMPS
def test_a_jump_that_is_put_right_is_a_repair_and_nothing_else(home, box, by):
    lines, waiting = talked(home, "shopping"), home.chat("garden")
    before = home.state
    box.jump(by)
    box.wait(SETTLES - MINUTE)
    box.restart()
    assert (problems(home), home.house.clock()) == (["clock_doubted"], home.now)
    box.jump(-by)
    box.wait(MINUTE)
    assert (home.state, box.starts) == (before, 2)
    home.settle()
    assert home.words() == lines + waiting


@JUMPS
def test_a_jump_that_lasts_is_followed_and_a_pause_keeps_its_length(home, box, by):
    home.ask(NOBODY, "POST", "pause", {"minutes": 60})
    due = home.now + HOUR + by
    box.jump(by)
    box.wait(SETTLES)
    assert (home.house.pause.until, problems(home), box.error) == (due, [], timedelta())
    box.restart()
    box.wait(HOUR - SETTLES - MINUTE)
    assert home.paused
    box.wait(MINUTE)
    assert not home.paused
    assert talked(home, "shopping") == home.words()


@JUMPS
def test_words_clips_and_copies_keep_their_true_age(home, box, by):
    (copy := home.folder / "private/record-before-upgrade.db").write_bytes(b"old")
    os.utime(copy, (home.now.timestamp(),) * 2)
    lines = talked(home, "shopping") + home.chat("garden")
    home.hear()
    lines += home.chat("boiler")
    box.jump(by)
    box.wait(SETTLES)
    home.settle()
    assert (sorted(home.words()), copy.exists()) == (sorted(lines), True)
    box.wait(10 * DAY)
    later = talked(home, "holiday")
    box.wait(20 * DAY - HOUR)
    assert all(home.words())
    box.wait(DAY + 2 * HOUR if by < timedelta() else 2 * HOUR)  # A day that came twice counts as the later.
    assert (list(filter(None, home.words())), copy.exists()) == (later, False)


def test_what_was_dated_years_ahead_neither_stays_for_years_nor_holds_up_a_room(home, box):
    week = home.state["week"]
    box.jump(YEARS)
    box.wait(SETTLES)
    for mode in ("off", "full"):
        home.ask(ANA, "POST", "rooms/kitchen/mode", {"mode": mode})
    box.wait(MINUTE)
    lines = talked(home, "marzipan")
    box.jump(-YEARS)
    box.wait(SETTLES)
    assert sorted(lines + talked(home, "garden")) == sorted(home.words())
    assert home.state["week"] == week
    box.wait(30 * DAY)
    assert not home.holding("marzipan")


@pytest.mark.parametrize("by", [DAY, -DAY, YEARS, datetime(1970, 1, 1, tzinfo=UTC) - MONDAY_EVENING], ids=str)
def test_a_reboot_with_the_wrong_date_costs_nothing(home, box, by):
    care = Stepped(home)
    care.alerting.gaps.glance()
    lines = talked(home, "shopping") + home.chat("garden")
    home.hear()
    before = home.ask(NOBODY, "POST", "pause", {"minutes": 60})
    box.wait()
    box.reboot(error=by)
    for later in (SETTLES - MINUTE, timedelta()):
        box.wait(later)
        care.alerting.gaps.glance()
        assert (home.paused, home.state["week"]) == (True, before["week"])
    box.jump(-by)
    box.wait(SETTLES)
    care.alerting.gaps.glance()
    home.settle()
    assert (home.state["pause"], home.words(), care.alerts()) == (before["pause"], lines, [])
    assert (problems(home), home.house.clock.sure, box.error) == ([], True, timedelta())


def test_a_clock_that_was_never_set_is_never_followed(home, box):
    box.reboot(error=-10 * YEARS)
    box.wait(3 * DAY)
    assert (problems(home), box.starts, home.house.clock()) == (["clock_doubted"], 2, home.now)
    box.jump(10 * YEARS + DAY)
    assert (problems(home), box.error) == ([], timedelta())


@pytest.mark.parametrize("how", ["asleep", "off", "off with no real-time clock"])
def test_a_machine_that_really_was_away_catches_up(home, box, how):
    care, away = Stepped(home), 2 * DAY
    care.alerting.gaps.glance()
    home.ask(ANA, "PATCH", "residents/me", {"keep_words_days": 1})
    talked(home, "marzipan")
    box.wait()
    if how == "asleep":
        box.wait(away)
    else:
        box.reboot(off=away, error=-away * (how != "off"))
        box.jump(away * (how != "off"))
        assert home.now - MONDAY_EVENING > away
        assert home.holding("marzipan")
        box.wait(2 * SETTLES + MINUTE)
        care.alerting.gaps.glance()
        assert [each["kind"] for each in care.alerts()] == ["gap"]
    assert (home.state["week"]["last_day"], home.holding("marzipan")) == ("2026-03-03", set())


@pytest.mark.parametrize(("how", "times"), [("jump", 1), ("reboot", 1), ("off", 2)])
def test_a_daily_reminder_comes_again_only_once_a_day_has_passed(home, box, monkeypatch, how, times):
    def opened():
        reminding_of(home.engine).around.ledger.open_due()
        return len(home.ask(ANA, "GET", "residents/me/reminders")["reminders"][0]["record"])

    monkeypatch.setattr("homesense.app.reminding.Ledger", partial(Ledger, steady=box.uptime))
    box.restart()
    Stepped(home)
    home.ask(ANA, "POST", "residents/me/reminders", {"text": "tablets", "when": {"kind": "daily", "time": "18:20"}})
    box.wait(10 * MINUTE)
    assert opened() == 1
    box.jump(DAY) if how == "jump" else box.reboot(off=DAY) if how == "off" else box.reboot(error=DAY)
    assert opened() == 1
    box.jump(-DAY * (how == "reboot"))
    box.wait(SETTLES)
    assert opened() == times


def test_a_reminder_that_was_set_years_ahead_comes_once_the_date_is_right(home, box):
    Stepped(home)
    box.jump(YEARS)
    box.wait(SETTLES)
    home.ask(ANA, "POST", "residents/me/reminders", {"text": "tablets", "when": {"kind": "daily", "time": "19:00"}})
    box.jump(-YEARS)
    box.wait(SETTLES)
    box.wait(20 * MINUTE)
    assert home.ask(ANA, "GET", "residents/me/reminders")["reminders"][0]["status"] == "due"


@JUMPS
def test_an_emergency_goes_on_from_carer_to_carer(home, box, by):
    care = Stepped(home)
    care.send()
    care.news()
    box.jump(by)
    assert (care.news(seconds=30), care.news(seconds=30)) == ([], [("escalated", "Eli")])
    box.wait(SETTLES)
    care.alerting.sweep()
    assert (care.news(), care.news(minutes=1)) == ([("escalated", None)], [("escalated", "Dora")])


def test_a_small_difference_is_made_up_gradually(home, box):
    box.jump(timedelta(seconds=30))
    box.wait(HOUR)
    assert (home.house.clock() - home.now).total_seconds() == pytest.approx(3.6)
    box.wait(DAY)
    assert (home.house.clock() - home.now, box.starts, problems(home)) == (box.error, 1, [])


def test_a_full_disk_does_not_make_it_start_over_without_end(home, box):
    box.jump(DAY)
    with full_disk():
        box.wait(SETTLES)
    assert box.starts == 1
    box.wait()
    assert (box.starts, box.error) == (2, timedelta())


@pytest.mark.parametrize("note", [b"", b"[]", b'{"at": NaN}', b'{"at": 1}', b"[" * 100_000], ids=lambda each: each[:9])
def test_with_a_damaged_note_the_machine_is_believed_and_a_pause_stands(home, box, note):
    pause = home.ask(NOBODY, "POST", "pause")["pause"]
    home.restart(lambda: (home.folder / "private/clock.json").write_bytes(note))
    assert (home.house.clock(), home.state["pause"]) == (home.now, pause)
