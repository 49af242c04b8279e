"""A real engine with its store and API, whose clock and lanes a test moves by hand."""

# ruff: noqa: SLF001 - it stands in for the broker and the timer, which the engine keeps to itself

import resource
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import count

import numpy as np
from aiohttp import web

from homesense.api.server import application
from homesense.app.engine import Engine
from homesense.domain.audio import Clip
from homesense.domain.settings import Config
from homesense.pipeline.speakers import consenting
from homesense.privacy.house import open_house
from homesense.store import residents
from homesense.store.files import secret_in
from homesense.store.folder import Kind
from tests.app.callers import Api, login
from tests.app.looping import event_loop
from tests.sentinels.house import hiss

MONDAY_EVENING = datetime(2026, 3, 2, 18, tzinfo=UTC)
STOP, FORGET = "Kokora, stop.", "Kokora, forget that."
_EDGE_SECONDS = 0.6


@contextmanager
def full_disk():
    """No file can be written to, by SQLite either."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


class Home(Api):
    def __init__(self, folder, puppets):
        self.folder, self.puppets = folder, puppets
        self.now = MONDAY_EVENING
        self.sentinels, self.ids, self.chimes = {}, {}, []
        self._numbers = count()

    def __enter__(self):
        with ExitStack() as stack:
            self.house = stack.enter_context(open_house(self.folder, Kind.HOUSEHOLD, lambda: self.now))
            self.engine = Engine(Config(self.folder), self.house)
            self.pipeline, self.record = self.engine.pipeline, self.house.store.record
            self.pipeline.obeying.obeyed.connect(lambda *told: self.chimes.append(told))
            token = secret_in(self.folder / "token").hex()
            self.app = application(self.engine.parts, token, self.engine.events, self.engine.routes)
            run = stack.enter_context(event_loop())
            runner = run(self._serve())
            stack.callback(lambda: run(runner.cleanup()))
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    async def _serve(self):
        runner = web.AppRunner(self.app, shutdown_timeout=1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        self.port = runner.addresses[0][1]
        return runner

    def restart(self, meanwhile=lambda: None):
        self.__exit__()
        meanwhile()
        self.__enter__()

    def furnish(self):
        for room in ("Kitchen", "Study", "Bedroom"):
            self.sentinels[room.lower()] = self.add_sentinel(room)["id"]
        self.join("Ana")
        self.join("Ben")

    def join(self, name, *, consents=True):
        self.ids[name] = self.ask(login(name), "POST", "residents", {"name": name})["id"]
        residents.put_voiceprint(self.record, self.puppets.voiceprint(self.ids[name], name))
        self.consent(login(name), consents)

    def add_ward(self, name, guardian):
        self.ids[name] = self.ask(guardian, "POST", "residents", {"name": name, "ward": True})["id"]
        residents.put_voiceprint(self.record, self.puppets.voiceprint(self.ids[name], name))
        return self.ids[name]

    def wait(self, **time):
        self.now += timedelta(**time)

    def clip(self, room, samples, start):
        number = next(self._numbers)
        noisy = samples + hiss(len(samples) / 16_000, seed=1000 + number)
        return Clip(f"clip-{number}", self.sentinels[room], room, start, noisy)

    def utter(self, voice, text, room="kitchen", *, leaks=(), seconds=None):
        """The clips of a line, nearest room first, not yet sent. The clock moves to their end."""
        seconds = seconds or (1.5 if text.count(" ") < 6 and "," in text else 4.5)
        samples = np.pad(self.puppets.speak(voice, text, seconds), round(_EDGE_SECONDS * 16_000))
        clips = [
            self.clip(room, samples, self.now),
            *(self.clip(each, samples / 5, self.now) for each in leaks),
        ]
        self.now = clips[0].end + timedelta(seconds=1)
        return clips

    def send(self, *clips):
        for clip in clips:
            self.engine._accept(clip)

    def say(self, *line, **how):
        self.send(*(clips := self.utter(*line, **how)))
        return clips

    def command(self, voice, text, room="kitchen", **how):
        """Say something to Kokora, and give it time to act. The slow lane does not move."""
        clips = self.say(voice, text, room, **how)
        self.watch()
        self.wait(seconds=3)
        self.watch()
        return clips

    def chat(self, topic, room="kitchen", people=("Ana", "Ben"), **how):
        """Two lines about a topic. Gives their words."""
        lines = [f"What about the {topic} then?", f"I will see to the {topic}."]
        for voice, text in zip(people, lines, strict=True):
            self.say(voice, text, room, **how)
        return lines

    def watch(self):
        while self.pipeline.watch_step(self.puppets.senses):
            pass

    def hear(self):
        self.watch()
        self.wait(seconds=3)
        while self.pipeline.hear_step(self.puppets.senses, timedelta()):
            pass

    def file(self):
        speakers = partial(consenting, self.record, residents.voiceprints(self.record), self.puppets)
        while self.pipeline.file_step(self.puppets.senses, speakers):
            pass

    def settle(self):
        """Let the talk end, and the engine finish with it."""
        self.hear()
        self.wait(minutes=3)
        self.watch()
        self.file()

    def keep_house(self):
        self.house.pause.check()
        self.engine._publishing.advance(self.pipeline.earliest_unfiled())
        self.engine._sweep()

    def count(self, table):
        return self.record.run(f"SELECT count(*) FROM {table}")[0][0]
