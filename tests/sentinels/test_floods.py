"""One sentinel sends too much, or nonsense."""

import os

import pytest

from homesense.domain.allowance import Allowance, Rate
from homesense.domain.clock import utc_now
from homesense.domain.house import Sentinel
from homesense.sentinels import limits, line, topics
from homesense.sentinels.keys import Key, public_key
from homesense.sentinels.live import Talk
from homesense.sentinels.messages import Button, Condition, Fate, Piece, Status, encode
from homesense.sentinels.pieces import PIECE_BYTES, PIECE_SECONDS
from homesense.sentinels.post import Post
from homesense.sentinels.sealing import Greeting
from tests.sentinels.flooder import flooding, malformed, wrong_hellos
from tests.sentinels.house import FULL, IDENTITY, KITCHEN, PATIENCE, remark, until

GARAGE = Sentinel("ba9876543210", "Garage sentinel", "garage", bytes(32))
KEY = Key(GARAGE.id, GARAGE.secret, public_key(IDENTITY))
PCM = bytes(PIECE_BYTES)
FLOODS = {
    "malformed": lambda: [(topics.up(GARAGE.id), each) for each in malformed()],
    "wrong keys": lambda: [(topics.up(GARAGE.id), each) for each in wrong_hellos(KEY.spell())],
}


def carries_on(engine, device):
    device.hear(remark())
    device.press(Button.HELP)
    assert device.flush(PATIENCE)
    return (len(engine.clips), engine.presses) == (1, [(device.id, Button.HELP)])


@pytest.mark.parametrize("flood", FLOODS)
def test_a_flood_is_a_problem_of_its_own_sentinel_alone(house, flood, caplog):
    engine, kitchen = house.engine(sentinels=(KITCHEN, GARAGE)), house.device()
    with flooding(house.mosquitto.port, FLOODS[flood](), 10_000):
        until(lambda: ("sentinel_flooding", GARAGE.name) in engine.problems())
        assert carries_on(engine, kitchen)
    assert {name for _, name in engine.problems()} == {GARAGE.name}
    assert house.device(key=KEY.spell()).listening
    assert not caplog.records


def test_made_up_ids_never_reach_the_engine(house, monkeypatch):
    engine, kitchen, taken = house.engine(), house.device(), set()
    doors = engine.hub._line.doors  # noqa: SLF001 - nothing else would show what was read and dropped
    monkeypatch.setattr(doors, "admit", lambda message, admit=doors.admit: taken.add(message.topic) or admit(message))
    made_up = [(topics.up(os.urandom(6).hex()), b"x") for _ in range(1000)]
    with flooding(house.mosquitto.port, made_up, 10_000):
        assert carries_on(engine, kitchen)
    assert (topics.up(KITCHEN.id) in taken, taken & dict(made_up).keys(), engine.problems()) == (True, set(), [])


def test_a_sentinel_with_the_wrong_key_is_named_until_it_has_the_right_one(house):
    engine, neighbour = house.engine(), house.neighbour()
    until(lambda: neighbour.say(topics.up(KITCHEN.id), wrong_hellos(house.key, 1)[1]) or engine.problems())
    assert ("sentinel_wrong_key", KITCHEN.name) in engine.problems()
    house.device()
    assert ("sentinel_wrong_key", KITCHEN.name) not in engine.problems()


class Wire:
    """A sentinel that has shaken hands, on a clock that a test moves."""

    def __init__(self):
        self.sent, self.now, self.clips, self.seconds = [], 0.0, 0, 0.0
        self.post = Post(GARAGE, IDENTITY, self.sent.append, utc_now)
        self.post.order(FULL, 0)
        self.post.receive((greeting := Greeting(KEY, bytes(8))).hello, 0)
        self.session = greeting.accept(self.sent[0])

    def send(self, message, a_second):
        self.now += 1 / a_second
        return self.post.receive(self.session.seal(encode(message)), self.now)

    def clip(self, pieces, a_second):
        self.clips += 1
        for index in range(pieces):
            piece = Piece(round(self.now * 1000), 0, self.clips, index, index == pieces - 1, PCM)
            if taken := self.send(piece, a_second):
                self.seconds += PIECE_SECONDS
                if (clip := taken[0].inbox.add(piece, self.now)) and clip.whole:
                    taken[0].inbox.settle(clip.number, Fate.SAFE)

    @property
    def flooding(self):
        return "sentinel_flooding" in self.post.troubles(self.now, float("-inf"))


def test_a_full_ring_and_a_call_are_within_the_limits():
    wire = Wire()
    while wire.seconds < 600:
        wire.clip(40, a_second=1000)
    assert all(wire.send(Talk(1, number, True, PCM), 34) for number in range(2000))
    assert not wire.flooding


@pytest.mark.parametrize("pieces", [1, 1000])
def test_audio_beyond_the_limit_is_slowed_and_the_problem_passes(pieces):
    wire = Wire()
    while not wire.flooding:
        assert wire.seconds + wire.clips * limits.CLIP_COSTS_SECONDS < 1840 + 2 * wire.now
        wire.clip(pieces, a_second=1400)
    began, before = wire.now, wire.seconds
    while wire.now < began + 2:
        wire.clip(pieces, a_second=1400)
    assert 0 < wire.seconds - before <= 2 * (wire.now - began) + 1
    wire.now += 600
    assert not wire.flooding


def test_handshakes_and_talk_are_limited():
    wire, hello = Wire(), Greeting(KEY, bytes(8)).hello
    wire.send(Status(0, Condition.LISTENING), 1)
    assert sum(bool(wire.send(Talk(1, number, True, PCM), 1000)) for number in range(1000)) in range(390, 401)
    for _ in range(1000):
        wire.post.receive(hello, wire.now)
    assert (len(wire.sent), wire.flooding) == (65, True)


def test_a_button_that_never_stops_is_slowed(house, monkeypatch):
    monkeypatch.setattr(limits, "_PRESSES", Rate(1 / 3600, 3))
    engine, device = house.engine(), house.device()
    for _ in range(5):
        device.press(Button.HELP)
    until(lambda: engine.problems() == [("sentinel_flooding", KITCHEN.name)])
    assert len(engine.presses) == 3


def test_a_failure_at_every_packet_does_not_fill_the_log(monkeypatch, caplog):
    monkeypatch.setattr(line, "_LOG_LINES", Allowance(limits.LOG_LINES))
    assert not any(line.attempt(lambda: 1 / 0) for _ in range(1000))
    assert 30 <= len(caplog.records) < 40
