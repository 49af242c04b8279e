"""Fit one model to its lessons, and cross-validate it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from homesense.domain.reading import Dimension, Line, Reading
from homesense.reading.agreement import Agreement, agreement
from homesense.reading.builtin import model_for
from homesense.reading.corpus import Labelled
from homesense.reading.network import Floats, Impression, Weights, impression_of
from homesense.reading.validation import validated
from homesense.reading.verdict import Stretch, verdict
from training.reader.calibration import calibrate
from training.reader.fitting import Recipe, fit
from training.reader.heads import example_of
from training.reader.lessons import FOLDS, Lesson, Origin
from training.reader.vectors import Vectors

_ORIGINAL, _MISHEARD = 0, 1


@dataclass(frozen=True)
class Study:
    """A lesson with the encoder's vectors for each of its versions."""

    lesson: Lesson
    embeddings: Sequence[Floats]


def study_for(model: str, lessons: Sequence[Lesson], vectors: Vectors) -> list[Study]:
    """The multilingual model learns from English too, as most of the corpus is in it."""
    studies = []
    for lesson in lessons:
        own = model_for(lesson.language) == model
        if own or model == "multilingual":
            # Leaving out the reshaped English saves a third of that model's training time.
            kept = lesson if own else replace(lesson, versions=lesson.versions[: _MISHEARD + 1])
            studies.append(Study(kept, [vectors.of(each.dialogue.lines) for each in kept.versions]))
    return studies


def fitted(studies: Sequence[Study], recipe: Recipe) -> dict[str, Floats]:
    """The network's weights."""
    originals = np.concatenate([each.embeddings[_ORIGINAL] for each in studies])
    centre: Floats = originals.mean(axis=0)
    spread: Floats = originals.std(axis=0)
    examples = [
        [
            example_of(version, (rows - centre) / spread, garbled=each.lesson.origin is Origin.SALAD)
            for version, rows in zip(each.lesson.versions, each.embeddings, strict=True)
        ]
        for each in studies
    ]
    return {**fit(examples, recipe), "centre": centre, "spread": spread}


def cross_validate(model: str, studies: Sequence[Study], recipe: Recipe) -> dict[str, Floats]:
    """Print the figures for the corpus, read as words alone, and return the calibration that gave them."""
    by_fold = [fitted([each for each in studies if each.lesson.fold != fold], recipe) for fold in range(FOLDS)]
    corpus = [each for each in studies if each.lesson.origin is Origin.CORPUS]
    # English is among these even for the multilingual model: the others alone are too few to set thresholds.
    labelled = [each.lesson.versions[_ORIGINAL] for each in corpus]
    clean, misheard = (
        [_impression(by_fold[each.lesson.fold], each, version) for each in corpus] for version in (_ORIGINAL, _MISHEARD)
    )
    calibration = calibrate(labelled, clean)
    languages = {each.dialogue.language for each in labelled if model_for(each.dialogue.language) == model}
    parts = [("all", languages, clean), ("all, misheard", languages, misheard)]
    if len(languages) > 1:
        parts += [(str(each), {each}, clean) for each in sorted(languages, key=str)]
    for title, wanted, impressions in parts:
        marked = [
            (each, _reading(calibration, each, impression))
            for each, impression in zip(labelled, impressions, strict=True)
            if each.dialogue.language in wanted
        ]
        print(f"{title} ({len(marked)}): {_summary(agreement(marked))}", flush=True)
    return calibration


def _impression(weights: Weights, study: Study, version: int) -> Impression:
    return impression_of(weights, _words_alone(study.lesson.versions[version]), study.embeddings[version])


def _reading(calibration: Weights, labelled: Labelled, impression: Impression) -> Reading:
    found = verdict("training", calibration, _words_alone(labelled), [Stretch(0, impression)])
    return validated(found, labelled.dialogue)


def _words_alone(labelled: Labelled) -> list[Line]:
    """The labels' laughter would give joy away."""
    return [replace(line, laughter=False) for line in labelled.dialogue.lines]


def _summary(found: Agreement) -> str:
    kappas = ", ".join(f"{each} {found.kappas[each].value or 0:.2f}" for each in Dimension)
    findings = {"repair": found.repair, **{kind.value: each for kind, each in found.incidents.items()}}
    shares = ", ".join(f"{name} {each.precision or 0:.0%}/{each.recall or 0:.0%}" for name, each in findings.items())
    return f"kappa: {kappas}; precision/recall: {shares}"
