import pytest

from tests.addon.supervisor import AddOn, Supervisor, guarded_mosquitto
from tests.models.conftest import hub  # noqa: F401 - a fixture


@pytest.fixture
def supervisor():
    with Supervisor() as supervisor:
        yield supervisor


@pytest.fixture
def mosquitto(tmp_path):
    with guarded_mosquitto(tmp_path) as mosquitto:
        yield mosquitto


@pytest.fixture
def add_on(tmp_path, supervisor, hub):  # noqa: F811
    """Not yet started. Its model hub is on loopback, and refuses whatever it was not given."""
    add_on = AddOn(tmp_path, supervisor, HF_ENDPOINT=hub.environment["HF_ENDPOINT"])
    yield add_on
    add_on.kill()
