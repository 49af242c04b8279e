"""Words as they are compared, and how likely one is to be a slip for another."""

# ruff: noqa: RUF001 - the Greek letters are meant

import re
import unicodedata
from dataclasses import dataclass, field

from rapidfuzz.distance import OSA

_TOKEN = re.compile(
    r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{2,4}|\d\d?[/.:]\d\d?(?!\d)|[-\u2013](?=\s?\d)"
    r"|\d+(?:st|nd|rd|th|ης|η)\b|\d+|ό,τι|w/|&|[^\W\d_]+(?:['\u2019][^\W\d_]+)*",
    re.IGNORECASE,
)
_WORD = re.compile(r"[^\W_]+")
_CLITIC = re.compile(r"['\u2019](?:s|ll|d|re|ve|m)\b")  # Or "I'll" would be about being ill.
_ENDING = re.compile(
    r"(?<=\w{3})(?:ies|e?s(?<!ss)|e|y|ιου|ιων|ια|ουσ|ου|ων|οσ|ησ|ασ|εσ|οι|[αεηιοω])\Z|(?<=\w{4})(?:ing|ed)\Z"
)
_INFLECTION = re.compile(r"(?:ing|ed|es|ly|s|e|[αοη]?(?:με|τε|νε|ν)|ουμε|ουν|εισ|ει|ουσ|ου|ων|[αεηο]σ|οι|[αεηοω])\Z")
_BARE_GREEK = re.compile("[α-ω]+")
_GREEK_VOWEL = re.compile("[αεο][ιυ]|[αεηιουω]")
_ROWS = (("qwertyuiop", "asdfghjkl", "zxcvbnm"), (";σερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"))
_NEIGHBOURS = {
    (key, other)
    for rows in _ROWS
    for y, row in enumerate(rows)
    for x, key in enumerate(row)
    for v, near in enumerate(rows)
    for u, other in enumerate(near)
    if abs(y - v) <= 1 and abs(x + y / 2 - u - v / 2) <= 1
}
_VOWELS = frozenset("aeiouyαεηιουω")
_PAIRS = {"μπ": "b", "ντ": "d", "γκ": "g", "ου": "u", "ει": "i", "οι": "i", "αι": "e", "ph": "f", "ch": "h", "th": "8"}
_LETTERS = str.maketrans("αβγδεζηθικλμνξοπρστυφχψωcy", "avgdezi8iklmnxoprstifhpoki")
_SHORTEST, _SHORT, _LONG = 2, 4, 8


@dataclass(frozen=True)
class Token:
    """A word as it is compared, and where it stands in the text."""

    word: str = field(repr=False)
    start: int
    end: int


def fold(text: str) -> str:
    """In lower case, without accents or apostrophes."""
    letters = unicodedata.normalize("NFD", text.casefold())
    return "".join(each for each in letters if not unicodedata.combining(each) and each not in "'\u2019")


def tokens_in(text: str, spelling: dict[str, str]) -> list[Token]:
    """The words, numbers and dates of a text in NFC. `spelling` rewrites some while they still have their accents."""
    found = []
    for match in _TOKEN.finditer(text):
        written = match[0].lower().replace("\u2019", "'").replace("\u2013", "-").strip()
        written = spelling.get(written) or written.removesuffix("'s")
        found += [Token(fold(word), *match.span()) for word in written.split()]
    return found


def sound_of(word: str) -> str:
    """Much the same for words that sound alike, in Greek or Latin letters."""
    spelt = re.sub("|".join(_PAIRS), lambda match: _PAIRS[match[0]], word).translate(_LETTERS)
    return re.sub(r"(.)\1", r"\1", spelt)


def root_of(word: str) -> str:
    """Much the same for each form of a word."""
    return re.sub(r"(.)\1\Z", r"\1", _INFLECTION.sub("", word))


def name_of(word: str) -> str:
    """The same for a name in any Greek case, and in either alphabet."""
    return re.sub(r"(os|u)\Z", "o", sound_of(word)).removesuffix("s").replace("e", "i")


def accentings(word: str) -> list[str]:
    """Each way in which a Greek word that lacks its accent may have been meant. Any other word stays as it is."""
    lower = word.lower()
    ends = [each.end() for each in _GREEK_VOWEL.finditer(lower)]
    if not _BARE_GREEK.fullmatch(lower) or len(ends) < _SHORTEST:
        return [word]
    # It falls on one of the last three syllables, and an iota before a vowel may be none.
    places = ends[-3 - any(lower[end - 1] == "ι" and lower[end : end + 1] in _VOWELS for end in ends[-3:]) :]
    return [unicodedata.normalize("NFC", f"{lower[:end]}\u0301{lower[end:]}") for end in places]


def cases_of(name: str) -> list[str]:
    """A Greek name's other cases."""
    if name.isascii():
        return []
    return [name[:-1], *[f"{name[:-1]}υ"] * name.endswith("οσ")] if name.endswith("σ") else [f"{name}σ"]


def slip_cost(typed: str, meant: str) -> float | None:
    """How unlikely a slip is, or None if it is more likely another word. Short words get less doubt."""
    distance = OSA.distance(typed, meant, score_cutoff=2)
    if len(typed) < _SHORTEST or len(meant) < _SHORTEST:
        return None
    if distance != 1:
        return 3 if distance == _SHORTEST and min(len(typed), len(meant)) > _LONG else None
    at = next((at for at, pair in enumerate(zip(typed, meant, strict=False)) if pair[0] != pair[1]), None)
    at = min(len(typed), len(meant)) if at is None else at
    if len(typed) < len(meant):
        likely = 1.1 if at else 1.4
    elif len(typed) > len(meant):
        beside = typed[max(at - 1, 0) : at] + typed[at + 1 : at + 2]
        likely = 1 if typed[at] in beside else 1.6 * any((typed[at], each) in _NEIGHBOURS for each in beside)
    elif sorted(typed) == sorted(meant):
        likely = 1
    else:
        pair = (typed[at], meant[at])
        likely = 1.3 * (pair in _NEIGHBOURS or (len(meant) > _SHORT and set(pair) <= _VOWELS))
    return likely or (2 if at and len(meant) > _SHORT + 2 else None)


def stems_in(text: str) -> list[str]:
    """A text's words without their commonest endings, so that "bills" finds "bill"."""
    return [_ENDING.sub("", word) for word in _WORD.findall(fold(_CLITIC.sub("", text)))]
