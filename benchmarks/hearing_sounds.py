"""How often household sounds are caught, and how often they are invented, with YAMNet as the tagger.

The thresholds were set on the first, third, fifth... file of each folder, and the washing-up's first 45 s.
Only the rest is scored here.
"""

from collections.abc import Iterable
from pathlib import Path

from benchmarks.stand_ins import yamnet
from homesense.domain.audio import SAMPLE_RATE, Samples, SoundEvent, cut
from homesense.hearing.sounds import events_in
from homesense.models.sounds import load_sounds
from training.voices.recordings import read_audio

_FOLDERS = ("esc10/*/", "doors-laughs", "laughter-human")
_NAMES = {
    "cry": SoundEvent.CRYING,
    "dog": SoundEvent.DOG,
    "door": SoundEvent.DOOR,
    "laugh": SoundEvent.LAUGHTER,
}
_WASHING_UP = {SoundEvent.WATER, SoundEvent.COOKING}
_WASHING_UP_STARTS = range(45, 95, 5)


def measure(data: Path) -> list[tuple[str, int, int]]:
    """What was counted, how many were right, and out of how many."""
    model, _ = load_sounds(str(yamnet()), threads=1)
    assert model is not None

    def heard(samples: Samples) -> set[SoundEvent]:
        return events_in(model.tag(samples)) - {SoundEvent.SPEECH}

    audio = data / "audio"
    files = [file for pattern in _FOLDERS for folder in sorted(audio.glob(pattern)) for file in _unseen(folder)]
    sounds = [(_truth(file), read_audio(file)) for file in files]
    results = [(truth, heard(samples)) for truth, samples in sounds]
    speech = [read_audio(file) for file in _unseen(audio / "librispeech" / "strangers")]
    laughs = [samples for truth, samples in sounds if truth is SoundEvent.LAUGHTER]
    dishes = read_audio(audio / "kitchen-noise" / "doing_the_dishes.flac")
    return [
        *(
            _count(f"{event} caught", (event in events for truth, events in results if truth is event))
            for event in _NAMES.values()
        ),
        _count(
            "laughter caught under speech",
            (SoundEvent.LAUGHTER in heard(mix) for mix in map(_mixed, speech, laughs)),
        ),
        _count(
            "5 s of washing-up caught as water or cooking",
            (bool(heard(cut(dishes, start, start + 5)) & _WASHING_UP) for start in _WASHING_UP_STARTS),
        ),
        _count("household sounds with no wrong event", (events <= {truth} for truth, events in results if truth)),
        _count("other sounds with no event", (not events for truth, events in results if not truth)),
        _count("plain speech with no other event", (not heard(samples) for samples in speech)),
    ]


def _unseen(folder: Path) -> list[Path]:
    return sorted(folder.glob("*.flac"))[1::2]


def _truth(file: Path) -> SoundEvent | None:
    # ESC-10 has its labels on folders, and the other sets on files.
    label = file.parent.name if file.parent.parent.name == "esc10" else file.stem.lower()
    return next((event for word, event in _NAMES.items() if word in label), None)


def _mixed(speech: Samples, laugh: Samples) -> Samples:
    """The laugh from one second in, as loud as the speech."""
    mix, laugh = speech.copy(), laugh[: len(speech) - SAMPLE_RATE]
    mix[SAMPLE_RATE : SAMPLE_RATE + len(laugh)] += laugh * speech.std() / laugh.std()
    return mix


def _count(what: str, outcomes: Iterable[bool]) -> tuple[str, int, int]:
    listed = list(outcomes)
    return what, sum(listed), len(listed)
