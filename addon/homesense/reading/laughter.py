"""What heard laughter adds to the words.

The network is told of laughter too, but learns to lean on the words, which are always there. These levels are near
the mean labels of the corpus's dialogues with laughter in which the words alone showed little joy.
"""

from collections.abc import Mapping, Sequence

from homesense.domain.reading import Dimension, Line
from homesense.reading.phrases import spells_laughter

_SHARED_JOY = 0.5
_LONE_JOY = 0.2
_ROUGH_PLAY = 0.5
# Above these the words are too hostile for laughter to be play: one person's is mockery, and two may be jeering.
_MOCKERY = 0.375
_JEERING = 0.8


def with_laughter(scores: Mapping[Dimension, float], lines: Sequence[Line]) -> dict[Dimension, float]:
    """The scores of a stretch of `lines`, given who laughed in it."""
    laughing = {line.speaker for line in lines if laughs(line)}
    joy, tension = scores[Dimension.JOY], scores[Dimension.TENSION]
    if len(laughing) > 1 and tension < _JEERING:
        joy, tension = max(joy, _SHARED_JOY), tension * _ROUGH_PLAY
    elif laughing and tension < _MOCKERY:
        joy = max(joy, _LONE_JOY)
    return {**scores, Dimension.JOY: joy, Dimension.TENSION: tension}


def laughs(line: Line) -> bool:
    """Whether laughter was heard with the line, or is spelt out in it."""
    return line.laughter or spells_laughter(line.text)
