"""Cut a model's stream into sentences that can be spoken."""

import re
import unicodedata
from collections.abc import AsyncGenerator
from contextlib import aclosing
from itertools import pairwise

from homesense.care.companion.rules import LONGEST_SENTENCE

_END = re.compile(
    r"(?<!\bMr)(?<!\bMrs)(?<!\bMs)(?<!\bDr)(?<!\bSt)(?<!\bκ)[.!?\u2026]+[\"'\u201d\u00bb)]*\s"
    r"|(?<=[\u0370-\u03ff])[;\u037e]\s|\n"
)
_STAGE_DIRECTION = re.compile(r"\A\s*(?:(?:\*[^*]+\*|\([^)]*\)|\[[^\]]*\]|[-\u2022#]+|\w+:)\s+)+")
_BREATH = re.compile(r"(?<=[,;:]) | (?=(?:and|but|because|when|while|where|which|about|και|αλλά|γιατί|όταν|που) )")
_QUICK, _SHORTEST_CLAUSE = 60, 15  # Letters: some four seconds of speech, and one.
_UNSPOKEN = ("So", "Cf", "Cc", "Cs", "Co", "Cn", "Mn")  # Emoji, what joins them, and control characters.


def split(text: str) -> list[str]:
    """The sentences of a whole text, as they are written."""
    ends = [0, *(each.end() for each in _END.finditer(text)), len(text)]
    return [part for start, end in pairwise(ends) if (part := text[start:end].strip())]


def with_quick_start(sentence: str) -> list[str]:
    """A long sentence in two, cut where one might breathe, since text-to-speech takes time by the letter."""
    if len(sentence) > _QUICK and (end := _END.search(sentence)):  # A fixed answer may be several sentences.
        return [sentence[: end.end()].strip(), sentence[end.end() :]]
    breath = len(sentence) > _QUICK and _BREATH.search(sentence, _SHORTEST_CLAUSE, len(sentence) - _SHORTEST_CLAUSE)
    return [sentence[: breath.start()], sentence[breath.end() :]] if breath else [sentence]


async def sentences_in(pieces: AsyncGenerator[str, None]) -> AsyncGenerator[str, None]:
    """Each sentence as soon as it is whole. If the stream fails, the one that it was in is never given."""
    text = ""
    async with aclosing(pieces):
        async for piece in pieces:
            text += piece
            while end := _END.search(text):
                sentence, text = _spoken(text[: end.end()]), text[end.end() :]
                if sentence:
                    yield sentence
            if len(text) > LONGEST_SENTENCE:
                break
    if sentence := _spoken(text):
        yield sentence


def _spoken(text: str) -> str:
    text = unicodedata.normalize("NFC", " ".join(_STAGE_DIRECTION.sub("", text).split()))
    text = "".join(each for each in text if each not in "*_" and unicodedata.category(each) not in _UNSPOKEN)
    return " ".join(text.split()) if any(each.isalnum() or each in "{`" for each in text) else ""
