import numpy as np
import pytest

from homesense.domain.activity import Event, EventKind
from homesense.store import events, residents
from tests.app.callers import login

ANA = login("Ana")


@pytest.fixture
def presenter(puppets, monkeypatch):
    """A voice that is like enough to Ana's to be taken for hers."""
    vector, mix = puppets.vector, 0.7
    alike = mix * vector("Ana") + np.sqrt(1 - mix**2) * vector("Presenter")
    monkeypatch.setattr(
        puppets,
        "vector",
        lambda voice: alike / np.linalg.norm(alike) if voice == "Presenter" else vector(voice),
    )


def teach(home, voice):
    home.ask(ANA, "POST", "ignored-voices", {"name": "The news", "room": "kitchen"})
    for number in range(5):
        home.say(voice, f"And now for item number {number} tonight.")
    home.settle()
    return home.ask(ANA, "GET", "ignored-voices")


def mistaken(home, topic):
    before = home.count("exchanges")
    home.chat(topic, people=("Presenter", "Ben"))
    home.settle()
    return home.count("exchanges") > before


@pytest.mark.usefixtures("presenter")
def test_a_presenter_who_is_mistaken_for_a_resident_can_be_ignored(home):
    assert mistaken(home, "shed")
    [voice] = teach(home, "Presenter")["voices"]
    assert not mistaken(home, "gate")
    assert home.ask(ANA, "DELETE", f"ignored-voices/{voice['id']}")["voices"] == []
    assert mistaken(home, "roof")


def test_a_residents_voice_cannot_be_ignored_by_someone_else(home):
    assert teach(home, "Ben") == {"voices": [], "learning": {"name": "The news", "state": "refused"}}


@pytest.mark.usefixtures("presenter")
def test_a_media_player_that_is_playing_keeps_a_presenter_from_being_named(home):
    before = [each.vectors.tobytes() for each in residents.voiceprints(home.record)]
    start = home.now
    home.chat("shed", people=("Presenter", "Ben"))
    events.add(home.record, Event(start, start, "kitchen", EventKind.MEDIA))
    home.settle()
    assert home.count("exchanges") == 0
    assert [each.vectors.tobytes() for each in residents.voiceprints(home.record)] == before
