import pytest

from homesense.domain.status import Serving
from tests.mosquitto import Mosquitto
from tests.sentinels.house import House
from tests.voice.family import Family


@pytest.fixture
def loaded(puppets):
    """The engine's models."""
    return puppets.senses, {"words": Serving("puppets")}


@pytest.fixture
def family(tmp_path, puppets, loaded, monkeypatch):
    """A running engine. Ana, who shares her room, and Ben, who does not, both take calls."""
    monkeypatch.setattr("homesense.app.lanes.load_senses", lambda *_, **__: loaded)
    monkeypatch.setattr("homesense.voice.call.BETWEEN_RINGS_SECONDS", 2)
    with Mosquitto() as mosquitto, House(mosquitto) as house:
        family = Family(tmp_path, puppets, house)
        house.callback(family.stop)
        family.start()
        family.furnish()
        yield family
