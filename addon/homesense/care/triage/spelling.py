"""A text's words, pairs of words and runs of letters as hashed numbers. Runs survive a misheard word."""

import zlib
from itertools import pairwise

from homesense.care.triage.words import folded

BUCKETS = 1 << 17
_RUNS = (3, 4, 5)


def buckets_in(text: str) -> list[int]:
    """Each bucket once."""
    words = folded(text).split()
    pairs = [f"{first} {second}" for first, second in pairwise(["<", *words, ">"])]
    marked = [f"<{word}>" for word in words]
    runs = [word[at : at + size] for word in marked for size in _RUNS for at in range(len(word) - size + 1)]
    return sorted({zlib.crc32(each.encode()) % BUCKETS for each in (*marked, *pairs, *runs)})
