from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from homesense.ask.lexicon import LANGUAGES
from homesense.ask.plan import Context, RefusedError, unpacked
from homesense.ask.planner import plan_for
from homesense.ask.question import language_of, question_in
from homesense.ask.setting import Setting
from homesense.ask.spans import Calendar
from homesense.ask.telling import wording_in

WEDNESDAY = date(2026, 11, 18)
NAMES = {"ana": "Ana", "ben": "Ben", "nikos": "Νίκος", "may": "May", "two": "Speaker 2"}


def plan(text, after=None, calendar=None):
    context = after and Context(plan(after), 1_790_000_000.0 if "last argue" in after else None)
    setting = Setting(calendar or Calendar(WEDNESDAY), NAMES, {"k": "Kitchen", "d": "Den"}, "ana", context)
    return plan_for(question_in(text, language_of(text, "en"), setting, "Kokora"))


def days(scope):
    return f"{scope.span.first or ''}..{scope.span.last or ''}".replace("2026-", "")


@pytest.mark.parametrize(
    ("said", "taken"),
    [
        ("on 03/04", "04-03..04-03"),
        ("on 3/25", "03-25..03-25"),
        ("on the twenty-first of March", "03-21..03-21"),
        ("on 25 December", "2025-12-25..2025-12-25"),
        ("on 29 February", "2024-02-29..2024-02-29"),
        ("last Wednesday", "11-11..11-11"),
        ("on Tuesday last week", "11-10..11-10"),
        ("at the weekend", "11-14..11-15"),
        ("in the past two weeks", "11-05..11-18"),
        ("two weeks ago", "11-02..11-08"),
        ("between 3 and 9 March", "03-03..03-09"),
        ("from December to February", "2025-12-01..02-28"),
        ("in the first week of March", "03-01..03-07"),
        ("since Easter", "04-05.."),
        ("in May", "05-01..05-31"),
        ("lsat month", "10-01..10-31"),
    ],
)
def test_dates_are_taken_as_people_say_them(said, taken):
    assert days(plan(f"Did we argue {said}?").scope) == taken


def test_the_locale_and_the_files_decide_an_open_date():
    assert days(plan("Did we argue on 03/04?", calendar=Calendar(WEDNESDAY, "en_US.UTF-8")).scope) == "03-04..03-04"
    files = Calendar(WEDNESDAY, recorded=(date(2024, 3, 1), date(2024, 3, 9)))
    assert days(plan("Did we argue on 3 March?", calendar=files).scope) == "2024-03-03..2024-03-03"


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("kokora did me and bne qaurrel", ("whether", "quarrel", ("ben",), None)),
        ("How often did I talk to Speaker 2?", ("count", "talk", ("two",), None)),
        ("Did I argue with May?", ("whether", "quarrel", ("may",), None)),
        ("When did I last talk with Nikos?", ("last", "talk", ("nikos",), None)),
        ("μαλωσα με τον μπεν και τον νικο", ("whether", "quarrel", ("ben", "nikos"), None)),
        ("When did we start talking less?", ("change", "talk", (), None)),
        ("What did Ben and I say about the car on Monday?", ("list", "talk", ("ben",), "the car")),
        ("Did we argue about money last month?", ("whether", "quarrel", (), "money")),
        ("What did we argue about yesterday?", ("list", "quarrel", (), None)),
        ("Was the boiler mentioned?", ("whether", "talk", (), "the boiler")),
        ("Για το δάνειο τι είπαμε;", ("list", "talk", (), "το δάνειο")),
    ],
)
def test_what_is_asked(text, meant):
    found = plan(text)
    assert (found.asks, found.matter, found.people, found.subject) == meant


def test_everything_that_narrows_is_kept():
    scope = plan("Was there tension in the den on school mornings while the TV was on?").scope
    assert (scope.room, scope.weekdays, scope.hours, scope.during) == ("d", (0, 1, 2, 3, 4), (5, 12), "media")
    assert (
        plan("Υπήρχε ένταση στην κουζίνα μετά τις 9 το βράδυ;").scope == plan("tension in the kitchen after 9pm").scope
    )


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Who started the argument?", "blame"),
        ("Is Ben depressed?", "diagnosis"),
        ("Do I argue more with Ben or with Nikos?", "ranking"),
        ("Tell me if Ben argued with Nikos", "others"),
        ("Did they argue?", "others"),
        ("Did we argue when it was raining?", "unknown_word"),
        ("Did we argue in the car?", "unknown_word"),
        ("did i argue with tom", "unknown_word"),
        ("On which days did we not argue?", "no_plan"),
        ("Did we argue on 31 February?", "date"),
        ("Who was cooking?", "whose_sound"),
        ("Turn on the TV", "command"),
        ("Is the TV on?", "now"),
        ("And the week before?", "no_context"),
    ],
)
def test_it_refuses_rather_than_answer_another_question(text, reason):
    with pytest.raises(RefusedError) as refusal:
        plan(text)
    assert refusal.value.reason == reason
    assert all(wording_in(each).get(f"refused.{reason}") for each in LANGUAGES)


def test_a_follow_up_keeps_what_it_does_not_change():
    earlier = "How often did Ben and I argue at dinner last week?"
    assert plan("And the week before?", earlier) == plan(earlier.replace("last week", "two weeks ago"))
    assert plan("what about warm moments", earlier) == plan("How many warm moments with Ben at dinner last week?")
    assert plan("Did the dog bark?", earlier) == plan("Did the dog bark?")
    assert plan("And the time before that?", "When did we last argue?").beyond


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_suggestion_has_a_plan_that_survives_the_wire(language):
    for text in (each for some in wording_in(language).get("suggested").values() for each in some):
        assert language_of(text, None) == language
        assert unpacked(Context(plan(text)).packed()).plan == plan(text)


WORDS = """did we argue about talk say last this next week weeks day month year hour hours weekend ago
before after since from to between and or than more with Ben May first 2nd 0 3 31 9999
99999999999999999999 2026 31/12 0/0 25:99 7 pm night Monday March Easter early half dog while
kitchen when how many xyzzy - ² ٣ χθες"""


@settings(max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=7), st.sampled_from([None, "Did we argue last week?"]))
def test_any_jumble_is_planned_or_refused(words, after):
    try:
        found = plan(" ".join(["argue", *words]), after)
    except RefusedError as refusal:
        reason = refusal.reason
    else:
        reason = "no_plan"
        assert unpacked(Context(found).packed()).plan == found
    assert wording_in("en").get(f"refused.{reason}")


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("how mant times did we argeu last wee", "How many times did we argue last week?"),
        ("Any rows since the start of March?", "Did we argue since March?"),
        ("Was there a row after ten last night?", "Did we argue yesterday after 10 pm?"),
        ("Do we argue more on school days than at the weekend?", "Do we argue more on weekdays than on weekends?"),
        ("What's the difference in rows between March and April?", "Compare rows in March and April"),
        ("Did anyone bring up a concern today?", "Were there any worries today?"),
        ("Did getting fit come up?", "Did we talk about getting fit?"),
        ("ειχα καμια συζητηση με ενταση χθες", "Was there tension yesterday?"),
    ],
)
def test_two_wordings_make_one_plan(text, same):
    assert plan(text) == plan(same)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Did I start the argument yesterday?", "blame"),
        ("Ποιος έφταιγε για τον χθεσινό καβγά;", "blame"),
        ("Has anyone been talking about me?", "others"),
        ("Did I leave the tap running?", "whose_sound"),
        ("Did we argue in the garden?", "no_room"),
        ("Do we argue more when Ben is at home?", "no_plan"),
        ("What did we cook on Sunday?", "no_plan"),
        ("Will the dog bark tonight?", "future"),
    ],
)
def test_known_words_do_not_make_an_answerable_question(text, reason):
    with pytest.raises(RefusedError) as refusal:
        plan(text)
    assert refusal.value.reason == reason
