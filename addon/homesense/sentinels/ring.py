"""A sentinel's bounded memory of the audio that the engine has not yet made safe."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from homesense.domain.audio import SAMPLE_RATE
from homesense.sentinels.messages import WINDOW, Fate, Piece, Receipt
from homesense.sentinels.pieces import PIECE_SAMPLES

CLIPS_AT_ONCE = 4  # One clip that the engine cannot store must not hold up the next.
_RESEND_SECONDS = 0.5
_OVERTAKEN_SECONDS = 0.1  # A piece is likelier lost than late once a later one has arrived.
_REMIND_SECONDS = 1.0
_OLDEST_MS = 2**32 - 1


@dataclass
class _Held:
    """A clip. Pieces below `freed` were received, and have given up their room."""

    number: int
    start: float
    pieces: list[bytes] = field(default_factory=list, repr=False)
    sent: dict[int, float] = field(default_factory=dict)
    samples: int = 0
    ended: bool = False
    freed: int = 0
    missing: int = 0
    later: int = 0
    receipt_counter: int = -1

    def due(self, now: float) -> Iterator[int]:
        for index in range(self.missing, min(self.missing + WINDOW, len(self.pieces))):
            ahead = self.later >> index - self.missing
            wait = _OVERTAKEN_SECONDS if ahead else _RESEND_SECONDS
            if not ahead & 1 and now - self.sent.get(index, -math.inf) >= wait:
                yield index
        final = len(self.pieces) - 1
        # The engine has it all but has not called it safe. Any piece draws a fresh receipt.
        if self.ended and self.missing > final and now - self.sent.get(final, -math.inf) >= _REMIND_SECONDS:
            yield final


class Ring:
    """Clips wait here. A piece that was merely received stays if there is room, as the engine may restart."""

    def __init__(self, seconds: float) -> None:
        self._room = max(1, int(seconds * SAMPLE_RATE / PIECE_SAMPLES))
        self._clips: dict[int, _Held] = {}
        self._newest = 0
        self._used = 0
        self._lost_samples = 0

    def __bool__(self) -> bool:
        return bool(self._clips)

    @property
    def seconds(self) -> float:
        """How much audio it holds."""
        return self._used * PIECE_SAMPLES / SAMPLE_RATE

    @property
    def lost_ms(self) -> int:
        """How much audio was given up against its will."""
        return self._lost_samples * 1000 // SAMPLE_RATE

    def add(self, pcm: bytes, start: float, *, last: bool) -> None:
        """Adds a piece that began at the uptime `start` to the open clip, or opens one with it."""
        if self._used >= self._room:
            self._make_room()
        clip = self._clips.get(self._newest)
        if clip is None or clip.ended:
            if not pcm:
                return
            self._newest += 1
            clip = self._clips[self._newest] = _Held(self._newest, start)
        clip.pieces.append(pcm)
        clip.samples += len(pcm) // 2
        clip.ended = last
        self._used += 1

    def take(self, now: float, most: int) -> list[Piece]:
        """The pieces to send now, oldest first."""
        due = ((clip, index) for clip in islice(self._clips.values(), CLIPS_AT_ONCE) for index in clip.due(now))
        pieces = []
        for clip, index in list(islice(due, most)):
            clip.sent[index] = now
            age = min(max(0, round((now - clip.start) * 1000)), _OLDEST_MS)
            last = clip.ended and index == len(clip.pieces) - 1
            pieces.append(Piece(round(now * 1000), age, clip.number, index, last, clip.pieces[index]))
        return pieces

    def acknowledge(self, receipt: Receipt, counter: int) -> None:
        """Takes in a receipt. A later one replaces an earlier one, even where it admits to less."""
        clip = self._clips.get(receipt.clip)
        if clip is None:
            return
        if receipt.fate is not Fate.ARRIVING:
            self._drop(clip, lost=receipt.fate is Fate.REFUSED)
        elif counter > clip.receipt_counter:
            clip.receipt_counter, clip.later = counter, receipt.later
            clip.missing = min(receipt.missing, len(clip.pieces))
            if clip.missing < clip.freed:
                self._drop(clip, lost=True)

    def new_session(self) -> None:
        """Counters start again, and whatever was on its way is gone."""
        for clip in self._clips.values():
            clip.receipt_counter = -1
            clip.sent.clear()

    def clear(self) -> None:
        """Drops everything on purpose, which is no loss."""
        self._clips.clear()
        self._used = 0

    def _make_room(self) -> None:
        for clip in self._clips.values():
            # The newest piece stays, to ask for a receipt with.
            if clip.freed < min(clip.missing, len(clip.pieces) - 1):
                clip.pieces[clip.freed] = b""
                clip.freed += 1
                self._used -= 1
                return
        self._drop(next(iter(self._clips.values())), lost=True)

    def _drop(self, clip: _Held, *, lost: bool) -> None:
        del self._clips[clip.number]
        self._used -= len(clip.pieces) - clip.freed
        self._lost_samples += clip.samples * lost
