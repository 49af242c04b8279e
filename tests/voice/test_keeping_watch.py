"""Listening for help, through a real broker and sentinels."""

from datetime import timedelta

from homesense.domain.care import Cause
from homesense.domain.commands import Intent
from homesense.domain.errors import ModelError
from homesense.sentinels.duty import Light
from homesense.sentinels.messages import Button
from homesense.voice.questioner import Reply
from tests.app.callers import ANA, BEN
from tests.app.test_sentinels import Running
from tests.care.watching import T3, agree_to_care, beeping, signs_of
from tests.sentinels.house import until
from tests.voice.test_questioner import HELP, LONG, TABLETS, ask, waiting

CRY = "Help, help, help!"


def test_the_help_button_always_works(family, monkeypatch):
    def missing(*_, **__):
        raise ModelError("there is no model")

    monkeypatch.setattr("homesense.app.lanes.load_senses", missing)
    family.ask(ANA, "POST", "rooms/study/mode", {"mode": "off"})
    family.ask(ANA, "POST", "pause")
    family.stop()
    with monkeypatch.context() as patch:
        patch.setattr("tests.app.test_sentinels.until", lambda _: None)  # It will never be ready.
        Running.start(family)
    signs = signs_of(family.engine)
    family.devices["study"].press(Button.HELP)
    until(lambda: signs)
    assert [(each.cause, each.room, each.grade.plain) for each in signs] == [(Cause.BUTTON, "study", True)]
    assert not family.state["ready"]


def test_a_stranger_is_not_plain_while_home_assistant_says_that_a_player_is_on(family):
    agree_to_care(family, "Ana")
    signs = signs_of(family.engine)

    async def playing(_seconds, **request):
        return request == {"type": "playing", "room": "bedroom"}

    family.speaking.link.ask = playing
    for count, (voice, room) in enumerate([("Actor", "bedroom"), ("Ana", "bedroom"), ("Guest", "hall")], 1):
        family.speak(voice, room, CRY)
        until(lambda: len(signs) == count)  # noqa: B023
    assert [each.grade.plain for each in signs] == [False, True, True]


def test_a_pause_that_keeps_safety_has_its_light_and_hears_only_that(family):
    agree_to_care(family, "Ana")
    signs = signs_of(family.engine)
    for caller in (ANA, BEN):
        family.ask(caller, "POST", "residents/me/safety-pause", {"agree": True})
    family.ask(BEN, "POST", "pause")
    until(lambda: set(family.lights.values()) == {Light.PAUSED_FOR_SAFETY})

    family.speak("Ana", "kitchen", CRY)
    family.sound("hall", beeping(T3, 2))
    until(lambda: {each.cause for each in signs} == {Cause.WORDS, Cause.SMOKE_ALARM})
    assert family.speaking.locator.place(family.ids["Ana"]) is None
    assert ask(family, "kitchen", TABLETS).result(LONG) == Reply(asked=False)
    asked = ask(family, "kitchen", HELP, urgent=True)
    waiting(family)
    family.speak("Ana", "kitchen", "No, I am fine.")
    assert asked.result(LONG).said.speaker == family.ids["Ana"]

    family.ask(BEN, "POST", "residents/me/safety-pause", {"agree": False})
    until(lambda: set(family.lights.values()) == {Light.PAUSED})


def test_a_cry_is_heard_after_spoken_requests_that_wait_for_a_long_erasure(family):
    agree_to_care(family, "Ana")
    signs, obeyed = signs_of(family.engine), []
    family.engine.pipeline.obeying.obeyed.connect(lambda _, intent: obeyed.append(intent))
    for caller in (ANA, BEN):
        family.ask(caller, "POST", "residents/me/safety-pause", {"agree": True})
    with family.engine.house.store.record.transaction():
        family.speak("Ben", "study", "Kokora, forget that.")
        family.ahead += timedelta(seconds=30)
        family.speak("Ana", "hall", CRY)
        until(lambda: [each.room for each in signs] == ["hall"])
        family.ahead += timedelta(seconds=30)
        family.speak("Ben", "study", "Kokora, stop.")
        until(lambda: set(family.lights.values()) == {Light.PAUSED_FOR_SAFETY} and obeyed == [Intent.PAUSE])
        family.speak("Ana", "kitchen", CRY)
        until(lambda: [each.room for each in signs] == ["hall", "kitchen"])
    until(lambda: obeyed == [Intent.PAUSE, Intent.FORGET])
    until(lambda: not family.engine.pipeline.spool.waiting())
