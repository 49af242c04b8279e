"""What another login on the same broker can and cannot do."""

import os
from dataclasses import replace

import pytest

from homesense.domain.audio import to_pcm
from homesense.sentinels import topics
from homesense.sentinels.keys import Key
from homesense.sentinels.messages import Briefing, Button, Piece, encode
from homesense.sentinels.sealing import HELLO, KNOCK, SEALED, WELCOME, Greeting, answer
from tests.sentinels.house import FULL, KITCHEN, PATIENCE, PAUSED, remark, until

UP, DOWN = topics.up(KITCHEN.id), topics.down(KITCHEN.id)


def speak(device, seed=1):
    device.hear(remark(seed=seed))
    assert device.flush(PATIENCE)


def test_recorded_traffic_holds_no_audio_even_with_the_pasted_key(house):
    neighbour, engine, device = house.neighbour(), house.engine(), house.device()
    speak(device)
    neighbour.catch_up()
    pcm, wire = to_pcm(engine.clips[0].samples), b"".join(payload for _, payload in neighbour.heard)
    assert len(wire) > len(pcm)
    assert not any(pcm[at : at + 16] in wire for at in range(0, len(pcm) - 16, 160))

    key, hello = Key.parse(house.key), neighbour.on(UP)[0]
    for guess in (key.secret, key.engine_public, os.urandom(32)):
        assert answer(hello, key.sentinel_id, key.secret, guess) is None
    greeting = Greeting(key, bytes(8))
    neighbour.say(UP, greeting.hello)
    session = until(lambda: next(filter(None, map(greeting.accept, neighbour.on(DOWN))), None))
    for packet in neighbour.on(UP) + neighbour.on(DOWN):
        assert session.open(packet[:2] + session.id + packet[6:]) is None


@pytest.mark.parametrize("restart", [False, True])
def test_replayed_traffic_adds_no_clip_and_resumes_nothing(house, restart):
    neighbour, engine, device = house.neighbour(), house.engine(), house.device()
    speak(device)
    device.press(Button.RESUME)
    assert device.flush(PATIENCE)
    neighbour.catch_up()
    recording = [(topic, payload) for topic, payload in neighbour.heard if topic != "mark"]
    if restart:
        engine.hub.stop()
        device.stop()
        for topic, payload in recording:
            neighbour.say(topic, payload, retain=True)
        neighbour.catch_up()
        engine, device = house.engine(PAUSED), house.device(listening=False)
    engine.hub.order(KITCHEN.id, PAUSED)
    until(lambda: device.orders == PAUSED)
    engine.clips.clear()
    engine.presses.clear()

    def replay():
        for topic, payload in recording:
            neighbour.say(topic, payload)
        neighbour.catch_up()
        # This press queues behind the recording at both ends.
        device.press(Button.HELP)
        assert device.flush(PATIENCE)

    replay()
    assert not device.listening
    engine.hub.order(KITCHEN.id, FULL)
    assert device.wait_until_listening(PATIENCE)
    replay()
    assert not engine.clips
    assert [button for _, button in engine.presses] == [Button.HELP] * 2
    assert engine.problems() == []


def test_forged_packets_and_handshakes_leave_a_live_session_alone(house):
    neighbour, engine, device = house.neighbour(), house.engine(), house.device()
    speak(device)
    neighbour.catch_up()
    last, key = neighbour.on(UP)[-1], Key.parse(house.key)
    header = last[:6] + (2**63).to_bytes(8, "little")
    forgeries = [b"", KNOCK, HELLO, HELLO + bytes(60), WELCOME + os.urandom(52), SEALED, os.urandom(100_000)]
    forgeries += [header + encode(Piece(1, 0, 9, 0, True, bytes(960))), header + encode(Briefing(5, FULL))]
    forgeries += [Greeting(replace(key, secret=os.urandom(32)), bytes(8)).hello]
    forgeries += [Greeting(key, os.urandom(8)).hello for _ in range(40)]
    for packet in forgeries:
        neighbour.say(UP, packet)
        neighbour.say(DOWN, packet)
    neighbour.catch_up()
    speak(device, seed=2)
    neighbour.catch_up()
    assert neighbour.on(UP)[-1][:6] == last[:6], "the session is the same"
    assert len(engine.clips) == 2
    assert engine.problems() == []


def test_the_pasted_key_does_not_make_an_engine(house):
    neighbour = house.neighbour()
    impostor, device = house.engine(identity=os.urandom(32)), house.device(listening=False)
    until(lambda: len(neighbour.on(UP)) > 1)
    assert not device.listening
    assert not impostor.hub.online(KITCHEN.id)
    assert "does not know this key" in device.trouble


def test_a_wrong_secret_makes_no_sentinel(house):
    neighbour, engine = house.neighbour(), house.engine()
    key = Key(KITCHEN.id, os.urandom(32), Key.parse(house.key).engine_public)
    device = house.device(key=key.spell(), listening=False)
    until(lambda: len(neighbour.on(UP)) > 1)
    assert not device.listening
    assert not engine.hub.online(KITCHEN.id)
