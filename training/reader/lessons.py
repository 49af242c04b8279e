"""What the heads learn from: the corpus as it might be heard, public data, and word salad."""

import random
import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from pathlib import Path

from homesense.domain.reading import Line
from homesense.reading.corpus import Labelled
from homesense.reading.labels import labelled_in
from homesense.reading.tags import Tag
from homesense.reading.verdict import STRETCH_TURNS
from training.reader import public
from training.reader.mishearing import Mishearing, unpunctuated

FOLDS = 5
_WORD_ERRORS = (0.1, 0.35)
_UNPUNCTUATED_SHARE = 0.25
_SALAD_EVERY = 12
_CALM_DIALOGUES = 240
_FEELING_DIALOGUES = 160


class Origin(Enum):
    """Where a lesson comes from."""

    CORPUS = auto()
    PUBLIC = auto()
    SALAD = auto()


@dataclass(frozen=True)
class Lesson:
    """A dialogue's versions, the original first. They stay together in one fold."""

    origin: Origin
    fold: int
    versions: tuple[Labelled, ...]

    @property
    def language(self) -> str | None:
        """The dialogue's language."""
        return self.versions[0].dialogue.language


def corpus_in(folder: Path) -> list[Labelled]:
    """Every dialogue in a folder of corpus files."""
    return [each for path in sorted(folder.glob("*.txt")) for each in labelled_in(path)]


def folds_of(corpus: Sequence[Labelled]) -> list[int]:
    """Each dialogue's fold. A pair goes where the dialogue that it was changed from does."""
    first: dict[str, str] = {}
    for each in corpus:
        first[each.dialogue.id] = first.get(each.pair or "", each.pair or each.dialogue.id)
    return [_fold(first[each.dialogue.id]) for each in corpus]


def corpus_lessons(corpus: Sequence[Labelled]) -> Iterator[Lesson]:
    """Each dialogue as written, misheard, and cut up or set among other talk."""
    ear = Mishearing(each.dialogue for each in corpus)
    placed = list(zip(corpus, folds_of(corpus), strict=True))
    plain = [(each, fold) for each, fold in placed if not (any(each.levels.values()) or each.incidents or each.repair)]
    for number, (each, fold) in enumerate(placed):
        # A seed for each dialogue keeps the others' versions, and their cached vectors, when one is edited.
        chance = random.Random(each.dialogue.id)  # noqa: S311 - no secret
        misheard = ear.misheard(each.dialogue, chance.uniform(*_WORD_ERRORS), chance)
        if chance.random() < _UNPUNCTUATED_SHARE:
            misheard = unpunctuated(misheard)
        others = [other for other, where in plain if (where, other.dialogue.language) == (fold, each.dialogue.language)]
        reshaped = _among(each, chance.choice(others), chance) if others and number % 2 else _in_sentences(each)
        yield Lesson(Origin.CORPUS, fold, (each, replace(each, dialogue=misheard), reshaped))
        if number % _SALAD_EVERY == 0:
            yield Lesson(Origin.SALAD, fold, (Labelled(ear.salad(each.dialogue, chance), {}),))


def public_lessons(folder: Path) -> Iterator[Lesson]:
    """From the tuning halves of the sets whose licences allow shipping what is trained on them."""
    chance = random.Random(0)  # noqa: S311 - no secret
    calm = [*public.calm_talk(folder, _CALM_DIALOGUES, chance)]
    for each in (
        *public.conflicts(folder),
        *calm,
        *public.heated_and_glad_talk(folder, _FEELING_DIALOGUES, chance),
    ):
        yield Lesson(Origin.PUBLIC, _fold(each.dialogue.id), (each,))


def _fold(key: str) -> int:
    return zlib.crc32(key.encode()) % FOLDS


def _turns(labelled: Labelled) -> list[tuple[Line, frozenset[Tag]]]:
    return list(zip(labelled.dialogue.lines, labelled.tags, strict=True))


def _with(labelled: Labelled, turns: Sequence[tuple[Line, frozenset[Tag]]]) -> Labelled:
    lines, tags = zip(*turns, strict=True)
    return replace(labelled, dialogue=replace(labelled.dialogue, lines=lines), tags=tags)


def _among(labelled: Labelled, plain: Labelled, chance: random.Random) -> Labelled:
    """The dialogue with ordinary talk around it, which changes no label."""
    extra = _turns(plain)[: max(STRETCH_TURNS - len(labelled.tags), 0)]
    cut = chance.randint(0, len(extra))
    return _with(labelled, [*extra[:cut], *_turns(labelled), *extra[cut:]])


def _in_sentences(labelled: Labelled) -> Labelled:
    """A turn for each sentence, as when people pause. Which sentence earned a tag is not known."""
    lines = [
        replace(line, text=text) for line in labelled.dialogue.lines for text in re.split(r"(?<=[.!?;]) ", line.text)
    ]
    return replace(labelled, dialogue=replace(labelled.dialogue, lines=tuple(lines)), tags=())
