import json
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from homesense.domain.clock import utc_now
from homesense.domain.errors import InputError
from homesense.domain.house import Mode
from homesense.sentinels import live, messages
from homesense.sentinels.inbox import Inbox
from homesense.sentinels.keys import Key, public_key
from homesense.sentinels.messages import Fate, Piece, Receipt, decode, encode
from homesense.sentinels.post import Post
from homesense.sentinels.ring import Ring
from homesense.sentinels.sealing import HELLO, SEALED, WELCOME, Greeting, answer
from homesense.sentinels.uptime import FarClock, uptime
from tests.sentinels.house import FULL, IDENTITY, KITCHEN

VECTORS = json.loads((Path(__file__).parent / "vectors.json").read_text())
KEY = Key(KITCHEN.id, KITCHEN.secret, public_key(IDENTITY))
PCM = bytes(960)
briefly = settings(max_examples=150, deadline=None, database=None)


def sessions():
    greeting = Greeting(KEY, bytes(8))
    answered = answer(greeting.hello, KITCHEN.id, KITCHEN.secret, IDENTITY)
    return greeting.accept(answered.welcome), answered.session


def from_fields(kind, fields):
    fields = dict(fields)
    makers = {
        "condition": messages.Condition,
        "button": messages.Button,
        "chime": messages.Chime,
        "fate": Fate,
        "progress": live.Progress,
        "stage": live.Stage,
        "pcm": bytes.fromhex,
        "orders": lambda orders: messages.Orders(
            Mode(orders["mode"]),
            orders["paused"],
            orders["until"] and datetime.fromisoformat(orders["until"]),
            orders.get("keeps_safety", False),
        ),
    }
    made = {name: makers[name](fields[name]) for name in makers if fields.get(name) is not None}
    return (getattr(messages, kind, None) or getattr(live, kind))(**fields | made)


def test_the_vectors_hold():
    given_ = {name: bytes.fromhex(text) for name, text in VECTORS["given"].items()}
    key = Key(given_["sentinel_id"].hex(), given_["psk"], public_key(given_["engine_private"]))
    assert key.spell() == VECTORS["key"]
    greeting = Greeting(key, given_["boot"], given_["sentinel_ephemeral"])
    answered = answer(greeting.hello, key.sentinel_id, key.secret, given_["engine_private"], given_["engine_ephemeral"])
    assert (greeting.hello.hex(), answered.welcome.hex()) == (VECTORS["hello"], VECTORS["welcome"])
    sentinel = greeting.accept(answered.welcome)
    for vector in VECTORS["sealed"]:
        sender, receiver = (sentinel, answered.session)[:: 1 if vector["direction"] == "up" else -1]
        message = from_fields(vector["type"], vector["fields"])
        assert encode(message).hex() == vector["body"]
        assert sender.seal(encode(message)).hex() == vector["packet"]
        assert decode(receiver.open(bytes.fromhex(vector["packet"])).body) == message
    for vector in VECTORS["ignored"]:
        assert decode(bytes.fromhex(vector["body"])) is None


def test_a_hello_carries_abilities():
    given_, able = {name: bytes.fromhex(text) for name, text in VECTORS["given"].items()}, VECTORS["with_abilities"]
    hello = Greeting(KEY, given_["boot"], given_["sentinel_ephemeral"], able["abilities"]).hello
    answered = answer(hello, KEY.sentinel_id, KEY.secret, IDENTITY, given_["engine_ephemeral"])
    assert (hello.hex(), answered.welcome.hex(), answered.abilities) == (able["hello"], able["welcome"], 11)


def test_a_key_survives_copying_but_not_a_typo():
    text = KEY.spell()
    assert Key.parse(f" {text[:60].upper()}\n{text[60:]}\n") == KEY
    typos = [text[:at] + ("b" if text[at] == "a" else "a") + text[at + 1 :] for at in range(len(text))]
    for wrong in [*typos, text[:-8], text + "aaaaaaaa", "", "hs1-", "hs1-é"]:
        with pytest.raises(InputError) as caught:
            Key.parse(wrong)
        assert text[20:40] not in str(caught.value)


def test_a_packet_opens_once_in_any_order_within_the_window():
    sentinel, engine = sessions()
    packets = [sentinel.seal(b"x") for _ in range(70)]
    order = [3, 1, 3, 1, 69, 5, 6, 6, 69, 68]
    assert [n for n in order if engine.open(packets[n])] == [3, 1, 69, 6, 68]
    assert sentinel.open(packets[10]) is None, "nor can it be reflected"


def test_a_changed_byte_spoils_a_packet_but_not_the_session():
    sentinel, engine = sessions()
    packet = sentinel.seal(b"x")
    for at in range(len(packet)):
        assert engine.open(packet[:at] + bytes([packet[at] ^ 1]) + packet[at + 1 :]) is None
    assert engine.open(packet)


def test_a_mode_from_a_later_version_fails_closed():
    body = bytearray(encode(messages.Briefing(1, FULL)) + b"more")
    body[1] |= 0xF0
    assert decode(bytes(body)).orders == FULL
    body[6] = 3
    assert decode(bytes(body)).orders.mode is Mode.OFF


@briefly
@given(
    st.sampled_from([b"", HELLO, WELCOME, SEALED]),
    st.binary(max_size=1100) | st.binary(min_size=52, max_size=60),
)
def test_malformed_packets_are_ignored(kind, rest):
    assert Post(KITCHEN, IDENTITY, lambda _: None, utc_now).receive(kind + rest, 0) is None
    assert Greeting(KEY, bytes(8)).accept(kind + rest) is None


bodies = st.builds(
    lambda kind, rest: bytes([kind]) + rest,
    st.sampled_from([0x01, 0x02, 0x81, 0x82, 0x7F, 0x10, 0x20, 0x21, 0x90, 0x91, 0x92, 0x93, 0xA0, 0xA1]),
    st.binary(max_size=12) | st.binary(min_size=36, max_size=40),
)
pieces = st.builds(
    Piece,
    st.integers(0, 2**64 - 1),
    st.integers(0, 2**32 - 1) | st.just(0),
    st.integers(0, 11),
    st.integers(0, 3) | st.integers(0, 2**16 - 1),
    st.booleans(),
    st.sampled_from([b"", b"x", b"xx", PCM]),
)


@briefly
@given(st.lists(bodies | pieces.map(encode), max_size=20))
def test_nonsense_from_a_true_sentinel_breaks_nothing(nonsense):
    sent, greeting = [], Greeting(KEY, bytes(8))
    post = Post(KITCHEN, IDENTITY, sent.append, utc_now)
    post.order(FULL, uptime())
    post.receive(greeting.hello, uptime())
    session = greeting.accept(sent[0])
    for body in nonsense:
        match post.receive(session.seal(body), uptime()):
            case boot, Piece() as piece if arriving := boot.inbox.add(piece, uptime()):
                clip = boot.inbox.clip(arriving, KITCHEN)
                assert 0 < clip.seconds <= 30
                assert clip.start <= utc_now()
        post.tick(uptime())


def test_a_delayed_packet_does_not_move_a_clip(monkeypatch):
    noon = datetime(2026, 3, 2, 12, tzinfo=UTC)
    monkeypatch.setattr("homesense.sentinels.inbox.uptime", lambda: 510.0)
    far_clock = FarClock()
    inbox = Inbox(bytes(8), far_clock, lambda: noon)
    far_clock.note(1000, 500.0)
    far_clock.note(4000, 510.0)  # Seven seconds on its way.
    arriving = inbox.add(Piece(4000, 250, 1, 0, True, PCM), 510.0)
    assert (noon - inbox.clip(arriving, KITCHEN).start).total_seconds() == 7.25


def test_a_small_ring_streams_a_long_clip_but_cannot_start_it_again():
    ring = Ring(seconds=0.3)
    for index in range(100):
        ring.add(PCM, 0, last=False)
        assert [piece.index for piece in ring.take(0, 32)] == [index]
        ring.acknowledge(receipt := Receipt(1, Fate.ARRIVING, index + 1), index)
    assert (ring.seconds, ring.lost_ms) == (0.3, 0)
    ring.acknowledge(replace(receipt, missing=0), 50)
    assert ring.lost_ms == 0, "a receipt that was overtaken says nothing"
    ring.acknowledge(replace(receipt, missing=0), 100)
    assert (ring.seconds, ring.lost_ms) == (0, 3000)
