"""The running engine, with sentinels on a real broker. Home Assistant's end of the link is a stand-in."""

import asyncio
import tomllib
from datetime import timedelta
from pathlib import Path

import pytest

from homesense.care.alerts import wording
from homesense.domain.audio import to_pcm
from homesense.domain.care import Cause
from homesense.sentinels.messages import Button
from tests.app.callers import ANA, BEN, NOBODY
from tests.care.alerts.circle import CONCERN, DORA, DOUBTFUL, ELI, VIC, Circle, carer
from tests.sentinels.house import until
from tests.voice.clients import Browser, Socket

QUESTION, CALLED, NO = "Do you need help?", "Help has been called.", "No, I am fine."


class Visitor(Browser):
    def __init__(self, api, alert, caller, query=""):
        Socket.__init__(self, api, f"care/alerts/{alert}/call{query}", caller)
        self.saying, self.microphone = b"", True


@pytest.fixture
def care(family, monkeypatch):
    monkeypatch.setattr("homesense.care.alerts.checking.ANSWER_SECONDS", 120)
    monkeypatch.setattr("homesense.care.alerts.checking.LONGEST_SECONDS", 120)
    care = Circle(family)
    until(lambda: wording.wording("anyone", "en") in [each["text"] for each in family.assistant.asked("audio")])
    return care


def news(family):
    return list(dict.fromkeys((each["event"], each["person"]) for each in family.assistant.asked("emergency")))


def answer(family, room, voice, text):
    waits = family.engine.pipeline.answering.awaiting
    before = until(lambda: list(waits._waits))  # noqa: SLF001
    family.speak(voice, room, text)
    until(lambda: list(waits._waits) != before)  # noqa: SLF001


def test_the_button_alerts_in_a_pause_and_the_room_hears_who_is_coming(family, care):
    family.ask(NOBODY, "POST", "pause")
    family.devices["study"].press(Button.HELP)
    until(lambda: family.said("study") == [CALLED])
    (asked,) = family.assistant.asked("emergency")
    assert asked.keys() == {"id", "type", "alert", "number", "event", "room", "time", "person"}
    with Visitor(family, asked["alert"], DORA) as visitor:
        until(lambda: visitor.state == ("refused", "paused"))
    for turn in (2, 3):
        family.ahead += timedelta(minutes=1)
        until(lambda turn=turn: len(news(family)) == turn and care.alerting.emergencies.current.notice.taken)
    until(lambda: family.said("hall") == ["Someone needs help. Please go to this room: Study."])
    assert care.acknowledge(ELI, asked["alert"]) == 200
    until(lambda: family.said("study") == [CALLED, "Eli is coming."])
    people = ["person.dora", "person.eli", None, None]
    assert news(family) == list(zip(["raised", "escalated", "escalated", "acknowledged"], people, strict=True))


def test_it_waits_neither_for_the_record_nor_for_speech(family, care):
    family.assistant.speak = lambda _: None
    with family.engine.house.store.record.held():
        care.alerting.take(care.sign())
        until(lambda: news(family))
    until(lambda: family.notices("kitchen"))


def test_a_cry_and_a_spoken_pause_are_heard_while_a_long_erasure_has_the_record(family, care):
    with family.engine.house.store.record.transaction():
        family.speak("Ana", "kitchen", "Help, I've fallen and I can't get up!", 2)
        until(lambda: family.said("kitchen") == [QUESTION])
        answer(family, "kitchen", "Ana", "Yes, please.")
        until(lambda: news(family) == [("raised", "person.dora")])
        until(lambda: family.said("kitchen") == [QUESTION, CALLED])
        family.speak("Ben", "study", "Kokora, stop.")
        until(lambda: not any(each.listening for each in family.devices.values()))


def test_the_buttons_work_while_a_long_erasure_has_the_record(family, care):
    with family.engine.house.store.record.transaction():
        family.devices["study"].press(Button.PAUSE)
        until(lambda: not any(each.listening for each in family.devices.values()))
        family.devices["kitchen"].press(Button.HELP)
        until(lambda: news(family) == [("raised", "person.dora")])


def test_the_room_is_asked_while_the_record_is_busy(family, care):
    with family.engine.house.store.record.held():
        care.alerting.take(care.sign(DOUBTFUL))
        until(lambda: family.said("kitchen") == [QUESTION])


def test_without_home_assistant_the_room_is_told_the_truth_and_it_arrives_after_a_restart(family, care):
    until(lambda: len(list((family.folder / "private").rglob("sentences/*"))) >= len(wording.FIXED))
    family.assistant.__exit__()
    until(lambda: not family.speaking.link.connected)
    care.alerting.take(care.sign())
    until(lambda: family.said("hall") == ["Someone in the house needs help."])
    assert family.said("kitchen") == [wording.wording("unreached", "en")]
    family.stop()
    family.start()
    until(lambda: news(family) == [("raised", "person.dora")] and CALLED in family.said("kitchen"))


def test_late_news_that_one_emergency_is_over_waits_until_the_next_is(family, care):
    def press():
        family.devices["study"].press(Button.HELP)
        return until(lambda: [each["id"] for each in care.alerts() if each["state"] == "open"])[0]

    def told():
        return {(each["alert"], each["event"]) for each in family.assistant.asked("emergency")}

    family.assistant.__exit__()
    until(lambda: not family.speaking.link.connected)
    first = press()
    assert care.acknowledge(ANA, first) == 200
    second = press()
    family.stop()
    family.start()
    until(lambda: CALLED in family.said("study"))
    assert told() == {(second, "raised")}
    assert care.acknowledge(DORA, second) == 200
    until(lambda: told() == {(second, "raised"), (second, "acknowledged"), (first, "acknowledged")})


@pytest.mark.parametrize(
    ("sign", "answers", "outcome"),
    [
        ({}, [("Ana", NO)], "no"),
        ({}, [("Ana", "Yes, please.")], "yes"),
        ({}, [("Ana", "The kettle, maybe.")], "unclear"),
        ({}, [("Ben", NO), ("Ben", "No, thank you.")], "other_voice"),
        ({}, [("Ben", NO), ("Ana", NO)], "no"),
        ({"cause": Cause.SMOKE_ALARM}, [("Ben", NO)], "no"),
        ({"voice": None}, [("Ben", NO)], "no"),
        ({"cause": Cause.CRASH, "room": "bedroom"}, [("Ben", NO), ("Ben", "No, thank you.")], "other_voice"),
    ],
)
def test_only_a_clear_no_in_the_right_voice_stops_it(family, care, sign, answers, outcome):
    care.alerting.take(sent := care.sign(DOUBTFUL, **sign))
    for each in answers:
        answer(family, sent.room, *each)
    assert until(lambda: care.alerts()[-1]["answer"]) == outcome
    until(lambda: family.said(sent.room)[-1] == (wording.wording("declined", "en") if outcome == "no" else CALLED))
    assert (family.said(sent.room)[0], bool(news(family))) == (QUESTION, outcome != "no")


def test_after_a_crash_in_company_a_no_must_be_surely_hers(family, care):
    for name in ("Ana", "Ben"):
        family.place(name, "kitchen")
    care.alerting.take(care.sign(DOUBTFUL, cause=Cause.CRASH))
    answer(family, "kitchen", "Guest", NO)
    until(lambda: len(family.said("kitchen")) > 1)
    assert family.said("kitchen")[1] == wording.wording("own_words", "en")


@pytest.mark.parametrize(("room", "outcome"), [("kitchen", "silence"), ("attic", "unasked")])
def test_silence_or_a_room_that_cannot_be_asked_alerts(family, care, monkeypatch, room, outcome):
    monkeypatch.setattr("homesense.care.alerts.checking.ANSWER_SECONDS", 0.1)
    care.alerting.take(care.sign(DOUBTFUL, cause=Cause.CRASH, room=room))
    until(lambda: news(family))
    assert care.alerts()[0]["answer"] == outcome


def test_a_concern_goes_to_the_chosen_carer_and_says_nothing_aloud(family, care):
    care.choose("Ana", chosen=carer("Eli")["id"])
    care.alerting.take(care.sign(CONCERN))
    (asked,) = until(lambda: family.assistant.asked("care_notice"))
    assert (asked["people"], asked["room"], asked["time"]) == (["person.eli", "person.dora"], None, None)
    until(lambda: care.alerts()[0]["delivered"])
    assert (news(family), family.everything_said()) == ([], {})


def test_a_carer_drops_in_on_an_emergency_in_place_of_another_call(family, care):
    family.agree("Ana", intercom=False)
    care.alerting.take(care.sign(room="bedroom"))
    until(lambda: family.said("bedroom") == [CALLED])
    alert = care.alerts()[0]["id"]
    path = f"care/alerts/{alert}/call"
    assert [family.status(each, "GET", path) for each in (VIC, ANA, BEN, NOBODY)] == [403, 403, 404, 403]
    assert family.status(DORA, "GET", f"{path}?room=study") == 400
    family.place("Ben", "study")
    with Browser(family, family.ids["Ben"], VIC) as other:
        until(lambda: other.state == ("ringing",))
        with Visitor(family, alert, DORA) as dora:
            until(lambda: dora.state == ("open",))
            assert (other.state, family.in_call()) == (("ended", "interrupted"), {"bedroom"})
            with Visitor(family, alert, ELI) as eli:
                until(lambda: eli.state == ("refused", "busy"))
            dora.saying = to_pcm(family.puppets.speak("Dora", "Stay still.", 1.5))
            until(lambda: family.said("bedroom")[1:3] == ["Dora is calling.", "Stay still."])
            care.choose("Ana", carers=[carer("Eli")])
            until(lambda: dora.state == ("ended", "hung_up"))
    (call,) = family.calls("Ana")
    assert call in family.calls("Ben")  # He may have been in the room.
    assert (call["name"], call["dropped_in"], bool(call["opened"])) == ("Dora", True, True)
    assert [each["name"] for each in care.alerts(ANA)[0]["drop_ins"]] == ["Dora"]


def test_turning_the_room_off_ends_a_drop_in(family, care):
    care.alerting.take(care.sign())
    until(lambda: family.said("kitchen") == [CALLED])
    with Visitor(family, care.alerts()[0]["id"], DORA) as dora:
        until(lambda: dora.state == ("open",))
        family.ask(BEN, "POST", "rooms/kitchen/mode", {"mode": "off"})
        until(lambda: dora.state == ("ended", "hung_up"))


async def test_what_home_assistant_lacks_is_a_problem_that_names_nobody(home):
    courier, link = Circle(home).alerting.courier, home.engine.features[0].state.__self__.link

    async def problems(reply):
        async def send(request):
            asyncio.get_running_loop().call_soon(link.answer, request["id"], reply)

        link.connect(send)
        await courier.check()
        return [(each.kind, each.subject) for each in courier.problems()]

    assert await problems({"automation": False, "phones": False}) == [("care_no_automation", ""), ("care_no_phone", "")]
    assert await problems({"automation": True, "phones": True}) == []
    assert [await problems(False), await problems(False)] == [[], [("care_undelivered", "")]]


def test_every_language_has_every_phrase():
    books = [tomllib.loads(each.read_text()) for each in Path(wording.__file__).with_name("phrases").iterdir()]
    shapes = {tuple((key, "{name}" in text, "{room}" in text) for key, text in each.items()) for each in books}
    assert (len(books), len(shapes)) == (6, 1)
