from types import SimpleNamespace

import pytest

from homesense.ambience.deciding import Mind
from tests.ambience.household import Household, nudging


@pytest.fixture
def household(tmp_path, puppets):
    """Ana and Ben have agreed. The kitchen has a lamp and may act, and Ana is in it."""
    with Household(tmp_path / "data", puppets) as household:
        household.furnish()
        yield household


@pytest.fixture
def script(monkeypatch):
    """The mind always gives `decision`, and `feedback` is what it is told."""
    script = SimpleNamespace(decision=nudging(), feedback=[], meanwhile=lambda: None)

    def decide(*_):
        script.meanwhile()
        return script.decision

    monkeypatch.setattr(Mind, "decide", decide)
    monkeypatch.setattr(Mind, "feedback", lambda _, each: script.feedback.append((each.verdict, each.resident)))
    return script
