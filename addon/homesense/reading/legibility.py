"""Tell speech from noise that was written down, and a conversation from too little to judge."""

import re
from collections.abc import Sequence

from homesense.domain.reading import Line

# These are judgements. "Can we talk?" and "Not now." are enough to read; "Hi." and "Hello." are not.
_FEWEST_WORDS = 4
_FEWEST_TURNS = 2
_LEGIBLE_SHARE = 0.5
# A transcriber's loop repeats a few words many times. "No, no, no, no" is shorter than this.
_LOOP_WORDS = 12
_LOOP_VARIETY = 0.25
_LETTER_SHARE = 0.3

# Chinese and Japanese have no spaces, so each of their characters counts as a word.
_WORD = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]|[^\W\d_\u3040-\u30ff\u3400-\u9fff]+(?:'[^\W\d_]+)?")
_SOUND_LABEL = re.compile(r"\[[^\[\]]*\]|\([^()]*\)|<[^<>]*>|♪[^♪]*♪")
_UNSAYABLE = re.compile(r"^[b-df-hj-np-tv-xz]{4,}$|[b-df-hj-np-tv-xz]{9}|^[a-z]{40}")
_HUM = re.compile(r"[hm]+|p?s+h*t?|[bg]r+|pf+t?|z+")


def words_in(text: str) -> list[str]:
    """The spoken words, in lower case, without labels such as "[music]"."""
    return _WORD.findall(_SOUND_LABEL.sub(" ", text).lower())


def is_legible(text: str) -> bool:
    """Whether a turn could be something that a person said."""
    words = words_in(text)
    if not words or (len(words) >= _LOOP_WORDS and len(set(words)) <= _LOOP_VARIETY * min(len(words), 40)):
        return False
    marks = [each for each in text if not each.isspace()]
    unsayable = [word for word in words if _UNSAYABLE.search(word) and not _HUM.fullmatch(word)]
    return sum(map(str.isalnum, marks)) >= _LETTER_SHARE * len(marks) and 3 * len(unsayable) < len(words)


def is_enough(legible: Sequence[Line], heard: int) -> bool:
    """Whether the legible lines, out of `heard` in all, are a conversation that can be judged.

    One named voice with an unsure one may be two people. Unsure voices alone may be one.
    """
    return (
        len(legible) >= max(_FEWEST_TURNS, _LEGIBLE_SHARE * heard)
        and len({line.speaker for line in legible}) > 1
        and sum(len(words_in(line.text)) for line in legible) >= _FEWEST_WORDS
    )
