"""Decide whether a possible call was really said.

Told to expect the name, Whisper writes it for "Cora" and "Coco" too. So its words only propose. What decides
is how likely it finds the name when it is told nothing, and when it is told of the near misses as well.
"""

from homesense.domain.commands import Intent
from homesense.hearing.kokora.ear import Ear, Fit, Hearing
from homesense.hearing.kokora.grammar import Call, before_name, possible_calls
from homesense.hearing.kokora.phrasebook import Phrasebook
from homesense.hearing.kokora.spelling import clipped

# All limits are from the scenes of `scripts/bench pause --tuning`.
_SURE_DOUBT = 0.4
_HOPELESS_DOUBT = 1.1
_MOST_TOTAL_DOUBT = 1.12  # Alone, plus the weighted doubt among its rivals.
_WEIGHT_AMONG_RIVALS = 2
_SECOND_LOOK_SECONDS = 10  # Nearer to the 30 s that Whisper was trained on: twice the cost, and surer.
# Log probabilities of the phrase with no prompt. What cannot be taken back must be heard plainly.
_FAINTEST_PAUSE = -8.0
_FAINTEST_OTHER = -5.0


def upholds(ear: Ear, hearing: Hearing, call: Call, name: str, book: Phrasebook) -> bool:
    """Whether the speech that the ear has heard holds the call's name and phrase."""
    name, language = book.spell(name), book.language
    _, alone, _, phrase = hearing.fits([call.before, name, call.gap, call.phrase], language)
    doubt = ear.doubt(alone, name, language)
    faintest = _FAINTEST_PAUSE if call.command.intent is Intent.PAUSE else _FAINTEST_OTHER
    if phrase.likelihood < faintest or doubt > _HOPELESS_DOUBT:
        return False
    if before_name(call.before, name) is not None:
        # Having written the name once, Whisper doubts no echo of it. So it must write this one unprompted.
        unprompted = possible_calls(hearing.transcribe(language), name, [book])
        # An echo of "I agree with Ben" may be cut off after "agree", so such a call must be seen to end.
        ended = [other for other in unprompted if other.after or other.command.intent is Intent.PAUSE]
        return any(other.command.intent is call.command.intent for other in ended)
    return is_named(ear, hearing, alone, call.before, name, book)


def is_named(ear: Ear, hearing: Hearing, alone: Fit, before: str, name: str, book: Phrasebook) -> bool:
    """Whether the name follows some words in the speech. `alone` is how well it fits there with no prompt."""
    name, language = book.spell(name), book.language
    doubt = ear.doubt(alone, name, language)
    if not _SURE_DOUBT <= doubt <= _HOPELESS_DOUBT:
        return doubt < _SURE_DOUBT
    rivals = ", ".join([*clipped(name), name]) + "."
    _, among_rivals = ear.hear(hearing.samples, _SECOND_LOOK_SECONDS).fits([before, name], language, rivals)
    return doubt + _WEIGHT_AMONG_RIVALS * ear.doubt(among_rivals, name, language) < _MOST_TOTAL_DOUBT
