"""Puts one boot's pieces back together into clips."""

from collections import deque
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from homesense.domain.audio import SAMPLE_RATE, Clip, from_pcm
from homesense.domain.clock import Clock
from homesense.domain.house import Sentinel
from homesense.sentinels.limits import CLIP_COSTS_SECONDS
from homesense.sentinels.messages import WINDOW, Fate, Piece, Receipt
from homesense.sentinels.pieces import PIECE_BYTES
from homesense.sentinels.ring import CLIPS_AT_ONCE
from homesense.sentinels.uptime import FarClock, uptime

EXPIRY_SECONDS = 60  # Outlasts a Wi-Fi roam. A sentinel that returns later sends the clip again.
OLDEST = timedelta(days=9)  # A backdated week, with a margin.
_MOST_OPEN = 8  # Twice what a sentinel sends at once, and 8 MB at most.
_MOST_SETTLED = 256
_LONGEST_RETRY_SECONDS = 20
_GROWTH_BYTES = SAMPLE_RATE  # Half a second.
_RECEIPT_PIECES = 8  # A microcontroller drops bursts, so receipts are few,
_RECEIPT_SECONDS = 0.1  # yet come well before the sentinel would resend.


@dataclass(eq=False)
class Arriving:
    """A clip that is not yet safe. `pcm` is its unbroken beginning."""

    number: int
    start_ms: int
    touched: float
    pcm: bytearray = field(default_factory=bytearray, repr=False)
    early: dict[int, Piece] = field(default_factory=dict, repr=False)
    missing: int = 0
    whole: bool = False
    storing: bool = False
    failures: int = 0
    next_try: float = 0.0
    start: datetime | None = None
    shown: int = 0
    unreported: int = 0
    unreported_since: float = 0.0


class Inbox:
    """The clips that are on their way from one boot of one sentinel."""

    def __init__(self, boot: bytes, far_clock: FarClock, clock: Clock) -> None:
        self._boot, self._far_clock, self._clock = boot, far_clock, clock
        self._open: dict[int, Arriving] = {}
        self._settled: deque[Receipt] = deque(maxlen=_MOST_SETTLED)
        self._owed: dict[int, Receipt] = {}

    def __bool__(self) -> bool:
        return bool(self._open)

    def cost(self, piece: Piece) -> float:
        """How many seconds of audio a piece counts for. One that is sent again counts for none."""
        seconds = len(piece.pcm) / 2 / SAMPLE_RATE
        if clip := self._open.get(piece.clip):
            return 0 if piece.index < clip.missing or piece.index in clip.early else seconds
        return 0 if self._fate_of(piece) else seconds + CLIP_COSTS_SECONDS

    def add(self, piece: Piece, now: float) -> Arriving | None:
        """Takes a piece. Returns its clip if that is now whole, or has grown enough to be shown."""
        clip = self._open.get(piece.clip) or self._begin(piece, now)
        if clip is None:
            return None
        clip.touched = now
        if not clip.unreported:
            clip.unreported_since = now
        clip.unreported += 1
        if not clip.whole and 0 <= piece.index - clip.missing < WINDOW:
            clip.early[piece.index] = piece
        while not clip.whole and (following := clip.early.pop(clip.missing, None)):
            clip.pcm += following.pcm
            clip.missing += 1
            clip.whole = following.last
        if clip.whole:
            clip.early.clear()
            if not clip.pcm:
                self.settle(clip.number, Fate.REFUSED)
            elif not clip.storing and now >= clip.next_try:
                clip.storing = True
                return clip
        elif len(clip.pcm) - clip.shown >= _GROWTH_BYTES - PIECE_BYTES // 2:
            clip.shown = len(clip.pcm)
            return clip
        return None

    def clip(self, arriving: Arriving, sentinel: Sentinel) -> Clip:
        """The audio so far. Its start is fixed the first time, and that audio never lies in the future."""
        samples = from_pcm(bytes(arriving.pcm))
        if arriving.start is None:
            age = max(uptime() - self._far_clock.ours(arriving.start_ms), len(samples) / SAMPLE_RATE)
            # The sentinel's uptime may have leapt since the clip began.
            arriving.start = self._clock() - timedelta(seconds=min(age, OLDEST.total_seconds()))
        name = f"{sentinel.id}-{self._boot.hex()}-{arriving.number}"
        return Clip(name, sentinel.id, sentinel.room, arriving.start, samples)

    def holds(self, arriving: Arriving) -> bool:
        """Whether a clip has been neither cleared nor settled."""
        return self._open.get(arriving.number) is arriving

    def settle(self, number: int, fate: Fate) -> None:
        """Lets a clip go, and remembers why in case it is sent again."""
        self._open.pop(number, None)
        self._owed[number] = Receipt(number, fate)
        self._settled.append(self._owed[number])

    def not_stored(self, arriving: Arriving, now: float) -> None:
        """Has a clip offered again later, unless it would then keep "stop" or a call for help from being sent."""
        arriving.failures += 1
        arriving.next_try = now + min(arriving.failures - 1, _LONGEST_RETRY_SECONDS)
        if self.holds(arriving) and sum(bool(clip.failures) for clip in self._open.values()) >= CLIPS_AT_ONCE:
            self.settle(arriving.number, Fate.REFUSED)

    def clear(self) -> None:
        """Drops all audio."""
        self._open.clear()

    def receipts(self, now: float) -> list[Receipt]:
        """The receipts that are due. Clips that stopped arriving expire here."""
        receipts = list(self._owed.values())
        self._owed.clear()
        for clip in list(self._open.values()):
            waited = now - clip.unreported_since
            if now - clip.touched > EXPIRY_SECONDS and not clip.storing:
                del self._open[clip.number]
            elif clip.unreported >= _RECEIPT_PIECES or (clip.unreported and waited >= _RECEIPT_SECONDS):
                clip.unreported = 0
                later = sum(1 << index - clip.missing for index in clip.early)
                receipts.append(Receipt(clip.number, Fate.ARRIVING, clip.missing, later))
        return receipts

    def _fate_of(self, piece: Piece) -> Receipt | None:
        return next((receipt for receipt in self._settled if receipt.clip == piece.clip), None)

    def _begin(self, piece: Piece, now: float) -> Arriving | None:
        if settled := self._fate_of(piece):
            self._owed[piece.clip] = settled
            return None
        start_ms = piece.uptime_ms - piece.age_ms
        if now - self._far_clock.ours(start_ms) > OLDEST.total_seconds():
            self.settle(piece.clip, Fate.REFUSED)
            return None
        if len(self._open) >= _MOST_OPEN:
            idle = [clip for clip in self._open.values() if not clip.storing]
            if not idle:
                return None
            del self._open[min(idle, key=lambda clip: clip.touched).number]
        self._open[piece.clip] = Arriving(piece.clip, start_ms, now)
        return self._open[piece.clip]
