import numpy as np
import pytest

from homesense.domain.audio import SAMPLE_RATE
from homesense.domain.errors import InputError
from homesense.simulate.scenes import converse
from homesense.simulate.voices import speak


@pytest.mark.parametrize(("text", "voice"), [("Hello.", "nobody"), ("...", "john")])
def test_a_line_needs_words_and_a_voice(text, voice):
    with pytest.raises(InputError):
        speak(text, voice)


@pytest.mark.models
def test_a_line_is_the_same_from_a_cold_cache(tmp_path, monkeypatch):
    first = speak("Is there any tea left?", "john")
    monkeypatch.setenv("HOMESENSE_MODELS", str(tmp_path))
    assert np.allclose(first, speak("Is there any tea left?", "john"), atol=1e-3)
    assert 0.7 < len(first) / SAMPLE_RATE < 3
    assert len(speak("Is there any tea left?", "john", speed=1.3)) < len(first)


@pytest.mark.models
def test_people_take_turns_and_need_time_to_walk():
    lines = [("john", "Study", "Hello."), ("ljspeech", "Study", "Hello."), ("john", "Kitchen", "Hello.")]
    first, second, third = converse(lines, seed=1)
    assert 0 < second.at - first.end < 2 <= third.at - second.end
    assert third.room == "Kitchen"
