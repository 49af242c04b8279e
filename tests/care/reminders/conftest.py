from functools import partial

import pytest

from homesense.care.reminders.ledger import Ledger
from tests.care.reminders.household import Household


@pytest.fixture
def house(home, monkeypatch):
    house = Household(home)
    monkeypatch.setattr("homesense.app.reminding.Ledger", partial(Ledger, steady=lambda: house.lived))
    house.furnish()
    return house
