"""Finding the right room. The engine's clock skips ahead by each sentence, so that ten minutes take less."""

import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from datetime import timedelta
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np

from benchmarks.figures import Figure, share
from benchmarks.voice_cast import Cast
from homesense.app.running import running_engine
from homesense.domain.audio import SAMPLE_RATE, Clip, Samples, cut
from homesense.domain.clock import utc_now
from homesense.domain.house import Broker
from homesense.domain.settings import Config, ModelChoice
from homesense.hearing.copies import sketch_of
from homesense.sentinels.device import Device
from homesense.sentinels.fittings import Fittings
from homesense.sentinels.messages import Chime
from homesense.sentinels.trigger import clips_in
from homesense.sentinels.tunes import tune
from homesense.simulate.rooms import ROOMS, House, Say
from homesense.store import residents
from tests.app.callers import NOBODY, Api
from tests.app.looping import event_loop
from tests.app.served import eventually
from tests.mosquitto import Mosquitto, free_port
from tests.voice.clients import Assistant, wav

_MESSAGES_A_HOUSE = 25
_MOVES = 0.7
_TAIL_SECONDS = 1.2
_DOORWAY_SECONDS, _SENTENCE_EVERY = 600, 8
_SWAY_DB = 3
_MODELS = ModelChoice(words="tiny", profile="lean")
_BASELINE = "  the room that triggered last"


class Stage(Api):
    """An engine with its usual voice model, a real broker, and a sentinel with a speaker in each room."""

    def __init__(self, stack: ExitStack, cast: Cast) -> None:
        self.folder, self.port = Path(stack.enter_context(tempfile.TemporaryDirectory())), free_port()
        self.cast, self.ahead = cast, timedelta()
        self.sounded: set[str] = set()
        self.triggered_last = ""
        broker, run = Broker("127.0.0.1", stack.enter_context(Mosquitto()).port), stack.enter_context(event_loop())
        running = running_engine(
            Config(self.folder, port=self.port, broker=broker, models=_MODELS), lambda: utc_now() + self.ahead
        )
        self._engine = run(running.__aenter__())
        stack.callback(lambda: run(running.__aexit__(None, None, None)))
        self.room_ids, self._devices = {}, {}
        for room in ROOMS:
            added = self.add_sentinel(room)
            self.room_ids[added["room"]] = room
            device = self._devices[room] = Device(broker, added["key"], fittings=Fittings(partial(self._sound, room)))
            device.start()
            stack.callback(device.stop)
        self.ids = cast.move_in(self)
        stack.enter_context(Assistant(self, lambda _: wav(tune(Chime.CONFIRMED))))
        eventually(lambda: all(device.listening for device in self._devices.values()) and self._engine.pipeline.senses)
        # Words play no part in locating, and Whisper would fall far behind a clock that skips.
        self._engine.lanes.stop(60)

    def enter(self, house: House) -> None:
        """Move to another house, an hour later."""
        self.ahead += timedelta(hours=1)
        senses = self._engine.pipeline.senses
        assert senses
        for name, resident in self.ids.items():
            voiceprint = self.cast.voiceprint(name, resident, house, senses.ears.voices)
            residents.put_voiceprint(self._engine.house.store.record, voiceprint)

    def play(self, house: House, says: Sequence[Say], seconds: float = 0) -> None:
        """Let the sentinels hear a scene that has just ended."""
        scene = house.record(says, says[0].end + _TAIL_SECONDS)
        self.ahead += timedelta(seconds=max(seconds, len(scene[ROOMS[0]]) / SAMPLE_RATE))
        starts = {room: clips[-1][0] for room in ROOMS if (clips := clips_in(scene[room]))}
        self.triggered_last = max(starts, key=lambda room: starts[room])
        for room, device in self._devices.items():
            device._capture.unmask()  # noqa: SLF001 - a sentinel's own clock does not skip, so it recalls a message
            device.hear(scene[room])
        for device in self._devices.values():
            device.flush(10)
        # How long this takes is measured by the hand-over.
        speaking = self._engine.features[0].state.__self__
        while self._engine.pipeline.recent.fresh.is_set() or speaking.looking:
            time.sleep(0.02)

    def room_of(self, name: str) -> str | None:
        """Where the engine would route to."""
        return self.room_ids.get(
            next(each["room"] for each in self.state["voice"]["residents"] if each["name"] == name)
        )

    def _sound(self, room: str, frame: Samples) -> None:
        if len(frame):
            self.sounded.add(room)


def _walks(stage: Stage, messages: int) -> Iterator[tuple[bool, bool, bool]]:
    """For each message: whether only the right room played it, the baseline was right, and they had just moved."""
    names = list(stage.ids)
    for seed in stage.cast.houses:
        house, random, where = House(seed), np.random.default_rng(seed), dict[str, str]()
        stage.enter(house)
        for _ in range(messages):
            talker = names[random.integers(len(names))]
            if moved := talker not in where or random.random() < _MOVES:
                where[talker] = str(random.choice([room for room in ROOMS if room != where.get(talker)]))
            line = stage.cast.line(talker, int(random.integers(1000)))
            stage.play(house, [Say(where[talker], line, spot=int(random.integers(6)))])
            name = talker if random.random() < 1 / 2 else str(random.choice(list(where)))
            stage.sounded.clear()
            stage.ask(
                NOBODY, "POST", "announce", {"residents": [stage.ids[name]], "text": "Tea", "if_unknown": "phone"}
            )
            yield stage.sounded == {where[name]}, stage.triggered_last == where[name], moved and name == talker


def _between(line: Samples, balance_db: float) -> list[Say]:
    """A line from the doorway, which reaches two rooms directly."""
    gains = (10 ** ((sign * balance_db / 2 - 6) / 20) for sign in (1, -1))
    return [Say(room, line * np.float32(gain), spot=1) for room, gain in zip(ROOMS[:2], gains, strict=True)]


def _even_balance(house: House, line: Samples) -> float:
    """Where in the doorway the two rooms hear equally well, by the engine's own measure. That is the hardest place."""

    def lead(balance_db: float) -> float:
        scene, blank = house.record(_between(line, balance_db)), Clip("", "", "", utc_now(), line)
        sketches = [sketch_of(replace(blank, samples=cut(scene[room], 1.5, 30))) for room in ROOMS[:2]]
        one, other = (max((each.clarity for each in sketch.stretches), default=0.0) for sketch in sketches)
        return abs(one - other)

    return float(min(range(-12, 13, 2), key=lead))


def _doorway(stage: Stage, seconds: int) -> tuple[int, int]:
    """How often the route and the baseline's changed while Ben stood and talked between two rooms."""
    house, random = House(stage.cast.houses[0]), np.random.default_rng(0)
    stage.enter(house)
    even = _even_balance(house, stage.cast.line("Ben", 1))
    routes, baseline = [], []
    for number in range(seconds // _SENTENCE_EVERY):
        says = _between(stage.cast.line("Ben", number), even + random.uniform(-_SWAY_DB, _SWAY_DB))
        stage.play(house, says, _SENTENCE_EVERY)
        routes.append(stage.room_of("Ben"))
        baseline.append(stage.triggered_last)
    found = routes[next(at for at, room in enumerate(routes) if room) :]
    return sum(one != other for one, other in pairwise(found)), sum(one != other for one, other in pairwise(baseline))


@contextmanager
def staged(cast: Cast) -> Iterator[Stage]:
    """A stage that is cleared away afterwards."""
    with ExitStack() as stack:
        yield Stage(stack, cast)


def figures(cast: Cast, messages: int = _MESSAGES_A_HOUSE, seconds: int = _DOORWAY_SECONDS) -> Iterator[Figure]:
    """The right room, and the steadiness of the route."""
    with staged(cast) as stage:
        trials = list(_walks(stage, messages))
        yield share("Messages played in the right room", (ours for ours, _, _ in trials), at_least=0.95)
        yield share(_BASELINE, (theirs for _, theirs, _ in trials))
        yield share("  ours, after one sentence in a new room", (ours for ours, _, moved in trials if moved))
        ours, theirs = _doorway(stage, seconds)
        yield Figure(f"Route changes in {seconds // 60} minutes between two rooms", ours, at_most=1)
        yield Figure(_BASELINE, theirs)
