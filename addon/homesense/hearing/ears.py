"""From clips to observations: the words in each, cut where the voice may change, and its sounds."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from homesense.domain.audio import Clip, Samples, SoundEvent, Span, cut
from homesense.domain.observation import Observation, Outcome, Utterance
from homesense.hearing.copies import Sketch, Stretch, own_speech
from homesense.hearing.sounds import events_in
from homesense.hearing.speech import levelled
from homesense.hearing.words import Transcriber, Transcript, Word
from homesense.models.sounds import SoundModel
from homesense.models.voices import VoiceModel

# Whisper does best on uncut audio, so stretches this close are heard together, with what lies between.
_UNCUT_SECONDS = 0.8
_MARGIN_SECONDS = 0.2
_LONGEST_PASSAGE_SECONDS = 20
# A pause this long may hide a change of speaker even in the middle of what Whisper wrote as a sentence.
_LONG_PAUSE_SECONDS = 0.5
_SHORTEST_VOICE_SECONDS = 0.3
_SENTENCE_END = re.compile(r"[.?!;\u037e\u2026\u3002\uff01\uff1f]\W*$")
_TITLE = re.compile(r"\s*(mrs?|ms|dr|st|[ap]\.m)\.", re.IGNORECASE)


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

    def hear(
        self, clips: Sequence[tuple[Clip, Sketch]], around: Sequence[Sketch], languages: Sequence[str]
    ) -> list[Observation]:
        """An observation for each clip. `around` are the clips that may hold copies of the same speech."""
        passages = [each for clip, sketch in clips for each in _passages(clip, own_speech(sketch, around))]
        transcripts = self.transcriber.transcribe([passage.samples for passage in passages], languages)
        found = []
        for clip, sketch in clips:
            own = [pair for pair in zip(passages, transcripts, strict=True) if pair[0].clip is clip]
            utterances = [each for pair in own for each in self._utterances(*pair)]
            outcome = Outcome.HEARD if utterances else Outcome.NO_WORDS
            if not own:
                outcome = Outcome.DUPLICATE if sketch.stretches else Outcome.NO_SPEECH
            sounds = self.sounds.tag(clip.samples) if self.sounds else ()
            if utterances and SoundEvent.LAUGHTER in events_in(sounds):
                # The tagger does not say when, and laughter mostly follows what caused it.
                utterances[-1] = replace(utterances[-1], laughter=True)
            found.append(
                Observation(
                    clip.id, clip.source, clip.room, clip.start, clip.end, outcome, sounds, (*utterances,)
                )
            )
        return found

    def _utterances(self, passage: _Passage, transcript: Transcript) -> Iterator[Utterance]:
        clip = passage.clip
        words = [
            replace(word, start=word.start + passage.start, end=word.end + passage.start)
            for word in transcript.words
        ]
        for (start, end), stretch, text in _sentences(words, passage.stretches):
            spare = max(0.0, _SHORTEST_VOICE_SECONDS - (end - start))
            voice = self.voices.embed(cut(clip.samples, start - spare, end + spare))
            yield Utterance(
                clip.at(start),
                clip.at(end),
                clip.room,
                clip.source,
                text,
                transcript.language,
                voice,
                stretch.clarity,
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


def _sentences(words: Sequence[Word], stretches: Sequence[Stretch]) -> Iterator[tuple[Span, Stretch, str]]:
    """Cut at sentence ends and long pauses. Where speech begins and ends, the detector's times beat Whisper's."""
    homes = [min(stretches, key=lambda each: _distance(word, each)) for word in words]
    first, start = 0, homes[0].start if homes else 0.0
    for index, (word, home) in enumerate(zip(words, homes, strict=True)):
        following = homes[index + 1] if index + 1 < len(words) else None
        ends = bool(_SENTENCE_END.search(word.text)) and not _TITLE.fullmatch(word.text)
        if following and not ends and following.start - home.end < _LONG_PAUSE_SECONDS:
            continue
        end = next_start = (
            min(max((word.end + words[index + 1].start) / 2, start), home.end) if following else home.end
        )
        if following and following is not home:
            end, next_start = home.end, following.start
        yield (
            (start, max(end, start + 0.02)),
            homes[first],
            "".join(each.text for each in words[first : index + 1]).strip(),
        )
        first, start = index + 1, next_start


def _distance(word: Word, stretch: Stretch) -> float:
    middle = (word.start + word.end) / 2
    return max(stretch.start - middle, middle - stretch.end, 0.0)
