"""Compare what the engine made of the scenes with what was said in them."""

import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache

import jiwer
from rapidfuzz.distance import LCSseq

from benchmarks.figures import Figure, share
from benchmarks.hearing_house import Heard
from benchmarks.hearing_scenes import Line, Scene
from homesense.domain.clock import gap
from homesense.domain.talk import Turn
from homesense.models.hub import fetch

Played = Sequence[tuple[Scene, Heard]]
_CAUGHT = 0.5  # Of a line's words, in order.
_UNSPACED = {"ja", "zh"}


def words_of(text: str, language: str = "en") -> list[str]:
    """Words as Whisper's authors normalise them. Other languages lose accents, and unspaced ones go by character."""
    if language == "en":
        return _english()(text).split()
    plain = "".join(each for each in unicodedata.normalize("NFD", text.lower()) if not unicodedata.combining(each))
    return re.findall(r"\w" if language in _UNSPACED else r"\w+", plain)


def error_rate(pairs: Iterable[tuple[list[str], list[str]]]) -> float:
    """The word error rate over pairs of what was said and what was written."""
    said, written = zip(*((" ".join(one), " ".join(other)) for one, other in pairs), strict=True)
    return float(jiwer.wer(list(said), list(written)))


def text_of(turns: Iterable[Turn]) -> str:
    """All the words that were kept."""
    return " ".join(turn.text for turn in turns if turn.text)


def dialogue_figures(played: Played) -> Iterator[Figure]:
    """Words, names and exchanges."""
    talks = [(scene, heard) for scene, heard in played if scene.spoken]
    pairs = [
        (words_of(" ".join(line.text for line in scene.spoken)), words_of(text_of(heard.turns)))
        for scene, heard in talks
    ]
    detail = f"{sum(len(said) for said, _ in pairs)} words in {len(talks)} dialogues"
    yield Figure(
        "Word error rate over whole dialogues (synthetic voices)",
        error_rate(pairs),
        "%",
        at_most=0.08,
        detail=detail,
    )
    lines = [(line, catcher(line, heard.turns)) for scene, heard in talks for line in scene.spoken]
    yield share("Lines caught", (turn is not None for _, turn in lines), at_least=0.95)
    caught = [(line, turn) for line, turn in lines if turn]
    yield share("Caught lines that get a name", (turn.speaker is not None for _, turn in caught), at_least=0.9)
    yield share(
        "Names that are right",
        (turn.speaker == line.speaker for line, turn in caught if turn.speaker),
        at_least=0.97,
    )
    yield share(
        "Dialogues that are exactly one exchange",
        (len(heard.exchanges) == 1 for _, heard in talks),
        at_least=0.95,
    )
    leaks = (_leaked(line, scene, heard) for scene, heard in played for line in scene.lines if not line.speaker)
    yield share("Television lines that get a name or keep their words", leaks, at_most=0)


def catcher(line: Line, turns: Sequence[Turn]) -> Turn | None:
    """The turn that holds most of a line, if the turns of that moment hold half its words."""
    then = [turn for turn in turns if turn.text and gap(turn, line) < 0]
    said = words_of(line.text)
    if not then or LCSseq.similarity(said, words_of(text_of(then))) < _CAUGHT * len(said):
        return None
    return max(then, key=lambda turn: (LCSseq.similarity(said, words_of(turn.text or "")), -gap(turn, line)))


def _leaked(line: Line, scene: Scene, heard: Heard) -> bool:
    """By its words, or by any kept turn at a moment when only the television spoke."""
    alone = [turn for turn in heard.turns if turn.text and all(gap(turn, each) > 0 for each in scene.spoken)]
    return catcher(line, heard.turns) is not None or any(gap(turn, line) < 0 for turn in alone)


@cache
def _english() -> Callable[[str], str]:
    from transformers.models.whisper.english_normalizer import EnglishTextNormalizer  # noqa: PLC0415 - slow

    spellings = fetch("openai/whisper-small", ("normalizer.json",)) / "normalizer.json"
    normalise: Callable[[str], str] = EnglishTextNormalizer(json.loads(spellings.read_bytes()))
    return normalise
