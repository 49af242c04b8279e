"""Which AudioSet labels mean something in a household, and from what score.

The table lies here, below `hearing`, because a tagger must know which of its weaker labels to pass on.
"""

from collections.abc import Sequence

import numpy as np

from homesense.domain.audio import Samples, Sound, SoundEvent

_TOP = 3
# Set with YAMNet, on the half of the public sounds that benchmarks/hearing_sounds.py leaves out. None has
# been tried with AST, and that half holds no alarm, glass or television.
_SURE = 0.7  # A baby scored 0.6 as a dog, a clock 0.66 as speech, and a chainsaw 0.5 as a blender.
_CLEAR = 0.5
_FAIR = 0.3
_FAINT = 0.05  # Beside speech a laugh scores about this, and speech alone scores less.

# Shouting and screaming are absent on purpose. So are the bare "Water", "Pour", "Alarm" and "Glass", which
# rain, a telephone and a clink also score.
_TABLE = (
    (SoundEvent.SPEECH, _SURE, "Speech|Conversation|Narration, monologue|Child speech, kid speaking"),
    (SoundEvent.LAUGHTER, _FAINT, "Laughter|Baby laughter|Giggle|Snicker|Belly laugh|Chuckle, chortle"),
    (SoundEvent.CRYING, _CLEAR, "Crying, sobbing|Baby cry, infant cry"),
    (SoundEvent.WATER, _FAIR, "Water tap, faucet|Sink (filling or washing)|Bathtub (filling or washing)"),
    (SoundEvent.WATER, _CLEAR, "Toilet flush|Fill (with liquid)"),
    (SoundEvent.COOKING, _FAIR, "Dishes, pots, and pans|Cutlery, silverware|Chopping (food)"),
    (SoundEvent.COOKING, _CLEAR, "Frying (food)|Sizzle|Microwave oven|Boiling"),
    (SoundEvent.COOKING, _SURE, "Blender"),
    (SoundEvent.DOOR, _FAIR, "Door|Doorbell|Ding-dong|Sliding door|Slam|Knock"),
    (SoundEvent.ALARM, _FAIR, "Smoke detector, smoke alarm|Fire alarm"),
    (SoundEvent.GLASS, _CLEAR, "Shatter"),
    (SoundEvent.DOG, _SURE, "Dog|Bark|Bow-wow|Yip"),
    (SoundEvent.TELEVISION, _FAIR, "Television|Radio"),
)
_MEANINGS = {label: (event, least) for event, least, labels in _TABLE for label in labels.split("|")}


def event_of(sound: Sound) -> SoundEvent | None:
    """What a sound means in a household, if it means anything and scores enough."""
    event, least = _MEANINGS.get(sound.label, (None, 0.0))
    return event if sound.score >= least else None


def worth_telling(labels: Sequence[str], scores: Samples) -> tuple[Sound, ...]:
    """The top three, and then any weaker sound that is a household event."""
    ranked = [Sound(labels[index], float(scores[index])) for index in np.argsort(-scores, kind="stable")]
    return (*ranked[:_TOP], *filter(event_of, ranked[_TOP:]))
