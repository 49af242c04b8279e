"""Tell a faint copy from speech in the room, cheaply enough to do it before anything else listens."""

from collections.abc import Iterable
from dataclasses import replace

from homesense.domain.audio import Clip, cut
from homesense.hearing.copies import own_speech, sketch_of

# A copy that is nearly as loud may be the one in which a command is caught, so it is no shadow.
_LOUDER = 10 ** (6 / 20)
_AROUND_SECONDS = 0.7  # Sentinels' clocks are closer than this.


def is_shadow(speech: Clip, others: Iterable[Clip]) -> bool:
    """Whether other rooms have all of some speech, both much louder and clearer."""
    level = float(speech.samples.std())
    then = (_around(other, speech) for other in others)
    louder = [each for each in then if len(each.samples) and each.samples.std() > _LOUDER * level]
    if not louder:
        return False
    sketch = sketch_of(speech)
    return bool(sketch.stretches) and not own_speech(sketch, map(sketch_of, louder))


def clearest(speech: Clip, others: Iterable[Clip]) -> Clip:
    """The best copy of some speech among what other rooms heard at the time, which may be the speech itself."""
    then = [each for other in others if len((each := _around(other, speech)).samples)]
    best, sketch = speech, sketch_of(speech) if then else None
    for other in then:
        if sketch and sketch.stretches and not own_speech(sketch, [rival := sketch_of(other)]):
            best, sketch = other, rival
    return best


def _around(clip: Clip, speech: Clip) -> Clip:
    start = max(0.0, (speech.start - clip.start).total_seconds() - _AROUND_SECONDS)
    end = max(start, (speech.end - clip.start).total_seconds() + _AROUND_SECONDS)
    return replace(clip, start=clip.at(start), samples=cut(clip.samples, start, end))
