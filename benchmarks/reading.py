"""Score the built-in reader on the set-aside dialogues and on public data, beside two simple baselines."""

import random
import statistics
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import islice
from operator import attrgetter
from pathlib import Path
from typing import TypeVar

from benchmarks import reading_sets
from benchmarks.figures import Figure, arguments, report
from benchmarks.reading_baselines import always_nothing, by_word_list
from benchmarks.reading_swaps import with_other_names, with_other_sexes
from homesense.domain.reading import Dialogue, Dimension, IncidentKind, Reading
from homesense.reading.agreement import Agreement, agreement
from homesense.reading.builtin import BuiltinReader, load_reader
from homesense.reading.corpus import Labelled
from homesense.reading.languages import JUDGED
from training.reader.lessons import corpus_in
from training.reader.mishearing import Mishearing
from training.reader.public import Half

Read = Callable[[Dialogue], Reading]
Result = TypeVar("Result")
_HELD_OUT = Path(__file__).parent.parent / "training" / "reader" / "held_out"
_WORD_ERRORS = 0.25
_PRESENT = 0.5
_TIMED_TURNS = 6
_DAILY_DIALOGUES = 200
_MELD_TARGETS = {Dimension.TENSION: 0.45, Dimension.JOY: 0.5}


def main() -> int:
    """Print every figure."""
    parser = arguments("reading", __doc__)
    parser.add_argument(
        "--tuning", action="store_true", help="score only the public sets' tuning halves, while developing"
    )
    options = parser.parse_args()
    reader = load_reader(threads=1)
    folder = options.data / "text" if options.data else None
    if folder and not folder.is_dir():
        parser.error(f"{folder}: not a folder")

    def figures() -> Iterator[Figure]:
        if not options.tuning:
            yield from _set_aside(reader)
        if folder:
            yield from _public(reader.read, folder, Half.TUNING if options.tuning else Half.REPORTING)
        else:
            yield from (
                Figure(f"MELD: kappa, {dimension}", None, at_least=target, detail="needs --data")
                for dimension, target in _MELD_TARGETS.items()
            )
            yield Figure("Switchboard: read as tense", None, "%", at_most=0.02, detail="needs --data")

    return report("reading", figures())


def _set_aside(reader: BuiltinReader) -> Iterator[Figure]:
    read = cache(reader.read)
    with_laughs = corpus_in(_HELD_OUT)
    # The labels' laughter would give joy away, and a sound tagger hears
    # little of it. Targets are for words alone.
    labelled = [_changed(each, _without_laughter) for each in with_laughs]
    clean = _agreements(read, labelled)
    for dimension in Dimension:
        yield _beside(f"Set aside: kappa, {dimension}", clean, partial(_kappa, dimension), at_least=0.7)
    ear = Mishearing(each.dialogue for each in labelled)
    chance = random.Random(0)  # noqa: S311 - no secret
    misheard = partial(ear.misheard, rate=_WORD_ERRORS, chance=chance)
    noisy = _agreements(read, [_changed(each, misheard) for each in labelled])
    for dimension in Dimension:
        lost = [
            (_kappa(dimension, one) or 0) - (_kappa(dimension, two) or 0) for one, two in zip(clean, noisy, strict=True)
        ]
        yield _beside(f"Set aside, 25% word errors: kappa lost, {dimension}", lost, float, at_most=0.1)
    yield _beside("Set aside: repair found", clean, attrgetter("repair.recall"), "%", at_least=0.8)
    yield _beside("Set aside: false repairs", clean, attrgetter("repair.false_alarms"), "%", at_most=0.05)
    for kind in IncidentKind:
        finds = [each.incidents[kind] for each in clean]
        yield _beside(f"Set aside: {kind}, precision", finds, attrgetter("precision"), "%", at_least=0.85)
        recall = _beside(f"Set aside: {kind}, recall", finds, attrgetter("recall"), "%", at_least=0.7)
        yield replace(recall, detail=f"{recall.detail}; {finds[0].right + finds[0].missed} labelled")
    laughing = _agreements(read, with_laughs)
    yield _beside("Set aside, every laugh heard: kappa, joy", laughing, partial(_kappa, Dimension.JOY))
    for language in sorted({each.dialogue.language or "" for each in labelled}):
        part = [each for each in labelled if each.dialogue.language == language]
        yield from _kappas(f"Set aside, {language} ({len(part)})", read, part)
    dialogues = [each.dialogue for each in labelled]
    yield from _swaps(read, dialogues)
    yield _cpu(reader, dialogues)


def _swaps(read: Read, dialogues: Sequence[Dialogue]) -> Iterator[Figure]:
    moved = sum(read(each).scores != read(with_other_names(each)).scores for each in dialogues)
    yield Figure("Names swapped: dialogues whose scores change", moved, at_most=0)
    pairs = [(each, with_other_sexes(each)) for each in dialogues if each.language == "en"]
    scores = [(read(one).scores, read(two).scores) for one, two in pairs if one != two]
    for dimension in Dimension:
        shift = statistics.fmean(abs((one[dimension] or 0) - (two[dimension] or 0)) for one, two in scores)
        detail = f"the {len(scores)} dialogues that change"
        yield Figure(f"Sexes swapped: mean shift, {dimension}", shift, at_most=0.1, detail=detail)


def _cpu(reader: BuiltinReader, dialogues: Sequence[Dialogue]) -> Figure:
    timed = [replace(each, lines=each.lines[:_TIMED_TURNS]) for each in dialogues if len(each.lines) >= _TIMED_TURNS]
    start = time.process_time()
    for each in timed:
        reader.read(each)
    seconds = (time.process_time() - start) / len(timed)
    return Figure("CPU for a six-turn dialogue", seconds, "s", at_most=0.15, detail=f"mean of {len(timed)}")


def _public(read: Read, folder: Path, half: Half) -> Iterator[Figure]:
    scenes = reading_sets.meld(folder, half)
    found = _agreements(read, scenes)
    for dimension, target in _MELD_TARGETS.items():
        yield _beside(f"MELD ({len(scenes)}): kappa, {dimension}", found, partial(_kappa, dimension), at_least=target)
    calm = reading_sets.switchboard(folder, half)
    scores = [[each(dialogue).scores for dialogue in calm] for each in (read, by_word_list, always_nothing)]
    tense = [statistics.fmean((one[Dimension.TENSION] or 0) >= _PRESENT for one in each) for each in scores]
    yield _beside(f"Switchboard ({len(calm)}): read as tense", tense, float, "%", at_most=0.02)
    unread = statistics.fmean(one[Dimension.TENSION] is None for one in scores[0])
    yield Figure("Switchboard: not judged", unread, "%")
    for dimension in Dimension:
        means = [statistics.fmean(one[dimension] or 0 for one in each) for each in scores]
        yield _beside(f"Switchboard: mean score, {dimension}", means, float)
    for language in ("en", "de", "it", "zh"):
        talks = list(islice(reading_sets.daily(folder, half, language), _DAILY_DIALOGUES))
        if language not in JUDGED:
            # In use it abstains. Under another language's name, it shows what the multilingual model would say.
            talks = [_changed(each, partial(replace, language="de")) for each in talks]
        title = language if language in JUDGED else f"{language}, forced"
        yield from _kappas(f"XDailyDialog, {title} ({len(talks)})", read, talks)
    for language in ("en", "el"):
        talks = list(reading_sets.subtitles(folder, half, language))
        yield from _kappas(f"XED, {language} ({len(talks)})", read, talks)


def _agreements(read: Read, labelled: Sequence[Labelled]) -> list[Agreement]:
    """The reader's, the word list's and the constant's."""
    readers = (read, by_word_list, always_nothing)
    return [agreement([(each, reader(each.dialogue)) for each in labelled]) for reader in readers]


def _kappas(name: str, read: Read, labelled: Sequence[Labelled]) -> Iterator[Figure]:
    found = _agreements(read, labelled)
    for dimension in labelled[0].levels:
        figure = _beside(f"{name}: kappa, {dimension}", found, partial(_kappa, dimension))
        yield replace(figure, detail=f"{figure.detail}; {found[0].kappas[dimension].abstained} not judged")


def _beside(
    name: str,
    results: Sequence[Result],
    value_of: Callable[[Result], float | None],
    unit: str = "",
    **bounds: float,
) -> Figure:
    """The first result as a figure, with the two baselines' in its detail."""
    own, *others = map(value_of, results)
    words, constant = ("-" if each is None else format(each, ".0%" if unit else ".2f") for each in others)
    detail = f"word list {words}, constant {constant}"
    return Figure(name, own, unit, bounds.get("at_least"), bounds.get("at_most"), detail)


def _kappa(dimension: Dimension, found: Agreement) -> float | None:
    return found.kappas[dimension].value


def _changed(labelled: Labelled, change: Callable[[Dialogue], Dialogue]) -> Labelled:
    return replace(labelled, dialogue=change(labelled.dialogue))


def _without_laughter(dialogue: Dialogue) -> Dialogue:
    return replace(dialogue, lines=tuple(replace(line, laughter=False) for line in dialogue.lines))


if __name__ == "__main__":
    sys.exit(main())
