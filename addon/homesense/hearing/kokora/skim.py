"""The cheap first pass, which all speech goes through in search of the name."""

from collections.abc import Mapping

from homesense.hearing.kokora.ear import Ear, Hearing
from homesense.hearing.kokora.grammar import before_name, possible_calls
from homesense.hearing.kokora.phrasebook import Phrasebook

# On distant talk the prompt alone makes Whisper write the name four times in ten. In tuning, the doubt of
# those was above this, and that of nearly all commands below.
_MOST_DOUBT = 0.9


def name_at(ear: Ear, hearing: Hearing, name: str, books: Mapping[str, Phrasebook]) -> float | None:
    """About how many seconds into the speech the name may be said, or None if it is not."""
    book = books[hearing.likeliest_first(list(books))[0]]
    text = hearing.transcribe(book.language, book.prompt(name))
    leads = [
        before_name(text, name),
        *(call.before for call in possible_calls(text, name, list(books.values()))),
    ]
    before = min((lead for lead in leads if lead is not None), key=len, default=None)
    if before is None:
        return None
    _, fit = hearing.fits([before, book.spell(name)], book.language)
    return fit.at if ear.doubt(fit, book.spell(name), book.language) < _MOST_DOUBT else None
