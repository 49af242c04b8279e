"""One household's store, together with the rules that guard it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from homesense.domain.clock import Clock
from homesense.domain.errors import UnwritableError
from homesense.domain.house_clock import HouseClock
from homesense.domain.settings import Settings
from homesense.domain.signal import Signal
from homesense.privacy.consent import Consents
from homesense.privacy.erasure import Erasure
from homesense.privacy.gate import Gate
from homesense.privacy.modes import Modes
from homesense.privacy.pause import Pause
from homesense.privacy.redating import redate
from homesense.store import facts
from homesense.store.folder import Kind, Store, holds_store, open_store


class House:
    """What every feature is given, so that none has a way around the rules."""

    def __init__(self, store: Store, pause: Pause, clock: HouseClock, kind: Kind) -> None:
        self.store = store
        self.pause = pause
        self.clock = clock
        self.modes = Modes(store.record, clock)
        self.consents = Consents(store.record, clock)
        self.erasure = Erasure(store, clock)
        self.gate = Gate(store.record, pause, imported=kind is Kind.FILES)
        self.settings_changed: Signal[[]] = Signal()
        self.verdict_given: Signal[[]] = Signal()
        self.erasure.resident_left.connect(lambda _: self.modes.drop_unanswerable())
        # Kept in memory too, so that a pause never waits for the record.
        self._settings = facts.settings(store.record)

    @property
    def settings(self) -> Settings:
        """The household's settings."""
        return self._settings

    def choose_settings(self, settings: Settings) -> None:
        """Keep new settings."""
        facts.put_settings(self.store.record, settings)
        self._settings = settings
        self.settings_changed.send()


@contextmanager
def open_house(folder: Path | None, kind: Kind, clock: Clock) -> Iterator[House]:
    """Open or make the store in a folder, or in memory. Pauses spoken in imported files are not kept."""
    clock = clock if isinstance(clock, HouseClock) else HouseClock(clock)
    new = not (folder and holds_store(folder))
    with open_store(folder, kind) as store:
        path = folder / "pause.json" if folder and kind is Kind.HOUSEHOLD else None
        house = House(store, Pause(path, clock, new=new), clock, kind)
        with suppress(UnwritableError):  # The next sweep or start tries again.
            house.erasure.forget_again()
            house.erasure.drop_old_copies()
            redate(store.record, clock)
        yield house
