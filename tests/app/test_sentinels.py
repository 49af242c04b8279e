"""The running engine and its sentinels on a real broker, with puppets for models."""

from contextlib import ExitStack
from datetime import timedelta

import numpy as np
import pytest

from homesense.app.running import running_engine
from homesense.domain.clock import utc_now
from homesense.domain.house import Mode
from homesense.domain.settings import Config
from homesense.domain.status import Serving
from homesense.sentinels import topics
from homesense.sentinels.messages import Button, Chime
from homesense.store import residents
from tests.app.callers import ANA, NOBODY, Api, login
from tests.app.home import FORGET, STOP, event_loop
from tests.mosquitto import Mosquitto, free_port
from tests.sentinels.house import House, hiss, until


class Running(Api):
    def __init__(self, folder, puppets, house):
        self.folder, self.puppets, self.house = folder, puppets, house
        self.port, self.ahead, self.devices = free_port(), timedelta(), {}
        self._stack = ExitStack()

    def start(self):
        run = self._stack.enter_context(event_loop())
        config = Config(self.folder, port=self.port, broker=self.house.broker)
        running = running_engine(config, lambda: utc_now() + self.ahead)
        self.engine = run(running.__aenter__())
        self._stack.callback(lambda: run(running.__aexit__(None, None, None)))
        until(lambda: self.state["ready"] and self.state["broker"])

    def stop(self):
        self._stack.close()

    def furnish(self):
        for room in ("Kitchen", "Bedroom"):
            self.devices[room] = self.house.device(key=self.add_sentinel(room)["key"])
        for name in ("Ana", "Ben"):
            resident = self.ask(login(name), "POST", "residents", {"name": name})["id"]
            residents.put_voiceprint(self.engine.house.store.record, self.puppets.voiceprint(resident, name))
            self.consent(login(name), given=True)

    def say(self, room, *lines, seconds=4.5):
        spoken = np.concatenate([np.pad(self.puppets.speak(*line, seconds), 16_000) for line in lines])
        self.ahead += timedelta(seconds=len(spoken) / 16_000 + 2)  # It took that long to say.
        self.devices[room].hear(spoken + hiss(len(spoken) / 16_000))

    def chat(self, room, topic):
        self.say(room, ("Ana", f"What about the {topic}?"), ("Ben", f"I will see to the {topic}."))

    def settle(self):
        assert all(device.flush(30) for device in self.devices.values())
        spool = self.engine.pipeline.spool
        for left, seconds in ((spool.waiting, 10), (spool.entries, 180)):
            self.ahead += timedelta(seconds=seconds)
            until(lambda left=left: not left())

    def listening(self):
        return [room for room, device in self.devices.items() if device.listening]


@pytest.fixture
def running(tmp_path, puppets, monkeypatch):
    loaded = puppets.senses, {"words": Serving("puppets")}
    monkeypatch.setattr("homesense.app.lanes.load_senses", lambda *_, **__: loaded)
    with Mosquitto() as mosquitto, House(mosquitto) as house:
        running = Running(tmp_path, puppets, house)
        house.callback(running.stop)
        running.start()
        running.furnish()
        yield running


def test_a_spoken_stop_silences_every_sentinel_until_the_timer(running):
    kitchen, bedroom = running.devices.values()
    running.say("Bedroom", ("Guest", STOP), seconds=1.5)
    until(lambda: not running.listening() and Chime.PAUSED in bedroom.chimes)
    assert Chime.PAUSED not in kitchen.chimes
    running.ahead += timedelta(minutes=61)
    until(lambda: len(running.listening()) == 2)
    assert bedroom.chimes == [Chime.RESUMED, Chime.PAUSED, Chime.RESUMED]


def test_forget_that_is_confirmed_in_its_room(running):
    running.say("Kitchen", ("Ana", FORGET), seconds=1.5)
    until(lambda: Chime.FORGOTTEN in running.devices["Kitchen"].chimes)
    assert not running.paused


def test_the_button_pauses_and_resumes_the_house(running):
    running.devices["Kitchen"].press(Button.PAUSE)
    until(lambda: not running.listening() and running.paused)
    running.devices["Bedroom"].press(Button.RESUME)
    until(lambda: len(running.listening()) == 2)
    assert not running.paused


def test_a_plain_message_pauses_and_none_resumes(running):
    neighbour = running.house.neighbour()
    neighbour.say(topics.PAUSE, b"")
    until(lambda: not running.listening())
    first = running.state["pause"]["until"]
    running.ahead += timedelta(minutes=5)
    for topic in ("homesense/resume", "homesense/pause/set", topics.PAUSE):
        for payload in (b"OFF", b"resume", b'{"minutes": 0}'):
            neighbour.say(topic, payload)
    until(lambda: running.state["pause"]["until"] != first)
    assert running.state["pause"]["until"] > first
    assert not running.listening()


def test_what_lies_retained_on_the_broker_is_ignored(running):
    kitchen, neighbour = running.devices["Kitchen"], running.house.neighbour()
    kitchen.press(Button.RESUME)
    running.chat("Kitchen", "shopping")
    running.settle()
    running.ask(NOBODY, "POST", "pause")
    until(lambda: not running.listening())
    for payload in (
        neighbour.on(topics.up(kitchen.id))[0],
        max(neighbour.on(topics.up(kitchen.id)), key=len),
    ):
        running.stop()
        neighbour.say(topics.up(kitchen.id), payload, retain=True)
        neighbour.say("homesense/resume", b"ON", retain=True)
        neighbour.catch_up()
        running.start()
        until(lambda: running.engine.hub.online(kitchen.id))
        assert running.paused
        assert not running.listening()
        assert running.engine.pipeline.spool.entries() == []


def test_a_retained_pause_does_not_pause_each_start(running):
    neighbour = running.house.neighbour()
    running.stop()
    neighbour.say(topics.PAUSE, b"ON", retain=True)
    neighbour.catch_up()
    running.start()
    until(lambda: running.engine.hub.online(running.devices["Kitchen"].id))
    assert not running.paused


def test_a_raise_is_announced_in_its_room_alone(running):
    kitchen, bedroom = running.devices.values()
    running.ask(ANA, "POST", "rooms/bedroom/mode", {"mode": "full"})
    until(lambda: bedroom.chimes == [Chime.RESUMED] * 2 and bedroom.listening)
    assert kitchen.chimes == [Chime.RESUMED]
    running.chat("Bedroom", "shopping")
    running.settle()
    assert len(running.words()) == 2


def test_a_raise_covers_nothing_from_before_the_room_was_told(running):
    bedroom = running.devices["Bedroom"]
    running.house.mosquitto.stop()
    until(lambda: not running.state["broker"])
    running.ask(ANA, "POST", "rooms/bedroom/mode", {"mode": "full"})
    running.chat("Bedroom", "surprise")
    assert bedroom.orders.mode is Mode.SAFETY_ONLY
    assert bedroom.waiting_seconds
    running.house.mosquitto.start()
    until(lambda: bedroom.orders.mode is Mode.FULL and bedroom.listening)
    running.settle()
    assert running.puppets.transcribed == []


def test_an_off_room_sends_nothing(running):
    running.ask(NOBODY, "POST", "rooms/kitchen/mode", {"mode": "off"})
    until(lambda: running.listening() == ["Bedroom"])
    running.chat("Kitchen", "surprise")
    assert running.devices["Kitchen"].waiting_seconds == 0


def test_a_safety_only_room_publishes_no_level_or_sound(running):
    neighbour, kitchen, bedroom = running.house.neighbour(), *running.devices.values()
    for room in ("Bedroom", "Kitchen"):
        running.chat(room, f"{room} curtains")
    running.settle()

    def shown(device):
        wanted = (f"{device.id}/level", f"{device.id}/sound")
        return {payload for topic, payload in list(neighbour.heard) if topic.endswith(wanted)} - {b"None"}

    until(lambda: b"speech" in shown(kitchen))
    assert shown(bedroom) == set()


def test_no_name_is_tried_in_secret(running):
    running.ask(ANA, "POST", "name-trial", {"name": "Penelope"})
    assert until(lambda: all(Chime.CONFIRMED in device.chimes for device in running.devices.values()))
