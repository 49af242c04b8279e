"""What is sent to be drawn. No list of names could be complete, so only words from a list of plain ones may leave."""

from collections.abc import Collection
from functools import cache
from pathlib import Path

from homesense.ask.spelling import fold, name_of, stems_in
from homesense.care.companion.phrasing import words_in

_MOST_WORDS, _LEAST_THINGS = 40, 2


def scene_from(text: str, names: Collection[str]) -> str | None:
    """A model's description in plain words only, or None if too little is left. `names` are as `name_of` has them."""
    joining, things = _vocabulary()
    kept = []
    for at, written in enumerate(words_in(text)):
        word = fold(written)
        if (at and written[0].isupper()) or not word.isascii():
            continue
        if word in joining or (stems_in(word)[0] in things and name_of(word) not in names):
            kept.append(word)
    kept = kept[:_MOST_WORDS]
    while kept and kept[-1] in joining:
        kept.pop()
    return " ".join(kept) if sum(each not in joining for each in kept) >= _LEAST_THINGS else None


@cache
def _vocabulary() -> tuple[frozenset[str], frozenset[str]]:
    joining, _, things = Path(__file__).with_name("scene_words.txt").read_text(encoding="utf-8").partition("\n\n")
    return frozenset(joining.split()), frozenset(stems_in(things))
