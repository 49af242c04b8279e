"""A running engine on a real broker, whose sentinels have speakers and screens. The models are puppets."""

import time
from collections import defaultdict
from datetime import timedelta
from functools import partial

import numpy as np

from homesense.domain.audio import SAMPLE_RATE
from homesense.domain.clock import NEVER
from homesense.sentinels.duty import Light
from homesense.sentinels.fittings import Fittings
from homesense.sentinels.live import Ability, Notice
from homesense.store import residents
from tests.app.callers import NOBODY, login
from tests.app.test_sentinels import Running
from tests.sentinels.house import hiss, until
from tests.voice.clients import Assistant, wav

ROOMS = ("kitchen", "study", "hall", "bedroom")


class Family(Running):
    def __init__(self, *parts):
        super().__init__(*parts)
        self.ids, self.lights = {}, {}
        self.frames, self.shown = defaultdict(list), defaultdict(list)

    def start(self):
        super().start()
        self.speaking = self.engine.features[0].state.__self__
        self.assistant = self._stack.enter_context(Assistant(self, self.synthesise))
        until(lambda: all(self.engine.hub.hearing(each.id) for each in self.devices.values()))

    def synthesise(self, text):
        return wav(self.puppets.speak("Speech", text, 0.4))

    def furnish(self):
        for room in ROOMS:
            self.devices[room] = self.house.device(
                key=self.add_sentinel(room.title())["key"],
                fittings=Fittings(self.frames[room].append, self.shown[room].append),
                on_light=partial(self.lights.__setitem__, room),
                listening=False,
            )
        for name in ("Ana", "Ben"):
            self.ids[name] = self.ask(login(name), "POST", "residents", {"name": name, "person": person(name)})["id"]
            residents.put_voiceprint(self.engine.house.store.record, self.puppets.voiceprint(self.ids[name], name))
            self.agree(name, reflection=True, intercom=True, share_room=name == "Ana")
        until(lambda: len(self.engine.hub.speakers.able(Ability.CALLS)) == len(ROOMS))
        until(lambda: all(self.engine.hub.hearing(each.id) for each in self.devices.values()))

    def agree(self, name, **consents):
        self.ask(login(name), "PATCH", "residents/me", {"consents": consents})

    def choose(self, name, **choices):
        return self.ask(login(name), "PATCH", "residents/me/voice", choices)

    def speak(self, name, room, text="Well now, here we are.", seconds=1.5):
        """A line that has just ended. The clock skips ahead by its length."""
        self.sound(room, self.puppets.speak(name, text, seconds))

    def sound(self, room, samples):
        spoken, playbacks = np.pad(samples, SAMPLE_RATE), self.engine.pipeline.echoes._playbacks  # noqa: SLF001
        until(lambda: all(each.relayed or each.end < NEVER for each in list(playbacks)))
        self.ahead += timedelta(seconds=len(spoken) / SAMPLE_RATE + 2)
        self.devices[room]._capture.unmask()  # noqa: SLF001 - a sentinel's own clock does not skip
        self.devices[room].hear(spoken + hiss(len(spoken) / SAMPLE_RATE))
        assert self.devices[room].flush(30)

    def stream(self, room, samples):
        """Sound in real time, as a call needs."""
        audio = np.pad(samples, (SAMPLE_RATE // 3, SAMPLE_RATE))
        for frame in np.array_split(audio + hiss(len(audio) / SAMPLE_RATE), len(audio) // 480):
            time.sleep(0.03)
            self.devices[room].hear(frame)

    def place(self, name, room):
        """Someone speaks in a room, and the engine has heard it."""
        trail = partial(self.speaking.locator.trail, self.ids[name])
        before = trail().heard, trail().withheld
        self.speak(name, room)
        until(lambda: (trail().heard, trail().withheld) != before)

    def announce(self, *names, **options):
        body = {"residents": [self.ids.get(name, name) for name in names], "text": "Tea is ready"} | options
        results = self.ask(NOBODY, "POST", "announce", {key: each for key, each in body.items() if each})["results"]
        return [(each["outcome"], "phone" if each["phone"] else each["reason"]) for each in results]

    def said(self, room):
        """The lines that a room's speaker has played, once for each time."""
        audio = np.concatenate([np.zeros(0, np.float32), *list(self.frames[room])])
        return [line.text for line, _, _ in self.puppets._lines_in(audio)]  # noqa: SLF001

    def everything_said(self):
        return {room: lines for room in ROOMS if (lines := self.said(room))}

    def notices(self, room):
        return [each.text for each in self.shown[room] if isinstance(each, Notice)]

    def in_call(self):
        return {room for room, light in self.lights.items() if light is Light.CALL}

    def waiting(self):
        return self.engine.house.store.words.run("SELECT count(*) FROM announcements")[0][0]

    def unheard(self):
        """The seconds that each room has lost."""
        return dict(self.engine.house.store.record.run("SELECT room, sum(end - start) FROM losses GROUP BY room"))

    def calls(self, name):
        return self.ask(login(name), "GET", "residents/me/calls")["calls"]

    def tell_engine(self, kind, **fields):
        """Sends the engine something as Home Assistant, and returns once it has been read."""
        count = len(self.assistant.asked("error"))
        self.assistant.send({"type": kind, **fields})
        self.assistant.send([])
        until(lambda: len(self.assistant.asked("error")) > count)


def person(name):
    return f"person.{name.lower()}"
