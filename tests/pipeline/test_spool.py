import os
import zlib
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from homesense.domain.errors import StoreError
from homesense.pipeline.spool import Spool
from homesense.store.database import hurried
from tests.app.home import full_disk
from tests.sentinels.house import until


def files(home):
    return sorted((home.folder / "private" / "spool").iterdir())


def test_waiting_audio_is_sealed(home):
    quiet = home.clip("kitchen", np.zeros(48_000, np.float32), home.now)
    quiet.samples[:] = np.resize(quiet.samples[:100], 48_000)
    home.send(quiet)
    (file,) = files(home)
    assert len(zlib.compress(file.read_bytes())) > file.stat().st_size > 96_000
    assert b"kitchen" not in file.read_bytes()
    assert file.stat().st_mode & 0o077 == 0


def test_audio_goes_once_it_is_heard_and_its_words_are_sealed(home):
    (clip,) = home.say("Ana", "What about the marzipan?")
    home.hear()
    (file,) = files(home)
    assert file.stat().st_size < 3000
    assert home.pipeline.spool.audio(clip.id) is None
    assert not home.holding("marzipan")


def test_a_clip_comes_back_after_a_restart(home):
    (clip,) = home.say("Ana", "What about the shopping?")
    home.restart()
    again = home.pipeline.spool.audio(clip.id)
    assert (again.start, again.room) == (clip.start, clip.room)
    np.testing.assert_allclose(again.samples, clip.samples, atol=1e-4)


def test_another_key_opens_nothing(home):
    home.chat("shopping")
    assert Spool(home.folder / "private" / "spool", os.urandom(32)).entries() == []
    assert files(home) == []


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("length", [0, 5, 1000])
def test_a_damaged_clip_is_dropped_and_the_rest_go_on(home, restart, length):
    home.say("Ana", "This one will be damaged.")
    (file,) = files(home)
    file.write_bytes(file.read_bytes()[:length])
    lines = home.chat("shopping")
    if restart:
        home.restart()
    home.settle()
    assert home.words() == lines
    assert files(home) == []


@pytest.mark.parametrize("stage", ["watch", "hear"])
def test_nothing_stays_a_whole_day(home, stage):
    home.chat("shopping")
    getattr(home, stage)()
    home.wait(hours=23)
    home.restart()
    home.keep_house()
    assert len(files(home)) == 2
    home.wait(minutes=55)  # The next sweep would be too late.
    home.keep_house()
    assert files(home) == []


def test_a_full_disk_does_not_keep_unwanted_words(home):
    parts = [np.pad(home.puppets.speak("Ana", text), 16_000) for text in ("Shopping first.", "Marzipan next.")]
    home.send(home.clip("kitchen", np.concatenate(parts), home.now))
    home.wait(seconds=15)
    home.hear()
    assert files(home)
    with full_disk():
        home.pipeline.spool.keep_only(lambda each: "Marzipan" not in each.text)
    assert files(home) == []


def test_a_full_spool_drops_from_whoever_has_most(home, monkeypatch):
    monkeypatch.setattr("homesense.pipeline.spool._MOST_SECONDS", 40)
    lines = home.chat("shopping")
    for _ in range(10):
        home.say("Television", "And now for the weather.", "study")
    home.keep_house()
    assert [each.room for each in home.pipeline.spool.waiting()] == ["kitchen"] * 2 + ["study"] * 5
    home.settle()
    assert home.words() == lines


def test_a_full_disk_does_not_have_clips_transcribed_over_and_over(home, monkeypatch):
    transcribe, calls = home.puppets.transcribe, []
    monkeypatch.setattr(home.puppets, "transcribe", lambda *given: calls.append(given) or transcribe(*given))
    lines = home.chat("shopping")
    with full_disk():
        for _ in range(3):
            with pytest.raises(StoreError):
                home.hear()
    home.settle()
    assert (home.words(), len(calls)) == (lines, 1)


def test_words_that_a_full_disk_held_up_do_not_outlive_a_pause(home):
    home.chat("shopping")
    with full_disk(), pytest.raises(StoreError):
        home.hear()
    home.house.pause.begin(1)
    home.wait(minutes=2)
    home.settle()
    assert (home.words(), files(home)) == ([], [])


def test_a_hurried_thread_notes_a_loss_without_waiting_for_a_long_erasure(home):
    clip = home.clip("kitchen", np.zeros(48_000, np.float32), home.now)
    with ThreadPoolExecutor() as others, home.record.transaction():
        others.submit(hurried()(home.pipeline.note_unheard), [clip]).result(30)
        assert home.count("losses") == 0
    until(lambda: home.count("losses") == 1)
