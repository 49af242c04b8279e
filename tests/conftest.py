"""The engine is imported inside the fixtures, so that tests which do not need it do not wait for it."""

import pytest


@pytest.fixture
def puppets(monkeypatch):
    from tests.app.puppets import Puppets  # noqa: PLC0415

    puppets = Puppets()
    monkeypatch.setattr("faster_whisper.vad.get_vad_model", lambda: puppets.speech_odds)
    return puppets


@pytest.fixture
def home(tmp_path, puppets):
    """A kitchen, a study and a bedroom, in which Ana and Ben are enrolled and have consented."""
    from tests.app.home import Home  # noqa: PLC0415

    with Home(tmp_path / "data", puppets) as home:
        home.furnish()
        yield home
