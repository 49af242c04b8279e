import pytest

from homesense.domain.audio import Sound, SoundEvent
from homesense.hearing.sounds import events_in


@pytest.mark.parametrize(
    ("label", "event"),
    [
        ("Speech", SoundEvent.SPEECH),
        ("Chuckle, chortle", SoundEvent.LAUGHTER),
        ("Baby cry, infant cry", SoundEvent.CRYING),
        ("Water tap, faucet", SoundEvent.WATER),
        ("Frying (food)", SoundEvent.COOKING),
        ("Doorbell", SoundEvent.DOOR),
        ("Smoke detector, smoke alarm", SoundEvent.ALARM),
        ("Shatter", SoundEvent.GLASS),
        ("Bark", SoundEvent.DOG),
        ("Television", SoundEvent.TELEVISION),
    ],
)
def test_a_clear_label_is_an_event_and_a_trace_is_not(label, event):
    assert events_in([Sound(label, 0.9)]) == {event}
    assert events_in([Sound(label, 0.01)]) == set()


@pytest.mark.parametrize("label", ["Shout", "Yell", "Screaming", "Children shouting", "Rain", "Alarm clock"])
def test_raised_voices_and_look_alikes_are_no_event(label):
    assert events_in([Sound(label, 1.0)]) == set()


def test_faint_laughter_counts_beside_speech_where_a_faint_dog_does_not():
    sounds = [Sound("Speech", 1.0), Sound("Dog", 0.2), Sound("Laughter", 0.1)]
    assert events_in(sounds) == {SoundEvent.SPEECH, SoundEvent.LAUGHTER}


def test_a_crying_baby_is_not_laughing():
    assert events_in([Sound("Laughter", 1.0), Sound("Crying, sobbing", 0.96)]) == {SoundEvent.CRYING}
