"""A call by voice through the whole engine, with the real models and synthetic voices in a simulated house."""

import pytest

from benchmarks.voice_cast import TUNING
from homesense.app.senses import load_senses
from homesense.domain.settings import ModelChoice
from homesense.sentinels.messages import Button
from homesense.simulate.rooms import House, Say
from homesense.simulate.voices import speak
from homesense.store import residents
from tests.app.served import eventually

pytestmark = pytest.mark.models


@pytest.fixture
def loaded():
    return load_senses(ModelChoice(words="tiny", profile="lean"), [], live=False)


def test_a_spoken_call_rings_and_opens(family, loaded):
    house, voices = House(TUNING.houses[-1]), loaded[0].ears.voices
    for name, resident in family.ids.items():
        residents.put_voiceprint(family.engine.house.store.record, TUNING.voiceprint(name, resident, house, voices))
    room = house.rooms[1]
    request = Say(room, speak("Kokora, call Ana.", TUNING.voices["Ben"]), spot=0)
    family.sound("study", house.record([request])[room])
    assert set(eventually(lambda: family.said("kitchen") or family.said("study"))) == {"Ben is calling."}
    family.devices["kitchen"].press(Button.CALL)
    eventually(lambda: family.in_call() == {"kitchen", "study"})
    assert [(call["name"], call["browser"]) for call in family.calls("Ana")] == [("Ben", False)]
    assert family.engine.lanes.stop(300)  # Python aborts if it exits while a model is at work.
