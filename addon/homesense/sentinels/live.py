"""The messages for a sentinel's speaker and screen. docs/protocol.md gives the bytes."""

import struct
from dataclasses import dataclass, field
from enum import IntEnum, IntFlag

from homesense.sentinels.pieces import PIECE_BYTES, fits

MOST_SOUND_PIECES = 4000
SOUND_WINDOW = 16
"""How many pieces a sentinel holds, from the next that it will play."""
LONGEST_NOTICE = 240


class Ability(IntFlag):
    """What a sentinel can do besides listening."""

    PLAYS = 1
    CALLS = 2
    FULL_DUPLEX = 4
    SCREEN = 8


class Progress(IntEnum):
    """What has become of a sound."""

    UNDER_WAY = 0
    PLAYED = 1
    CUT_SHORT = 2


class Stage(IntEnum):
    """How far a call has got. The engine asks for one of the first three."""

    ENDED = 0
    RINGING = 1
    OPENING = 2
    OPEN = 3


class Colour(IntEnum):
    """A lamp on a screen."""

    GREY = 0
    GREEN = 1
    AMBER = 2


@dataclass(frozen=True)
class Sound:
    """Part of a sound to be played."""

    stream: int
    index: int
    last: bool
    pcm: bytes = field(repr=False)


@dataclass(frozen=True)
class Playing:
    """Every piece below `next` has been played, and piece `next + n` waits if bit n of `held` is set."""

    stream: int
    progress: Progress
    next: int = 0
    held: int = 0


@dataclass(frozen=True)
class Hush:
    """Cuts a sound short."""

    stream: int


@dataclass(frozen=True)
class Notice:
    """Text for the screen. None at all clears it."""

    number: int
    seconds: int
    text: str = field(repr=False)


@dataclass(frozen=True)
class Lamps:
    """The week's lamps, for the screen."""

    warmth: Colour
    joy: Colour
    withdrawal: Colour
    tension: Colour


@dataclass(frozen=True)
class Call:
    """What the engine wants of a call."""

    call: int
    stage: Stage


@dataclass(frozen=True)
class Calling:
    """How a call stands at the sentinel."""

    call: int
    stage: Stage


@dataclass(frozen=True)
class Talk:
    """One frame of a call, going `up` to the engine or down from it."""

    call: int
    sequence: int
    up: bool
    pcm: bytes = field(repr=False)


Live = Sound | Playing | Hush | Notice | Lamps | Call | Calling | Talk

_PLAYING, _CALLING, _TALK_UP = 0x10, 0x20, 0x21
_SOUND, _HUSH, _NOTICE, _LAMPS, _CALL, _TALK_DOWN = 0x90, 0x91, 0x92, 0x93, 0xA0, 0xA1
_FIELDS = {
    _SOUND: "BIH",
    _PLAYING: "BIHH",
    _HUSH: "I",
    _NOTICE: "IHB",
    _LAMPS: "BBBB",
    _CALL: "BI",
    _CALLING: "BI",
    _TALK_UP: "II",
    _TALK_DOWN: "II",
}
_LAYOUTS = {kind: struct.Struct(f"<B{fields}") for kind, fields in _FIELDS.items()}


def encode_live(message: Live) -> bytes:
    """A message's bytes."""
    rest = b""
    fields: tuple[int, ...]
    match message:
        case Sound():
            fields, rest = (_SOUND, message.last, message.stream, message.index), message.pcm
        case Playing():
            fields = (_PLAYING, message.progress, message.stream, message.next, message.held)
        case Hush():
            fields = (_HUSH, message.stream)
        case Notice():
            rest = message.text.encode()
            fields = (_NOTICE, message.number, message.seconds, len(rest))
        case Lamps():
            fields = (_LAMPS, message.warmth, message.joy, message.withdrawal, message.tension)
        case Call() | Calling():
            fields = (_CALL if isinstance(message, Call) else _CALLING, message.stage, message.call)
        case Talk():
            fields, rest = (_TALK_UP if message.up else _TALK_DOWN, message.call, message.sequence), message.pcm
    return _LAYOUTS[fields[0]].pack(*fields) + rest


def decode_live(body: bytes) -> Live | None:
    """The message in some bytes, or None if it is malformed or not one of these."""
    layout = _LAYOUTS.get(body[0]) if body else None
    if layout is None or len(body) < layout.size:
        return None
    (kind, *fields), rest = layout.unpack_from(body), body[layout.size :]
    message: Live | None = None
    if kind == _SOUND:
        flags, stream, index = fields
        if stream and index < MOST_SOUND_PIECES and fits(rest, last=bool(flags & 1)):
            message = Sound(stream, index, bool(flags & 1), rest)
    elif kind == _PLAYING and fields[0] <= Progress.CUT_SHORT:
        message = Playing(fields[1], Progress(fields[0]), *fields[2:])
    elif kind == _HUSH:
        message = Hush(*fields)
    elif kind == _NOTICE and fields[2] <= min(len(rest), LONGEST_NOTICE):
        message = Notice(fields[0], fields[1], rest[: fields[2]].decode(errors="replace"))
    elif kind == _LAMPS:
        message = Lamps(*(Colour(code if code <= Colour.AMBER else 0) for code in fields))
    elif kind in {_CALL, _CALLING} and fields[1]:
        highest = Stage.OPENING if kind == _CALL else Stage.OPEN
        message = (Call if kind == _CALL else Calling)(fields[1], Stage(fields[0] if fields[0] <= highest else 0))
    elif kind in {_TALK_UP, _TALK_DOWN} and len(rest) >= PIECE_BYTES:
        message = Talk(fields[0], fields[1], kind == _TALK_UP, rest[:PIECE_BYTES])
    return message


def shortened(text: str) -> str:
    """As much of a text as a notice holds."""
    encoded = text.encode(errors="replace")
    if len(encoded) <= LONGEST_NOTICE:
        return encoded.decode()
    return encoded[: LONGEST_NOTICE - len("…".encode())].decode(errors="ignore") + "…"
