import pytest

from tests.esphome.dashboard import Dashboard
from tests.esphome.host import build


@pytest.fixture(scope="session")
def dashboard(tmp_path_factory):
    return Dashboard(tmp_path_factory.mktemp("dashboard"))


@pytest.fixture(scope="session")
def program(tmp_path_factory):
    return build(tmp_path_factory.mktemp("program"))
