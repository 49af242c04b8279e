import hashlib
import time
from datetime import timedelta

import pytest

from homesense.domain.audio import from_pcm, to_pcm
from homesense.domain.voice import LoggedCall
from homesense.sentinels import topics
from homesense.sentinels.messages import Button
from homesense.store import reach
from tests.app.callers import ANA, NOBODY, login
from tests.app.home import STOP
from tests.sentinels.house import until
from tests.voice.clients import Browser
from tests.voice.family import ROOMS

NAME = "Ana is calling."
HUNG_UP = ("ended", "hung_up")


@pytest.fixture
def dropped_in(family):
    """Ana, at a browser, is through to Ben in the study."""
    family.choose("Ben", drop_in=[family.ids["Ana"]])
    family.place("Ben", "study")
    with Browser(family, family.ids["Ben"], ANA) as browser:
        until(lambda: browser.state == ("open",))
        yield browser


def test_a_drop_in_names_the_caller_goes_both_ways_and_is_logged_but_never_read(family, dropped_in):
    assert (family.in_call(), family.everything_said()) == ({"study"}, {"study": [NAME]})
    dropped_in.saying = to_pcm(family.puppets.speak("Ana", "Are you well?", 1.5))
    until(lambda: "Are you well?" in family.said("study") and not dropped_in.saying)
    time.sleep(0.6)
    family.stream("study", answer := family.puppets.speak("Ben", "Never better.", 1.5))
    until(lambda: family.puppets.embed(from_pcm(b"".join(dropped_in.audio))) @ family.puppets.vector("Ben") > 0.9)
    family.agree("Ben", share_room=True)
    assert family.announce(rooms=["hall"]) == [("waiting", "busy")]
    family.devices["hall"].hear(answer / 5)
    assert family.devices["hall"].flush(30)
    family.devices["study"].press(Button.CALL)
    until(lambda: dropped_in.state == HUNG_UP and not family.waiting())
    (call,) = family.calls("Ben")
    assert (call["name"], call["dropped_in"], call["browser"], call["ending"]) == ("Ana", True, True, "hung_up")
    assert family.calls("Ana") == []
    exported = family.ask(login("Ben"), "GET", "residents/me/export")
    assert (exported["calls"], exported["voice"]["drop_in"]) == ([call], [family.ids["Ana"]])
    assert min(family.unheard()[room] for room in ROOMS) > 3
    family.stop()
    family.start()
    family.settle()
    assert not {"Are you well?", "Never better."} & set(family.puppets.transcribed)


def test_anyone_else_rings_until_it_is_accepted(family):
    family.place("Ben", "study")
    with Browser(family, family.ids["Ben"], login("Nurse"), "?name=Nurse") as browser:
        until(lambda: family.said("study") == ["Nurse is calling."])
        family.devices["kitchen"].press(Button.CALL)
        with Browser(family, family.ids["Ana"], login("Nurse")) as second:
            until(lambda: second.state == ("refused", "busy"))
        assert (browser.state, family.in_call()) == (("ringing",), set())
        family.devices["study"].press(Button.CALL)
        until(lambda: browser.state == ("open",))
    until(lambda: not family.in_call())
    family.choose("Ben", drop_in=[hashlib.sha256(login("Nurse")["X-HomeSense-Login"].encode()).hexdigest()])
    until(lambda: not family.speaking.intercom.busy)
    with Browser(family, family.ids["Ben"], login("Nurse"), "?name=Nurse") as browser:
        until(lambda: browser.state == ("open",))
    assert [each["dropped_in"] for each in family.calls("Ben")] == [True, False]
    assert family.status(login("Nurse"), "GET", f"residents/{family.ids['Ben']}/call?name=Anna") == 400


def test_a_spoken_call_is_accepted_follows_both_and_ends_on_a_word(family):
    family.place("Ben", "study")
    family.speak("Ana", "kitchen", "Kokora, call Ben.")
    until(lambda: NAME in family.said("study"))
    time.sleep(0.5)
    family.speak("Ben", "study", "Kokora, answer.")
    until(lambda: family.in_call() == {"kitchen", "study"} and family.speaking.intercom.call.bridge)
    family.stream("kitchen", family.puppets.speak("Ana", "Come and eat.", 1.5))
    assert "Come and eat." in family.said("study")
    family.speak("Ben", "hall")
    until(lambda: family.in_call() == {"kitchen", "hall"})
    family.speak("Ana", "study")
    until(lambda: family.in_call() == {"study", "hall"})
    family.stream("hall", family.puppets.speak("Ben", "Kokora, hang up.", 1.5))
    until(lambda: not family.in_call())
    assert not family.paused


def test_stop_works_during_a_call_and_a_pause_refuses_the_next(family, dropped_in):
    family.stream("study", family.puppets.speak("Guest", STOP, 1.5))
    until(lambda: family.paused and dropped_in.state[0] == "ended" and not family.in_call())
    assert dropped_in.state == ("ended", "paused")
    with Browser(family, family.ids["Ben"], ANA) as browser:
        until(lambda: browser.state == ("refused", "paused"))


@pytest.mark.parametrize("allowed", [False, True])
def test_a_call_follows_into_a_safety_only_room_only_if_he_allowed_it(family, dropped_in, allowed):
    family.choose("Ben", safety_rooms=allowed)
    family.speak("Ben", "bedroom")
    until(lambda: family.in_call() == ({"bedroom"} if allowed else set()))
    until(lambda: dropped_in.state == (("open",) if allowed else HUNG_UP))
    family.choose("Ben", safety_rooms=False)
    until(lambda: dropped_in.state == HUNG_UP and not family.in_call())


def test_a_call_that_someone_else_answered_is_not_carried_to_him(family):
    with Browser(family, family.ids["Ben"], ANA) as browser:
        until(lambda: NAME in family.said("kitchen"))
        family.devices["kitchen"].press(Button.CALL)
        until(lambda: browser.state == ("open",))
        for room in ("study", "bedroom"):
            family.place("Ben", room)
            time.sleep(1)
            assert (browser.state, family.in_call()) == (("open",), {"kitchen"})
        family.stream("kitchen", family.puppets.speak("Ben", "Here I am.", 1.5))
        until(lambda: family.speaking.locator.place(family.ids["Ben"]))
        time.sleep(0.5)
        family.speak("Ben", "hall")
        until(lambda: family.in_call() == {"hall"})


def test_a_call_that_a_crash_left_open_counts_as_unheard(family):
    record, now = family.engine.house.store.record, family.engine.house.clock()
    began = now - timedelta(minutes=1)
    reach.put_call(record, LoggedCall("c", family.ids["Ben"], None, None, browser=True, start=began, opened=began))
    for _ in range(2):
        reach.close_calls(record, now, 600)
    assert family.unheard() == pytest.approx(dict.fromkeys(ROOMS, 60))


def test_a_call_never_follows_into_a_room_that_is_off(family, dropped_in):
    family.choose("Ben", safety_rooms=True)
    family.ask(NOBODY, "POST", "rooms/hall/mode", {"mode": "off"})
    family.ahead += timedelta(minutes=1)
    family.tell_engine("presence", room={"person.ben": "hall"})
    until(lambda: dropped_in.state == HUNG_UP and not family.in_call())


@pytest.mark.parametrize(
    ("limit", "reason"),
    [("SILENCE_SECONDS", "silence"), ("ONE_SIDED_SECONDS", "silence"), ("LONGEST_SECONDS", "time_limit")],
)
def test_a_call_ends_by_itself(family, dropped_in, monkeypatch, limit, reason):
    monkeypatch.setattr(f"homesense.voice.call.{limit}", 0.1)
    until(lambda: dropped_in.state == ("ended", reason) and not family.in_call())


@pytest.mark.parametrize("cause", ["consent", "list", "mode", "microphone", "urgent"])
def test_what_else_ends_a_call(family, dropped_in, cause):
    if cause == "consent":
        family.agree("Ben", intercom=False)
    elif cause == "list":
        family.choose("Ben", drop_in=[])
    elif cause == "mode":
        family.ask(NOBODY, "POST", "rooms/study/mode", {"mode": "safety_only"})
    elif cause == "microphone":
        dropped_in.microphone = False
    else:
        assert family.announce(rooms=["study"], priority="urgent") == [("played", None)]
    until(lambda: dropped_in.state[0] == "ended" and not family.in_call())


def test_when_the_network_drops_the_light_goes_out_and_nothing_on_the_broker_revives_it(family, dropped_in):
    study, neighbour = family.devices["study"], family.house.neighbour()
    dropped_in.saying = to_pcm(family.puppets.speak("Ana", "Are you well?", 1.5))
    until(lambda: not dropped_in.saying)
    overheard = neighbour.on(topics.down(study.id))
    family.house.mosquitto.stop()
    until(lambda: dropped_in.state == ("ended", "lost") and not family.in_call())
    family.house.mosquitto.start()
    neighbour = family.house.neighbour()
    family.frames["study"].clear()
    for packet in overheard:
        neighbour.say(topics.down(study.id), packet, retain=True)
    until(lambda: family.announce(rooms=["study"]) == [("played", None)])
    assert (family.in_call(), set(family.said("study"))) == (set(), {"Tea is ready"})


def test_an_unknown_room_and_a_private_one_look_alike_and_nobody_drops_in(family, monkeypatch):
    monkeypatch.setattr("homesense.voice.call.RING_SECONDS", 2.5)
    family.choose("Ben", drop_in=[family.ids["Ana"]])
    for _ in ("unknown", "bedroom"):
        with Browser(family, family.ids["Ben"], ANA) as browser:
            until(lambda: browser.state[:1] == ("ended",))
        assert browser.told == [{"type": "ringing"}, {"type": "ended", "reason": "no_answer"}]
        family.place("Ben", "bedroom")
    assert set(family.everything_said()) == {"kitchen", "study", "hall"}
    family.agree("Ben", intercom=False)
    with Browser(family, family.ids["Ben"], ANA) as browser:
        until(lambda: browser.state == ("refused", "no_consent"))
