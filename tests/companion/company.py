"""The family, with Ana in care."""

import hashlib
import io

from PIL import Image

from tests.app.callers import ANA, login
from tests.sentinels.house import until
from tests.voice.clients import Socket
from tests.voice.family import Family

CLEO, DORA = login("Cleo"), login("Dora")


def carer(name, role):
    hashed = hashlib.sha256(login(name)["X-HomeSense-Login"].encode()).hexdigest()
    return {"id": hashed, "name": name, "person": f"person.{name.lower()}", "role": role}


def image(kind="PNG", size=(64, 48), **options):
    content = io.BytesIO()
    Image.new("RGB", size, "teal").save(content, kind, **options)
    return content.getvalue()


class Company(Family):
    def furnish(self):
        super().furnish()
        self.agree("Ana", care=True)
        self.choose("Ana", cloud_speech=True)
        self.ask(ANA, "PATCH", "residents/me/care", {"carers": [carer("Cleo", "carer"), carer("Dora", "viewer")]})

    @property
    def parts(self):
        held = (getattr(each.held, "__self__", None) for each in self.engine.features)
        return next(each for each in held if type(each).__name__ == "KeepingCompany")

    @property
    def care(self):
        return self.parts._care  # noqa: SLF001

    def path(self, rest, who="Ana"):
        return f"residents/{self.ids[who]}/companion{rest}"

    def at(self, caller, method, rest, body=None):
        return self.ask(caller, method, self.path(rest), body)

    def write(self, **changes):
        return self.at(CLEO, "PATCH", "/profile", {"revision": self.at(CLEO, "GET", "/profile")["revision"], **changes})

    def remember(self, text, importance=0.3):
        return self.care.memories.add(self.ids["Ana"], text, importance=importance, room=None)

    def memories(self):
        return [each.text for each in self.care.memories.of(self.ids["Ana"])]

    def kept(self):
        return [turn["text"] for talk in reversed(self.at(ANA, "GET", "/talks")["talks"]) for turn in talk["turns"]]

    def assist(self, caller=ANA):
        return Socket(self, "care/companion", caller)

    def type(self, text, caller=ANA, language="en", **more):
        """The answer to a message in Assist."""
        with self.assist(caller) as socket:
            socket.send({"text": text, "language": language, **more})
            until(lambda: socket.told and socket.told[-1]["type"] != "sentence")
        return " ".join(each.get("text") or each.get("message") for each in socket.told if each["type"] != "end")

    def tell(self, text):
        """A whole talk in Assist, and the noting that follows it."""
        self.type(text)
        self.type("Goodbye")
        until(lambda: not self.engine.house.store.notes.run("SELECT 1 FROM remarks WHERE to_note"))

    def listened_to(self):
        until(lambda: self.engine.pipeline.answering.awaiting)

    def begin(self, request="Kokora, let's talk.", room="kitchen"):
        self.speak("Ana", room, request)
        self.listened_to()

    def answer(self, text, voice="Ana", room="kitchen"):
        """What the companion says to a line."""
        before = len(self.said(room))
        self.speak(voice, room, text, 3)
        until(lambda: self.said(room)[before:])
        until(lambda: self.engine.pipeline.answering.awaiting or not self.talking)
        return self.said(room)[before:]

    @property
    def talking(self):
        return bool(self.parts.talks.under_way)
