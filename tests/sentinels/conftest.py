import pytest

from tests.mosquitto import Mosquitto
from tests.sentinels.house import House


@pytest.fixture
def house():
    with Mosquitto() as mosquitto, House(mosquitto) as house:
        yield house
