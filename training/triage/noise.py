"""Each sentence as a distant microphone might bring it: misheard, hesitant, or in the middle of other talk."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from homesense.care.triage.words import unaccented, words_in
from training.triage.corpus import Line

_FILLERS = {
    "en": "oh|well|um|uh|oh dear|you know|kokora|love|I think|okay|so|and|yeah|I mean|oh God|look|Margaret|John|dear",
    "el": "αχ|ε|λοιπόν|ξέρεις|κοκόρα|παιδί μου|νομίζω|ναι|και|Μαρία|Γιώργο|βρε",  # noqa: RUF001 - Greek
    "de": "ach|also|äh|weißt du|kokora|Schatz|ja|und|oh je|Helga|du",
    "es": "ay|bueno|eh|pues|kokora|hija|mira|y|oye|Carmen|sabes",
    "fr": "oh|bon|euh|tu sais|kokora|ben|et|alors|écoute|Michel|dis",
    "it": "oh|allora|ehm|sai|kokora|cara|senti|e|beh|Franca|guarda",
}
# Judgements. Whisper mostly puts a like word for the right one, and now and then drops a short one.
_SWAP, _DROP, _STUTTER, _BARE = 0.14, 0.05, 0.03, 0.25
_LOOKALIKES = 4
_SHORT_WORD = 3
_FEWEST_WORDS = 4
_CHAT_WORDS = 12


class Noise:
    """Makes variants of lines from the words and the ordinary talk of their own language."""

    def __init__(self, lines: Sequence[Line], chat: Sequence[Line]) -> None:
        known: dict[str, set[str]] = defaultdict(set)
        for line in lines:
            known[line.language].update(words_in(line.text))
        self._known = {language: sorted(words) for language, words in known.items()}
        self._chat: dict[str, list[str]] = defaultdict(list)
        for line in chat:
            if line.levels == {0} and _FEWEST_WORDS <= len(words_in(line.text)) <= _CHAT_WORDS:
                self._chat[line.language].append(line.text)

    def misheard(self, line: Line, chance: random.Random) -> Line:
        """With a filler and a few words wrong, and sometimes without accents or apostrophes."""
        words, heard = words_in(line.text), []
        for word in words:
            if len(words) >= _FEWEST_WORDS and chance.random() < _SWAP:
                heard.append(self._lookalike(word, line.language, chance))
            elif len(words) < _FEWEST_WORDS or len(word) > _SHORT_WORD or chance.random() >= _DROP:
                heard += [word] * (1 + (chance.random() < _STUTTER))
        filler = chance.choice(_FILLERS[line.language].split("|"))
        text = " ".join(chance.choice([heard, [filler, *heard], [filler, *heard], [*heard, filler]]))
        if chance.random() < _BARE:
            text = unaccented(text).replace("'", "").replace("\N{GREEK SMALL LETTER SIGMA} ", "ς ")
        return replace(line, text=text)

    def among_talk(self, line: Line, chance: random.Random) -> Line:
        """With an ordinary sentence before or after it."""
        parts = [line.text, chance.choice(self._chat[line.language])]
        return replace(line, text=". ".join(chance.choice([parts, parts[::-1], parts[::-1]])))

    def _lookalike(self, word: str, language: str, chance: random.Random) -> str:
        near = process.extract(
            word, self._known[language], scorer=Levenshtein.distance, limit=_LOOKALIKES, score_cutoff=len(word) // 3 + 1
        )
        return chance.choice([other for other, *_ in near if other != word] or [word])
