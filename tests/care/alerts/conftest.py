import pytest

from tests.care.alerts.circle import Stepped
from tests.voice.conftest import family, loaded  # noqa: F401 - fixtures


@pytest.fixture
def care(home):
    return Stepped(home)
