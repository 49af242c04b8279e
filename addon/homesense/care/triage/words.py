"""A transcript's words, with what a recogniser varies at will taken out: capitals and punctuation."""

import re
import unicodedata

_APOSTROPHES = re.compile("[\u2018\u2019\u02bc`\u00b4]")
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
# An ellipsis ends nothing: it is how halting speech is written down.
_SENTENCE_END = re.compile(r"[!?;\u037e\n]+|(?<!\.)\.(?!\.)")


def words_in(text: str) -> list[str]:
    """The words in lower case, with their accents and apostrophes."""
    return _WORD.findall(unicodedata.normalize("NFKC", _APOSTROPHES.sub("'", text)).lower())


def unaccented(text: str) -> str:
    """The text without accents, and with one form of each letter."""
    return "".join(each for each in unicodedata.normalize("NFD", text.casefold()) if not unicodedata.combining(each))


def folded(text: str) -> str:
    """The words alone, without accents or apostrophes."""
    return unaccented(" ".join(words_in(text))).replace("'", "")


def sentences_in(text: str) -> list[str]:
    """The text cut at its stops, if it has any."""
    return [each for each in _SENTENCE_END.split(text) if _WORD.search(each)]
