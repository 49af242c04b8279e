"""The gate that everything heard passes: on arrival, before it is transcribed, and again before it is kept."""

from homesense.domain.clock import Period, Timed, gap
from homesense.domain.house import Mode
from homesense.privacy.pause import Pause
from homesense.store import observations, rooms
from homesense.store.database import Database


class Gate:
    """Says how much of a room's sound counts. It judges by when the sound was made as well as by how things stand."""

    def __init__(self, record: Database, pause: Pause, *, imported: bool = False) -> None:
        """The rooms of `imported` files are all full."""
        self._record = record
        self._pause = pause
        self.imported = imported

    @property
    def shut(self) -> bool:
        """Whether whatever arrives now is ignored. Imported files arrive in no real time, so only their own counts."""
        return not self.imported and self._pause.until is not None

    @property
    def deaf(self) -> bool:
        """Whether it is shut even to calls for help."""
        return self.shut and not self._pause.keeps_safety

    def mode(self, room_id: str, sound: Timed) -> Mode:
        """The mode under which a sound counts. A raise never reaches back."""
        if self.imported:
            return Mode.FULL
        room = rooms.every_room(self._record).get(room_id)
        if room is None:
            return Mode.OFF
        if room.mode is Mode.FULL and room.raised_at and sound.start < room.raised_at:
            return Mode.SAFETY_ONLY
        return room.mode

    def paused(self, sound: Timed) -> list[Period]:
        """The pauses that a sound reaches into."""
        return [period for period in self._pause.periods() if gap(period, sound) < 0]

    def deafened(self, sound: Timed) -> list[Period]:
        """Those of them in which not even a call for help counts."""
        return [period for period in self.paused(sound) if not self._pause.is_safe(period)]

    def barred(self, room_id: str, sound: Timed) -> list[Period]:
        """The paused and forgotten spans that a sound reaches into."""
        return self.paused(sound) + observations.blanks(self._record, room_id, Period(sound.start, sound.end))

    def keeps(self, room_id: str, sound: Timed) -> bool:
        """Whether anything of a sound may be kept."""
        return self.mode(room_id, sound) is Mode.FULL and not self.barred(room_id, sound)
