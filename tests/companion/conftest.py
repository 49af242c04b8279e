from functools import partial

import pytest

from homesense.domain.settings import Config, OllamaChoice
from homesense.domain.status import Serving
from tests.app.callers import ANA
from tests.companion.company import Company
from tests.llm.talker import TalkingOllama
from tests.mosquitto import Mosquitto
from tests.sentinels.house import House


@pytest.fixture
def ollama():
    with TalkingOllama() as ollama:
        yield ollama


@pytest.fixture
def choice(ollama):
    return OllamaChoice("small", ollama.url)


@pytest.fixture
def company(tmp_path, puppets, choice, monkeypatch):
    """A running engine. Ana is in care, with Cleo as her carer and Dora as a viewer, and has agreed to talk."""
    loaded = puppets.senses, {"words": Serving("puppets")}
    monkeypatch.setattr("homesense.app.lanes.load_senses", lambda *_, **__: loaded)
    monkeypatch.setattr("tests.app.test_sentinels.Config", partial(Config, ollama=choice))
    with Mosquitto() as mosquitto, House(mosquitto) as house:
        company = Company(tmp_path, puppets, house)
        house.callback(company.stop)
        company.start()
        company.furnish()
        company.at(ANA, "PATCH", "", {"ollama": choice and choice.url, "assist": True})
        yield company
