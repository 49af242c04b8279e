"""From clips to observations: the words in each, cut where the voice may change, and its sounds."""

import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from homesense.domain.audio import Clip, Samples, SoundEvent, cut
from homesense.domain.observation import Observation, Outcome, Utterance
from homesense.hearing.copies import Sketch, Stretch, own_speech
from homesense.hearing.sentences import by_voice, sentences_of
from homesense.hearing.sounds import events_in
from homesense.hearing.speech import levelled
from homesense.hearing.windows import Transcript
from homesense.hearing.words import Transcriber
from homesense.models.diarisation import Diariser
from homesense.models.sounds import SoundModel
from homesense.models.voices import VoiceModel

_LOGGER = logging.getLogger(__name__)
T = TypeVar("T")
# Whisper does best on uncut audio, so stretches this close are heard together, with what lies between.
_UNCUT_SECONDS = 0.8
_MARGIN_SECONDS = 0.2
_LONGEST_PASSAGE_SECONDS = 20


@dataclass(frozen=True)
class _Passage:
    clip: Clip
    stretches: tuple[Stretch, ...]

    @property
    def start(self) -> float:
        return max(0.0, self.stretches[0].start - _MARGIN_SECONDS)

    @property
    def samples(self) -> Samples:
        return levelled(cut(self.clip.samples, self.start, self.stretches[-1].end + _MARGIN_SECONDS))


@dataclass(frozen=True)
class Ears:
    """The models that hear."""

    transcriber: Transcriber
    voices: VoiceModel
    sounds: SoundModel | None
    diariser: Diariser | None = None

    def hear(
        self, clips: Sequence[tuple[Clip, Sketch]], around: Sequence[Sketch], languages: Sequence[str]
    ) -> list[Observation]:
        """An observation for each clip. `around` are the clips that may hold copies of the same speech."""
        passages = [each for clip, sketch in clips for each in _passages(clip, own_speech(sketch, around))]
        transcripts = self._transcripts(passages, languages)
        found = []
        for clip, sketch in clips:
            own = [(passage, transcripts[passage]) for passage in passages if passage.clip is clip]
            utterances = [each for pair in own for each in self._utterances(*pair)]
            outcome = Outcome.HEARD if utterances else Outcome.NO_WORDS
            if not own:
                outcome = Outcome.DUPLICATE if sketch.stretches else Outcome.NO_SPEECH
            # A copy's sounds are the other room's, and a tagger can cost more than Whisper.
            tagger = self.sounds if outcome is not Outcome.DUPLICATE else None
            sounds = _unless_it_fails("tagger", tagger.tag, clip.samples) if tagger else ()
            place = (clip.id, clip.source, clip.room, clip.start, clip.end)
            found.append(Observation(*place, outcome, sounds, _marked(utterances, events_in(sounds))))
        return found

    def _transcripts(self, passages: Sequence[_Passage], languages: Sequence[str]) -> dict[_Passage, Transcript]:
        sure = [each for each in passages if any(stretch.sure for stretch in each.stretches)]
        faint = [each for each in passages if each not in sure]
        found = self.transcriber.transcribe([each.samples for each in sure], languages)
        if faint:
            found += self.transcriber.transcribe_faint([each.samples for each in faint], languages)
        return dict(zip([*sure, *faint], found, strict=True))

    def _utterances(self, passage: _Passage, transcript: Transcript) -> Iterator[Utterance]:
        if not transcript.words:
            return
        clip, words = passage.clip, [word.shifted(passage.start) for word in transcript.words]
        turns = _unless_it_fails("diariser", self.diariser.turns, passage.samples) if self.diariser else ()
        shifted = [(start + passage.start, end + passage.start, speaker) for start, end, speaker in turns]
        for sentence in sentences_of(words, passage.stretches, shifted):
            for part, voice in by_voice(sentence, clip.samples, self.voices):
                times = (clip.at(part.start), clip.at(part.end))
                yield Utterance(*times, clip.room, clip.source, part.text, transcript.language, voice, part.clarity)


def _unless_it_fails(model: str, run: Callable[[Samples], Sequence[T]], samples: Samples) -> tuple[T, ...]:
    """The words do not depend on these models, so they must not be lost with them."""
    try:
        return tuple(run(samples))
    except Exception as error:  # noqa: BLE001 - models raise anything
        _LOGGER.error("The %s failed on a clip: %s", model, type(error).__name__)  # noqa: TRY400
        return ()


def _marked(utterances: Sequence[Utterance], events: set[SoundEvent]) -> tuple[Utterance, ...]:
    """The tagger does not say when in a clip, and laughter mostly follows what caused it."""
    laughter, television = SoundEvent.LAUGHTER in events, SoundEvent.TELEVISION in events
    return tuple(
        replace(each, laughter=laughter and each is utterances[-1], television=television) for each in utterances
    )


def _passages(clip: Clip, stretches: Sequence[Stretch]) -> list[_Passage]:
    groups: list[list[Stretch]] = []
    for stretch in stretches:
        near = groups and stretch.start - groups[-1][-1].end < _UNCUT_SECONDS
        if near and stretch.end - groups[-1][0].start <= _LONGEST_PASSAGE_SECONDS:
            groups[-1].append(stretch)
        else:
            groups.append([stretch])
    return [_Passage(clip, tuple(group)) for group in groups]
