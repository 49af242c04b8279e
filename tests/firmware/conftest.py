import pytest

from benchmarks.firmware_core import make
from tests.mosquitto import Mosquitto
from tests.sentinels.house import House


@pytest.fixture(scope="session")
def checked():
    """The programs that are built with the address and undefined-behaviour sanitizers."""
    return make("checked") / "checked"


@pytest.fixture
def house():
    with Mosquitto() as mosquitto, House(mosquitto) as house:
        yield house
