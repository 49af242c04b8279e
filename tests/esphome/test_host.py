"""The real component, core and ESPHome MQTT client, on this machine, against mosquitto and the engine's hub."""

import shutil
import time
from dataclasses import replace
from datetime import timedelta

import numpy as np
import pytest

from homesense.domain.audio import to_pcm
from homesense.domain.clock import utc_now
from homesense.domain.house import Mode
from homesense.sentinels import topics
from homesense.sentinels.live import Call, Colour, Lamps, Stage, Talk
from homesense.sentinels.messages import Button, Orders
from homesense.sentinels.sounding import Ending
from tests.esphome.host import Board
from tests.mosquitto import Mosquitto
from tests.sentinels.house import FULL, KITCHEN, PATIENCE, PAUSED, House, talk, until
from tests.sentinels.test_tls import issue

BLUE, ORANGE, RED, GREEN, CYAN = "4090ff", "ff9a1f", "ff4040", "40ff70", "40ffff"
LAMP_GREEN, LAMP_AMBER = "3ecf8e", "ffb52e"


@pytest.fixture
def house():
    with Mosquitto() as mosquitto, House(mosquitto) as house:
        yield house


@pytest.fixture
def engine(house):
    return house.engine()


@pytest.fixture
def board(program, tmp_path, house, engine):
    with Board(program, tmp_path, house.mosquitto.port) as board:
        board.await_listening()
        yield board
        assert "clash" not in board.events


def shows(board, colour):
    until(lambda: board.latest("light") == colour)


def area(picture, colour):
    """How many pixels have about that colour. The display keeps 5 bits of each part."""
    return int((np.abs(picture.astype(int) - list(bytes.fromhex(colour))).max(axis=2) < 12).sum())


def presses(engine):
    return [button for _, button in engine.presses]


def is_heard(board, engine, seed):
    """Whether a remark arrives sample for sample. The room runs in real time, so a stalled machine may cost a try."""
    said = talk(0.7, seed=seed)
    for _ in range(3):
        before = len(engine.clips)
        board.say(said)
        until(lambda before=before: len(engine.clips) > before)
        if to_pcm(said[3000:-3000]) in to_pcm(engine.clips[-1].samples):
            return True
    return False


def test_the_light_and_a_chime_come_first_and_then_a_clip_arrives_unchanged(board, engine, house):
    neighbour, events = house.neighbour(), board.events
    order = [events.index(event) for event in (f"light {BLUE}", "speaker on", "speaker off", "microphone on")]
    assert order == sorted(order)
    assert np.abs(np.frombuffer(board.played, np.int16)).max() > 1000
    assert is_heard(board, engine, seed=1)
    assert [
        topic for topic, _ in neighbour.heard if not topic.startswith(("homesense/", "homeassistant/device/"))
    ] == []
    assert f"Sentinel {KITCHEN.id}. Buffer: 60" in board.log
    assert house.key[4:24] not in board.log
    assert "host-sentinel" not in house.mosquitto.log

    board.process.terminate()
    assert board.process.wait() == 0
    until(lambda: not engine.hub.online(KITCHEN.id))
    board.start()


def test_a_sound_is_played_whole_and_the_microphone_gets_the_bus_back(board, engine):
    before, sound = len(board.played), talk(1.5, seed=2)
    assert engine.hub.speakers.play(KITCHEN.id, sound).result(PATIENCE) is Ending.PLAYED
    board.await_listening()
    assert board.played[before:] == to_pcm(sound)
    assert board.events.count("sound start") == board.events.count("sound end") == 2
    assert is_heard(board, engine, seed=3)


def test_a_tap_pauses_at_once_with_no_broker_and_that_outlives_a_power_cut(board, engine, house):
    house.mosquitto.stop()
    board.tap()
    shows(board, ORANGE)
    until(lambda: board.latest("microphone") == "off")
    board.pull_the_plug()
    board.start()
    shows(board, ORANGE)
    engine.hub.order(KITCHEN.id, PAUSED)
    house.mosquitto.start()
    until(lambda: presses(engine) == [Button.PAUSE])
    board.say(talk(1.2))
    assert board.latest("microphone") is None
    assert engine.clips == []

    board.tap()
    until(lambda: presses(engine) == [Button.PAUSE, Button.RESUME])
    assert board.latest("microphone") is None
    engine.hub.order(KITCHEN.id, FULL)
    board.await_listening()
    assert is_heard(board, engine, seed=4)


def test_a_pause_from_the_engine_outlives_a_power_cut_and_old_packets_do_not_end_it(board, engine, house):
    neighbour = house.neighbour()
    old = until(lambda: neighbour.on(topics.down(KITCHEN.id)))[-1]
    engine.hub.order(KITCHEN.id, PAUSED)
    shows(board, ORANGE)
    board.pull_the_plug()
    engine.hub.stop()
    neighbour.say(topics.down(KITCHEN.id), old, retain=True)
    neighbour.catch_up()
    hellos = len(neighbour.on(topics.up(KITCHEN.id)))
    board.start()
    until(lambda: len(neighbour.on(topics.up(KITCHEN.id))) > hellos + 2)
    assert area(board.photograph(), ORANGE) > 5000
    assert board.latest("microphone") is None


def test_a_hold_calls_for_help_and_does_not_pause(board, engine):
    board.tell("button on")
    until(lambda: presses(engine))
    board.tell("button off")
    assert is_heard(board, engine, seed=5)
    assert presses(engine) == [Button.HELP]


def test_the_mute_switch_stops_the_microphone_and_the_light_cannot_be_put_out(board, engine):
    board.tell("darken")
    shows(board, BLUE)
    board.tell("mute on")
    shows(board, RED)
    until(lambda: board.latest("microphone") == "off" and not engine.hub.hearing(KITCHEN.id))
    board.say(talk(0.7))
    board.tell("mute off")
    board.await_listening()
    assert engine.clips == []
    assert is_heard(board, engine, seed=6)


def test_a_double_tap_does_not_undo_the_pause(board, engine):
    # In one write, so that the board's clock spaces them and not this busy machine.
    board.process.stdin.write(b"button on\nrest\nbutton off\nrest\n" * 2)
    until(lambda: presses(engine) == [Button.PAUSE, Button.PAUSE])


def test_a_plain_led_is_lit_only_while_the_room_can_be_heard(program, tmp_path, house, engine):
    with Board(program, tmp_path, house.mosquitto.port, light="plain") as board:
        board.await_listening()
        assert board.latest("led") == "on"
        engine.hub.order(KITCHEN.id, PAUSED)
        until(lambda: board.latest("led") == board.latest("microphone") == "off")
        before = board.events.count("led on")
        engine.hub.order(KITCHEN.id, Orders(Mode.SAFETY_ONLY))
        until(lambda: board.events.count("led on") >= before + 2)


def test_with_no_light_a_broken_screen_mutes_it(program, tmp_path, house, engine):
    with Board(program, tmp_path, house.mosquitto.port, light="none") as board:
        board.await_listening()
        until(lambda: engine.hub.hearing(KITCHEN.id))
        board.tell("break the screen")
        until(lambda: board.latest("microphone") == "off" and not engine.hub.hearing(KITCHEN.id))
        assert "the microphone stays muted" in board.log


def test_an_assistant_is_shown_and_is_given_the_bus(board, engine):
    board.tell("assistant on")
    shows(board, CYAN)
    until(lambda: board.latest("microphone") == "off")
    board.tell("assistant off")
    board.await_listening()
    assert is_heard(board, engine, seed=7)


def test_a_tap_answers_a_call_that_is_heard_both_ways_and_another_ends_it(board, engine):
    speakers, talked = engine.hub.speakers, []
    speakers.talked.connect(lambda _, frame: talked.append(frame))
    speakers.call(KITCHEN.id, Call(7, Stage.RINGING))
    shows(board, GREEN)
    time.sleep(1.2)  # A state must have been shown for a second before a tap opens the microphone.
    board.tap()
    until(lambda: presses(engine) == [Button.CALL])
    assert talked == []
    speakers.call(KITCHEN.id, Call(7, Stage.OPENING))
    until(lambda: len(talked) > 10)
    assert board.latest("light") == GREEN

    reply = to_pcm(talk(0.6, seed=8))
    frames = [reply[at : at + 960] for at in range(0, len(reply), 960)]
    for sequence, frame in enumerate(frames):
        speakers.talk(KITCHEN.id, Talk(7, sequence, up=False, pcm=frame))
        time.sleep(0.03)
    until(lambda: any(frame in board.played for frame in frames))
    board.tap()
    shows(board, BLUE)


def test_the_screen_shows_the_state_the_countdown_the_lamps_and_a_message(board, engine):
    listening = board.photograph()
    assert area(listening, BLUE) > 5000
    assert area(listening, LAMP_GREEN) == 0

    engine.hub.speakers.lamps = Lamps(Colour.GREEN, Colour.GREEN, Colour.GREY, Colour.AMBER)
    paused = []
    for wait in (None, timedelta(minutes=42)):
        engine.hub.order(KITCHEN.id, Orders(Mode.FULL, paused=True, until=wait and utc_now() + wait))
        shows(board, ORANGE)
        until(lambda: area(board.photograph(), LAMP_AMBER) > 300)
        until(lambda: not paused or area(board.photograph(), "f0f0f0") > area(paused[0], "f0f0f0"))
        paused.append(board.photograph())
    assert area(paused[1], ORANGE) > 5000
    assert area(paused[1], LAMP_GREEN) > 2 * area(paused[1], LAMP_AMBER)

    engine.hub.speakers.show(KITCHEN.id, "Το φαγητό είναι έτοιμο. " + "Ä" * 60, 60)
    until(lambda: area(board.photograph(), LAMP_AMBER) == 0)
    message = board.photograph()
    assert area(message, ORANGE) > 5000
    assert area(message[60:210], "f0f0f0") > 500
    assert not message[20:, :6].any()
    assert not message[20:, -6:].any()
    assert "not found in font" not in board.log


def test_a_clip_crosses_tls_with_a_client_certificate(program, tmp_path):
    authority = issue(tmp_path, "ca")
    for name in ("broker", "client"):
        issue(tmp_path, name, authority)
    files = {"cafile": "ca.pem", "certfile": "broker.pem", "keyfile": "broker.key"}
    settings = [f"{setting} {tmp_path / name}" for setting, name in files.items()]
    ours = {"ca": "ca.pem", "certificate": "client.pem", "private_key": "client.key"}
    flash = tmp_path / "flash"
    flash.mkdir()
    for name in ours.values():
        shutil.copy(tmp_path / name, flash)
    with Mosquitto(*settings, "require_certificate true") as mosquitto, House(mosquitto) as house:
        house.broker = replace(house.broker, tls=True, **{field: tmp_path / name for field, name in ours.items()})
        engine = house.engine()
        with Board(program, flash, mosquitto.port) as board:
            board.await_listening()
            assert is_heard(board, engine, seed=9)
