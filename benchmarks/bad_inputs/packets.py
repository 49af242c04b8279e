"""What comes over the broker: packets, the messages inside them, and a sentinel's key."""

from random import Random

from benchmarks.bad_inputs import spoiling
from benchmarks.bad_inputs.judging import Parser
from homesense.domain.clock import utc_now
from homesense.domain.house import Mode, Sentinel
from homesense.sentinels import live, messages
from homesense.sentinels.inbox import Inbox
from homesense.sentinels.keys import Key, public_key
from homesense.sentinels.pieces import PIECE_BYTES
from homesense.sentinels.sealing import Greeting, answer
from homesense.sentinels.uptime import FarClock, uptime

_PCM, _BOOT, _IDENTITY = bytes(PIECE_BYTES), b"boot0001", bytes(range(32))
_SENTINEL = Sentinel("0123456789ab", "Kitchen sentinel", "kitchen", bytes(range(32, 64)))
_KEY = Key(_SENTINEL.id, _SENTINEL.secret, public_key(_IDENTITY))
_MESSAGES: tuple[messages.Message, ...] = (
    messages.Status(5000, messages.Condition.LISTENING, -40, button=messages.Button.HELP),
    messages.Piece(5000, 100, 1, 0, last=True, pcm=_PCM),
    messages.Piece(5000, 100, 2, 0, last=False, pcm=_PCM),
    messages.Briefing(1, messages.Orders(Mode.FULL, paused=True, until=utc_now()), chime=messages.Chime.PAUSED),
    messages.Receipt(1, messages.Fate.ARRIVING, 3, 5),
    live.Sound(1, 0, last=False, pcm=_PCM),
    live.Playing(1, live.Progress.UNDER_WAY, 2, 3),
    live.Hush(1),
    live.Notice(1, 10, "Καλημέρα"),
    live.Lamps(*[live.Colour.GREEN] * 4),
    live.Call(1, live.Stage.RINGING),
    live.Calling(1, live.Stage.OPEN),
    live.Talk(1, 2, up=True, pcm=_PCM),
)
_BODIES = tuple(map(messages.encode, _MESSAGES))


def parsers() -> list[Parser]:
    """The parsers of both ends."""
    greeting = Greeting(_KEY, _BOOT, bytes(range(64, 96)))
    answered = answer(greeting.hello, _SENTINEL.id, _SENTINEL.secret, _IDENTITY, bytes(range(96, 128)))
    assert answered
    sentinels = greeting.accept(answered.welcome)
    assert sentinels
    packets = (greeting.hello, answered.welcome, *map(sentinels.seal, _BODIES[:2]))

    def take_packet(packet: bytes) -> None:
        taken = answer(packet, _SENTINEL.id, _SENTINEL.secret, _IDENTITY), greeting.accept(packet)
        assert packet in packets or not any((*taken, answered.session.open(packet))), "a forgery was taken"

    return [
        Parser("messages", 25_000, _body, _take_body),
        Parser("packets", 5_000, lambda random: spoiling.data(random, random.choice(packets)), take_packet),
        Parser("sentinel keys", 1_000, lambda random: spoiling.text(random, [_KEY.spell()]), Key.parse),
    ]


def _body(random: Random) -> bytes:
    return spoiling.data(random, random.choice(_BODIES))


def _take_body(body: bytes) -> None:
    if (message := messages.decode(body)) is None:
        return
    if isinstance(message, messages.Piece):
        far_clock, now = FarClock(), uptime()
        far_clock.note(message.uptime_ms, now)
        inbox = Inbox(_BOOT, far_clock, utc_now)
        if arriving := inbox.add(message, now):
            assert inbox.clip(arriving, _SENTINEL).start <= utc_now()
        for receipt in inbox.receipts(now + 1):
            messages.encode(receipt)
    # A notice's bad bytes are each replaced by three.
    if not isinstance(message, live.Notice):
        assert messages.decode(messages.encode(message)) == message
