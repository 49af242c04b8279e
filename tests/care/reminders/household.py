"""A real engine with a hand-moved clock. Only the rooms' speakers and Home Assistant's end of the link are played."""

import asyncio
import hashlib
from datetime import timedelta

import numpy as np

from homesense.app.reminding import Reminding
from homesense.care.reminders.talk import Talk, understand
from homesense.domain.audio import Clip
from homesense.domain.clock import Period
from homesense.domain.commands import Address
from homesense.voice.locator import Presence
from homesense.voice.questioner import Reply
from tests.app.callers import ADMIN, ANA, NOBODY, login

ELENI, VIEWER = login("Eleni"), login("Vera")
EIGHT = {"kind": "daily", "time": "08:00"}


def reminding_of(engine):
    return next(part for each in engine.features if isinstance(part := getattr(each.running, "__self__", 0), Reminding))


def carer(name, role):
    hashed = hashlib.sha256(login(name)["X-HomeSense-Login"].encode()).hexdigest()
    return {"id": hashed, "name": name, "person": f"person.{name.lower()}", "role": role}


class Household:
    """Ana is cared for by Eleni, and Vera may look. Ben lives there too. It is Monday at 18:00 UTC."""

    def __init__(self, home):
        self.home, self.ana, self.lived = home, home.ids["Ana"], 0.0
        self.said, self.shown, self.errands, self.answers = [], [], [], []
        self.states, self.agenda, self.speaker_works = {}, False, True
        self.path = f"residents/{self.ana}/reminders"

    def furnish(self):
        home = self.home
        for name, key in home.ids.items():
            home.record.run("UPDATE residents SET person = ? WHERE id = ?", f"person.{name.lower()}", key)
        home.ask(ANA, "PATCH", "residents/me", {"consents": {"care": True}})
        home.ask(ANA, "PATCH", "residents/me/care", {"carers": [carer("Eleni", "carer"), carer("Vera", "viewer")]})
        self.choose(cloud_speech=True)
        self.restart()

    def restart(self, **off):
        self.home.restart(lambda: self.home.wait(**off))
        self.lived += timedelta(**off).total_seconds()
        self.reminding = reminding_of(self.home.engine)
        self.around = around = self.reminding.around
        around.questioner.ask, around.mouthpiece.reply = self._ask, self._reply
        around.mouthpiece.sentinels = lambda: self.home.sentinels
        around.link.connect(self._errand)

    def choose(self, **choices):
        self.home.ask(ANA, "PATCH", "residents/me/voice", choices)

    def zone(self, name):
        self.home.ask(ADMIN, "PATCH", "settings", {"time_zone": name})

    def add(self, text="take my tablets", when=EIGHT, caller=ANA, **more):
        return self.home.ask(caller, "POST", self.path, {"text": text, "when": when, **more})

    def listed(self, caller=ANA):
        return self.home.ask(caller, "GET", self.path)["reminders"]

    def tick(self, reminder, caller=ANA, done=True):
        return self.home.ask(caller, "POST", f"{self.path}/{reminder['id']}/tick", {"done": done})

    def sense(self, entity, state, changed=True, room=None):
        body = {"entity_id": entity, "state": state, "changed": changed, "room": room}
        self.home.ask(NOBODY, "POST", "reminders/sensed", body)
        self.step()

    def people(self, **home):
        self.around.locator.sense(Presence(home={f"person.{name}": each for name, each in home.items()}))
        self.step()

    def place(self, room, name="Ana"):
        now = Period(self.home.now, self.home.now)
        self.around.locator.hear(self.home.ids[name], {room: 30.0}, now, sure=True)

    def step(self):
        async def step():
            await self.reminding.mirror.tell()
            self.reminding.look()
            for each in self.reminding.prompter.waiting():
                await self.reminding.prompter.attend(each)

        asyncio.run(step())

    def live(self, room=None, every=5, **time):
        """Time passes, some minutes at a go, with Ana heard in a room or nowhere."""
        for _ in range(timedelta(**time) // timedelta(minutes=every)):
            self.skip(minutes=every)
            if room:
                self.place(room)
            self.step()

    def skip(self, **time):
        self.home.wait(**time)
        self.lived += timedelta(**time).total_seconds()

    def at_eight(self, room="kitchen"):
        self.skip(seconds=(self.home.now.replace(hour=8, minute=0, second=0) - self.home.now).total_seconds() % 86_400)
        if room:
            self.place(room)
        self.step()

    def address(self, text, voice="Ana", room="kitchen"):
        """A voice such as "Ana?" is only likely hers."""
        speech = Clip("c", self.home.sentinels[room], room, self.home.now - timedelta(seconds=1), np.zeros(16_000))
        likely = self.home.ids.get(voice.rstrip("?"))
        return Address(text, "en" if text.isascii() else "el", None if "?" in voice else likely, speech, likely)

    def tell(self, text, *answers, voice="Ana"):
        """All that Kokora says back, or None if it is not about reminders."""
        self.answers, before = list(answers), len(self.said)
        if (request := understand(self.around, address := self.address(text, voice))) is None:
            return None
        asyncio.run(Talk(self.around, request, address).run())
        return " ".join(text for _, text in self.said[before:])

    @property
    def pushed(self):
        return [each["text"] for each in self.errands if each["type"] == "push"]

    @property
    def news(self):
        return [each for each in self.errands if each["type"] == "reminders"][-1]

    def _speak(self, room, text, personal_to):
        aloud = self.speaker_works and (personal_to is None or self.around.directory.reach(personal_to).cloud_speech)
        (self.said if aloud else self.shown).append((room, text))
        return aloud

    async def _ask(self, room, text, *, language, seconds, personal_to=None):
        if not (asked := self._speak(room, text, personal_to)) or not seconds or not self.answers:
            return Reply(asked)
        answer = self.answers.pop(0)
        return Reply(True, answer and self.address(*([answer, "Ana"] if isinstance(answer, str) else answer), room))

    async def _reply(self, address, text, *, personal):
        return self._speak(address.speech.room, text, address.speaker if personal else None)

    async def _errand(self, request):
        self.errands.append(request)
        answers = {"reminders": {"states": self.states}, "agenda": self.agenda, "push": True}
        self.around.link.answer(request["id"], answers[request["type"]])
