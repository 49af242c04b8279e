"""Who may set what, who sees what, and erasing."""

import json

import pytest

from homesense.ambience.deciding import Mind
from homesense.domain.decisions import Cue
from tests.ambience.household import LAMP, nudging
from tests.app.callers import ADMIN, ANA, BEN, NOBODY, automation, login

GUEST, ROBOT = login("Guest"), automation("film")
WATCH = "sensor.purple_watch"
REALLY_LEARN = Mind.feedback


def test_a_room_starts_off_and_then_only_suggests(household):
    assert household.seen(room="study")["mode"] == "off"
    assert household.mode("act", ROBOT, "study") == "off"
    assert household.mode("act", ADMIN, "study") == "suggest"
    assert household.mode("act", BEN, "study") == "act"


def test_anyone_lowers_a_mode_and_an_automation_goes_no_higher_than_a_person_chose(household):
    assert household.mode("suggest", GUEST) == "suggest"
    for caller in (GUEST, NOBODY):
        assert household.status(caller, "POST", "ambience/rooms/kitchen/mode", {"mode": "act"}) == 403
    assert [household.mode(each, ROBOT) for each in ("off", "act")] == ["off", "suggest"]


@pytest.mark.parametrize(
    ("method", "path", "body", "allowed"),
    [
        ("POST", "ambience/setup", {"room_id": "kitchen"}, [ANA, BEN, ADMIN]),
        ("GET", "residents/{}/ambience", None, [ANA]),
        ("DELETE", "residents/{}/ambience", None, [ANA]),
        ("PUT", "residents/{}/ambience/wearable", {}, [ANA]),
        ("POST", "residents/{}/ambience/preferences", {"context": "dark", "nudge": "dim", "leaning": 1}, [ANA]),
    ],
)
def test_who_may_call(household, method, path, body, allowed):
    for caller in (ANA, BEN, ADMIN, GUEST, ROBOT, NOBODY):
        status = household.status(caller, method, path.format(household.ids["Ana"]), body)
        assert status == (200 if caller in allowed else 403)


def test_bad_choices_are_refused_and_change_nothing(household):
    before = household.seen()
    for bad in (
        {"devices": ["lock.front_door"]},
        {"devices": [f"light.l{each}" for each in range(21)]},
        {"sensors": {"lux": "camera.hall"}},
        {"media": {"calm": {"title": "Rain"}}},
        {"quiet_hours": {"start": "25:00", "end": "07:00"}},
        {"daily_limit": 49},
        {"mode": "act"},
    ):
        assert household.status(ANA, "POST", "ambience/setup", {"room_id": "kitchen", **bad}) == 400
    assert household.status(ANA, "POST", "ambience/setup", {"room_id": "attic"}) == 404
    assert household.status(ANA, "POST", "ambience/setup", {"room_id": "study", "devices": [LAMP]}) == 409
    for bad in ({"context": "liked"}, {"nudge": "strobe"}, {"leaning": 2}, {"leaning": float("nan")}):
        body = {"context": "dark", "nudge": "dim", "leaning": 1} | bad
        assert household.status(ANA, "POST", "residents/me/ambience/preferences", body) == 400
    assert household.seen() == before


def test_choices_outlast_a_restart(household):
    rain = {"media_content_id": "rain", "media_content_type": "music", "title": "Rain"}
    household.set_up(media={"calm": rain, "upbeat": None}, sensors={"lux": "sensor.lux"}, quiet_hours=None)
    before = household.seen()
    household.restart()
    assert household.seen() == before
    assert before["media"] == {"calm": rain, "upbeat": None}


def test_the_household_sees_the_same_whatever_the_cause(household, script):
    ana, state = household.ids["Ana"], household.state["ambience"]
    household.wear(ANA, WATCH)
    for script.decision in (nudging(), nudging(cue=Cue.STRESS, whose=[ana], confidence=0.3)):
        household.round()
    for caller in (BEN, ADMIN, NOBODY):
        room = household.seen(caller)
        personal, everyday = ({**each, "id": None, "at": None} for each in room["nudges"])
        assert personal == everyday
        assert (personal["trace"], personal["answers"], room["now"]) == (None, None, None)
    assert household.state["ambience"] == state
    assert "stress" not in json.dumps(household.assistant.asked)
    assert household.latest()["trace"]["evidence"] == [{"cue": "stress", "personal": True}]


def test_a_housemate_in_the_room_cannot_tell_when_a_wearable_counted(household, script):
    household.place(Ana="kitchen", Ben="kitchen")
    household.wear(ANA, WATCH)
    views = []
    for script.decision in (nudging(), nudging(cue=Cue.STRESS, whose=[household.ids["Ana"]], confidence=0.3)):
        household.round()
        views.append(household.seen(BEN)["now"] | {"at": None})
    personal, everyday = (each["trace"] for each in household.seen(BEN)["nudges"])
    assert personal == everyday
    assert views[0] == views[1]
    assert "stress" not in json.dumps(household.ask(BEN, "GET", "residents/me/export")["ambience"]["nudges"])
    assert household.latest()["trace"]["complete"]


@pytest.mark.parametrize("cue", [Cue.GLARE, Cue.STRESS])
def test_nor_can_they_tell_from_what_their_thumb_taught(household, script, monkeypatch, cue):
    monkeypatch.setattr(Mind, "feedback", REALLY_LEARN)
    household.place(Ana="kitchen", Ben="kitchen")
    household.wear(ANA, WATCH)
    household.ask(BEN, "POST", "residents/me/ambience/preferences", {"context": "hot", "nudge": "cool", "leaning": 1})

    def shown():
        return household.mine(BEN), household.ask(BEN, "GET", "residents/me/export")["ambience"]["memory"]

    before = shown()
    script.decision = nudging(cue=cue, whose=[household.ids["Ana"]] if cue is Cue.STRESS else [])
    household.round()
    assert household.answer("down", BEN) == 200
    assert shown() == before
    household.wait(days=2, minutes=1)
    assert (household.mine(BEN) != before[0]) == (cue is Cue.GLARE)


def test_those_who_talked_see_why(household, script):
    household.place(Ana="kitchen", Ben="kitchen")
    script.decision = nudging(cue=Cue.TENSION, whose=household.ids.values())
    household.round()
    assert [household.latest(each)["trace"]["context"] for each in (ANA, BEN)] == ["tension"] * 2
    assert "tension" not in json.dumps(household.ask(ADMIN, "GET", "ambience"))


def test_a_wearable_is_read_only_for_its_wearer_in_the_room_and_while_nobody_contests_it(household):
    household.assistant.wearables = {WATCH: 70, "sensor.ring": 90}
    household.wear(ANA, WATCH, "watch")
    household.wear(BEN, "sensor.ring")
    assert household.round()[0].people[0].heart_rate.value == 70
    assert "sensor.ring" not in json.dumps(household.assistant.asked)

    assert household.wear(BEN, "sensor.watch_pulse", "watch")["contested"]
    assert household.mine()["claims"] == [{"entity_id": "sensor.watch_pulse", "name": "Ben"}]
    assert household.round()[0].people[0].heart_rate is None


def test_a_ward_agrees_to_a_wearable_aloud_and_their_guardian_sees_no_preferences(household):
    ward = household.add_ward("Cleo", ANA)
    household.ask(ANA, "PATCH", f"residents/{ward}", {"consents": {"ambience": True}})
    household.command("Cleo", "Kokora, I agree.")
    asked = household.wear(ANA, WATCH, subject=ward)
    assert (asked["awaiting_agreement"], asked["wearable"]["heart_rate"], asked["preferences"]) == (True, None, None)
    household.wait(seconds=20)
    household.command("Cleo", "Kokora, I agree.")
    assert household.ask(ANA, "GET", f"residents/{ward}/ambience")["wearable"]["heart_rate"] == WATCH


@pytest.mark.parametrize("how", ["reset", "withdraw", "forget me"])
def test_all_of_one_person_is_erased(household, how):
    ana = household.ids["Ana"]
    household.place(Ana="kitchen", Ben="kitchen")
    household.wear(ANA, WATCH)
    household.assistant.sensors["lux"] = 10
    for caller in (ANA, BEN):
        wish = {"context": "dark", "nudge": "bright", "leaning": 1}
        household.ask(caller, "POST", "residents/me/ambience/preferences", wish)
    for _ in range(4):
        household.round()
    held = household.ask(ANA, "GET", "residents/me/export")["ambience"]
    assert held["nudges"][0]["trace"]["context"] == "dark"
    assert all(held[key] for key in ("preferences", "memory"))
    assert household.holding('"wearers"')

    match how:
        case "reset":
            left = household.ask(ANA, "DELETE", "residents/me/ambience")["preferences"]
            assert {each["maturity"] for each in left} <= {"default"}
        case "withdraw":
            household.agree("Ana", ambience=False)
        case "forget me":
            household.ask(ANA, "DELETE", "residents/me")
    for table in ("ambience_residents", "nudged", "nudges", "ambience_rooms"):
        assert ana not in str([tuple(row) for row in household.record.run(f"SELECT * FROM {table}")])
    assert not household.holding('"wearers"')
    assert bool(household.holding(WATCH)) == (how == "reset")
    assert "stated" in {each["maturity"] for each in household.mine(BEN)["preferences"]}
    assert household.seen(BEN)["changes_today"] == 1


def test_nudges_are_kept_for_thirty_days(household, script):
    household.round()
    household.mode("off")
    household.step(days=31)
    assert household.seen()["nudges"] == []
