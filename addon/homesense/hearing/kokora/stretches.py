"""Cut audio into the short stretches of speech that are searched for a command."""

from homesense.domain.audio import SAMPLE_RATE, Samples, Span
from homesense.hearing.speech import speech_odds, speech_spans

_PAUSE_SECONDS = 1.2  # People wait up to about a second between the name and the phrase.
_MARGIN_SECONDS = 0.3  # Silero is late for a name that begins with a soft sound.
_SHORTEST_SECONDS = 0.45  # A name and a phrase take longer, however quickly they are said.
_LONGEST_SECONDS = 6.5  # Longer ones cost as much a second, and take longer to decide.
_OVERLAP_SECONDS = 2.5  # Holds "Kokora, stop for half an hour", so that one stretch has all of it.


def stretches(samples: Samples) -> list[Span]:
    """The stretches of speech in levelled audio. Unbroken speech is cut into overlapping ones."""
    found = []
    for first, last in speech_spans(speech_odds(samples), pause=_PAUSE_SECONDS):
        if last - first < _SHORTEST_SECONDS:
            continue
        start, end = (
            max(0.0, first - _MARGIN_SECONDS),
            min(len(samples) / SAMPLE_RATE, last + _MARGIN_SECONDS),
        )
        while end - start > _LONGEST_SECONDS:
            found.append((start, start + _LONGEST_SECONDS))
            start += _LONGEST_SECONDS - _OVERLAP_SECONDS
        found.append((start, end))
    return found
