"""Faults that are known from other software, and whose right result takes several parts together."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import numpy as np
import pytest

from homesense.app.senses import load_senses
from homesense.app.tending import Tending
from homesense.domain.activity import Event, EventKind
from homesense.domain.audio import SAMPLE_RATE, to_pcm
from homesense.domain.clock import uptime
from homesense.domain.house import Sentinel
from homesense.domain.settings import ModelChoice
from homesense.sentinels.inbox import Inbox
from homesense.sentinels.messages import Piece
from homesense.sentinels.uptime import FarClock
from homesense.simulate import noises
from homesense.simulate.voices import speak
from homesense.store import events, residents
from tests.app.home import Home
from tests.app.puppets import Puppets
from tests.care.alerts.circle import Stepped
from tests.care.alerts.test_concerns import Morning
from tests.pipeline.test_ignoring import presenter  # noqa: F401 - a fixture
from tests.pipeline.test_publishing import lit  # noqa: F401 - a fixture

YEAR_SECONDS = 365 * 86_400


@pytest.mark.models
def test_silence_a_fan_and_a_tap_give_no_conversation_and_no_warmth(tmp_path):
    senses, _ = load_senses(ModelChoice("small", "ge2e", "off"), [], live=True)
    with Home(tmp_path / "data", Puppets()) as home:
        home.furnish()
        home.puppets.senses = senses
        for sound in (np.zeros(10 * SAMPLE_RATE), noises.fan(10), noises.tap(10)):
            home.send(clip := home.clip("kitchen", sound.astype(np.float32), home.now))
            home.now = clip.end
        home.settle()
        assert [home.count(each) for each in ("observations", "exchanges", "scores")] == [3, 0, 0]


@pytest.mark.models
def test_a_repeated_cry_after_music_is_one_emergency(tmp_path):
    senses, _ = load_senses(ModelChoice("small", "ge2e", "off"), [], live=True)
    with Home(tmp_path / "data", Puppets()) as home:
        home.furnish()
        home.puppets.senses, care = senses, Stepped(home)
        for sound, emergencies in ((noises.music(10), 0), (np.pad(speak("Help! Help! Help!", "cori"), SAMPLE_RATE), 1)):
            home.send(clip := home.clip("kitchen", sound.astype(np.float32), home.now))
            home.now = clip.end
            home.watch()
            home.wait(seconds=3)
            home.watch()
            assert care.news() == [("raised", "Dora")] * emergencies


@pytest.mark.usefixtures("presenter", "lit")
def test_a_quarrel_on_television_moves_no_lamp_and_no_voiceprint(home):
    def tomorrow():
        home.settle()
        home.wait(days=1)
        home.keep_house()
        return home.state["week"]["lamps"], [each.vectors.tobytes() for each in residents.voiceprints(home.record)]

    before, start = tomorrow(), home.now
    for voice in ("Presenter", "Actor") * 3:
        home.say(voice, f"That is your fault, says {voice} loudly.")
    events.add(home.record, Event(start, home.now, "kitchen", EventKind.MEDIA))
    assert before[0]["tension"]["value"] is not None
    assert tomorrow() == before
    assert any("fault" in each for each in home.puppets.transcribed)


@pytest.mark.parametrize("seconds", [0, 8 * 3600, 66 * YEAR_SECONDS], ids=["1970", "8 hours out", "2036"])
def test_whatever_a_sentinels_clock_says_its_talk_is_filed_merged_and_purged_on_time(home, seconds):
    def as_received(clip, its_seconds):
        """A sentinel gives only its own count of time, and how long before that a clip began."""
        its_ms, far_clock, age = 1000 * its_seconds, FarClock(), home.now - clip.start
        far_clock.note(its_ms, uptime())
        inbox = Inbox(bytes(8), far_clock, home.house.clock)
        arriving = inbox.add(
            Piece(its_ms, age // timedelta(milliseconds=1), 1, 0, True, to_pcm(clip.samples)), uptime()
        )
        return replace(inbox.clip(arriving, Sentinel(clip.source, "", clip.room, b"")), id=clip.id)

    began, lines = home.now, ["What about the marzipan?", "I will see to the marzipan."]
    for voice, line in zip(("Ana", "Ben"), lines, strict=True):
        near, far = home.utter(voice, line, leaks=["study"])
        home.send(as_received(far, 1000), as_received(near, seconds))
    home.settle()
    (exchange,) = home.exchanges()
    assert [(each["text"], each["room"]) for each in exchange["turns"]] == [(line, "kitchen") for line in lines]
    assert abs(datetime.fromisoformat(exchange["start"]) - began) < timedelta(seconds=2)
    for later, held in ((timedelta(days=30, minutes=-10), True), (timedelta(minutes=10), False)):
        home.now += later
        home.keep_house()
        assert bool(home.holding("marzipan")) is held


@pytest.mark.parametrize("deaf", [True, False])
def test_a_dead_microphone_gives_no_stillness_alert_and_no_green_lamp(home, deaf):
    care = Stepped(home)
    Morning(home, care)
    tending = Tending(home.pipeline, lambda _: not deaf)
    while home.now < datetime(2026, 3, 20, 10, tzinfo=UTC):
        care.alerting.vigil.glance()
        home.wait(minutes=1)
        tending.note_listening()
    home.wait(days=1)
    home.keep_house()
    assert [each["kind"] for each in care.alerts()] == ([] if deaf else ["stillness"])
    assert {each["state"] for each in home.state["week"]["lamps"].values()} == {"grey"}
