"""Announcements and calls in real time, through a real broker and `homesense serve`."""

import signal
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import numpy as np

from benchmarks.figures import Figure
from benchmarks.pause_lines import PRONUNCIATIONS
from benchmarks.voice_cast import Cast
from homesense.domain.audio import SAMPLE_RATE, to_pcm
from homesense.domain.clock import utc_now
from homesense.domain.house import Broker
from homesense.models.voices import load_voices
from homesense.privacy.house import open_house
from homesense.sentinels.device import Device
from homesense.sentinels.duty import Light
from homesense.sentinels.messages import Button
from homesense.simulate.living import LivingHouse
from homesense.simulate.rooms import ROOMS, House, Say
from homesense.simulate.voices import speak
from homesense.store import residents
from homesense.store.folder import Kind
from tests.app.callers import ANA, BEN, NOBODY
from tests.app.served import Served, eventually
from tests.mosquitto import Mosquitto
from tests.voice.clients import Assistant, Browser, wav

_ANNOUNCEMENTS, _MOVES, _TURNS, _BACKLOG = 12, 10, 10, 120
_GIVE_UP_SECONDS, _CALL_SECONDS = 5, 20
_LOUDNESS = 2.0  # With the call's own gain, the far voice is louder in a room than someone standing in it.
_AUDIBLE = 10 ** (-50 / 20)
_DIES_AWAY_SECONDS, _LISTEN_SECONDS = 1.0, 2.2
_SAME_FRAME = 0.98
# Not every voice says the name so that it is caught, so they take turns until the call rings.
_TRIES = tuple((name, f"{spelled}, call Ben.") for spelled in PRONUNCIATIONS for name in ("Ana", "Cleo"))


class Stage:
    """Its sentinels claim full duplex and cancel no echo, which leaves all of it to the engine."""

    def __init__(self, stack: ExitStack, cast: Cast) -> None:
        self._broker = Broker("127.0.0.1", stack.enter_context(Mosquitto()).port)
        self._engine = engine = Served(Path(stack.enter_context(tempfile.TemporaryDirectory())), self._broker.port)
        self._cast, self._house = cast, House(cast.houses[-1])
        stack.callback(engine.stop, signal.SIGKILL)
        engine.start()
        self._ids, keys = cast.move_in(engine), {room: engine.add_sentinel(room)["key"] for room in ROOMS}
        engine.stop()
        model = load_voices(None, threads=1)[0]
        with open_house(engine.folder, Kind.HOUSEHOLD, utc_now) as house:
            for name, resident in self._ids.items():
                residents.put_voiceprint(house.store.record, cast.voiceprint(name, resident, self._house, model))
        engine.start()
        file = wav(speak("Ana is calling.", "norman"))
        self._requests = [(name, speak(text, cast.voices[name])) for name, text in _TRIES]
        stack.enter_context(Assistant(engine, lambda _: file))
        self._home = LivingHouse(self._house, self._broker, keys, loudness=_LOUDNESS, full_duplex=True)
        stack.enter_context(self._home)
        eventually(lambda: all(device.listening for device in self._home.devices.values()))
        self._stack = stack
        time.sleep(2)

    def first_sounds(self) -> Iterator[float]:
        """From each action to the first frame at a speaker."""
        self._place("Ben", ROOMS[1])
        for _ in range(_ANNOUNCEMENTS):
            began = time.monotonic()
            self._engine.ask(NOBODY, "POST", "announce", {"residents": [self._ids["Ben"]], "text": "Tea"})
            yield min((at for at, _ in list(self._home.played[ROOMS[1]]) if at > began), default=np.inf) - began

    def hand_overs(self) -> Iterator[float | None]:
        """From the end of Ben's first sentence in a room until the call is open there and shut behind him."""
        self._place("Ben", ROOMS[1])
        with Browser(self._engine, self._ids["Ben"], ANA) as browser:
            eventually(lambda: browser.state != ("ringing",) and browser.state)
            for number, room in enumerate(islice(cycle(ROOMS[at] for at in (0, 2, 1, 2, 0, 1)), _MOVES)):
                browser.saying = to_pcm(line := self._cast.line("Ana", 0))
                time.sleep(len(line) / SAMPLE_RATE + 1.5)
                ended = self._home.say(room, self._cast.line("Ben", number), number % 5)
                moved = _within(ended + _GIVE_UP_SECONDS, lambda: self._in_call() == {room})  # noqa: B023
                yield time.monotonic() - ended if moved else None
                time.sleep(max(0.0, ended + 1 - time.monotonic()))
                if not moved:
                    self._place("Ben", room)
        eventually(lambda: not self._in_call())

    def ring(self) -> tuple[str | None, float | None, str]:
        """Call Ben by voice: who spoke last, how long it took to ring, and the tries. A ring may come a try late."""
        self._place("Ben", ROOMS[1])
        self._engine.ask(BEN, "PATCH", "residents/me/voice", {"drop_in": []})
        began = time.monotonic()
        for number, (name, request) in enumerate(self._requests):
            ended = self._home.say(ROOMS[0], request, number)
            if _within(ended + _CALL_SECONDS, partial(self._sounded, ROOMS[1], began)):
                self._home.devices[ROOMS[1]].press(Button.CALL)
                return name, time.monotonic() - began, f"tries begun: {number + 1}"
        return None, None, f"none of {len(_TRIES)} tries"

    def talk(self, caller: str) -> tuple[list[float], list[bool], str]:
        """That call, between neighbouring rooms: each frame's delay, whether each sentence came round, the backlog."""
        where = {caller: ROOMS[0], "Ben": ROOMS[1]}
        if not _within(time.monotonic() + _CALL_SECONDS, lambda: self._in_call() == set(where.values())):
            return [], [], "the call never opened"
        self._send_backlog()
        before, delays, echoes = self._engine.state["backlog"], [], []
        for number, (talker, listener) in enumerate(islice(cycle(((caller, "Ben"), ("Ben", caller))), _TURNS)):
            began, ended = time.monotonic(), self._home.say(where[talker], self._cast.line(talker, number), number % 5)
            time.sleep(ended + _LISTEN_SECONDS - time.monotonic())
            carried = list(self._delays(where[talker], where[listener], began))
            late = self._sounded(where[listener], ended + _DIES_AWAY_SECONDS)
            delays += carried
            echoes += [late or self._sounded(where[talker], began)] if carried else []
        return delays, echoes, f"{len(delays)} frames; backlog from {before} to {self._engine.state['backlog']} clips"

    def _send_backlog(self) -> None:
        """Old talk from one more sentinel, as after an outage."""
        device = Device(self._broker, self._engine.add_sentinel("Hall")["key"])
        device.start()
        self._stack.callback(device.stop)
        device.wait_until_listening(60)
        scenes = [self._house.record([Say(ROOMS[2], self._cast.line("Cleo", each))])[ROOMS[2]] for each in range(6)]
        for number, scene in enumerate(islice(cycle(scenes), _BACKLOG)):
            device.hear(scene, age=86_400 - 20 * number)
        device.flush(25)

    def _delays(self, talker: str, listener: str, since: float) -> Iterator[float]:
        heard = [each for each in list(self._home.heard[talker]) if each[0] > since - 1]
        frames = np.stack([frame / np.linalg.norm(frame) for _, frame in heard])
        for at, frame in list(self._home.played[listener]):
            if at > since and frame.std() > _AUDIBLE:
                likeness = frames @ frame / np.linalg.norm(frame)
                if likeness.max() > _SAME_FRAME:
                    yield at - heard[int(likeness.argmax())][0]

    def _sounded(self, room: str, since: float) -> bool:
        return any(at > since and frame.std() > _AUDIBLE for at, frame in list(self._home.played[room]))

    def _in_call(self) -> set[str]:
        return {room for room, light in self._home.lights.items() if light is Light.CALL}

    def _place(self, name: str, room: str) -> None:
        """Have someone talk in a room until the engine knows that they are there."""
        wanted = room.lower().replace(" ", "_")
        for number in (5, 3, 1, 7):
            time.sleep(self._home.say(room, self._cast.line(name, number)) + 2.5 - time.monotonic())
            if any(
                each["name"] == name and each["room"] == wanted for each in self._engine.state["voice"]["residents"]
            ):
                return


def _within(deadline: float, condition: Callable[[], bool]) -> bool:
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.01)
    return condition()


def figures(cast: Cast) -> Iterator[Figure]:
    """The times, and the echo."""
    with ExitStack() as stack:
        stage = Stage(stack, cast)
        moves = list(stage.hand_overs())
        made = [each for each in moves if each is not None]
        detail = f"{len(made)} of {len(moves)} followed on one sentence"
        # One that did not follow counts as the time that was waited for it.
        times = [_GIVE_UP_SECONDS if each is None else each for each in moves]
        each_time = " ".join(f"{each:.1f}" for each in times)
        yield Figure("Hand-over after the first sentence: median", statistics.median(times), "s", None, 2, detail)
        yield Figure("Hand-over after the first sentence: worst", max(times), "s", None, 2, each_time)
        sounds = [1000 * each for each in stage.first_sounds()]
        detail = f"median {statistics.median(sounds):.0f} ms of {len(sounds)}"
        yield Figure("Action to first sound: worst", round(max(sounds), 0), "ms", None, 500, detail)
        caller, seconds, detail = stage.ring()
        yield Figure('From the first "Kokora, call Ben" to the ring', seconds, "s", detail=detail)
        delays, echoes, detail = stage.talk(caller) if caller else ([], [], "no call")
        delay = round(1000 * float(np.quantile(delays, 0.95)), 0) if delays else None
        yield Figure("Delay one way, 95th percentile, with a backlog", delay, "ms", None, 250, detail)
        detail = f"of {len(echoes)} carried, out of {_TURNS} said"
        yield Figure("Sentences that howled or came back", sum(echoes) if echoes else None, "", None, 0, detail)
