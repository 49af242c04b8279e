"""Through a running engine, a real broker and sentinels with speakers. The models are puppets."""

from datetime import timedelta

from tests.app.callers import ANA
from tests.care.reminders.household import reminding_of
from tests.sentinels.house import until
from tests.voice.conftest import family, loaded  # noqa: F401


def test_a_reminder_is_made_asked_answered_and_accounted_for(family):  # noqa: F811
    family.agree("Ana", care=True)
    family.choose("Ana", cloud_speech=True)
    around, awaiting = reminding_of(family.engine).around, family.engine.pipeline.answering.awaiting

    def heard(room, words):
        return any(words in each for each in family.said(room))

    def answer(room, question, text):
        until(lambda: heard(room, question) and awaiting)
        family.speak("Ana", room, text, 3)

    family.speak("Ana", "kitchen", "Kokora, remind me to take my tablets in twenty minutes.", 4)
    answer("kitchen", "your tablets. Is that right?", "Yes, that is right.")
    until(lambda: heard("kitchen", "Good.") and not around.talking)

    family.ahead += timedelta(minutes=19)
    family.place("Ana", "study")
    family.ahead += timedelta(minutes=1)
    answer("study", "Ana, have you already had your tablets?", "Yes, I have.")
    until(lambda: heard("study", "I have noted that"))
    assert family.ask(ANA, "GET", "residents/me/reminders")["reminders"][0]["record"][0]["done"]["how"] == "voice"

    family.speak("Ana", "hall", "Kokora, did I take my pills?", 3)
    until(lambda: heard("hall", "you told me"))
    assert not heard("kitchen", "already had")
