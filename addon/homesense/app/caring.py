"""What the parts of care have in common."""

from collections.abc import Callable
from dataclasses import dataclass, field

from homesense.api import circles
from homesense.app.feature import Core, Feature
from homesense.app.speaking import Speaking
from homesense.care.memory.memories import Memories
from homesense.domain.care import Sign
from homesense.domain.signal import Signal
from homesense.privacy.circles import Circles


@dataclass(frozen=True)
class Care:
    """What each part of care is built on."""

    core: Core
    voice: Speaking
    circles: Circles
    memories: Memories
    signs: Signal[[Sign]] = field(default_factory=Signal)
    """Sent on whichever thread noticed one, so a listener returns at once."""
    emergencies: list[Callable[[], bool]] = field(default_factory=list)

    def in_emergency(self) -> bool:
        """Whether someone may need help just now, so that what can wait should."""
        return any(each() for each in self.emergencies)


def feature(care: Care) -> Feature:
    """Wire up the circles."""
    care.core.pipeline.obeying.agreements.append(care.circles.agreed)
    return Feature(circles.routes(care.circles), held=lambda resident: {"care": circles.circle_document(resident)})
