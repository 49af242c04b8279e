"""Cut a passage's words wherever the speaker may change, so that two speakers never share a turn."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from homesense.domain.audio import Samples, Vector, cut
from homesense.hearing.copies import Stretch
from homesense.hearing.voices import Voice, pooled
from homesense.hearing.windows import Word
from homesense.models.voices import VoiceModel
from homesense.models.waveform import unit

# A pause this long may hide a change of speaker even in the middle of what Whisper wrote as a sentence.
_LONG_PAUSE_SECONDS = 0.5
_SHORTEST_SECONDS = 0.12  # Nobody says a sentence in less, so the alignment has slipped.
_SHORTEST_VOICE_SECONDS = 0.3
# Voices are compared across a comma or a breath only if there is this much of each.
_COMPARABLE_SECONDS = 1.2
_BREATH_SECONDS = 0.15
_DIFFERENT_BELOW = 2.0  # Standard deviations under the likeness of one voice.
_SENTENCE_END = re.compile(r"[.?!;\u037e\u2026\u3002\uff01\uff1f]\W*$")
_TITLE = re.compile(r"\s*(mrs?|ms|dr|st|[ap]\.m)\.", re.IGNORECASE)

Turns = Sequence[tuple[float, float, str]]


@dataclass(frozen=True)
class Sentence:
    """Words that are probably one person's. Times are seconds into the clip."""

    start: float
    end: float
    words: tuple[Word, ...] = field(repr=False)
    clarity: float

    @property
    def text(self) -> str:
        """The words as they would be written."""
        return "".join(word.text for word in self.words).strip()


def sentences_of(words: Sequence[Word], stretches: Sequence[Stretch], turns: Turns = ()) -> Iterator[Sentence]:
    """Cut at sentence ends, long pauses, and a diariser's changes of speaker.

    Where speech begins and ends, the detector's times beat Whisper's.
    """
    homes = [min(stretches, key=lambda each: _distance(word, each.start, each.end)) for word in words]
    speakers = [min(turns, key=lambda each: _distance(word, *each[:2]))[2] if turns else None for word in words]
    first, start = 0, homes[0].start
    for index, (word, home) in enumerate(zip(words, homes, strict=True)):
        end = next_start = home.end
        if index + 1 < len(words):
            following = homes[index + 1]
            ends = _SENTENCE_END.search(word.text) and not _TITLE.fullmatch(word.text)
            paused = following.start - home.end >= _LONG_PAUSE_SECONDS
            crammed = following is home and word.end - start < _SHORTEST_SECONDS
            if crammed or (not ends and not paused and speakers[index] == speakers[index + 1]):
                continue
            next_start = following.start
            if following is home:
                end = next_start = min(max(_between(word, words[index + 1]), start), home.end)
        yield Sentence(start, max(end, start + 0.02), tuple(words[first : index + 1]), homes[first].clarity)
        first, start = index + 1, next_start


def by_voice(sentence: Sentence, samples: Samples, model: VoiceModel) -> list[tuple[Sentence, Vector]]:
    """A sentence with its voice; or its parts, where Whisper ran two people's words together."""
    words, middle = sentence.words, (sentence.start + sentence.end) / 2
    seams = [
        (abs(at - middle), index, at)
        for index in range(1, len(words))
        if words[index - 1].text.endswith(",") or words[index].start - words[index - 1].end >= _BREATH_SECONDS
        if sentence.start + _COMPARABLE_SECONDS
        <= (at := _between(words[index - 1], words[index]))
        <= sentence.end - _COMPARABLE_SECONDS
    ]
    if seams:
        _, index, at = min(seams)
        parts = [
            *by_voice(replace(sentence, end=at, words=words[:index]), samples, model),
            *by_voice(replace(sentence, start=at, words=words[index:]), samples, model),
        ]
        voices = [Voice.of(vector, part.end - part.start) for part, vector in parts]
        if any(
            one.likeness(other) < model.same - _DIFFERENT_BELOW * one.doubt(other) for one, other in pairwise(voices)
        ):
            return parts
        return [(sentence, unit(pooled(voices).total))]
    spare = max(0.0, _SHORTEST_VOICE_SECONDS - (sentence.end - sentence.start))
    return [(sentence, model.embed(cut(samples, sentence.start - spare, sentence.end + spare)))]


def _between(word: Word, following: Word) -> float:
    return (word.end + following.start) / 2


def _distance(word: Word, start: float, end: float) -> float:
    middle = (word.start + word.end) / 2
    return max(start - middle, middle - end, 0.0)
