"""A model too large for the machine gets the engine killed, at every start, before anyone can choose another."""

from contextlib import suppress
from pathlib import Path

from homesense.domain.status import Problem

_MOST_DEATHS = 3  # One or two may be a power cut.
_ADVICE = "The engine was killed three times while loading its models. Choose smaller ones, or free some memory."


class LoadGuard:
    """Counts the loads in a row that never ended, as the length of a file. A full disk only turns it off."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._loading = False

    def begin(self) -> Problem | None:
        """Note that a load begins, or say why it should not."""
        with suppress(OSError), self._path.open("ab") as tally:
            if tally.tell() >= _MOST_DEATHS:
                return Problem("model_missing", "words", _ADVICE)
            tally.write(b".")
        self._loading = True
        return None

    def survived(self) -> None:
        """The load has ended, well or badly, and the engine is still here."""
        if self._loading:
            self.reset()

    def reset(self) -> None:
        """Let the next start try again."""
        self._loading = False
        with suppress(OSError):
            self._path.unlink()
