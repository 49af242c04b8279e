"""Recognition errors, simulated on text: words swapped for ones spelt alike, dropped, or put in."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from homesense.domain.reading import Dialogue

_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)?")
# A judgement: recognisers mostly put one word for another, and seldom add one.
_KINDS = {"swap": 0.6, "drop": 0.28, "add": 0.12}
_LOOKALIKES = 6


class Mishearing:
    """Makes errors out of the words of some dialogues, each language apart."""

    def __init__(self, dialogues: Iterable[Dialogue]) -> None:
        self._spoken: dict[str | None, list[str]] = defaultdict(list)
        for dialogue in dialogues:
            self._spoken[dialogue.language] += _WORD.findall(" ".join(line.text for line in dialogue.lines).lower())
        self._known = {language: sorted(set(words)) for language, words in self._spoken.items()}

    def misheard(self, dialogue: Dialogue, rate: float, chance: random.Random) -> Dialogue:
        """The dialogue with each word wrong with the chance `rate`."""

        def heard(match: re.Match[str]) -> str:
            word = match[0]
            if chance.random() >= rate:
                return word
            kind = chance.choices(list(_KINDS), list(_KINDS.values()))[0]
            if kind == "drop":
                return ""
            if kind == "add":
                return f"{word} {chance.choice(self._spoken[dialogue.language])}"
            other = self._lookalike(word.lower(), dialogue.language, chance)
            return other.capitalize() if word.istitle() else other

        return replace(
            dialogue,
            lines=tuple(replace(line, text=_closed_up(_WORD.sub(heard, line.text))) for line in dialogue.lines),
        )

    def salad(self, dialogue: Dialogue, chance: random.Random) -> Dialogue:
        """The dialogue with every word picked at random, which no reader should make anything of."""
        words = chance.choice([self._spoken, self._known])[dialogue.language]
        lines = (replace(line, text=_WORD.sub(lambda _: chance.choice(words), line.text)) for line in dialogue.lines)
        return replace(dialogue, lines=tuple(replace(line, text=line.text.capitalize()) for line in lines))

    def _lookalike(self, word: str, language: str | None, chance: random.Random) -> str:
        near = process.extract(word, self._known[language], scorer=Levenshtein.distance, limit=_LOOKALIKES)
        return chance.choice([other for other, *_ in near if other != word])


def unpunctuated(dialogue: Dialogue) -> Dialogue:
    """The dialogue in lower case with no stops, as some recognisers write and some people type."""
    lines = (replace(line, text=" ".join(_WORD.findall(line.text.lower()))) for line in dialogue.lines)
    return replace(dialogue, lines=tuple(lines))


def _closed_up(text: str) -> str:
    return re.sub(r" (?=[,.!?])", "", " ".join(text.split())).lstrip(",. ")
