"""One grade for a text, from the rules and the classifier together."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from threading import Lock

import numpy as np

from homesense.care.triage.classifier import Classifier, load_classifier
from homesense.care.triage.network import Floats, softmax
from homesense.care.triage.rules import Finding, finding_in
from homesense.care.triage.words import sentences_in
from homesense.domain.care import Grade, Level

MOST_CHARACTERS = 4000
_MOST_WORDS = 28  # The classifier learnt from little that was longer.
# These were chosen on development sentences. The weights are what a phrase adds to its level's logit.
_PHRASE_WEIGHTS = (0.0, 1.0, 1.0, 1.5)
_OUTRIGHT_WEIGHT = 2.5
_EMERGENCY_FROM = 0.35
_PLAIN_FROM = 0.9
_LOADING = Lock()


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
        grades = (_weighed(finding_in(each), self.classifier.scores(each)) for each in dict.fromkeys(_passages(text)))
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


def _weighed(finding: Finding, scores: Floats) -> Grade:
    weight = _OUTRIGHT_WEIGHT if finding.outright else _PHRASE_WEIGHTS[finding.level]
    chances = softmax(scores + weight * np.eye(len(Level), dtype=np.float32)[finding.level])
    if chances[Level.EMERGENCY] < _EMERGENCY_FROM:
        return Grade(Level(int(chances[: Level.EMERGENCY].argmax())))
    return Grade(Level.EMERGENCY, plain=finding.outright and bool(softmax(scores)[Level.EMERGENCY] >= _PLAIN_FROM))


def _passages(text: str) -> Iterator[str]:
    """Two sentences at a time, since "I fell" may go on "but that was years ago". Long ones come in overlapping parts."""
    sentences = sentences_in(text)
    for passage in [". ".join(pair) for pair in pairwise(sentences)] or sentences:
        words = passage.split()
        starts = range(0, len(words) - _MOST_WORDS, _MOST_WORDS // 2)
        yield from (" ".join(words[start : start + _MOST_WORDS]) for start in starts)
        yield " ".join(words[-_MOST_WORDS:])
