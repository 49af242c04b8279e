import json

import pytest

from tests.app.callers import ADMIN, ANA, BEN, NOBODY, automation
from tests.app.home import full_disk
from tests.care.reminders.household import EIGHT, ELENI, VIEWER

CALLERS = {"ana": ANA, "eleni": ELENI, "vera": VIEWER, "ben": BEN, "admin": ADMIN, "nobody": NOBODY}
SHARING = "residents/me/reminder-sharing"


def texts(house, caller):
    return [each["text"] for each in house.listed(caller)]


def test_who_may_call_each_route(house):
    theirs, keepers = f"residents/{house.ana}", {"ana", "eleni"}
    for method, path, body, allowed in (
        ("GET", house.path, None, {*keepers, "vera"}),
        ("POST", house.path, {"text": "eat", "when": EIGHT}, keepers),
        ("PATCH", f"{house.path}/ID", {"text": "drink"}, keepers),
        ("POST", f"{house.path}/ID/tick", {"done": False}, keepers),
        ("DELETE", f"{house.path}/ID", None, keepers),
        ("PATCH", f"{theirs}/reminder-sources", {}, keepers),
        ("PATCH", f"{theirs}/reminder-sharing", {}, {"ana"}),
        ("GET", "today", None, CALLERS.keys() - {"nobody"}),
    ):
        for name, caller in (CALLERS | {"automation": automation("x")}).items():
            named = path.replace("/ID", f"/{house.add(caller=ELENI)['id']}") if "/ID" in path else path
            assert house.home.status(caller, method, named, body) == (200 if name in allowed else 403), (name, path)


def test_carers_see_their_own_and_what_she_shares(house):
    own, secret, theirs = house.add("own"), house.add("secret", private=True), house.add("theirs", caller=ELENI)
    assert (theirs["made"]["by"], texts(house, ELENI), texts(house, VIEWER)) == ("Eleni", ["theirs"], ["theirs"])
    assert house.home.status(ELENI, "POST", f"{house.path}/{own['id']}/tick", {"done": True}) == 404

    house.home.ask(ANA, "PATCH", SHARING, {"share": True})
    assert [(each["text"], each["editable"]) for each in house.listed(ELENI)] == [("own", False), ("theirs", True)]
    assert [each["carers_see"] for each in house.listed()] == [True, False, True]
    assert [house.home.status(ELENI, "DELETE", f"{house.path}/{each['id']}") for each in (own, secret)] == [403, 404]

    house.home.ask(ANA, "PATCH", "residents/me", {"consents": {"care": False}})
    assert house.home.status(ELENI, "GET", house.path) == 403
    assert [each["carers_see"] for each in house.listed()] == [False] * 3


def test_a_to_do_list_needs_the_acknowledgement_and_leaves_out_what_is_private(house):
    shown = house.add("eat")
    house.add("secret", private=True)
    assert house.home.status(ANA, "PATCH", SHARING, {"todo": True}) == 400
    house.step()
    assert house.news["lists"] == {}

    house.home.ask(ANA, "PATCH", SHARING, {"todo": True, "everyone_can_read": True})
    house.step()
    item = {"id": shown["id"], "text": "eat", "done": False, "due": shown["due"], "repeats": True}
    assert house.news["lists"] == {house.ana: [item]}
    assert "eat" not in json.dumps(list(house.home.state)) + json.dumps(house.home.state["voice"])

    house.home.ask(ANA, "PATCH", SHARING, {"todo": False})
    house.step()
    assert house.news["lists"] == {}


def test_a_guardian_opens_nothing_without_the_wards_word(house):
    ward = house.home.add_ward("Yaya", BEN)
    path = f"residents/{ward}/reminder-sharing"
    asked = house.home.ask(BEN, "PATCH", path, {"share": True, "todo": True, "everyone_can_read": True})
    assert asked == {"share": False, "todo": False, "awaiting_agreement": ["share", "todo"]}
    house.reminding.desk.circles.agreed(ward, house.home.now)
    assert house.home.ask(BEN, "PATCH", path, {"todo": False}) == {
        "share": True,
        "todo": False,
        "awaiting_agreement": [],
    }
    assert house.home.status(BEN, "GET", f"residents/{ward}/reminders") == 403


def test_bad_input_is_refused_without_quoting_it(house):
    for bad in (
        {"text": ""},
        {"text": "..."},
        {"text": "zebra " * 40},
        {"text": "zebra\x00"},
        {"when": None},
        {"when": {"kind": ["zebra"]}},
        {"when": {"kind": "daily", "time": "25:00"}},
        {"when": {"kind": "daily", "time": "08:00", "days": []}},
        {"when": {"kind": "daily", "time": "08:00", "days": [7]}},
        {"when": {"kind": "once", "at": "2026-03-02T17:00"}},
        {"when": {"kind": "once", "at": "2026-13-02T17:00"}},
        {"when": {"kind": "once", "at": "2999-03-02T17:00"}},
        {"when": {"kind": "room", "room": "attic"}},
        {"when": {"kind": "activity", "activity": "speech"}},
        {"done_when": {"entity_id": "zebra", "state": "on"}},
        {"language": "xx"},
        {"how": "voice"},
    ):
        status, answer = house.home.call(ANA, "POST", house.path, {"text": "zebra", "when": EIGHT} | bad)
        assert (status, "zebra" in json.dumps(answer)) == (400, False), bad
    assert house.listed() == []


def test_the_list_has_a_limit_and_a_full_disk_loses_nothing(house, monkeypatch):
    monkeypatch.setattr("homesense.care.reminders.lists.MOST_REMINDERS", 2)
    house.add("one")
    body = {"text": "more", "when": EIGHT}
    with full_disk():
        assert house.home.status(ANA, "POST", house.path, body) == 500
    house.add("two")
    assert house.home.status(ANA, "POST", house.path, body) == 409
    assert texts(house, ANA) == ["one", "two"]


def test_a_dose_is_not_ticked_far_ahead_and_a_tick_can_be_taken_back(house):
    reminder = house.add()
    assert house.home.status(ANA, "POST", f"{house.path}/{reminder['id']}/tick", {"done": True}) == 409
    house.skip(hours=13)
    ticked = house.tick(reminder)
    assert (ticked["status"], ticked["next"][:10]) == ("done", "2026-03-04")
    assert house.tick(reminder, done=False)["status"] == "waiting"
    house.at_eight()
    assert len(house.said) == 1


@pytest.mark.parametrize(("answers", "room", "asked"), [(["Yes."], "kitchen", 1), ([], None, 1)])
def test_a_later_time_is_asked_today_only_if_the_earlier_was_not(house, answers, room, asked):
    reminder = house.add()
    house.answers = [*answers, "Yes."]
    house.at_eight(room)
    house.home.ask(ANA, "PATCH", f"{house.path}/{reminder['id']}", {"when": {"kind": "daily", "time": "11:00"}})
    house.live("kitchen", every=30, hours=4)
    assert sum("tablets" in text for _, text in house.said) == asked
    assert "you told me" in house.tell("did I take my tablets")


def test_words_are_exported_and_leave_no_trace(house):
    home, reminder = house.home, house.add("ring the oncologist")
    home.ask(ANA, "PATCH", f"{house.path}/{reminder['id']}", {"text": "ring the dentist"})
    assert home.holding("oncologist") == set()
    assert home.ask(ANA, "GET", "residents/me/export")["reminders"]["reminders"][0]["text"] == "ring the dentist"

    home.ask(ANA, "PATCH", SHARING, {"todo": True, "everyone_can_read": True})
    home.ask(ANA, "DELETE", "residents/me")
    house.at_eight(None)
    assert (home.holding("dentist"), house.news["lists"], house.said) == (set(), {}, [])


def test_today_has_reminders_only_for_her_circle(house):
    house.add("own")
    house.add("theirs", caller=ELENI)
    house.add("far off", {"kind": "once", "at": "2026-03-09T10:00"})
    house.home.ask(ANA, "PATCH", "residents/me/reminder-sources", {"visitors": ["calendar.visits"]})

    def today(caller, query=""):
        found = house.home.ask(caller, "GET", f"today{query}")
        shown = found["reminders"] and [each["text"] for each in found["reminders"]]
        return found["resident"] and found["resident"]["name"], found["visitors"], shown

    assert today(ANA) == ("Ana", ["calendar.visits"], ["own", "theirs"])
    assert today(VIEWER) == ("Ana", ["calendar.visits"], ["theirs"])
    assert today(ADMIN) == (None, ["calendar.visits"], None)
    assert today(BEN, f"?resident={house.ana}") == ("Ana", ["calendar.visits"], None)
    assert today(BEN) == ("Ben", [], [])
