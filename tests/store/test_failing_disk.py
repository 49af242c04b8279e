"""What a disk that is full, read-only or scribbled on must not take with it."""

import errno
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock, patch

import pytest

from homesense.app.running import _opened
from homesense.domain.care import Cause, Grade, Level, Sign
from homesense.domain.errors import UnwritableError
from homesense.domain.settings import Config
from homesense.store.folder import can_be_written
from homesense.store.reserve import Reserve
from tests.app.callers import ANA, NOBODY
from tests.app.home import FORGET, full_disk
from tests.store.test_rescue import keeper, problems

FAILING = {("storage_failing", "")}


@contextmanager
def read_only_disk():
    refusal = Mock(side_effect=OSError(errno.EROFS, "Read-only file system"))
    with full_disk(), patch.object(Path, "unlink", refusal):
        yield


@contextmanager
def no_room_for_a_draft(path):
    """The file's own room is still there, as on a real full disk."""
    (draft := path.with_name(f"{path.name}.draft")).mkdir()
    yield
    draft.rmdir()


def spooled(home):
    return list((home.folder / "private/spool").iterdir())


def alerting(home):
    found = (getattr(each.state, "__self__", None) for each in home.engine.features)
    return next(each for each in found if hasattr(each, "emergencies"))


def press_help(home):
    grade = Grade(Level.EMERGENCY, plain=True)
    alerting(home).take(Sign(Cause.BUTTON, grade, "kitchen", home.sentinels["kitchen"], home.now, home.now))
    alerting(home).save()
    return home.state["care"]["emergency"]["id"]


def test_a_spool_that_fails_is_one_repair_which_closes_with_no_clip_to_prove_it(home):
    with full_disk():
        for line in ("First.", "Second."):
            with pytest.raises(UnwritableError):
                home.say("Ana", line)
        with pytest.raises(UnwritableError):
            keeper(home).tend(copying=False)
        (problem,) = home.state["problems"]
        assert problem["detail"].endswith("private/spool: File too large")
    keeper(home).tend(copying=False)
    assert (problems(home), spooled(home)) == (set(), [])


def test_time_whose_clips_cannot_be_kept_does_not_count_as_listened_to(home):
    home.engine.hub.hearing = lambda _: True
    with full_disk(), pytest.raises(UnwritableError):
        home.say("Ana", "This is lost.")
    for minutes, listened in ((0, 0), (1, 0), (0, 0), (1, 0), (1, 2)):
        home.wait(minutes=minutes)
        home.engine._tending.note_listening()  # noqa: SLF001
        assert home.count("listening") == listened
        if minutes:
            keeper(home).tend(copying=False)


def test_a_clip_that_is_offered_again_is_listened_to_once(home):
    heard, (clip,) = [], home.utter("Ana", FORGET)
    home.pipeline.arrived.connect(lambda each, _: heard.append(each.id))
    for _ in range(2):
        with full_disk(), pytest.raises(UnwritableError):
            home.send(clip)
    home.send(clip)
    assert heard == [clip.id]
    assert clip.id in home.pipeline.spool


def test_a_read_only_disk_starts_and_pauses_and_gives_up_its_audio_later(home):
    home.chat("shopping")
    home.__exit__()
    (home.folder / "private/spool/cut-short.draft").write_bytes(b"half")
    (home.folder / "private/outbox.key").unlink()
    with read_only_disk():
        home.__enter__()
        home.watch()
        assert home.ask(NOBODY, "POST", "pause")["pause"]["paused"]
        assert (problems(home), home.state["backlog"]) == (FAILING, 0)
    home.house.pause.check()
    home.restart()
    home.watch()
    assert (home.paused, home.state["problems"], spooled(home)) == (True, [], [])


def test_a_start_on_a_full_disk_acknowledges_nothing_and_leaves_no_pause_behind(home):
    keeper(home).tend(copying=False)
    home.__exit__()
    with full_disk():
        home.__enter__()
    with pytest.raises(UnwritableError):
        home.say("Ana", "The stand-in could never file this.")
    home.restart()
    assert not home.paused


def test_a_pause_and_its_end_are_saved_on_a_full_disk(home):
    with no_room_for_a_draft(home.folder / "pause.json"):
        pause = home.ask(NOBODY, "POST", "pause")["pause"]
        home.restart()
        assert home.state["pause"] == pause
        home.ask(ANA, "POST", "resume")
        home.restart()
        assert not home.paused


@pytest.mark.parametrize("standing_in", [False, True])
def test_an_alert_that_the_record_cannot_take_outlives_a_restart(home, standing_in):
    home.ask(ANA, "PATCH", "residents/me", {"consents": {"care": True}})
    if standing_in:
        keeper(home).tend(copying=False)
        home.__exit__()
        with full_disk():
            home.__enter__()
    else:
        home.record.refuse_writes()
    with no_room_for_a_draft(home.folder / "private/alerts"):
        alert = press_help(home)
    home.restart()
    assert home.state["care"]["emergency"]["id"] == alert
    alerting(home).save()
    assert home.count("alerts") == 1
    assert "private/alerts" not in home.holding(home.ids["Ana"])


def test_the_reserve_holds_what_fits_and_gives_what_is_whole(tmp_path):
    lines = [f'{{"number": {number:1000}}}' for number in range(100)]
    Reserve(path := tmp_path / "reserve").keep(lines)
    assert Reserve(path).lines() == lines[:32]
    path.write_bytes(b"\xa5" * 20 + path.read_bytes()[20:])
    assert Reserve(path).lines() == lines[1:32]


@pytest.mark.parametrize("name", ["spool.key", "outbox.key"])
def test_a_damaged_key_to_what_waits_is_replaced(home, name):
    home.restart(lambda: (home.folder / "private" / name).write_bytes(b"\xa5" * 65))
    lines = home.chat("shopping")
    home.restart()
    home.settle()
    assert home.words() == lines


def test_a_large_store_needs_room_for_its_copy_only_before_an_upgrade(home):
    with patch("shutil.disk_usage", return_value=SimpleNamespace(free=20 * 2**20 + 1)):
        assert can_be_written(home.folder)
        home.record.run("PRAGMA user_version = 1")
        assert not can_be_written(home.folder)


async def test_damage_that_shows_while_the_engine_is_wired_does_not_end_it(home):
    home.chat("shopping")
    page = home.record.run("SELECT rootpage FROM sqlite_master WHERE tbl_name = 'observations' AND rootpage")
    keeper(home).tend(copying=True)
    home.__exit__()
    with (home.folder / "record.db").open("r+b") as file:
        for (number,) in page:
            file.seek((number - 1) * 4096)
            file.write(b"\xa5" * 4096)
    async with AsyncExitStack() as stack:
        engine = _opened(Config(home.folder), lambda: home.now, stack)
        assert [each["kind"] for each in engine.state()["problems"]] == ["store_damaged"]
        assert engine.state()["backlog"] == 2
