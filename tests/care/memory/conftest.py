from datetime import timedelta

import pytest

from homesense.care.memory.requests import Said
from homesense.domain.clock import Period
from homesense.domain.settings import Config, OllamaChoice
from homesense.voice.locator import Presence
from tests.app.callers import ANA, login
from tests.app.home import Home
from tests.llm.fake import FakeOllama


class Aided(Home):
    """Ana is cared for and Ben is not."""

    def __enter__(self):
        super().__enter__()
        self.aid = next(each.state.__self__ for each in self.engine.features if "cameras" in each.state())
        self.care = self.aid._care  # noqa: SLF001
        return self

    def furnish(self):
        for room in ("Kitchen", "Study", "Bedroom"):
            self.sentinels[room.lower()] = self.add_sentinel(room)["id"]
        for name in ("Ana", "Ben"):
            body = {"name": name, "person": f"person.{name.lower()}"}
            self.ids[name] = self.ask(login(name), "POST", "residents", body)["id"]
            self.consent(login(name), True)
        self.agree_to_care(True)
        self.wait(minutes=1)

    def agree_to_care(self, agreed, caller=ANA):
        self.ask(caller, "PATCH", "residents/me", {"consents": {"care": agreed}})

    def tell(self, text, room="kitchen", language="en", name="Ana"):
        """Kokora's answer, or None if the memory aid leaves it to others."""
        self.wait(seconds=5)
        resident = self.care.voice.directory.residents[self.ids[name]]
        request = self.aid.requests.understand(Said(resident, text, language, room))
        return request and request().text

    def at_home(self, **people):
        self.care.voice.locator.sense(Presence({f"person.{name}": home for name, home in people.items()}))

    def forget_that(self, room):
        self.wait(seconds=5)
        self.house.erasure.forget_room(room, self.moment(), [])

    def moment(self, seconds=2):
        return Period(self.now - timedelta(seconds=seconds), self.now)


@pytest.fixture
def ollama():
    with FakeOllama() as fake:
        fake.shown["capabilities"] = ["completion", "vision"]
        yield fake


@pytest.fixture
def aided(tmp_path, puppets, ollama, monkeypatch):
    choice = OllamaChoice("seer", ollama.url)
    monkeypatch.setattr("tests.app.home.Config", lambda folder: Config(folder, ollama=choice))
    with Aided(tmp_path / "data", puppets) as home:
        home.furnish()
        yield home
