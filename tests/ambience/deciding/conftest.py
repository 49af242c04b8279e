import pytest

from tests.ambience.deciding.lodger import Lounge


@pytest.fixture
def lounge():
    return Lounge()
