import threading
from datetime import timedelta

import pytest

from homesense.pipeline.attending import Hearer
from homesense.sentinels.messages import Chime
from homesense.voice.phrasing import Request, Wish, is_question, request_in, wording
from tests.app.callers import ANA
from tests.app.home import FORGET, STOP
from tests.sentinels.house import until
from tests.voice.clients import wav

TELL = "Kokora, tell Ben that dinner's ready."
NAMES = {"a": "Ana", "b": "Ben", "n": "Νίκος", "m": "Mary Jane"}


@pytest.mark.parametrize(
    ("language", "text", "meant"),
    [
        ("en", "tell Ben that dinner's ready.", Request(Wish.TELL, "b", "dinner's ready.")),
        ("en", "could you please let Anna know I'm late", Request(Wish.TELL, "a", "I'm late")),
        ("en", "tell Mary Jane to come down", Request(Wish.TELL, "m", "to come down")),
        ("en", "tell her I'm coming", Request(Wish.REPLY, None, "I'm coming")),
        ("en", "call Ben, please.", Request(Wish.CALL, "b")),
        ("en", "Answer.", Request(Wish.ACCEPT)),
        ("de", "hang up", Request(Wish.HANG_UP)),
        ("de", "sag Ben, dass das Essen fertig ist", Request(Wish.TELL, "b", "das Essen fertig ist")),
        ("de", "ruf Ana an", Request(Wish.CALL, "a")),
        ("fr", "dis à Ben qu'on mange", Request(Wish.TELL, "b", "on mange")),
        ("es", "llama a Ana", Request(Wish.CALL, "a")),
        ("it", "di' a Ben che è pronto", Request(Wish.TELL, "b", "è pronto")),
        ("el", "πες στον Νίκο ότι τρώμε", Request(Wish.TELL, "n", "τρώμε")),
        *(("en", text, None) for text in ("tell me a joke", "call Ken", "call Ben a taxi", "tell Ben", "")),
    ],
)
def test_a_request_is_understood(language, text, meant):
    assert request_in(text, NAMES, [language]) == meant


def test_every_language_has_all_its_wording():
    keys = "calling someone_calling no_answer no_consent paused no_speaker busy unknown_voice no_message not_understood"
    for key in keys.split():
        assert len({wording(key, code, name="Ben") for code in ("en", "de", "fr", "es", "it", "el", "xx")}) == 6
    assert is_question("did you do your homework?", ["en"])
    assert not is_question("my brother, is late", ["en"])


def test_a_message_goes_in_her_own_voice_and_he_can_answer(family):
    family.place("Ben", "study")
    family.speak("Ana", "kitchen", TELL)
    until(lambda: family.said("study") == [TELL] and not family.waiting())
    assert family.notices("study") == ["Ana says: dinner's ready."]
    until(lambda: Chime.CONFIRMED in family.devices["kitchen"].chimes)
    family.place("Ana", "hall")
    family.speak("Ben", "study", answer := "Kokora, reply I am coming.")
    until(lambda: family.said("hall") == [answer])
    on_connecting = {"id": 1, "type": "reminders", "watch": [], "lists": {}}
    assert family.assistant.told in ([], [on_connecting]), "no word of it went to Home Assistant"


def test_spoken_words_reach_a_player_or_a_phone_only_after_her_opt_in(family):
    family.agree("Ben", share_room=True)
    family.tell_engine("outputs", outputs={"garage": "media_player.garage"})
    family.tell_engine("presence", room={"person.ben": "garage"})
    family.speak("Ana", "kitchen", TELL)
    until(family.waiting)
    assert family.assistant.asked("play") == []
    family.choose("Ana", cloud_speech=True)
    assert until(lambda: family.assistant.asked("play"))[0]["text"] == "Ana says: dinner's ready."
    until(lambda: not family.waiting())
    family.tell_engine("presence", home={"person.ben": False})
    family.speak("Ana", "kitchen", TELL)
    until(family.waiting)
    assert family.assistant.asked("push") == []
    family.choose("Ana", cloud_phone=True)
    family.speak("Ana", "kitchen", TELL)
    until(lambda: family.assistant.asked("push"))


def test_forget_that_takes_back_a_waiting_message(family):
    family.speak("Ana", "kitchen", TELL)
    until(family.waiting)
    family.speak("Ana", "kitchen", FORGET)
    until(lambda: not family.waiting())
    until(lambda: not family.holding("dinner"))


def test_withdrawing_her_consent_takes_back_a_waiting_message(family):
    family.speak("Ana", "kitchen", TELL)
    until(family.waiting)
    family.agree("Ana", intercom=False)
    assert not family.waiting()


def test_a_refusal_is_spoken_in_the_room(family):
    family.speak("Guest", "hall", TELL)
    until(lambda: family.said("hall") == ["I did not recognise your voice."])
    family.agree("Ben", intercom=False)
    family.speak("Ana", "kitchen", "Kokora, call Ben.")
    until(lambda: family.said("kitchen") == ["The intercom needs the consent of you both."])
    assert not family.waiting()


def test_a_question_is_carried_only_if_the_household_asks_and_he_is_elsewhere(family):
    question = "Ben, did you do your homework?"
    family.place("Ben", "study")
    family.speak("Ana", "kitchen", "Ben, did you hear this one?")
    family.place("Ana", "kitchen")
    family.settle()
    family.ask(ANA, "PATCH", "voice/settings", {"carry_questions": True})
    family.place("Ben", "study")
    family.speak("Ana", "study", "Ben, are you next to me?")
    family.speak("Ana", "kitchen", question)
    family.ahead += timedelta(seconds=12)
    until(lambda: question in family.said("study"))
    assert family.everything_said() == {"study": [question]}


def test_any_feature_can_be_spoken_to(family):
    heard = []
    family.engine.pipeline.attending.hearers.append(Hearer(lambda: True, lambda address: not heard.append(address)))
    family.speak("Ben", "bedroom", "Kokora, note that the boiler leaks.")
    (address,) = until(lambda: heard)
    assert (address.text, address.speaker, address.language) == ("note that the boiler leaks.", family.ids["Ben"], "en")
    assert (address.speech.room, address.speech.source) == ("bedroom", family.devices["bedroom"].id)


def overheard(family, played, *, over=None):
    """The hall hears a line that the kitchen is playing, or else one that someone says `over` it."""
    sound = family.puppets.speak(*played, 1.5)
    family.assistant.speak = lambda _: wav(sound)
    family.frames["kitchen"].clear()
    announcing = threading.Thread(target=family.announce, kwargs={"rooms": ["kitchen"], "text": played[1]})
    family.stream("hall", sound[:0])
    announcing.start()
    until(lambda: family.frames["kitchen"])
    family.stream("hall", family.puppets.speak(*over, 1.2) if over else sound / 4)
    announcing.join()
    assert family.devices["hall"].flush(30)


def test_its_own_playback_is_no_command_no_resident_and_no_talk(family):
    overheard(family, ("Ana", STOP))
    overheard(family, ("Ana", TELL))
    family.ahead += timedelta(seconds=4)
    family.settle()
    assert not family.paused
    assert family.state["voice"]["residents"][0]["room"] is None
    assert (family.waiting(), family.puppets.transcribed) == (0, [])


@pytest.mark.parametrize("played", ["The washing is done.", "Say Kokora to get help."])
def test_stop_is_obeyed_over_an_announcement(family, played):
    overheard(family, ("Speech", played), over=("Guest", STOP))
    until(lambda: family.paused)
