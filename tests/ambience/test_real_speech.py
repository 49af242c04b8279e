"""Real Whisper hears "not that". It sounds much like "forget that", which erases."""

import pytest

from homesense.ambience.answering import cues, objects
from homesense.hearing.kokora import load_spotter
from homesense.simulate.rooms import House, Say
from homesense.simulate.voices import speak

pytestmark = pytest.mark.models


def test_not_that_is_an_objection_and_no_command():
    spotter, how = load_spotter(threads=1), {"name": "Kokora", "languages": ["en"]}
    for voice in ("john", "cori"):
        samples = House(3).record([Say("Study", speak("Kokora, not that.", voice))])["Study"]
        mentions = []
        assert spotter.spot(samples, mentioned=lambda *span, found=mentions: found.append(span), **how) == [], voice
        assert mentions, voice
        spoken = spotter.attend(samples, cues=cues, **how)
        assert spoken, voice
        assert objects(spoken.text, ["en"]), (voice, spoken.text)
