"""Perceiving, acting and putting back."""

from dataclasses import replace

import pytest

from homesense.ambience.adviser import Adviser
from homesense.ambience.answering import objects
from homesense.domain.ambience import Doing, Nudge
from homesense.domain.clock import Period
from homesense.domain.errors import StoreError
from homesense.domain.reading import Dimension, Reading
from homesense.domain.settings import OllamaChoice
from homesense.hearing.kokora import commands_in
from homesense.privacy import ollama
from homesense.sentinels.messages import Button
from tests.ambience.household import RADIO, nudging
from tests.app.callers import ANA, BEN, NOBODY
from tests.app.home import FORGET, full_disk
from tests.llm.fake import FakeOllama, reply


def test_the_real_mind_brightens_a_dark_room_and_learns_from_a_thumb(household):
    household.assistant.sensors["lux"] = 20
    for _ in range(5):
        household.round()
    assert [(each["dial"], each["value"]) for each in household.assistant.commands] == [("brightness", 75)]
    assert household.latest()["trace"]["context"] == "dark"

    def leaning():
        found = household.mine()["preferences"]
        return next((each["leaning"] for each in found if (each["context"], each["nudge"]) == ("dark", "bright")), -1)

    before = leaning()
    household.answer("up")
    assert (after := leaning()) > before
    household.restart()
    assert leaning() == after


def test_a_round_comes_every_five_minutes_and_only_for_a_room_that_is_on_and_occupied(household):
    assert [len(household.step(minutes=1)) for _ in range(10)].count(1) == 2
    household.place(Ana="study")
    household.sense(occupied={"kitchen": True})
    assert not household.round()


@pytest.mark.parametrize("sign", ["resident", "voice", "count", "owner"])
def test_a_sign_of_anyone_who_has_not_agreed_stops_it(household, script, sign):
    household.agree("Ben", ambience=False)
    household.step(minutes=5 - household.now.minute % 5 - 1)
    match sign:
        case "resident":
            household.place(Ana="kitchen", Ben="kitchen")
        case "voice":
            household.locator.notice("kitchen", None, Period(household.now, household.now))
        case "count":
            household.sense(people={"kitchen": 2})
        case "owner":
            household.ask(BEN, "POST", "rooms/kitchen/claim", {"mine": True})
    assert not household.step(minutes=2)
    assert not household.assistant.commands
    assert household.seen()["now"]["held"] == "no_consent"
    assert household.seen(BEN)["now"] is None


def test_a_decision_is_dropped_if_someone_has_come_in_meanwhile(household, script):
    script.meanwhile = lambda: household.locator.notice("kitchen", None, Period(household.now, household.now))
    assert household.round()
    assert not household.assistant.commands


def test_quiet_hours_and_the_daily_limit_hold_across_a_restart(household, script):
    household.set_up(quiet_hours={"start": "18:00", "end": "19:00"}, daily_limit=2)
    assert not household.round()[0].available
    assert household.seen()["now"]["held"] == "quiet_hours"
    household.set_up(quiet_hours=None)
    for _ in range(3):
        household.round()
    assert len(household.assistant.commands) == 2
    household.restart()
    household.round()
    assert household.seen()["now"]["held"] == "daily_limit"
    household.step(days=1)
    assert len(household.assistant.commands) == 1


def test_nothing_is_done_that_cannot_be_counted_or_counted_that_was_not_done(household, script):
    with full_disk(), pytest.raises(StoreError):
        household.round()
    assert not household.assistant.commands
    household.assistant.obeys = False
    household.round()
    assert (household.seen()["nudges"], household.seen()["changes_today"]) == ([], 0)


@pytest.mark.parametrize("cause", ["hour", "left", "pause", "off", "suggest", "deaf", "consent", "restart", "forget"])
def test_a_nudge_is_put_back(household, script, cause):
    household.set_up(daily_limit=1)
    household.round()
    household.round()
    assert household.assistant.standing
    match cause:
        case "hour":
            household.wait(minutes=56)
        case "left":
            household.place(Ana="study")
        case "pause":
            household.ask(NOBODY, "POST", "pause", {})
        case "off" | "suggest":
            household.mode(cause, NOBODY)
        case "deaf":
            household.ask(NOBODY, "POST", "rooms/kitchen/mode", {"mode": "off"})
        case "consent":
            household.agree("Ana", ambience=False)
        case "restart":
            household.restart()
        case "forget":
            household.command("Ana", FORGET)
    household.step()
    assert not household.assistant.standing
    assert household.latest()["state"] == "ended"
    assert (household.latest()["trace"] is None) == (cause in {"consent", "forget"})


def test_no_room_is_nudged_while_someone_needs_help(household, script):
    household.round()
    assert household.assistant.standing
    household.engine.hub.speakers.room_of = lambda _: "kitchen"
    household.engine.hub.speakers.pressed.send(household.sentinels["kitchen"], Button.HELP)
    household.step()
    assert not household.assistant.standing
    assert not household.round()


def test_a_sound_is_the_households_own_and_ends_when_quiet_hours_begin(household, script):
    script.decision = nudging(Nudge.CALM)
    household.set_up(devices=[RADIO], quiet_hours={"start": "18:30", "end": "07:00"}, daily_limit=1)
    household.round()
    assert household.seen()["now"]["held"] == "no_device"
    household.set_up(media={"calm": {"media_content_id": "rain", "media_content_type": "music"}})
    household.round()
    assert [(each["media"], each["value"]) for each in household.assistant.commands] == [("rain", 20)]
    household.step(minutes=20)
    assert not household.assistant.standing


def test_noise_comes_from_the_sentinel_of_a_full_room_only(household):
    household.nudging._perceiving._level = lambda _: -42  # noqa: SLF001
    assert household.round()[0].noise.value == 48
    household.ask(NOBODY, "POST", "rooms/kitchen/mode", {"mode": "safety_only"})
    assert household.round()[0].noise is None


def test_a_paused_house_is_not_looked_at(household):
    household.ask(NOBODY, "POST", "pause", {})
    household.assistant.asked.clear()
    assert not household.round()
    assert not any(each["rooms"] or each["wearables"] for each in household.assistant.asked)


def test_a_suggestion_changes_nothing_until_it_is_taken(household, script):
    household.mode("suggest")
    household.round()
    assert (household.latest()["state"], household.assistant.commands) == ("suggested", [])
    assert household.seen(BEN)["nudges"] == []
    assert household.answer("take", BEN) == 404
    assert household.answer("take") == 200
    assert household.answer("take") == 409
    assert len(household.assistant.commands) == 1
    assert household.latest(BEN)["state"] == "active"
    assert script.feedback == [("taken", household.ids["Ana"])]


def test_a_suggestion_lapses_and_passes_the_bounds_again(household, script):
    household.mode("suggest")
    household.set_up(daily_limit=1)
    household.round()
    household.assistant.touched = 10
    status, answer = household.call(ANA, "POST", f"ambience/nudges/{household.latest()['id']}", {"answer": "take"})
    assert (status, answer["error"]["message"]) == (409, "set_by_hand")
    household.step(minutes=16)
    assert [each["state"] for each in household.seen()["nudges"]] == ["lapsed"]


def test_undoing_by_hand_is_feedback_and_a_change_by_hand_is_evidence(household, script):
    household.round()
    household.assistant.undone = list(household.assistant.standing)
    household.assistant.by_hand = [{"age": 3, "modality": "light", "nudge": "bright"}]
    (scene,) = household.round()
    assert script.feedback == [("undone", None)]
    assert [each.nudge for each in scene.by_hand] == [Nudge.BRIGHT]


def test_a_thumb_counts_once_even_days_late_and_only_from_those_who_were_there(household, script):
    household.round()
    nudge = household.latest()["id"]
    assert household.answer("down", BEN) == 404
    assert household.answer("undo", BEN) == 200
    assert (household.assistant.standing, script.feedback) == ([], [])
    household.mode("off")
    household.wait(days=3)
    household.restart()
    assert [household.answer("down", nudge=nudge) for _ in range(2)] == [200, 200]
    assert script.feedback == [("down", household.ids["Ana"])]


def test_the_latest_thumb_stands_however_often_someone_changes_their_mind(household, script):
    household.round()
    for thumb in ("up", "down", "up"):
        household.answer(thumb)
    assert [verdict for verdict, _ in script.feedback] == ["up", "down", "up"]
    assert household.latest()["answers"] == ["down", "up"]


@pytest.mark.parametrize(("voice", "teaches"), [("Ana", "Ana"), ("Guest", None)])
def test_not_that_undoes_and_teaches(household, script, voice, teaches):
    household.round()
    household.command(voice, "Kokora, not that.", "study", seconds=4.5)
    household.step()
    assert household.assistant.standing
    household.command(voice, "Kokora, not that.", seconds=4.5)
    household.step()
    assert not household.assistant.standing
    assert script.feedback == [("not_that", household.ids.get(teaches))]


@pytest.mark.parametrize(
    ("text", "language", "meant"),
    [
        ("No, not that, please.", "en", True),
        ("Όχι αυτό!", "el", True),
        ("βάλ' το όπως ήταν", "el", True),
        ("pas ça", "fr", True),
        ("not that I mind, but call Ben", "en", False),
        ("please", "en", False),
        ("όχι", "el", False),
    ],
)
def test_only_an_objection_is_taken_for_one(text, language, meant):
    assert objects(text, [language]) is meant
    assert not commands_in(f"Kokora, {text}", "Kokora", [language])


@pytest.mark.parametrize("case", ["agreed", "agreed later", "another listens", "safety only", "forgotten"])
def test_talk_is_evidence_only_among_those_who_had_agreed(household, puppets, case):
    puppets.read = lambda _: Reading("puppets", {Dimension.TENSION: 0.9, Dimension.JOY: None})
    household.place(Ana="kitchen", Ben="study" if case == "another listens" else "kitchen")
    household.agree("Ben", ambience=case != "agreed later")
    household.wait(seconds=5)
    household.chat("bins")
    household.settle()
    household.agree("Ben")
    if case == "safety only":
        household.ask(NOBODY, "POST", "rooms/kitchen/mode", {"mode": "safety_only"})
    elif case == "forgotten":
        household.command("Ana", FORGET)
    (scene,) = household.step(minutes=1, seconds=15)
    assert ((scene.talk.tension.value, scene.talk.joy) if scene.talk else None) == (
        (0.9, None) if case == "agreed" else None
    )
    # With no sentinel online, silence is not known to be quiet.
    assert scene.doing is (Doing.UNKNOWN if case in {"safety only", "forgotten"} else Doing.TALK)
    assert scene.noise is None


def test_what_home_assistant_garbles_is_not_acted_on(household, script):
    household.assistant.sensors["lux"] = float("nan")
    assert not household.round()


@pytest.mark.parametrize("case", ["agreed", "another address", "down"])
def test_ollama_proposes_only_with_agreement_and_is_never_needed(household, case):
    household.set_up(ollama=True)
    household.assistant.sensors["lux"] = 20
    with FakeOllama() as fake:
        proposal = reply({"plan": "comfort", "action": "intervene", "nudge": "bright"})
        fake.answer = lambda _: (500, {"error": "no"}, {}) if case == "down" else proposal
        choice = OllamaChoice(url=fake.url, model="m")
        household.host._adviser = Adviser(household.house, household.host.journal, choice)  # noqa: SLF001
        ollama.agree(
            household.record, household.ids["Ana"], fake.url + "0" * (case == "another address"), household.now
        )
        for _ in range(5):
            household.round()
    assert bool(fake.prompts) == (case != "another address")
    assert not any(household.ids["Ana"] in each or "Ana" in each for each in fake.prompts)
    assert household.latest()["trace"]["by_model"] == (case == "agreed")


def test_a_decision_with_no_nudge_changes_nothing(household, script):
    script.decision = replace(nudging(), nudge=None)
    assert household.round()
    assert not household.assistant.commands
