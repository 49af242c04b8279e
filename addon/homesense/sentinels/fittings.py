"""What a sentinel has besides its microphone."""

from collections.abc import Callable
from dataclasses import dataclass

from homesense.sentinels.live import Ability, Lamps, Notice
from homesense.sentinels.mouth import Speaker


@dataclass(frozen=True)
class Fittings:
    """With a speaker it plays sounds and takes calls. `full_duplex` says that its microphone cancels the echo."""

    speaker: Speaker | None = None
    screen: Callable[[Notice | Lamps], None] | None = None
    full_duplex: bool = False

    @property
    def abilities(self) -> Ability:
        """What it tells the engine."""
        sounds = Ability.PLAYS | Ability.CALLS | Ability.FULL_DUPLEX * self.full_duplex
        return Ability(sounds * bool(self.speaker) | Ability.SCREEN * bool(self.screen))


class Screen:
    """Passes on what is new, since the engine repeats itself."""

    def __init__(self, show: Callable[[Notice | Lamps], None] | None) -> None:
        self._show = show
        self._shown: dict[type, Notice | Lamps] = {}

    def take(self, message: Notice | Lamps) -> None:
        """Shows a notice or the lamps."""
        if self._show and self._shown.get(type(message)) != message:
            self._shown[type(message)] = message
            self._show(message)
