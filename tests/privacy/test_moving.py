"""Moving a sentinel, and renaming or removing a room, are no way round a room's mode."""

import hashlib

import pytest

from tests.app.callers import ADMIN, ANA, BEN


def move(home, sentinel, room):
    return home.ask(ADMIN, "PATCH", f"sentinels/{home.sentinels[sentinel]}", {"room": room})


def set_mode(home, room, mode):
    home.ask(ADMIN, "POST", f"rooms/{room}/mode", {"mode": mode})
    return home.room(room)["mode"]


def hashed(*callers):
    return {"logins": [hashlib.sha256(each["X-HomeSense-Login"].encode()).hexdigest() for each in callers]}


def test_a_move_between_full_rooms_changes_nothing_else(home):
    home.ask(ANA, "POST", "rooms/study/claim", {"mine": True})
    move(home, "study", "Hall")
    # Its next clip is stamped from this, with no restart.
    assert home.engine.hub._posts[home.sentinels["study"]].sentinel.room == "hall"  # noqa: SLF001
    home.restart()
    assert [each["room"] for each in home.ask(ANA, "GET", "sentinels")["sentinels"]] == ["kitchen", "hall", "bedroom"]
    assert home.room("hall")["mode"] == "full"
    assert home.ask(ANA, "GET", "residents/me")["rooms"] == ["study"]


def test_a_move_into_a_bedroom_takes_its_mode(home):
    set_mode(home, "study", "off")
    move(home, "kitchen", "Guest bedroom")
    move(home, "bedroom", "Study")
    assert (home.room("guest_bedroom")["mode"], home.room("study")["mode"]) == ("safety_only", "off")


@pytest.mark.parametrize("way", [["Kitchen"], ["New room"], ["Bathroom", "Kitchen"]])
def test_a_sentinel_from_someones_room_hears_more_only_if_they_agree(home, way):
    home.ask(ANA, "POST", "rooms/bedroom/claim", {"mine": True})
    for room in way:
        move(home, "bedroom", room)
    room = way[-1].lower().replace(" ", "_")
    assert set_mode(home, room, "full") == "safety_only"
    home.ask(ANA, "POST", f"rooms/{room}/agreement", {"agree": True})
    assert home.room(room)["mode"] == "full"


def test_a_raise_that_was_waiting_does_not_cover_a_sentinel_that_arrives(home):
    set_mode(home, "study", "off")
    for resident, room in [(BEN, "study"), (ANA, "bedroom")]:
        home.ask(resident, "POST", f"rooms/{room}/claim", {"mine": True})
    set_mode(home, "study", "full")
    move(home, "bedroom", "Study")
    assert home.status(BEN, "POST", "rooms/study/agreement", {"agree": True}) == 409


def test_a_new_name_can_lower_a_mode_but_never_raises_one(home):
    for room, name in [("bedroom", "Office"), ("study", "Ben's bedroom"), ("kitchen", "Galley")]:
        home.ask(ADMIN, "PATCH", f"rooms/{room}", {"name": name})
    assert [(each["name"], each["mode"]) for each in home.state["rooms"]] == [
        ("Galley", "full"),
        ("Ben's bedroom", "safety_only"),
        ("Office", "safety_only"),
    ]


def test_only_an_empty_room_that_is_nobodys_is_removed(home):
    home.chat("shelves", "study")
    home.settle()
    assert home.status(ADMIN, "DELETE", "rooms/study") == 409
    move(home, "study", "Kitchen")
    for mine, status in [(True, 409), (False, 200)]:
        home.ask(ANA, "POST", "rooms/study/claim", {"mine": mine})
        assert home.status(ADMIN, "DELETE", "rooms/study") == status
    assert len(home.words()) == 2
    home.wait(days=7)
    home.keep_house()
    assert home.ask(ANA, "GET", "residents/me/report")["own"]["conversations"] == 1


@pytest.mark.parametrize(
    ("sentinel", "body", "status"),
    [("gone", {"room": "Attic"}, 404), ("study", {"room_id": "attic"}, 400), ("study", {"name": ""}, 400)],
)
def test_a_bad_change_changes_nothing(home, sentinel, body, status):
    before = home.state
    assert home.status(ADMIN, "PATCH", f"sentinels/{home.sentinels.get(sentinel, sentinel)}", body) == status
    assert home.state == before


def test_an_admin_erases_only_someone_whose_login_and_voice_are_both_gone(home):
    home.chat("boxes")
    home.settle()
    departure = f"residents/{home.ids['Ana']}/departure"
    home.wait(days=29)
    assert home.status(ADMIN, "POST", departure, hashed(ADMIN, BEN)) == 409
    home.wait(days=2)
    assert home.status(ADMIN, "POST", departure, hashed(ADMIN, ANA, BEN)) == 409
    assert home.status(ADMIN, "POST", departure, {"logins": []}) == 400
    assert home.ask(ADMIN, "POST", departure, hashed(ADMIN, BEN)) == {}
    assert (home.count("residents"), home.count("voiceprints"), home.count("exchanges")) == (1, 1, 0)


def test_a_ward_is_not_the_admins_to_erase(home):
    assert home.status(ADMIN, "POST", f"residents/{home.add_ward('Kit', BEN)}/departure", hashed(ADMIN)) == 409
