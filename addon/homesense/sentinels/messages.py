"""What sealed packets hold. docs/protocol.md gives the bytes."""

import struct
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from enum import Enum, IntFlag
from typing import TypeVar

from homesense.domain.audio import LONGEST_CLIP_SECONDS, SAMPLE_RATE
from homesense.domain.house import Mode
from homesense.sentinels.live import Live, decode_live, encode_live
from homesense.sentinels.pieces import PIECE_SAMPLES, fits

MOST_PIECES = LONGEST_CLIP_SECONDS * SAMPLE_RATE // PIECE_SAMPLES
WINDOW = 32
"""How many pieces a receipt can speak of, from the first that is missing."""


@dataclass(frozen=True)
class Orders:
    """What a sentinel may do. `until` is only for showing: the engine ends a pause, never the sentinel."""

    mode: Mode
    paused: bool = False
    until: datetime | None = None
    keeps_safety: bool = False
    """Whether a pause leaves the room as in safety only, rather than off."""

    @property
    def allowed(self) -> Mode:
        """How much counts just now."""
        if not self.paused:
            return self.mode
        return Mode.SAFETY_ONLY if self.keeps_safety and self.mode is not Mode.OFF else Mode.OFF

    @property
    def stops(self) -> bool:
        """Whether what was captured before these orders must be dropped."""
        return self.paused or self.mode is Mode.OFF


class Chime(Enum):
    """A short sound in the room. A sentinel plays RESUMED of its own accord, before it hears more."""

    PAUSED = 1
    FORGOTTEN = 2
    CONFIRMED = 3
    RESUMED = 4


class Button(Enum):
    """A button on a sentinel."""

    PAUSE = 1
    RESUME = 2
    HELP = 3
    CALL = 4


class Condition(IntFlag):
    """What a sentinel says of itself."""

    LISTENING = 1
    DEAF = 2
    LEAVING = 4
    MUTED = 8


class Fate(Enum):
    """What has become of a clip."""

    ARRIVING = 0
    SAFE = 1
    REFUSED = 2


@dataclass(frozen=True)
class Status:
    """A sentinel's heartbeat. It echoes the last briefing, and carries the oldest unanswered press."""

    uptime_ms: int
    condition: Condition
    level: int | None = None
    lost_ms: int = 0
    revision: int = 0
    chime_number: int = 0
    press_number: int = 0
    button: Button | None = None


@dataclass(frozen=True)
class Piece:
    """Part of a clip. `age_ms` is how long before `uptime_ms` the clip began."""

    uptime_ms: int
    age_ms: int
    clip: int
    index: int
    last: bool
    pcm: bytes = field(repr=False)


@dataclass(frozen=True)
class Briefing:
    """All that the engine wants of a sentinel. `orders` is None until the engine has some."""

    revision: int
    orders: Orders | None
    discard: bool = False
    seconds_left: int = 0
    press_number: int = 0
    chime_number: int = 0
    chime: Chime | None = None


@dataclass(frozen=True)
class Receipt:
    """The engine holds every piece below `missing`, and piece `missing + n` if bit n of `later` is set."""

    clip: int
    fate: Fate
    missing: int = 0
    later: int = 0


Message = Status | Piece | Briefing | Receipt | Live

_STATUS, _PIECE, _BRIEFING, _RECEIPT = 0x01, 0x02, 0x81, 0x82
_LAYOUTS = {
    _STATUS: struct.Struct("<BBQbIIIIB"),
    _PIECE: struct.Struct("<BBQIIH"),
    _BRIEFING: struct.Struct("<BBIBIqIIB"),
    _RECEIPT: struct.Struct("<BBIHI"),
}
_MODES = (Mode.OFF, Mode.SAFETY_ONLY, Mode.FULL)
_NO_LEVEL = -128
_LAST = 1
_ORDERED, _PAUSED, _DISCARD, _KEEPS_SAFETY = 1, 2, 4, 8
_EPOCH = datetime.fromtimestamp(0, UTC)
_MICROSECOND = timedelta(microseconds=1)
_Code = TypeVar("_Code", bound=Enum)


def encode(message: Message) -> bytes:
    """A message's bytes."""
    match message:
        case Status():
            level = _NO_LEVEL if message.level is None else message.level
            button = message.button.value if message.button else 0
            echoes = (message.revision, message.chime_number, message.press_number)
            return _pack(_STATUS, message.condition, message.uptime_ms, level, message.lost_ms, *echoes, button)
        case Piece():
            times = (message.uptime_ms, message.age_ms)
            return _pack(_PIECE, _LAST * message.last, *times, message.clip, message.index) + message.pcm
        case Briefing():
            orders = message.orders or Orders(Mode.OFF)
            flags = _ORDERED * bool(message.orders) | _PAUSED * orders.paused | _DISCARD * message.discard
            flags |= _KEEPS_SAFETY * (orders.paused and orders.keeps_safety)
            end = (message.seconds_left, ((orders.until or _EPOCH) - _EPOCH) // _MICROSECOND)
            chime = (message.chime_number, message.chime.value if message.chime else 0)
            mode = _MODES.index(orders.mode)
            return _pack(_BRIEFING, flags, message.revision, mode, *end, message.press_number, *chime)
        case Receipt():
            return _pack(_RECEIPT, message.fate.value, message.clip, message.missing, message.later)
        case _:
            return encode_live(message)


def decode(body: bytes) -> Message | None:
    """The message in some bytes, or None if it is malformed or of a type that this version lacks."""
    layout = _LAYOUTS.get(body[0]) if body else None
    if layout is None or len(body) < layout.size:
        return decode_live(body)
    kind, flags, *fields = layout.unpack_from(body)
    if kind == _STATUS:
        uptime, level, lost, revision, chime, press, button = fields
        level = None if level == _NO_LEVEL else level
        return Status(uptime, Condition(flags), level, lost, revision, chime, press, _known(Button, button))
    if kind == _PIECE:
        uptime, age, clip, index = fields
        piece = Piece(uptime, age, clip, index, bool(flags & _LAST), body[layout.size :])
        return piece if fits(piece.pcm, last=piece.last) and index < MOST_PIECES else None
    if kind == _BRIEFING:
        return _briefing(flags, fields)
    fate = _known(Fate, flags)
    return Receipt(fields[0], fate, *fields[1:]) if fate else None


def _pack(kind: int, *fields: int) -> bytes:
    return _LAYOUTS[kind].pack(kind, *fields)


def _known(kind: type[_Code], code: int) -> _Code | None:
    return next((member for member in kind if member.value == code), None)


def _briefing(flags: int, fields: list[int]) -> Briefing:
    revision, mode, seconds_left, microseconds, press, chime_number, chime = fields
    try:
        until = _EPOCH + microseconds * _MICROSECOND if microseconds else None
    except OverflowError:
        until = None
    paused = bool(flags & _PAUSED)
    # A mode from a later version fails closed.
    known = _MODES[mode] if mode < len(_MODES) else Mode.OFF
    orders = Orders(known, paused, until, paused and bool(flags & _KEEPS_SAFETY))
    return Briefing(
        revision,
        orders if flags & _ORDERED else None,
        bool(flags & _DISCARD),
        seconds_left,
        press,
        chime_number,
        _known(Chime, chime),
    )
