"""Placing things and asking for them."""

import asyncio

import pytest

from homesense.domain.commands import Address
from tests.app.callers import ADMIN, ANA, BEN, NOBODY
from tests.app.home import full_disk

THINGS = "residents/me/things"


def test_the_latest_place_is_told_with_when_it_was_said_also_after_a_restart(aided):
    assert aided.tell("My glasses are in the hall drawer.") == "Noted. Your glasses: in the hall drawer."
    aided.wait(hours=1)
    aided.tell("I've moved my spectacles to my bedside table")
    aided.restart()
    aided.wait(days=1)
    told = "Your spectacles: taken to your bedside table. You told me so yesterday at 19:01."
    assert aided.tell("Where are my specs?") == told
    assert not aided.holding("hall drawer")


def test_greek_is_answered_in_greek(aided):
    aided.tell("άφησα το κινητό μου στον πάγκο", language="el")
    told = "Το κινητό σου: στον πάγκο. Μου το είπες σήμερα στις 18:01."
    assert aided.tell("πού είναι το τηλέφωνό μου;", language="el") == told


@pytest.mark.parametrize(
    ("said", "asked"),
    [
        ("the car keys", "my house keys"),
        ("the keys", "the car keys"),
        ("the spare key", "my keys"),
        ("Rosa's glasses", "my glasses"),
        ("my sunglasses", "my glasses"),
    ],
)
def test_a_thing_that_is_only_alike_is_named_but_its_place_is_not_given(aided, said, asked):
    aided.tell(f"I put {said} in the fruit bowl")
    told = f"You haven't told me where to find {asked}. I do know about {said}.".replace(" my ", " your ")
    assert aided.tell(f"where are {asked}?") == told


def test_a_plain_name_finds_each_thing_of_its_kind_by_that_things_own_name(aided):
    aided.tell("the car keys are in the bowl and the shed key is on the nail")
    told = aided.tell("where are my keys?")
    assert "The car keys: in the bowl." in told
    assert "The shed key: on the nail." in told


def test_a_later_word_under_a_plainer_name_comes_first_unless_there_are_many_such_things(aided):
    for said in (
        "my blue cardigan is on the bed",
        "the cardigan is in the wash",
        "the car key is in the bowl",
        "the key is in the lock",
    ):
        aided.tell(said)
    assert aided.tell("where's my blue cardigan?").startswith("The cardigan: in the wash.")
    assert aided.tell("where's the car key?").startswith("The car key: in the bowl.")


def test_a_thing_that_has_left_its_place_is_not_said_to_be_there(aided):
    aided.tell("my keys are on the hall hook")
    assert aided.tell("my keys aren't in the bowl") is None
    assert "hook" in aided.tell("where are my keys?")
    aided.tell("my keys aren't on the hook any more")
    assert aided.tell("where are my keys?").startswith("Your keys: no longer in the place that I knew.")


def test_it_means_the_last_thing_only_for_a_moment(aided):
    aided.tell("my purse is on the dresser")
    aided.tell("actually I've put it in the bread bin")
    aided.wait(minutes=5)
    assert aided.tell("I've put it in the oven") is None
    assert "bread bin" in aided.tell("where's my purse?")


@pytest.mark.parametrize(
    ("then", "keys", "hat"),
    [
        ("I've moved them to the bowl", "bowl", "peg"),
        ("sorry, I meant the top shelf", "hook", "top shelf"),
        ("I got the stew out and put it on the hob", "hook", "peg"),
    ],
)
def test_a_sentence_goes_back_only_to_the_thing_that_fits_it(aided, then, keys, hat):
    for said in ("my keys are on the hook", "my hat is on the peg", then):
        aided.tell(said)
    assert keys in aided.tell("where are my keys?")
    assert hat in aided.tell("what did I tell you about my hat?")


@pytest.mark.parametrize(
    ("told", "asked", "given"),
    [
        ("my cap", "my hat", True),
        ("my hat", "my cap", False),
        ("my wallet", "my leather wallet", True),
        ("my wallet", "Rosa's wallet", False),
        ("the charger", "the phone charger", True),
        ("the key", "the shed key", False),
        ("the medicine", "my sleeping tablets", False),
    ],
)
def test_a_looser_or_fuller_name_is_answered_by_the_name_that_was_told(aided, told, asked, given):
    aided.tell(f"I put {told} in the ottoman")
    assert aided.tell(f"where did I put {asked}?").lower().count("ottoman") == given


def test_a_question_places_nothing(aided):
    assert aided.tell("τα κλειδιά είναι στο συρτάρι;", language="el") is None
    assert aided.tell("my keys are in the bowl?") is None
    assert aided.ask(ANA, "GET", THINGS) == {"things": []}


def test_a_clock_that_goes_back_does_not_revive_an_older_place(aided):
    aided.tell("my hat is in the porch")
    aided.wait(hours=-3)
    aided.tell("my hat is on the peg")
    assert "on the peg" in aided.tell("where's my hat?")


def test_one_resident_is_never_told_of_anothers_things(aided):
    aided.agree_to_care(True, BEN)
    aided.tell("my diary is under the mattress")
    assert aided.tell("where's the diary?", name="Ben") == "You haven't told me where to find the diary."


def test_things_are_added_listed_and_deleted_in_the_card_by_the_resident_alone(aided):
    added = aided.ask(ANA, "POST", THINGS, {"thing": "Torch", "place": "under the sink"})
    assert "under the sink" in aided.tell("where's the flashlight?")
    assert aided.ask(ANA, "GET", THINGS) == {"things": [added]}
    theirs = f"residents/{aided.ids['Ana']}/things"
    for caller in (BEN, ADMIN, NOBODY):
        assert aided.status(caller, "GET", theirs) == aided.status(caller, "DELETE", f"{theirs}/{added['id']}") == 403
    assert aided.status(BEN, "DELETE", f"{THINGS}/{added['id']}") == 404
    aided.ask(ANA, "DELETE", f"{THINGS}/{added['id']}")
    assert not aided.holding("under the sink")


@pytest.mark.parametrize(
    "wrong", [{"thing": " "}, {"place": ""}, {"thing": "x" * 81}, {"place": "x" * 201}, {"place": "a\0"}, {"thing": 1}]
)
def test_a_bad_thing_is_refused(aided, wrong):
    assert aided.status(ANA, "POST", THINGS, {"thing": "hat", "place": "porch"} | wrong) == 400


def test_a_full_list_or_disk_is_said_and_loses_nothing(aided, monkeypatch):
    monkeypatch.setattr("homesense.care.memory.things.MOST_THINGS", 1)
    aided.tell("my hat is in the porch")
    assert aided.tell("my pen is on the desk").startswith("I couldn't keep that.")
    with full_disk():
        assert aided.tell("my hat is on the peg").startswith("I couldn't keep that.")
    assert [each["place"] for each in aided.ask(ANA, "GET", THINGS)["things"]] == ["in the porch"]


def test_forget_that_erases_what_was_said_in_that_room_just_now(aided):
    aided.tell("my hat is in the porch")
    aided.wait(minutes=15)
    aided.tell("my pen is on the desk", "study")
    aided.tell("my diary is under the mattress")
    aided.tell("remember that Rosa is expecting twins")
    aided.forget_that("kitchen")
    assert [each["thing"] for each in aided.ask(ANA, "GET", THINGS)["things"]] == ["my pen", "my hat"]
    assert not aided.holding("mattress") | aided.holding("twins")


def test_withdrawing_from_care_keeps_what_was_told_and_forget_me_erases_it(aided):
    aided.tell("my diary is under the mattress")
    aided.tell("remember that Rosa is expecting twins")
    aided.agree_to_care(False)
    assert aided.status(ANA, "POST", THINGS, {"thing": "hat", "place": "porch"}) == 409
    held = aided.aid.held(aided.care.voice.directory.residents[aided.ids["Ana"]])["memory_aid"]
    assert (held["things"][0]["place"], held["memories"][0]["text"]) == (
        "under the mattress",
        "Rosa is expecting twins",
    )
    aided.house.erasure.forget_resident(aided.ids["Ana"])
    assert not aided.holding("mattress") | aided.holding("twins")


def test_a_doubtful_voice_is_asked_again_and_others_are_left_alone(aided, monkeypatch):
    replies, clip = [], aided.utter("Ana", "Kokora, my hat is in the porch")[0]

    async def reply(address, text, *, personal):
        replies.append((text, personal))

    monkeypatch.setattr(aided.care.voice.mouthpiece, "reply", reply)
    monkeypatch.setattr(aided.aid._tasks, "start", lambda work: asyncio.run(work()))  # noqa: SLF001
    voices = [(None, None), (aided.ids["Ben"], None), (None, aided.ids["Ana"])]
    taken = [aided.aid.take(Address("my hat is in the porch", "en", sure, clip, likely)) for sure, likely in voices]
    assert (taken, replies) == (
        [False, False, True],
        [("I'm not sure whose voice that was. Please say it again.", False)],
    )
    aided.house.pause.begin(30)
    aided.aid.take(Address("my hat is in the porch", "en", aided.ids["Ana"], clip))
    assert aided.ask(ANA, "GET", THINGS) == {"things": []}
