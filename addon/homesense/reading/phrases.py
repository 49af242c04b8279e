"""A turn's words and word pairs as hashed numbers. They catch what the encoder blurs, such as "you never"."""

import re
import unicodedata
import zlib
from itertools import pairwise

BUCKETS = 1 << 15
_PIECE = re.compile(r"[^\W_]+(?:'[^\W_]+)?|[!?]")
_STEM_LETTERS = 5
_WRITTEN_LAUGH = re.compile(
    r"\b(?:a?(?:ha[ -]?){2,}h?|(?:he){2,}h?|(?:ja){3,}|jaja|(?:χα){2,}|lol|lmao)\b"
    r"|[(\[*](?:both )?(?:laugh|giggl|chuckl)\w*[)\]*]|哈哈|[😂🤣😆]",
    re.IGNORECASE,
)


def tidy(text: str) -> str:
    """One spelling for quotation marks, spaces and accents, whoever typed or transcribed the words."""
    return " ".join(unicodedata.normalize("NFKC", text).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").split())


def phrases_in(text: str) -> list[int]:
    """The buckets of the text's words, stems and pairs of words, each once."""
    words = _PIECE.findall(text.casefold())
    pairs = [f"{first} {second}" for first, second in pairwise(["<", *words, ">"])]
    stems = [f"{word[:_STEM_LETTERS]}-" for word in words if len(word) >= _STEM_LETTERS]
    return sorted({zlib.crc32(each.encode()) % BUCKETS for each in (*words, *pairs, *stems)})


def spells_laughter(text: str) -> bool:
    """Whether the laugh is in the words, as transcribers and people who type put it there."""
    return bool(_WRITTEN_LAUGH.search(text))
