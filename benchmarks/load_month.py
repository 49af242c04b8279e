"""The running engine on a real broker: a month with the clock hurried along, and some idle minutes with real models."""

import gc
import signal
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from datetime import timedelta
from pathlib import Path
from typing import Any
from unittest.mock import patch

from benchmarks.figures import Figure
from benchmarks.load_house import PEOPLE, ROOMS, TOPICS, Use, from_tests, puppets
from homesense.domain.people import Consent
from homesense.domain.status import Serving
from homesense.sentinels.device import Device
from homesense.store import residents
from tests.app.callers import ANA, NOBODY, Api, login
from tests.app.served import Served, eventually
from tests.mosquitto import Mosquitto
from tests.voice.clients import Socket

_DAYS, _SETTLED_BY = 30, 10
_CHATS_A_DAY = 15
_PATHS = ("report", "residents/me/report", "trends", "house", "progress", "residents/me/export", "care")
_IDLE_SECONDS, _SETTLING_SECONDS = 120, 30
_HISS_SECONDS = 0.5


def month() -> Iterator[Figure]:
    """Each day has talk, a pause, a sentinel that reboots, and Home Assistant coming and going."""
    with ExitStack() as stack:
        models = stack.enter_context(puppets())
        loaded = models.senses, {"words": Serving("puppets")}
        stack.enter_context(patch("homesense.app.lanes.load_senses", lambda *_, **__: loaded))
        house = stack.enter_context(from_tests("sentinels.house.House")(stack.enter_context(Mosquitto())))
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        running = from_tests("app.test_sentinels.Running")(folder, models, house)
        stack.callback(running.stop)
        running.start()
        keys = {room: running.add_sentinel(room)["key"] for room in ROOMS}
        stack.callback(lambda: [each.stop() for each in running.devices.values()])
        running.devices = {room: _sentinel(house, key) for room, key in keys.items()}
        for name, resident in _join(running).items():
            residents.put_voiceprint(running.engine.house.store.record, models.voiceprint(resident, name))
        uses = []
        for day in range(_DAYS):
            running.devices[room := ROOMS[day % len(ROOMS)]].stop()
            running.devices[room] = _sentinel(house, keys[room])
            _day(running, day)
            models.transcribed.clear()
            gc.collect()
            uses.append(Use.of())
        filed = running.engine.house.store.record.run("SELECT count(*) FROM exchanges")[0][0]
    yield Figure("A month: conversations filed", filed, at_least=_DAYS)
    early, late = uses[_SETTLED_BY - 5 : _SETTLED_BY], uses[-5:]
    for name, most in (("megabytes", 25), ("files", 2), ("threads", 2)):
        before, after = (max(getattr(each, name) for each in some) for some in (early, late))
        detail = f"{before:.0f} to {after:.0f}"
        yield Figure(
            f"A month: {name} gained from day {_SETTLED_BY} to {_DAYS}", round(after - before), "", None, most, detail
        )


def idle() -> Iterator[Figure]:
    """Every feature is agreed to, every sentinel hears a quiet room, and Home Assistant is connected."""
    hiss = from_tests("sentinels.house.hiss")(_HISS_SECONDS)
    with ExitStack() as stack:
        house = stack.enter_context(from_tests("sentinels.house.House")(stack.enter_context(Mosquitto())))
        engine = Served(Path(stack.enter_context(tempfile.TemporaryDirectory())), house.mosquitto.port)
        stack.callback(engine.stop, signal.SIGKILL)
        engine.start()
        _join(engine)
        eventually(lambda: engine.state["ready"])
        devices = [house.device(key=engine.add_sentinel(room)["key"]) for room in ROOMS]
        for path in ("events", "voice/link"):
            stack.enter_context(Socket(engine, path, NOBODY))
        assert engine.process
        marks = []
        for seconds in (_SETTLING_SECONDS, _IDLE_SECONDS):
            until = time.monotonic() + seconds
            while time.monotonic() < until:
                time.sleep(_HISS_SECONDS)
                for device in devices:
                    device.hear(hiss)
            marks.append((time.monotonic(), Use.of(engine.process.pid)))
    (began, before), (ended, after) = marks
    share = (after.cpu_seconds - before.cpu_seconds) / (ended - began)
    yield Figure("Idle, of one core", share, "%", at_most=0.02, detail=f"{after.megabytes:.0f} MB with real models")


def _sentinel(house: Any, key: str) -> Device:  # noqa: ANN401
    """The house would hold on to one that has stopped, whose sockets would then count as the engine's."""
    device = Device(house.broker, key)
    device.start()
    eventually(lambda: device.listening)
    return device


def _join(engine: Api) -> dict[str, str]:
    ids = {name: engine.ask(login(name), "POST", "residents", {"name": name})["id"] for name in PEOPLE}
    for name in PEOPLE:
        engine.ask(login(name), "PATCH", "residents/me", {"consents": dict.fromkeys(Consent, True)})
    return ids


def _day(running: Any, day: int) -> None:  # noqa: ANN401
    with Socket(running, "events", NOBODY), Socket(running, "voice/link", NOBODY):
        for number in range(_CHATS_A_DAY):
            pair, topic = 2 * (number % (len(PEOPLE) // 2)), TOPICS[number % len(TOPICS)]
            lines = (PEOPLE[pair], f"What about the {topic}?"), (PEOPLE[pair + 1], f"I will see to the {topic}.")
            running.say(ROOMS[(day + 2 * number) % len(ROOMS)], *lines)
        running.settle()
        for path in _PATHS:
            running.ask(ANA, "GET", path)
        running.ask(ANA, "POST", "ask", {"question": "Did we argue yesterday?"})
        running.ask(NOBODY, "POST", "pause")
        eventually(lambda: not running.listening())
        running.ahead += timedelta(days=1)
        eventually(lambda: len(running.listening()) == len(ROOMS))
        running.engine.house.erasure.sweep()
