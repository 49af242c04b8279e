import re

import pytest

from homesense.domain.clock import Period
from tests.app.callers import ANA
from tests.care.reminders.household import ELENI

DID = "Did I take my tablets?"
ABOUT = "About your tablets, for today at 8 in the morning:"
UNSURE = "If you are unsure, ask Eleni or a pharmacist."


def test_a_reminder_is_asked_about_read_back_and_kept(house):
    said = house.tell(
        "remind me to take my tablets every day at eight", ("Morning.", "Nobody"), "That's right, thanks."
    )
    assert said == (
        "In the morning, or later in the day? I will remind you every day at 8 in the morning: your tablets. "
        "Is that right? Good."
    )
    (kept,) = house.listed()
    assert (kept["text"], kept["when"]["time"], kept["medicine"]) == ("take my tablets", "08:00", True)
    assert (kept["made"]["how"], kept["made"]["by"], house.listed(ELENI)) == ("voice", None, [])


def test_the_same_in_greek(house):
    said = house.tell("Θύμισέ μου να πάρω τα χάπια μου κάθε πρωί στις οκτώ")
    assert said == "Θα σου θυμίσω κάθε μέρα στις 8 το πρωί: τα χάπια σου. Σωστά;"
    house.at_eight(None)
    assert house.tell("Πήρα τα χάπια μου.").endswith("Δεν σημείωσα τίποτα.")  # It may have been a question.
    assert "δεν ξέρω" in house.tell("Πήρα τα φάρμακά μου;")
    assert "Σημείωσα ότι έγινε" in house.tell("Πήρα τα χάπια μου.", "Ναι.")
    assert "μου είπες σήμερα στις 8 το πρωί" in house.tell("Έχω πάρει τα χάπια μου;")
    assert house.tell("Ακύρωσε την υπενθύμιση για τα χάπια", "Ναι.").endswith("Ακυρώθηκε.")


@pytest.mark.parametrize(
    ("text", "answers", "voice", "ending"),
    [
        ("remind me to call Ben in ten minutes", ["No."], "Ana", "Please tell me again."),
        ("remind me to call Ben in ten minutes", ["No, in twenty."], "Ana", "Please tell me again."),
        ("remind me to call Ben", [], "Ana", "I have not set a reminder."),
        ("remind me to call Ben", [("In ten minutes.", "Ben")], "Ana", "I have not set a reminder."),
        ("remind me to call Ben", ["Hm."] * 9, "Ana", "I have not set a reminder."),
        ("remind me to call Ben in ten minutes", [], "Ana?", "so I cannot do that."),
        ("remind me to call Ana in ten minutes", [], "Ben", "agree to care in HomeSense."),
    ],
)
def test_nothing_is_kept_on_a_guess(house, text, answers, voice, ending):
    assert house.tell(text, *answers, voice=voice).endswith(ending)
    assert house.around.lists.of() == []
    assert house.home.holding("call Ben") == set()


def test_the_read_back_says_what_will_get_in_the_way(house):
    house.choose(quiet_hours={"start": "22:00", "end": "07:00"})
    assert "quiet hours" in house.tell("remind me to lock up at 11 pm")
    assert "No door is chosen" in house.tell("remind me to take my keys when I leave")


def test_without_speech_consent_no_words_are_spoken(house):
    house.choose(cloud_speech=False)
    for text in ("remind me to ring the oncologist in ten minutes", "what are my reminders", "what's next"):
        assert "oncologist" not in house.tell(text)
        assert "oncologist" in house.shown[-1][1]
    assert "Eleni" not in house.tell("should I take another?")


def test_listing_and_cancelling(house):
    assert house.tell("what are my reminders?") == "You have no reminders."
    house.add()
    house.add("call Ben", {"kind": "once", "at": "2026-03-02T19:15"})
    assert house.tell("what are my reminders?") == (
        "Your reminders: call Ben, today at 7:15 in the evening; your tablets, every day at 8 in the morning."
    )
    assert house.tell("cancel my dentist reminder") == "I found no such reminder."
    assert house.tell("cancel my pills reminder").endswith("I have cancelled nothing.")
    assert house.tell("cancel that reminder", "No.", "Yes.").endswith("It is cancelled.")
    assert [each["text"] for each in house.listed()] == ["call Ben"]


@pytest.mark.parametrize(
    ("answers", "ticker", "expected"),
    [
        (["Yes."], None, "you told me today at 8 in the morning that you had."),
        (
            [("Yes.", "Ana?")],
            None,
            f"I am not sure. A voice that was probably yours said yes today at 8 in the morning. {UNSURE}",
        ),
        (
            ["No."],
            None,
            f"I don't know. You said no today at 8 in the morning, and nothing is recorded since. {UNSURE}",
        ),
        ([], None, f"I don't know. Nothing is recorded. {UNSURE}"),
        ([], ANA, "you ticked it off today at 9 in the morning."),
        ([], ELENI, "Eleni ticked it off today at 9 in the morning."),
    ],
)
def test_did_i_take_my_tablets_says_how_it_knows(house, answers, ticker, expected):
    reminder = house.add(caller=ELENI)
    house.answers = answers
    house.at_eight()
    house.skip(hours=1)
    if ticker:
        house.tick(reminder, ticker)
    house.restart()
    for question in (DID, "Have I had my medicine this morning?", "did I forget my pills", "did I take them?"):
        assert house.tell(question) == f"{ABOUT} {expected}"
    assert not any(re.search(r"\btake\b", text, re.IGNORECASE) for _, text in house.said)


def test_another_dose_is_never_taken_for_this_one(house):
    morning, errand = house.add(), house.add("collect my tablets")
    house.add(when={"kind": "daily", "time": "20:00"})
    house.at_eight(None)
    house.tick(errand)
    assert "I don't know" in house.tell(DID)
    house.tick(morning)
    assert house.tell("Did I take my insulin?") == f"I don't know. I have no record of that. {UNSURE}"
    assert "not due yet" in house.tell("Did I take my evening tablets?")
    house.skip(hours=12, minutes=30)
    assert "8 in the evening: I don't know" in house.tell(DID)
    house.skip(hours=12)
    assert "told" not in (answer := house.tell(DID))
    assert "ticked" not in answer
    assert "ticked it off yesterday" in house.tell("did I take my tablets yesterday")


def test_a_dose_does_not_pass_to_the_medicine_that_replaces_it(house):
    reminder = house.add("take my aspirin", {"kind": "daily", "time": "18:30"})
    house.tick(reminder)
    house.skip(minutes=1)
    house.home.ask(ANA, "PATCH", f"{house.path}/{reminder['id']}", {"text": "take my warfarin"})
    house.restart()
    assert "I don't know. The reminder has been reworded" in house.tell("Did I take my warfarin?")


def test_only_the_sure_voice_is_told(house):
    house.tick(house.add(when={"kind": "daily", "time": "18:30"}))
    for voice in ("Ana?", "Nobody"):
        assert house.tell(DID, voice=voice) == "I don't know, because I did not recognise your voice."
    assert house.tell("what are my reminders?", voice="Nobody") == ""


def test_saying_it_is_done_completes_only_what_is_due(house):
    house.add()
    house.add("feed the cat")
    assert house.tell("I have taken my tablets.") == "No reminder for that is due, so I have not noted it."
    house.skip(hours=13)
    for text in ("I have taken too many tablets", "I have seen the cat", "did I laugh today?", "I fed Ben"):
        assert house.tell(text) is None
    assert house.tell("I've taken my pills.").startswith("I have noted it as done")
    assert house.tell("I fed the cat").startswith("I have noted it as done")
    house.said.clear()
    house.at_eight()
    assert house.said == []
    assert "you told me today at 7 in the morning" in house.tell("Did I feed the cat?")


def test_advice_is_referred_on_for_anyone(house):
    assert (
        house.tell("Should I take another?") == "I cannot advise you about medicine. Please ask Eleni or a pharmacist."
    )
    assert house.tell("Should I take another?", voice="Nobody").endswith("ask a carer or a pharmacist.")


def test_forget_that_erases_what_was_spoken_there_and_asks_nothing_again(house):
    house.add()
    house.answers = ["Yes."]
    house.at_eight()
    house.tell("remind me to ring the oncologist in ten minutes")
    now = Period(house.home.now, house.home.now)
    house.home.house.erasure.forget_room("study", now, [])
    assert len(house.listed()) == 2

    house.home.house.erasure.forget_room("kitchen", now, [])
    house.said.clear()
    house.live("kitchen", minutes=30)
    assert (house.said, house.home.holding("oncologist")) == ([], set())
    assert "I don't know" in house.tell(DID)


def test_the_day_is_told(house):
    house.zone("Pacific/Auckland")
    assert house.tell("What day is it?", voice="Nobody") == "It is Tuesday 3 March, 7 in the morning."
    assert house.tell("Τι μέρα είναι;") == "Είναι Τρίτη 3 Μαρτίου, 7 το πρωί."
    assert house.tell("Who is coming today?") == "No calendar has been chosen for you."
    house.home.ask(ELENI, "PATCH", f"residents/{house.ana}/reminder-sources", {"calendars": ["calendar.ana"]})
    assert house.tell("Who is coming today?") == "I could not read all of your calendar."

    visit = {"summary": "Eleni visits", "start": "2026-03-03T15:30:00+13:00", "all_day": False, "visit": True}
    market = {"summary": "Market", "start": "2026-03-04", "all_day": True}
    house.agenda = {"coming": [visit], "next": [visit, market], "calendars": 1, "unavailable": 0}
    house.add()
    assert house.tell("Who is coming today?") == "In your calendar: Eleni visits, today at 3:30 in the afternoon."
    assert house.tell("What's next?") == (
        "Next: your tablets, today at 8 in the morning; Eleni visits, today at 3:30 in the afternoon; Market, tomorrow."
    )
