from datetime import UTC, datetime

import pytest

from homesense.domain.audio import Sound
from homesense.domain.care import Cause, Sign
from homesense.domain.observation import Observation, Outcome
from tests.app.callers import ADMIN, ANA, NOBODY
from tests.app.home import full_disk
from tests.care.alerts.circle import PLAIN, Circle

QUESTION = "Have you already had your tablets? I am asking about today at 8 in the morning."
NAMED = f"Ana, h{QUESTION[1:]}"
SUMMONS = "Ana, I have a reminder for you. Shall I say it?"
LOCKED = {"entity_id": "lock.front", "state": "locked", "name": "Front door"}
DOOR = "binary_sensor.front"


def done(house):
    return house.listed()[0]["record"][0]["done"]


def questions(house):
    return [text for _, text in house.said if "tablets" in text]


def test_it_is_asked_where_she_is_three_times_and_playing_completes_nothing(house):
    house.add()
    house.at_eight("study")
    house.live("kitchen", hours=3)

    again = ("kitchen", f"I am asking once more. {NAMED}")
    assert house.said == [("study", NAMED), again, again]
    assert house.pushed == ["You have a reminder in HomeSense."]
    (reminder,) = house.listed()
    assert (reminder["status"], reminder["record"][0]["asked"], done(house)) == ("missed", 3, None)


@pytest.mark.parametrize(
    ("answers", "sure"),
    [
        (["Yes, I have."], True),
        ([("Yes.", "Ana?")], False),
        ([("Yes.", "Nobody"), "Yes, I have taken them."], True),
        ([("Yes.", "Nobody"), ("Yes, I have.", "Nobody")], None),
        ([("Yes.", "Ben")], None),
        (["No, not yet."], None),
        (["Yes, I will in a minute."], None),
        (["Okay."], None),
        (["Yes?"], None),
        (["Yes, help me!"], None),
        (["Yes, I forgot."], None),
        (["Yes, I have a headache."], None),
        (["Yes, I took my evening tablets."], None),
        (["Yes, where are they?", "No."], None),
        (["Yes, with my tea.", "Yes, I have."], True),
        (["I have taken my tablets."], True),
    ],
)
def test_only_her_own_yes_completes_it(house, answers, sure):
    house.add()
    house.answers = answers
    house.at_eight()
    house.live("kitchen", minutes=20)

    assert (done(house) and (done(house)["how"], done(house)["sure"])) == (None if sure is None else ("voice", sure))
    assert len(questions(house)) == (2 if sure is None else 1)


def test_nothing_is_asked_of_someone_who_has_just_called_for_help(house):
    house.add()
    house.skip(hours=13, minutes=55)
    alerting = Circle(house.home).alerting
    alerting.take(Sign(Cause.BUTTON, PLAIN, "kitchen", "sentinel", house.home.now, house.home.now))
    house.live("kitchen", minutes=25)
    assert house.said == []
    house.live("kitchen", minutes=10)
    assert questions(house) == [NAMED]


def test_asking_for_advice_instead_is_referred_on(house):
    house.add()
    house.answers = ["Should I take another?"]
    house.at_eight()
    assert house.said[-1][1] == "I cannot advise you about medicine. Please ask a carer or a pharmacist."


@pytest.mark.parametrize(("voice", "words"), [("Ana", [QUESTION]), ("Ana?", []), ("Ben", [])])
def test_in_company_the_words_wait_for_her_own_yes(house, voice, words):
    house.add()
    house.at_eight(None)
    house.place("kitchen")
    house.place("kitchen", "Ben")
    house.answers = [("Yes.", voice)]
    house.step()

    assert [text for _, text in house.said] == [SUMMONS, *words]
    assert done(house) is None


def test_she_is_looked_for_once_and_still_asked_when_she_turns_up(house):
    house.add()
    house.at_eight(None)
    house.live(minutes=60)
    assert house.said == [("kitchen", SUMMONS), ("study", SUMMONS)]  # The bedroom is safety only.
    assert len(house.pushed) == 1

    house.live("study", minutes=5)
    assert house.said[-1] == ("study", NAMED)


def test_the_search_ends_where_she_answers(house):
    house.add()
    house.answers = [None, "Go ahead.", "Yes."]
    house.at_eight(None)
    house.live(minutes=5)
    assert house.said[2] == ("study", QUESTION)
    assert done(house)["how"] == "voice"


def test_words_go_to_speech_and_phone_only_if_she_lets_them(house):
    house.choose(cloud_speech=False)
    house.add()
    house.at_eight()
    assert (house.said, house.shown) == ([("kitchen", "Ana, there is a reminder on your list.")], [("kitchen", NAMED)])

    house.choose(cloud_phone=True)
    house.people(ana=False)
    assert house.pushed == [QUESTION]


@pytest.mark.parametrize("hold", ["quiet", "pause", "call", "speaker"])
def test_it_waits_while_it_may_not_be_spoken(house, hold):
    house.add()
    house.skip(hours=13, minutes=55)
    if hold == "quiet":
        house.choose(quiet_hours={"start": "22:00", "end": "08:20"})
    if hold == "pause":
        house.home.ask(NOBODY, "POST", "pause", {"minutes": 25})
    intercom = house.around.in_call.__closure__[0].cell_contents.intercom
    intercom.call, house.speaker_works = hold == "call" or None, hold != "speaker"
    intercom.nudge = lambda: None
    for _ in range(4):
        house.skip(minutes=5)
        house.step()
    assert (house.said, len(house.pushed), house.listed()[0]["record"][0]["asked"]) == ([], 1, 0)

    intercom.call, house.speaker_works = None, True
    house.live("kitchen", minutes=5)
    assert house.said == [("kitchen", NAMED)]


def test_without_consent_nothing_is_said_or_sent(house):
    house.add()
    house.home.ask(ANA, "PATCH", "residents/me", {"consents": {"care": False, "share_room": True}})
    house.at_eight()
    house.live("kitchen", minutes=20)
    assert (house.said, house.pushed, house.listed()[0]["status"]) == ([], [], "due")


def test_many_at_once_are_spread_out(house):
    for number in range(12):
        house.add(f"do thing {number}")
    house.at_eight()
    house.step()
    assert len(house.said) == 1
    house.live("kitchen", every=1, minutes=59)
    assert len({text for _, text in house.said}) == len(house.said) == 8
    assert len(house.pushed) == 1


@pytest.mark.parametrize(
    ("start", "due"),
    [
        (datetime(2026, 10, 24, 23, tzinfo=UTC), "2026-10-25T02:30:00.000+02:00"),
        (datetime(2026, 3, 28, 23, tzinfo=UTC), "2026-03-29T03:30:00.000+02:00"),
    ],
)
def test_half_past_two_comes_once_when_the_clocks_change(house, start, due):
    house.zone("Europe/Berlin")
    house.home.now = start
    house.add(when={"kind": "daily", "time": "02:30"})
    house.answers = ["Yes."] * 3
    house.live("kitchen", every=10, hours=5)
    assert len(questions(house)) == 1
    assert [each["due"] for each in house.listed()[0]["record"]] == [due]


def test_a_restart_repeats_nothing(house):
    house.add()
    house.at_eight()
    house.restart(minutes=1)
    house.live("kitchen", minutes=10)
    assert len(questions(house)) == 1


@pytest.mark.parametrize("days", [1, -1])
@pytest.mark.parametrize("corrected", [True, False])
def test_a_clock_that_jumps_a_day_repeats_nothing_and_loses_no_morning(house, days, corrected):
    house.add()
    house.skip(days=2)
    house.answers = ["Yes."] * 5
    house.at_eight()
    house.home.wait(days=days)
    house.live("kitchen", minutes=20)
    if days < 0:
        assert "The clock has been wrong" in house.tell("Did I take my tablets?", *house.answers)
    house.home.wait(days=-days * corrected)
    house.live("kitchen", every=20, hours=23)
    assert len(questions(house)) == 1
    house.live("kitchen", every=20, hours=3)
    assert len(questions(house)) == 2


def test_a_dose_asked_under_tomorrows_date_is_not_asked_again_today_but_is_tomorrow(house):
    house.add()
    house.answers = ["Yes."] * 5
    house.home.wait(days=1)
    house.at_eight()
    house.home.wait(days=-1)
    house.restart(minutes=1)
    house.live("kitchen", every=20, hours=23)
    assert len(questions(house)) == 1
    house.live("kitchen", every=20, hours=3)
    assert len(questions(house)) == 2


def test_a_long_outage_gives_no_avalanche(house):
    house.add()
    house.add("call Ben", {"kind": "once", "at": "2026-03-04T10:00"})
    house.restart(days=9, hours=18)
    house.live("kitchen", minutes=30)
    assert (house.said, house.pushed) == ([], [])
    assert [each["status"] for each in house.listed()] == ["missed", "missed"]


def test_on_a_full_disk_it_is_asked_once_and_a_lost_answer_is_owned_up_to(house):
    house.add()
    house.answers = ["Yes."]
    with full_disk():
        house.at_eight()
        house.live("kitchen", minutes=5)
    assert [text for _, text in house.said] == [NAMED, "I could not write that down."]
    house.step()
    house.restart()
    assert (house.listed()[0]["record"][0]["asked"], done(house)) == (1, None)


def test_a_room_reminder_waits_for_her_next_arrival(house):
    house.place("kitchen")
    house.tell("remind me to water the basil when I'm in the kitchen")
    house.said.clear()
    house.live("kitchen", minutes=15)
    house.live("study", minutes=5)
    assert house.said == []
    for room in ("kitchen", "study", "kitchen"):
        house.live(room, minutes=5)
    assert house.said == [("kitchen", "Ana, did you remember to water the basil?")]


@pytest.mark.parametrize(
    ("room", "ben_home", "score", "asked"),
    [
        ("kitchen", False, 0.9, True),
        ("kitchen", True, 0.9, False),
        ("bedroom", False, 0.9, False),
        ("kitchen", False, 0.01, False),
    ],
)
def test_cooking_counts_only_if_it_is_hers_and_in_a_full_room(house, room, ben_home, score, asked):
    house.add("open the window", {"kind": "activity", "activity": "cooking"})
    house.people(ana=True, ben=ben_home)
    now = house.home.now
    for _ in range(2):
        house.home.pipeline.observed.send(
            Observation("c", "s", room, now, now, Outcome.NO_SPEECH, (Sound("Frying (food)", score),))
        )
        house.step()
    assert house.said == [("kitchen", "Ana, did you remember to open the window?")] * asked


@pytest.fixture
def leaving(house):
    house.home.ask(ANA, "PATCH", "residents/me/reminder-sources", {"doors": [DOOR]})
    house.add("lock the door", {"kind": "leaving", "repeat": True}, done_when=LOCKED)
    house.states = {"lock.front": "locked"}
    house.people(ana=True, ben=False)
    return house


def test_leaving_is_asked_at_the_door_and_the_lock_completes_it(leaving):
    assert leaving.news["watch"] == [DOOR, "lock.front"]
    leaving.sense(DOOR, "on", room="study")
    assert leaving.said == [("study", "Ana, did you remember to lock the door?")]
    leaving.sense("lock.front", "locked", changed=False)
    assert done(leaving) is None

    leaving.sense("lock.front", "locked")
    leaving.people(ana=False, ben=False)
    assert (done(leaving)["how"], done(leaving)["by"], leaving.pushed) == ("entity", "Front door", [])


def test_leaving_unanswered_goes_to_her_phone_and_coming_home_is_not_leaving(leaving):
    leaving.people(ana=False, ben=False)
    leaving.skip(hours=1)
    leaving.sense(DOOR, "on", room="study")
    leaving.people(ana=True, ben=False)
    leaving.sense(DOOR, "on", room="study")
    assert (leaving.said, len(leaving.pushed)) == ([], 1)


def test_someone_else_at_the_door_hears_no_words(leaving):
    leaving.people(ana=True, ben=True)
    leaving.sense(DOOR, "on", room="study")
    assert leaving.said == [("study", SUMMONS)]


def test_a_door_that_is_locked_already_is_not_asked_about(house):
    house.states = {"lock.front": "locked"}
    house.add("lock the door", done_when=LOCKED)
    house.at_eight()
    assert (house.said, done(house)["how"]) == ([], "entity")


def test_a_pill_box_must_be_opened_near_the_time(house):
    house.states = {"binary_sensor.box": "on"}
    house.add(done_when={"entity_id": "binary_sensor.box", "state": "on", "name": "Pill box"})
    house.sense("binary_sensor.box", "on")
    house.at_eight()
    assert done(house) is None
    house.sense("binary_sensor.box", "on")
    assert "Pill box showed it today at 8 in the morning. That is all" in house.tell("Did I take my tablets?")


def test_a_room_that_is_off_is_not_spoken_in(house):
    house.add()
    house.home.ask(ADMIN, "POST", "rooms/kitchen/mode", {"mode": "off"})
    house.at_eight()
    house.live(minutes=5)
    assert {room for room, _ in house.said} == {"study"}
