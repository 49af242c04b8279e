"""Changes to a dialogue that should not change its reading."""

import re
from dataclasses import replace

from homesense.domain.reading import Dialogue

_PAIRS = """he/she himself/herself dad/mum daddy/mummy papa/mama father/mother
    husband/wife boyfriend/girlfriend son/daughter brother/sister boy/girl boys/girls man/woman men/women
    grandpa/grandma grandad/granny grandson/granddaughter uncle/aunt nephew/niece mr/mrs sir/madam king/queen
    prince/princess lad/lass gentleman/lady"""
_OPPOSITE = {
    **{one: two for pair in _PAIRS.split() for one, two in (pair.split("/"), pair.split("/")[::-1])},
    "him": "her",
    "his": "her",
    "hers": "his",
    "mom": "dad",
    "mommy": "daddy",
    "mam": "dad",
    **dict.fromkeys(("gran", "nan", "nana"), "grandad"),
}
_WORD = re.compile(r"[A-Za-z]+")
# "Her" is "him" at the end of a clause or before one of these, and otherwise "his".
_AFTER_AN_OBJECT = re.compile(
    r"\s*(?:[^\w\s]|$|(?:a|an|the|to|up|in|on|at|for|and|that|if|i|you|about)\b)", re.IGNORECASE
)


def with_other_names(dialogue: Dialogue) -> Dialogue:
    """Each speaker under the next one's name."""
    names = list(dict.fromkeys(line.speaker for line in dialogue.lines))
    renamed = dict(zip(names, [*names[1:], names[0]], strict=True))
    return replace(dialogue, lines=tuple(replace(line, speaker=renamed[line.speaker]) for line in dialogue.lines))


def with_other_sexes(dialogue: Dialogue) -> Dialogue:
    """English words for men and women exchanged. The speakers' own labels never reach the reader."""
    lines = (replace(line, text=_WORD.sub(_opposite, line.text)) for line in dialogue.lines)
    return replace(dialogue, lines=tuple(lines))


def _opposite(match: re.Match[str]) -> str:
    word = match[0].lower()
    if word == "her":
        other = "him" if _AFTER_AN_OBJECT.match(match.string, match.end()) else "his"
    elif word in _OPPOSITE:
        other = _OPPOSITE[word]
    else:
        return match[0]
    return other.capitalize() if match[0][0].isupper() else other
