"""Write down speech that opens with Kokora's name and goes on as it likes."""

import re
from collections.abc import Callable, Mapping, Sequence

from homesense.domain.audio import Samples
from homesense.domain.commands import Spoken
from homesense.hearing.kokora.ear import Ear
from homesense.hearing.kokora.grammar import around_name
from homesense.hearing.kokora.judge import is_named
from homesense.hearing.kokora.phrasebook import Phrasebook
from homesense.hearing.kokora.spelling import likeness

_WINDOW_SECONDS = 10
_RUN_UP_SECONDS = 0.3
_MOST_CUES = 12
_SHORT_WORDS = 3
_FAINTEST = -10.0  # A log probability. Requests that were really said reached -8.5 in tuning.
# Takes in an ending ("Niko" for "Nikos"), but not another short name ("Ken" for "Ben").
_SAME_NAME = 0.75
_MOST_LEAD_WORDS = 2  # "Hey Kokora". After more, with no stop, the name is being talked about.
_OPENING = re.compile(r"\W*([^\W\d_]+(?:[ '-][^\W\d_]+)?)\s*[,!?.]\s*(\S.*)", re.DOTALL)
_STOPS = " ,.!?:;-\u037e"
_SENTENCE_END = re.compile(r"[.!?;\u037e]")

Cues = Callable[[str], Sequence[str]]
"""For a language, phrases that Whisper is told to expect after the name."""


def whose_name(words: str, names: Mapping[str, str]) -> tuple[str, float] | None:
    """The key of the one name that some words are, in full or by its first word, and how alike they sound."""
    scores = {key: max(likeness(words, name), likeness(words, name.split()[0])) for key, name in names.items()}
    best = max(scores.values(), default=0.0)
    keys = [key for key, score in scores.items() if score == best]
    return (keys[0], best) if best >= _SAME_NAME and len(keys) == 1 else None


def opens_with(text: str, names: Mapping[str, str]) -> tuple[str, str] | None:
    """Whose name a text opens with, as when they are spoken to, and the rest of it."""
    found = _OPENING.match(text)
    named = found and whose_name(found[1], names)
    return (named[0], found[2]) if found and named else None


def without_name(text: str, name: str) -> str:
    """What follows the name, in a text that opens with it. Any other text is left as it is."""
    parts = around_name(text, name)
    return parts[1].lstrip(_STOPS) if parts and len(parts[0].split()) <= 1 else text


def write_down(ear: Ear, speech: Samples, name: str, books: Mapping[str, Phrasebook], cues: Cues) -> Spoken | None:
    """What levelled speech says after the name, if it was really said."""
    hearing = ear.hear(speech, _WINDOW_SECONDS)
    book = books[hearing.likeliest_first(list(books))[0]]
    spelled = book.spell(name)
    prompt = " ".join(f"{spelled}, {cue}." for cue in cues(book.language)[:_MOST_CUES]) or f"{spelled}."
    if (parts := around_name(hearing.transcribe(book.language, prompt), name)) is None:
        return None
    before, after = parts[0], parts[1].lstrip(_STOPS)
    after = (around_name(after, name) or (after,))[0].strip()  # Whisper may loop.
    if not after or len(_SENTENCE_END.split(before)[-1].split()) > _MOST_LEAD_WORDS:
        return None
    _, fit, _, rest = hearing.fits([before, spelled, ",", after.rstrip(".!?")], book.language)
    if len(after.split()) <= _SHORT_WORDS and rest.likelihood < _FAINTEST:
        return None  # The prompt alone wrote it.
    if not is_named(ear, hearing, fit, before, name, book):
        return None
    return Spoken(after, book.language, max(0.0, fit.at - _RUN_UP_SECONDS) if before.strip() else 0.0)
