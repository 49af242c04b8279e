"""A real engine whose rounds a test makes by hand. Only Home Assistant's end of the link is a stand-in."""

# ruff: noqa: SLF001 - it stands in for the timer, which the feature keeps to itself

import asyncio
from dataclasses import replace

from homesense.app.nudging import Nudging
from homesense.domain.ambience import Nudge
from homesense.domain.decisions import Action, Cue, Decision, Evidence, Plan, Policy, Trace
from homesense.voice.locator import Presence
from tests.app.callers import ANA, login
from tests.app.home import Home

LAMP, RADIO = "light.lamp", "media_player.radio"


def nudging(nudge=Nudge.DIM, cue=Cue.GLARE, whose=(), confidence=0.8):
    trace = Trace(Policy.DEFAULT, Plan.COMFORT, (Evidence(cue, tuple(whose)),), cue)
    return Decision(Action.INTERVENE, confidence, trace, nudge)


class Assistant:
    """A lamp and a radio in each room that asks, and some sensors."""

    def __init__(self, link):
        self._link = link
        self.asked, self.standing, self.undone, self.by_hand = [], [], [], []
        self.sensors, self.wearables = {"lux": 250, "temperature": 22}, {}
        self.obeys, self.touched = True, None

    @property
    def commands(self):
        return [command for each in self.asked if each["type"] == "ambience_act" for command in each["commands"]]

    async def take(self, request):
        self.asked.append(request)
        if request["type"] == "ambience_act":
            self.standing += [request["nudge_id"]] * self.obeys
        self._link.answer(request["id"], self._look(request) if request["type"] == "ambience_look" else self.obeys)

    def _look(self, request):
        self.standing = [each for each in self.standing if each in request["keep"] and each not in self.undone]
        dial = {"origin": None, "lowest": None, "highest": None, "notch": 0}
        dials = {"brightness": dial | {"value": 60}, "colour": dial | {"value": 3000}}
        lamp = {"entity": LAMP, "available": True, "on": True, "plays": False, "touched": self.touched, "dials": dials}
        radio = lamp | {"entity": RADIO, "on": False, "plays": True, "dials": {"volume": dial | {"value": 50}}}
        room = {"devices": [lamp, radio], "sensors": _measures(self.sensors), "by_hand": self.by_hand}
        worn = _measures({name: each for name, each in self.wearables.items() if name in request["wearables"]})
        undone, self.undone = self.undone, []
        rooms = dict.fromkeys(request["rooms"], room)
        self.by_hand = [] if rooms else self.by_hand
        return {"rooms": rooms, "wearables": worn, "standing": self.standing, "undone": undone}


def _measures(values):
    return {name: {"value": value, "age": 5} for name, value in values.items()}


class Household(Home):
    presence = Presence()

    async def _serve(self):
        self.loop = asyncio.get_running_loop()
        owners = [getattr(each.running, "__self__", None) for each in self.engine.features]
        self.nudging = next(each for each in owners if isinstance(each, Nudging))
        self.host, speaking = self.nudging.host, owners[0]
        self.locator, older = speaking.locator, getattr(self, "assistant", None)
        self.assistant = Assistant(speaking.link)
        self.assistant.standing = older.standing if older else []
        speaking.link.connect(self.assistant.take)
        self.locator.sense(self.presence)
        self.nudging._tasks._loop = self.loop
        await self.host.step()
        return await super()._serve()

    def furnish(self):
        super().furnish()
        for name in ("Ana", "Ben"):
            self.record.run("UPDATE residents SET person = ? WHERE id = ?", f"person.{name.lower()}", self.ids[name])
            self.agree(name)
        self.set_up(devices=[LAMP])
        self.mode("suggest")
        self.mode("act")
        self.place(Ana="kitchen")

    def run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self.loop).result()

    def agree(self, name, ambience=True, **others):
        self.ask(login(name), "PATCH", "residents/me", {"consents": {"ambience": ambience, **others}})

    def set_up(self, room="kitchen", **choices):
        return self.ask(ANA, "POST", "ambience/setup", {"room_id": room, **choices})

    def mode(self, mode, caller=ANA, room="kitchen"):
        self.ask(caller, "POST", f"ambience/rooms/{room}/mode", {"mode": mode})
        return self.state["ambience"]["rooms"][room]["mode"]

    def sense(self, **known):
        self.presence = replace(self.presence, **known)
        self.locator.sense(self.presence)
        self.wait(seconds=61)  # A room sensor must hold still.

    def place(self, **rooms):
        self.sense(room={f"person.{name.lower()}": room for name, room in rooms.items()})

    def step(self, **wait):
        """Gives the scenes of the round, if one was due."""

        async def step():
            await asyncio.sleep(0)
            await asyncio.gather(*self.nudging._tasks._tasks)
            for scene in (scenes := await self.host.step()):
                await self.host.settle(scene)
            return scenes

        self.wait(**wait)
        return self.run(step())

    def round(self):
        return self.step(minutes=5)

    def seen(self, caller=ANA, room="kitchen"):
        return next(each for each in self.ask(caller, "GET", "ambience")["rooms"] if each["id"] == room)

    def latest(self, caller=ANA):
        return self.seen(caller)["nudges"][0]

    def answer(self, answer, caller=ANA, nudge=None):
        status = self.status(caller, "POST", f"ambience/nudges/{nudge or self.latest()['id']}", {"answer": answer})
        self.step()
        return status

    def mine(self, caller=ANA):
        return self.ask(caller, "GET", "residents/me/ambience")

    def wear(self, caller, entity, device=None, subject="me"):
        claim = entity and {"entity_id": entity, "device": device or entity}
        return self.ask(caller, "PUT", f"residents/{subject}/ambience/wearable", {"heart_rate": claim})
