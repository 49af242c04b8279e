"""One grade for a text, from the rules and the classifier together."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from threading import Lock

from homesense.care.triage.classifier import Classifier, load_classifier
from homesense.care.triage.network import Floats, softmax
from homesense.care.triage.rules import finding_in
from homesense.care.triage.words import sentences_in
from homesense.domain.care import Grade, Level

MOST_CHARACTERS = 4000
_MOST_WORDS = 28  # The classifier learnt from little that was longer.
_FEWEST_WORDS_ALONE = 3
# These were chosen on development sentences. The weights are in logits.
_PHRASE_WEIGHTS = (0.0, 1.0, 1.0, 2.5)  # What a phrase adds to its level.
_DISTANCE_WEIGHT = 1.0  # What the mark of a story takes from an emergency.
_ALONE_WEIGHT = 1.0  # What is added to ordinary for a sentence out of its context.
_EMERGENCY_FROM = 0.4
_PLAIN_FROM = 0.9
_LOADING = Lock()


@dataclass(frozen=True)
class _Passage:
    text: str
    alone: bool = False


@dataclass(frozen=True)
class Triage:
    """Grades speech into the care levels. With no classifier, the rules grade alone."""

    classifier: Classifier | None = None

    def grade(self, text: str) -> Grade:
        """The level of what was said. Any thread may call it."""
        if len(text) > MOST_CHARACTERS:
            text = f"{text[: MOST_CHARACTERS // 2]}\n{text[-MOST_CHARACTERS // 2 :]}"
        finding = finding_in(text)
        if finding.cry or self.classifier is None:
            return Grade(finding.level, plain=finding.cry, symptom=finding.symptom)
        grades = (_weighed(each, self.classifier.scores(each.text)) for each in dict.fromkeys(_passages(text)))
        worst = max(grades, key=lambda each: (each.level, each.plain), default=Grade(Level.ORDINARY))
        symptom = finding.symptom and worst.level is not Level.ORDINARY
        return replace(worst, level=max(worst.level, Level.CONCERN) if symptom else worst.level, symptom=symptom)


def load_triage(*, threads: int = 0) -> Triage:
    """The grader with its classifier, which callers share. Raises `ModelError` if that cannot be had."""
    with _LOADING:
        return _loaded(threads)


@cache
def _loaded(threads: int) -> Triage:
    return Triage(load_classifier(threads=threads))


def _weighed(passage: _Passage, scores: Floats) -> Grade:
    finding, weighed = finding_in(passage.text), scores.copy()
    weighed[finding.level] += _PHRASE_WEIGHTS[finding.level]
    weighed[Level.EMERGENCY] -= _DISTANCE_WEIGHT * finding.distant
    weighed[Level.ORDINARY] += _ALONE_WEIGHT * passage.alone
    if softmax(weighed)[Level.EMERGENCY] < _EMERGENCY_FROM:
        return Grade(Level(int(weighed[: Level.EMERGENCY].argmax())))
    sure = bool(softmax(scores)[Level.EMERGENCY] >= _PLAIN_FROM)
    return Grade(Level.EMERGENCY, plain=sure and finding.outright and not passage.alone)


def _passages(text: str) -> Iterator[_Passage]:
    """Two sentences at a time, since "I fell" may go on "that was years ago". Then each alone, as talk dilutes it."""
    sentences = sentences_in(text)
    for together in [". ".join(pair) for pair in pairwise(sentences)] or sentences:
        yield from map(_Passage, _parts(together))
    if len(sentences) > 1:
        distant = [finding_in(each).distant for each in sentences]
        for at, sentence in enumerate(sentences):
            if len(sentence.split()) >= _FEWEST_WORDS_ALONE and not any(distant[max(at - 1, 0) : at + 2]):
                yield from (_Passage(each, alone=True) for each in _parts(sentence))


def _parts(text: str) -> list[str]:
    """They overlap by half, so that no phrase is only ever cut in two."""
    words = text.split()
    last = max(len(words) - _MOST_WORDS, 0)
    return [" ".join(words[start : start + _MOST_WORDS]) for start in (*range(0, last, _MOST_WORDS // 2), last)]
