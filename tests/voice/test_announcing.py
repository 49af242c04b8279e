import json
import time
from datetime import timedelta

import pytest

from homesense.domain.audio import to_pcm
from homesense.sentinels.live import Colour, Lamps
from tests.app.callers import ANA, BEN, NOBODY
from tests.sentinels.house import hiss, until
from tests.voice.clients import wav
from tests.voice.family import ROOMS

TEA = "Tea is ready"
PLAYED, PRIVATE, PHONED = ("played", None), ("waiting", "private"), ("played", "phone")


def test_a_message_plays_and_shows_only_where_she_last_spoke(family):
    family.place("Ana", "kitchen")
    family.place("Ana", "study")
    assert family.announce("person.ana") == [PLAYED]
    assert family.everything_said() == {"study": [TEA]}
    assert (family.notices("study"), family.notices("kitchen")) == ([TEA], [])
    (ana,) = family.state["voice"]["residents"]
    assert (ana["name"], ana["room"], ana["confidence"], ana["age_minutes"]) == ("Ana", "study", 0.9, 0)
    assert family.announce(rooms=["hall", "attic"]) == [PLAYED, ("failed", "no_speaker")]
    assert not family.holding(TEA)
    until(lambda: Lamps(*[Colour.GREY] * 4) in family.shown["hall"])


def test_nothing_that_others_see_depends_on_an_unshared_room(family):
    family.tell_engine("outputs", outputs={"garage": "media_player.garage"})

    def seen():
        asked = len(family.assistant.told)
        results = family.announce("Ben"), family.announce("Ben", if_unknown="phone")
        kinds = [each["type"] for each in family.assistant.told[asked:]]
        return results, [each for each in kinds if each not in {"error", "reminders"}]

    unknown = seen()
    assert unknown == (([PRIVATE], [PHONED]), ["audio", "audio", "push"])
    family.tell_engine("presence", room={"person.ben": "garage"})
    assert seen() == unknown
    family.place("Ben", "study")
    assert seen() == unknown
    until(lambda: not family.waiting())
    assert set(family.everything_said()) == {"study"}
    assert family.assistant.asked("play") == []
    assert "Ben" not in json.dumps(family.state)
    assert family.ids["Ben"] not in json.dumps(family.state)


def test_a_waiting_message_survives_a_restart_and_plays_once(family):
    assert family.announce("Ana") == [("waiting", "not_heard")]
    assert {path.split("/")[0] for path in family.holding(TEA)} == {"private"}
    assert not family.holding(to_pcm(family.puppets.speak("Speech", TEA, 0.4))[2000:2064])
    family.stop()
    family.start()
    family.place("Ana", "hall")
    until(lambda: not family.waiting())
    family.stop()
    family.start()
    family.place("Ana", "kitchen")
    assert family.announce("Ana", text="Next") == [PLAYED]
    assert family.everything_said() == {"hall": [TEA], "kitchen": ["Next"]}


def test_each_fallback_for_an_unknown_room(family):
    family.place("Ana", "study")
    family.ahead += timedelta(minutes=20)
    assert family.state["voice"]["residents"][0]["room"] is None
    assert family.announce("Ana", text="Last", if_unknown="last_room") == [PLAYED]
    assert family.announce("Ana", text="Phone", if_unknown="phone") == [PHONED]
    assert [(each["person"], each["text"]) for each in family.assistant.asked("push")] == [("person.ana", "Phone")]
    family.ask(NOBODY, "POST", "rooms/bedroom/mode", {"mode": "off"})
    assert family.announce("Ana", text="All", if_unknown="everywhere") == [PLAYED]
    assert family.everything_said() == {"study": ["Last", "All"], "kitchen": ["All"], "hall": ["All"]}
    family.tell_engine("presence", home={"person.ana": False})
    assert family.announce("Ana", if_unknown="everywhere", expires_minutes=1) == [("waiting", "not_heard")]
    family.ahead += timedelta(minutes=2)
    until(lambda: not family.waiting())


def test_a_room_without_a_sentinel_uses_its_media_player(family):
    family.tell_engine("outputs", outputs={"garage": "media_player.garage", "study": "media_player.study"})
    family.tell_engine("presence", room={"person.ana": "garage"})
    assert family.announce("Ana", text=None, media="media-source://bell") == [PLAYED]
    (request,) = family.assistant.asked("play")
    assert (request["entity_id"], request["media"]) == ("media_player.garage", "media-source://bell")
    assert family.everything_said() == {}


def test_quiet_hours_hold_back_all_but_the_urgent(family):
    now = family.engine.house.clock()
    hours = {"start": f"{now - timedelta(hours=1):%H:%M}", "end": f"{now + timedelta(hours=1):%H:%M}"}
    assert family.ask(BEN, "PATCH", "voice/settings", {"quiet_hours": hours})["voice"]["quiet_hours"] == hours
    family.place("Ana", "study")
    assert family.announce("Ana", text="Low", priority="low") == [("failed", "quiet_hours")]
    assert family.announce("Ana", text="Normal", expires_minutes=300) == [("waiting", "quiet_hours")]
    assert family.announce("Ana", text="Urgent", priority="urgent") == [PLAYED]
    family.ahead += timedelta(hours=2)
    family.place("Ana", "study")
    until(lambda: not family.waiting())
    assert family.said("study") == ["Urgent", "Normal"]


def test_an_urgent_message_cuts_a_long_one_short(family):
    family.assistant.speak = lambda text: wav(family.puppets.speak("Speech", text, 0.4 if text == "Fire" else 60))
    family.place("Ben", "study")
    family.announce("Ben")
    until(lambda: family.said("study"))
    assert family.announce(rooms=["study"], text="Fire", priority="urgent") == [PLAYED]
    assert family.said("study")[:2] == [TEA, "Fire"]


def test_only_when_alone_and_when_next_heard(family):
    family.speak("Guest", "study")
    family.place("Ana", "study")
    assert family.announce("Ana", text="Secret", only_when_alone=True) == [PRIVATE]
    assert family.announce("Ana", text="Later", when_next_heard=True) == [("waiting", "not_heard")]
    assert family.everything_said() == {}
    family.place("Ana", "hall")
    until(lambda: not family.waiting())
    assert family.everything_said() == {"hall": ["Secret", "Later"]}


def test_refusals_say_why_and_leaving_erases_what_waits(family):
    family.announce("Ben")
    family.ask(BEN, "DELETE", "residents/me")
    assert not family.holding(TEA)
    family.agree("Ana", intercom=False)
    assert family.announce("Ana", "Ben", "person.nobody") == [("failed", "no_consent")] * 3
    family.assistant.speak = lambda _: b"<html>not audio</html>"
    assert family.announce(rooms=["hall"]) == [("failed", "no_audio")]


def test_nobody_is_listened_for_without_the_consent(family):
    for name in ("Ana", "Ben"):
        family.agree(name, intercom=False, share_room=False)
    family.speak("Ana", "study", "Kokora, tell Ben that tea is ready.")
    assert family.devices["study"].flush(30)
    time.sleep(0.3)
    assert (family.engine.pipeline.recent.clips(), family.state["voice"]["residents"]) == ([], [])


@pytest.mark.parametrize(
    "body",
    [
        {"text": "Tea"},
        {"rooms": ["hall"]},
        {"rooms": ["hall"], "text": "Tea", "media": "bell"},
        {"rooms": ["hall"], "text": "x" * 1001},
        {"rooms": ["hall"], "text": "\ud800"},
        {"rooms": ["hall"], "text": "Tea", "only_when_alone": True},
        {"residents": ["a"], "text": "Tea", "only_when_alone": True, "if_unknown": "everywhere"},
        {"residents": ["a"], "media": "bell", "if_unknown": "phone"},
        {"residents": ["a"], "text": "Tea", "expires_minutes": 1441},
    ],
)
def test_a_bad_announcement_is_refused(home, body):
    assert home.status(ANA, "POST", "announce", body) == 400


def test_a_guardian_opens_nothing_until_the_ward_agrees_aloud(home):
    kit = f"residents/{home.add_ward('Kit', BEN)}/voice"
    asked = {"drop_in": [home.ids["Ben"]], "safety_rooms": True}
    answer = home.ask(BEN, "PATCH", kit, asked)
    assert (answer["drop_in"], answer["safety_rooms"], answer["waiting"]) == ([], False, asked)
    home.command("Ben", "Kokora, I agree.")
    assert home.ask(BEN, "GET", kit)["drop_in"] == []
    home.command("Kit", "Kokora, I agree.")
    assert home.ask(BEN, "GET", kit).items() >= asked.items()
    assert home.status(BEN, "PATCH", kit, {"drop_in": ["nobody"]}) == 400
    home.ask(BEN, "DELETE", "residents/me")
    assert home.ask(ANA, "GET", kit)["drop_in"] == []


def test_playing_counts_as_unheard_in_every_room_and_silence_is_not_played(family):
    assert family.announce(rooms=["study"]) == [("played", None)]
    lost = until(family.unheard)
    assert min(lost[room] for room in ROOMS) >= 0.4
    family.assistant.speak = lambda _: wav(hiss(60) / 100)
    assert family.announce(rooms=["study"]) == [("failed", "no_audio")]
