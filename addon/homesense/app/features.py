"""Every feature that joins the engine."""

from homesense.app import (
    alerting,
    asking,
    caring,
    keeping_company,
    keeping_watch,
    nudging,
    remembering,
    reminding,
    safekeeping,
    speaking,
    timekeeping,
)
from homesense.app.feature import Core, Feature
from homesense.care.memory.memories import Memories
from homesense.privacy.circles import Circles


def features_on(core: Core) -> list[Feature]:
    """What is said to Kokora goes to the first of these that understands it."""
    voice = speaking.Speaking(core)
    care = caring.Care(core, voice, Circles(core.house, voice.directory), Memories(core.house))
    parts = (caring, keeping_watch, alerting, nudging, reminding, remembering, keeping_company)
    return [
        speaking.feature(voice),
        *(part.feature(care) for part in parts),
        asking.feature(core, voice.mouthpiece),
        safekeeping.feature(core),
        timekeeping.feature(core),
    ]
