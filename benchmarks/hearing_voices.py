"""Real voices: naming single pieces of LibriSpeech in rooms, and who spoke when in real meetings."""

import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from benchmarks.figures import Figure, share
from benchmarks.hearing_house import rehearsal
from benchmarks.hearing_scenes import BEGINNING
from homesense.domain.audio import SAMPLE_RATE, Clip, Samples, cut
from homesense.domain.people import Voiceprint
from homesense.hearing.naming import Household
from homesense.hearing.speech import levelled, speech_odds, speech_spans
from homesense.hearing.voices import Voice
from homesense.models.voices import VoiceModel
from homesense.pipeline.stages import Senses
from homesense.simulate.scenes import LEAD_IN_SECONDS, ROOMS, House, Say
from homesense.simulate.voices import SPEECH_RMS
from training.voices.recordings import STRANGERS_USED, read_audio

_HOUSE = 7004
_PIECE_SECONDS = 3
_ENROLMENT_PIECES = 8  # About as long as the passage.
_COLLAR_SECONDS = 0.5  # In all, so a quarter of a second either side, as is usual.


def naming_figures(model: VoiceModel, label: str, at_least: float, audio: Path) -> Iterator[Figure]:
    """Six residents enrol through the rooms. Each piece is then judged alone, by the shipped floors."""
    house, folder = House(_HOUSE), audio / "librispeech"

    def vectors(files: Sequence[Path]) -> list[Samples]:
        found = []
        for index, piece in enumerate(_pieces(files)):
            room = ROOMS[index % len(ROOMS)]
            heard = house.record([Say(room, piece)], _PIECE_SECONDS)[room]
            found.append(model.embed(cut(heard, LEAD_IN_SECONDS, LEAD_IN_SECONDS + _PIECE_SECONDS)))
        return found

    speakers = {each.name: vectors(sorted(each.glob("*.flac"))) for each in sorted(folder.glob("test-other/*/"))}
    seconds = np.full(_ENROLMENT_PIECES, _PIECE_SECONDS, np.float32)
    household = Household(
        [Voiceprint(who, model.name, np.array(own[:_ENROLMENT_PIECES]), seconds) for who, own in speakers.items()],
        model,
    )

    def name(vector: Samples) -> str | None:
        return household.recognise(Voice.of(vector, _PIECE_SECONDS))

    strangers = vectors(sorted(folder.glob("strangers/*.flac"))[STRANGERS_USED:])
    residents = (name(each) == who for who, own in speakers.items() for each in own[_ENROLMENT_PIECES:])
    yield share(
        f"Real voices, {label}: strangers given a name",
        (name(each) is not None for each in strangers),
        at_most=0.05,
    )
    yield share(f"Real voices, {label}: residents named", residents, at_least=at_least)


def diarisation_figure(
    senses: Senses, label: str, audio: Path, parts: Sequence[str] = ("development", "test")
) -> Figure:
    """The whole pipeline's turns against AMI's own. Overlapping speech counts, and we never mark any."""
    with warnings.catch_warnings(action="ignore"):
        from pyannote.core import Annotation, Segment, Timeline  # noqa: PLC0415 - slow to import
        from pyannote.database.util import load_rttm  # noqa: PLC0415
        from pyannote.metrics.diarization import DiarizationErrorRate  # noqa: PLC0415

    folder, metric = audio / "ami-excerpts", DiarizationErrorRate(collar=_COLLAR_SECONDS)
    meetings = {name: truth for part in parts for name, truth in load_rttm(folder / f"debug.{part}.rttm").items()}
    for name, truth in meetings.items():
        clip, found = (
            Clip(name, name, ROOMS[0], BEGINNING, cut(read_audio(folder / f"{name}.flac"), 0, 30)),
            Annotation(),
        )
        with rehearsal(senses) as engine:
            for turn in engine.play([clip]).turns:
                found[Segment(*((at - BEGINNING).total_seconds() for at in (turn.start, turn.end)))] = turn.speaker
        metric(truth, found, uem=Timeline([Segment(0, clip.seconds)]))
    kinds = {"missed": "missed detection", "invented": "false alarm", "confused": "confusion"}
    detail = ", ".join(f"{word} {metric[key] / metric['total']:.0%}" for word, key in kinds.items())
    return Figure(
        f"Diarisation error in real meetings, {label}",
        abs(metric),
        "%",
        detail=f"{len(meetings)} excerpts: {detail}",
    )


def _pieces(files: Sequence[Path]) -> Iterator[Samples]:
    """Each file from where its speech begins, in whole pieces."""
    length = _PIECE_SECONDS * SAMPLE_RATE
    for samples in map(read_audio, files):
        spans = speech_spans(speech_odds(levelled(samples)))
        speech = cut(samples, spans[0][0], spans[-1][1]) * SPEECH_RMS / samples.std()
        yield from (speech[at : at + length] for at in range(0, len(speech) - length + 1, length))
