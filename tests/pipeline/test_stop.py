from datetime import datetime, timedelta

import pytest

from homesense.domain.commands import Intent
from tests.app.callers import ADMIN, ANA
from tests.app.home import STOP


def lasts(home, clip):
    return round((datetime.fromisoformat(home.state["pause"]["until"]) - clip.start) / timedelta(minutes=1))


@pytest.mark.parametrize("room", ["kitchen", "bedroom"])
@pytest.mark.parametrize(
    ("text", "minutes"), [(STOP, 60), ("Kokora, don't.", 60), ("Kokora, stop for two hours.", 120)]
)
def test_any_voice_pauses_the_house(home, room, text, minutes):
    (clip,) = home.command("Guest", text, room)
    assert lasts(home, clip) == minutes
    assert home.chimes == [(home.sentinels[room], Intent.PAUSE)]


def test_three_copies_are_confirmed_once(home):
    home.command("Ana", STOP, leaks=["study", "bedroom"])
    assert len(home.chimes) == 1


@pytest.mark.parametrize(("length", "minutes"), [("two hours", 120), ("ten minutes", 10)])
def test_a_copy_that_heard_the_length_sets_it(home, length, minutes):
    start = home.now
    home.say("Ana", STOP, "study")
    home.watch()
    home.now = start
    (clip,) = home.utter("Ana", f"Kokora, stop for {length}.")
    home.pipeline.spool.add(clip, home.now)  # It was in before the gate shut.
    home.pipeline.obeying.hear(home.puppets.spot(clip.samples, name="Kokora", languages=["en"])[0], clip)
    assert lasts(home, clip) == minutes


def test_a_late_copy_does_not_undo_a_resume(home):
    first, copy = home.utter("Ana", STOP, leaks=["study"])
    home.send(first)
    home.watch()
    home.ask(ANA, "POST", "resume")
    home.send(copy)
    home.settle()
    assert not home.paused


def test_a_new_name_replaces_the_old(home):
    home.ask(ADMIN, "PATCH", "settings", {"name": "Penelope"})
    home.command("Ana", STOP)
    assert not home.paused
    home.command("Ana", "Penelope, stop.")
    assert home.paused


def test_queued_clips_and_copies_go_with_the_command(home):
    home.chat("shopping", leaks=["study"])
    home.say("Ana", STOP, leaks=["study"])
    home.chat("surprise", leaks=["study"])
    home.settle()
    assert home.puppets.transcribed == []
    assert not list((home.folder / "private" / "spool").iterdir())
    assert (home.count("exchanges"), home.count("observations")) == (0, 0)


def test_what_arrives_in_a_pause_is_ignored(home):
    home.command("Ana", STOP)
    home.chat("surprise")
    assert home.pipeline.spool.entries() == []


def test_what_was_said_in_a_pause_is_ignored_after_it(home):
    home.command("Ana", STOP)
    held_back = home.utter("Ana", "This is a surprise.") + home.utter("Ben", "So it is a surprise.")
    home.wait(minutes=61)
    home.restart()
    home.send(*held_back)
    lines = home.chat("shopping")
    home.settle()
    assert home.puppets.transcribed == home.words() == lines


def test_talk_heard_before_the_command_is_kept(home):
    lines = home.chat("shopping")
    home.hear()
    home.command("Ana", STOP)
    home.settle()
    assert home.words() == lines


def test_a_pause_during_transcription_keeps_nothing_of_it(home, monkeypatch):
    transcribe = home.puppets.transcribe

    def interrupted(*given):
        home.house.pause.begin(60)
        return transcribe(*given)

    monkeypatch.setattr(home.puppets, "transcribe", interrupted)
    home.chat("surprise")
    home.settle()
    assert home.puppets.transcribed
    assert home.words() == []


def test_a_command_that_arrives_late_erases_what_followed_it(home):
    lines = home.chat("shopping")
    home.settle()
    before = home.count("observations")
    late = home.utter("Ana", STOP, "study")
    home.chat("surprise")
    home.settle()
    assert home.holding("surprise")
    home.send(*late)
    home.settle()
    assert home.paused
    assert home.words() == lines
    assert not home.holding("surprise")
    assert home.count("observations") == before


def test_the_transcript_catches_what_the_watch_missed(home, monkeypatch):
    monkeypatch.setattr(home.puppets, "spot", lambda *_, **__: [])
    home.say("Ana", STOP)
    home.chat("surprise")
    home.settle()
    assert home.paused
    assert home.words() == []
