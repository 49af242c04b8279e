from datetime import UTC, datetime, timedelta

import pytest

from tests.app.callers import ADMIN, ANA, NOBODY, automation, login
from tests.app.home import STOP, Home, full_disk

NIGHT, GUESTS = automation("night"), automation("guests")


def minutes_left(home):
    return (datetime.fromisoformat(home.state["pause"]["until"]) - home.now) / timedelta(minutes=1)


def test_a_pause_lasts_an_hour_and_the_timer_ends_it(home):
    told = []
    home.house.pause.changed.connect(lambda: told.append(home.house.pause.until))
    home.ask(NOBODY, "POST", "pause")
    home.wait(minutes=59, seconds=59)
    assert home.paused
    home.wait(seconds=1)
    home.keep_house()
    assert not home.paused
    assert told == [home.now, None]


def test_a_user_sets_the_usual_length(home):
    home.ask(ANA, "PATCH", "settings", {"pause_minutes": 15})
    home.ask(NOBODY, "POST", "pause")
    assert minutes_left(home) == 15


def test_a_short_pause_does_not_cut_a_long_one(home):
    home.ask(ANA, "POST", "pause", {"minutes": 120})
    home.ask(ADMIN, "POST", "pause", {"minutes": 1})
    assert minutes_left(home) == 120


def test_a_pause_asked_for_as_another_ends_gets_its_time(home):
    home.ask(ANA, "POST", "pause", {"minutes": 5})
    home.wait(minutes=4, seconds=58)
    home.ask(ANA, "POST", "pause", {"minutes": 1})
    assert minutes_left(home) == 1


def test_a_flood_of_pauses_stores_little(home):
    for _ in range(600):
        home.house.pause.begin(60)
        home.wait(seconds=1)
    assert (home.folder / "pause.json").stat().st_size < 1000
    assert minutes_left(home) > 58


def test_nothing_names_who_paused(home):
    home.ask(ANA, "POST", "pause")
    with Home(home.folder.with_name("next door"), home.puppets) as other:
        assert other.ask(NOBODY, "POST", "pause")["pause"] == home.state["pause"]
        assert (other.folder / "pause.json").read_text() == (home.folder / "pause.json").read_text()


def test_any_login_resumes_and_no_login_does_not(home):
    home.ask(ANA, "POST", "pause")
    assert home.status(NOBODY, "POST", "resume") == 403
    assert home.paused
    home.ask(login("Tablet"), "POST", "resume")
    assert not home.paused


def test_an_automation_ends_its_own_pause(home):
    home.ask(NIGHT, "POST", "pause")
    home.restart()
    assert home.status(GUESTS, "POST", "resume") == 403
    home.ask(NIGHT, "POST", "resume")
    assert not home.paused


@pytest.mark.parametrize("order", [(NIGHT, ANA), (ANA, NIGHT), (NIGHT, NOBODY), (GUESTS, NIGHT)])
def test_an_automation_leaves_another_pause_running(home, order):
    for caller in order:
        home.ask(caller, "POST", "pause")
    home.ask(NIGHT, "POST", "resume")
    assert minutes_left(home) == 60


def test_a_pause_survives_a_restart_with_its_end(home):
    home.command("Guest", STOP)
    before = home.state["pause"]
    home.restart()
    assert before["paused"]
    assert home.state["pause"] == before


def test_a_resumed_house_restarts_listening(home):
    home.command("Guest", STOP)
    home.ask(ANA, "POST", "resume")
    home.restart()
    home.watch()
    assert not home.paused


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.unlink(),
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(path.read_bytes()[:30]),
        lambda path: path.write_bytes(b"\xff\x00" * 40),
        lambda path: path.write_text("[]"),
        lambda path: path.write_text("[" * 100_000),
        lambda path: path.write_text('{"version": 2, "holds": []}'),
        lambda path: path.write_text(path.read_text().replace(", 177", ", 167")),
    ],
    ids=["missing", "empty", "cut", "noise", "list", "deep", "newer", "one digit"],
)
def test_a_damaged_record_pauses_until_someone_resumes(home, damage):
    home.ask(ANA, "POST", "pause")
    home.restart(lambda: damage(home.folder / "pause.json"))
    home.wait(days=30)
    home.restart()
    assert home.state["pause"] == {"paused": True, "until": None}
    assert [each["kind"] for each in home.state["problems"]] == ["pause_record_damaged"]
    assert home.status(NIGHT, "POST", "resume") == 403
    assert home.ask(ANA, "POST", "resume")["problems"] == []
    lines = home.chat("shopping")
    home.settle()
    assert home.words() == lines


def test_a_full_disk_still_pauses_and_restarts_paused(home):
    home.chat("shopping")
    home.settle()
    with full_disk():
        assert home.ask(NOBODY, "POST", "pause")["pause"]["paused"]
    home.restart()
    assert home.paused


def test_a_voice_is_obeyed_though_its_clip_cannot_be_stored(home):
    with full_disk():
        with pytest.raises(Exception, match="too large"):
            home.say("Ana", STOP)
        assert [each["kind"] for each in home.state["problems"]] == ["storage_failing"]
        home.watch()
    assert home.paused
    assert len(home.chimes) == 1
    assert not list((home.folder / "private" / "spool").iterdir())


def test_an_hour_lasts_an_hour_when_the_clocks_go_back(home):
    home.ask(NOBODY, "PATCH", "settings", {"time_zone": "Europe/Berlin"})
    home.now = datetime(2026, 10, 25, 0, 30, tzinfo=UTC)  # The first 02:30.
    home.ask(NOBODY, "POST", "pause")
    home.restart()
    home.wait(minutes=59)
    assert home.paused
    home.wait(minutes=1)
    assert not home.paused
