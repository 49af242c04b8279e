"""An engine's hub, its sentinels and a nosy neighbour, on a broker of the test's own."""

import time
from contextlib import ExitStack

import numpy as np
from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

from homesense.domain.audio import SAMPLE_RATE, from_pcm, to_pcm
from homesense.domain.clock import utc_now
from homesense.domain.house import Broker, Mode, Sentinel
from homesense.sentinels.device import Device
from homesense.sentinels.hub import Hub, Listeners
from homesense.sentinels.messages import Orders

PATIENCE = 30
IDENTITY = bytes(range(32))
KITCHEN = Sentinel("0123456789ab", "Kitchen sentinel", "kitchen", bytes(range(32, 64)))
FULL, PAUSED = Orders(Mode.FULL), Orders(Mode.FULL, paused=True)


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result


def hiss(seconds, level=-60, seed=0):
    noise = np.random.default_rng(seed).normal(0, 10 ** (level / 20), round(seconds * SAMPLE_RATE))
    return from_pcm(to_pcm(noise.astype(np.float32)))


def talk(seconds, level=-22, seed=1):
    """Noise that swells and dips like syllables."""
    noise = hiss(seconds, level, seed)
    return from_pcm(to_pcm(noise * (0.02 + np.sin(np.arange(len(noise)) * 3 * np.pi / SAMPLE_RATE) ** 2)))


def remark(seconds=1.0, seed=1):
    return np.concatenate([hiss(1), talk(seconds, seed=seed), hiss(1)])


class Engine:
    """A hub, and all that it told its listeners."""

    def __init__(self, broker, *, identity=IDENTITY, clock=utc_now):
        self.clips, self.partials, self.pauses, self.presses, self.changes = [], [], [], [], []
        self.store = self.clips.append
        listeners = Listeners(
            clip=lambda clip: self.store(clip),  # noqa: PLW0108 - tests swap it
            partial=self.partials.append,
            pause=lambda: self.pauses.append(True),
            button=lambda *press: self.presses.append(press),
            changed=lambda: self.changes.append((self.hub.connected, self.hub.online(KITCHEN.id))),
        )
        self.hub = Hub(broker, "home", identity, listeners, clock)

    def problems(self):
        return [(problem.kind, problem.subject) for problem in self.hub.problems()]


class Neighbour:
    """Another login on the broker, which can read and write every topic."""

    def __init__(self, port, relay=None):
        self.heard, self.latest = [], {}
        self._relay, self._subscribed = relay, False
        self.client = Client(CallbackAPIVersion.VERSION2)
        self.client.on_connect = lambda *_: self.client.subscribe("#")
        self.client.on_subscribe = lambda *_: setattr(self, "_subscribed", True)
        self.client.on_message = lambda _client, _data, message: self._hear(message)
        self.client.connect("127.0.0.1", port)
        self.client.loop_start()
        until(lambda: self._subscribed)

    def _hear(self, message):
        self.heard.append((message.topic, message.payload))
        self.latest[message.topic] = message.payload
        if self._relay:
            self._relay(message.topic, message.payload)

    def on(self, topic):
        return [payload for where, payload in list(self.heard) if where == topic]

    def say(self, topic, payload, *, retain=False):
        self.client.publish(topic, payload, retain=retain)

    def catch_up(self):
        """Returns once the broker has dealt with all that this client said, and it has heard the rest."""
        count = len(self.on("mark"))
        self.say("mark", b"x")
        until(lambda: len(self.on("mark")) > count)

    def leave(self):
        self.client.disconnect()
        self.client.loop_stop()


class House(ExitStack):
    def __init__(self, mosquitto):
        super().__init__()
        self.mosquitto = mosquitto
        self.broker = Broker("127.0.0.1", mosquitto.port)
        self.key = Engine(self.broker).hub.key_for(KITCHEN)

    def engine(self, orders=FULL, *, sentinels=(KITCHEN,), **options):
        engine = Engine(self.broker, **options)
        for sentinel in sentinels:
            engine.hub.add(sentinel, "Kitchen")
            if orders:
                engine.hub.order(sentinel.id, orders)
        engine.hub.start()
        self.callback(engine.hub.stop)
        until(lambda: engine.hub.connected)
        return engine

    def device(self, *, key=None, broker=None, listening=True, **options):
        device = Device(broker or self.broker, key or self.key, **options)
        device.start()
        self.callback(device.stop)
        assert not listening or device.wait_until_listening(PATIENCE)
        return device

    def neighbour(self, relay=None, port=None):
        neighbour = Neighbour(port or self.mosquitto.port, relay)
        self.callback(neighbour.leave)
        return neighbour

    def retained(self):
        newcomer = Neighbour(self.mosquitto.port)
        newcomer.catch_up()
        newcomer.leave()
        return {topic: payload for topic, payload in newcomer.latest.items() if payload and topic != "mark"}
