from dataclasses import replace
from datetime import timedelta

import numpy as np
import pytest

from homesense.domain.audio import cut
from homesense.sentinels.trigger import clips_in
from tests.app.home import STOP


def monologue(home, seconds, command_at):
    """Speech with no gap in it, and the command inside."""
    chatter = [home.puppets.speak("Ana", f"And then came part {number}.", 5) for number in range(3)]
    stream = np.resize(np.concatenate(chatter), round(seconds * 16_000))
    command = home.puppets.speak("Ben", STOP, 1.5)
    stream[round(command_at * 16_000) :][: len(command)] = command
    return stream


def play(home, clip):
    """Send a clip as a sentinel does, half a second at a time. Gives the time at which the house paused."""
    for seconds in [*np.arange(0.5, clip.seconds, 0.5), clip.seconds]:
        home.now = clip.at(seconds)
        if seconds < clip.seconds:
            home.pipeline.glimpse(replace(clip, samples=cut(clip.samples, 0, seconds)))
        else:
            home.send(clip)
        home.watch()
        if home.house.pause.until:
            return home.now
    return None


def test_half_an_hour_of_unbroken_speech_pauses_at_minute_five(home):
    start = home.now
    clips = [
        home.clip("kitchen", samples, start + timedelta(seconds=offset))
        for offset, samples in clips_in(monologue(home, 1800, command_at=300))
    ]
    assert max(clip.seconds for clip in clips) <= 30
    assert sum(clip.seconds for clip in clips) > 1790
    paused_at = next(at for clip in clips if (at := play(home, clip)))
    assert 301.5 <= (paused_at - start).total_seconds() <= 305
    home.now = clips[-1].end
    home.send(*clips)
    home.settle()
    assert home.puppets.transcribed == []


@pytest.mark.parametrize("command_at", np.arange(3, 7.5, 0.5))
@pytest.mark.parametrize("live", [True, False])
def test_a_command_is_whole_wherever_it_falls_in_unbroken_speech(home, command_at, live):
    clip = home.clip("kitchen", monologue(home, 14, command_at), home.now)
    if live:
        play(home, clip)
    else:
        home.now = clip.end
        home.send(clip)
        home.watch()
    assert home.paused


@pytest.mark.parametrize("live", [True, False])
def test_a_command_cut_across_two_clips_is_heard(home, live):
    stream = monologue(home, 20, command_at=9.3)
    first = home.clip("kitchen", cut(stream, 0, 10), home.now)
    second = home.clip("kitchen", cut(stream, 10, 20), first.end)
    if live:
        assert play(home, first) is None
        play(home, second)
    else:
        home.now = second.end
        home.send(first, second)
        home.watch()
    assert home.paused


def test_a_command_is_heard_before_its_clip_ends(home):
    clip = home.clip("kitchen", np.pad(home.puppets.speak("Ana", STOP, 1.5), (8000, 20 * 16_000)), home.now)
    assert play(home, clip) <= clip.at(3)


def test_a_command_goes_ahead_of_two_hundred_clips(home):
    for _ in range(200):
        home.say("Ana", "Here is some more talk.", seconds=2)
    home.restart()
    home.say("Ben", STOP, "study")
    home.pipeline.watch_step(home.puppets.senses)
    assert home.paused


def test_the_loudest_copy_is_listened_to_first(home):
    near, far = home.utter("Ana", STOP, leaks=["study"])
    home.send(replace(far, start=far.at(0.2)), near)
    home.pipeline.watch_step(home.puppets.senses)
    assert [sentinel for sentinel, _ in home.chimes] == [home.sentinels["kitchen"]]


def test_an_old_clip_holds_the_watch_only_briefly(home, monkeypatch):
    lengths = []
    monkeypatch.setattr(home.puppets, "spot", lambda samples, **_: lengths.append(len(samples) / 16_000) or [])
    home.say("Ana", "Here is a very long story.", seconds=28)
    home.watch()
    assert sum(lengths) > 28
    assert max(lengths) <= 6.6


def test_a_clip_that_never_ends_does_not_hold_up_the_rest(home):
    home.pipeline.glimpse(*home.utter("Ana", "The Wi-Fi dropped in this one.", "study"))
    lines = home.chat("shopping")
    home.settle()
    assert home.words() == lines


def test_a_clip_that_breaks_the_spotter_is_not_tried_for_ever(home, monkeypatch):
    monkeypatch.setattr(home.puppets, "spot", lambda *_, **__: 1 / 0)
    home.say("Ana", "Something odd is in this.", seconds=2)
    with pytest.raises(ZeroDivisionError):
        home.watch()
    assert not home.pipeline.watch_step(home.puppets.senses)


def test_a_faint_copy_is_not_listened_to_but_other_talk_beside_it_is(home, monkeypatch):
    levels = []
    monkeypatch.setattr(home.puppets, "spot", lambda samples, **_: levels.append(float(samples.std())) or [])
    near, far = home.utter("Ana", "This is said in the kitchen.", leaks=["study"], seconds=2)
    home.send(far, near)
    home.watch()
    assert len(levels) == 1
    assert levels[0] > 2 * far.samples.std()

    home.wait(minutes=1)
    [loud], [soft] = (
        home.utter("Ana", "This is loud.", seconds=2),
        home.utter("Ben", "This is soft.", "study", seconds=2),
    )
    home.send(loud, replace(soft, start=loud.start, samples=soft.samples / 5))
    home.watch()
    assert len(levels) == 3


def test_a_source_that_is_always_the_newest_does_not_hold_up_a_command(home):
    loud = 3 * home.puppets.speak("Television", "And now for the weather.", 4)
    home.say("Ana", STOP, "study")
    for _ in range(12):
        home.wait(seconds=0.2)
        home.send(home.clip("kitchen", loud, home.now), home.clip("kitchen", loud, home.now))
        home.pipeline.watch_step(home.puppets.senses)
    assert home.paused
