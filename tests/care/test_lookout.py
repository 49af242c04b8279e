"""From speech to signs, with puppets for Whisper and a table for the grader."""

from dataclasses import replace

import numpy as np
import pytest

from homesense.domain.care import Cause, Grade, Level
from homesense.domain.commands import Gist
from homesense.domain.errors import ModelError
from homesense.store import ignored
from homesense.voice.echoes import Playback
from tests.app.callers import ANA, BEN, NOBODY
from tests.app.home import FORGET, STOP
from tests.care.watching import agree_to_care, signs_of, watch_of

CRY, LEG, DIZZY, TEA = "Help, help, help!", "My leg will not move.", "I feel dizzy today.", "The tea is in the pot."
PLAIN, DOUBTFUL = Grade(Level.EMERGENCY, plain=True), Grade(Level.EMERGENCY)


class Table:
    def grade(self, text):
        grades = {"help": PLAIN, "leg": DOUBTFUL, "dizzy": Grade(Level.CONCERN)}
        return next((grade for word, grade in grades.items() if word in text.lower()), Grade(Level.ORDINARY))


def watched(home):
    watch_of(home.engine).lookout.triage = Table()
    return signs_of(home.engine)


@pytest.fixture
def signs(home):
    agree_to_care(home, "Ana")
    return watched(home)


def test_with_nobody_in_care_nothing_is_looked_at(home):
    signs = watched(home)
    home.say("Ana", CRY)
    home.settle()
    assert (signs, home.puppets.looks) == ([], [])


@pytest.mark.parametrize(("voice", "room"), [("Ana", "kitchen"), ("Guest", "bedroom")])
def test_a_cry_is_one_sign_at_once_in_the_nearest_room(home, signs, voice, room):
    near, far = home.utter(voice, CRY, room, leaks=["study"])
    home.send(far, near)
    home.watch()
    [sign] = signs
    assert (sign.cause, sign.grade, sign.room, sign.text) == (Cause.WORDS, PLAIN, room, CRY)
    assert sign.speaker == home.ids.get(voice)
    assert near.start < sign.start < sign.end < near.end
    assert True not in home.puppets.looks
    home.settle()
    assert len(signs) == 1


def test_two_calls_at_once_in_two_rooms_are_two_signs(home, signs):
    [first] = home.utter("Guest", CRY, "study")
    home.now = first.start
    home.send(first, *home.utter("Ana", LEG, "bedroom", seconds=1.5))
    home.watch()
    assert {each.room for each in signs} == {"study", "bedroom"}


def test_a_cry_goes_before_the_backlog_and_is_heard_before_its_clip_ends(home, signs):
    for number in range(20):
        home.say("Ben", f"Line number {number} of the story")
    [clip] = home.utter("Ana", CRY)
    home.pipeline.glimpse(home.clip("kitchen", np.pad(clip.samples, (0, 16_000)), clip.start))
    for _ in range(2):
        home.pipeline.watch_step(home.puppets.senses)
    assert [each.text for each in signs] == [CRY]
    assert len(home.pipeline.spool.waiting()) == 20


@pytest.mark.parametrize("misheard", [Gist("My lake will not move.", "en", -0.9), Gist("So dizzy.", "en", -0.1)])
def test_a_doubtful_or_worrying_glance_gets_the_careful_model(home, signs, misheard):
    home.puppets.misheard[LEG] = misheard
    home.say("Ana", LEG, "bedroom", seconds=2)
    home.watch()
    assert [(each.grade, each.text) for each in signs] == [(DOUBTFUL, LEG)]


def test_the_careful_model_overrules_an_unsure_glance_and_the_slow_lane_a_wrong_one(home, signs):
    home.puppets.misheard |= {TEA: Gist("Help, the pot.", "en", -0.9), LEG: Gist("My lake.", "en", -0.1)}
    home.say("Ben", TEA, seconds=2)
    home.say("Ben", LEG, seconds=2)
    home.watch()
    assert signs == []
    home.hear()
    assert [each.text for each in signs] == [LEG]


def test_below_an_emergency_only_the_residents_own_words_count(home, signs):
    for line in (("Ben", DIZZY), ("Guest", DIZZY), ("Ana", DIZZY, "bedroom"), ("Ana", DIZZY), ("Ana", TEA)):
        home.say(*line)
    home.hear()
    assert [(each.grade.level, each.room, each.speaker, each.text) for each in signs] == [
        (Level.CONCERN, "kitchen", home.ids["Ana"], DIZZY),
        (Level.ORDINARY, "kitchen", home.ids["Ana"], None),
    ]


@pytest.mark.parametrize("room", ["bedroom", "kitchen"])
@pytest.mark.parametrize(("words", "level"), [("Kokora, help.", 3), ("Kokora, I feel dizzy.", 2)])
def test_what_is_said_to_kokora_is_graded_once(home, signs, room, words, level):
    home.command("Ana", words, room)
    home.settle()
    assert [each.grade.level for each in signs] == [level]


def test_a_likely_television_is_never_plain(home, signs):
    ignored.add(home.record, "Presenter", home.puppets.voiceprint("presenter", "Presenter"))
    home.say("Presenter", CRY, "study")
    home.ask(NOBODY, "POST", "house-events", {"kind": "media", "room": "kitchen"})
    for voice in ("Actor", "Ana"):
        home.say(voice, CRY)
    home.say("Guest", CRY, "study")
    home.watch()
    assert [each.grade for each in sorted(signs, key=lambda each: each.start)] == [DOUBTFUL, DOUBTFUL, PLAIN, PLAIN]


@pytest.mark.parametrize(("voice", "words", "texts"), [("Speech", "Do you need help?", []), ("Ana", CRY, [CRY])])
def test_our_own_voice_is_no_call_but_one_over_it_is(home, signs, voice, words, texts):
    sound = home.puppets.speak("Speech", "Do you need help?" if voice == "Speech" else TEA, 2)
    echoes = home.pipeline.echoes
    playback = echoes.begin(Playback(home.now, [sound], (-0.2, 1.5), text=words if voice == "Speech" else TEA))
    clips = home.utter(voice, words, seconds=2)
    echoes.finish(playback)
    home.send(*clips)
    home.settle()
    assert [each.text for each in signs] == texts


def test_a_clip_from_before_a_restart_makes_its_sign_once_with_its_true_times(home, signs):
    [clip] = home.say("Ana", CRY)
    home.restart(lambda: home.wait(hours=2))
    signs = watched(home)
    home.watch()
    assert [clip.start < each.start < each.end < clip.end for each in signs] == [True]

    watch_of(home.engine).signed.tidy()
    home.restart()
    signs = watched(home)
    home.settle()
    assert signs == []
    assert not home.holding("help")


def test_a_pause_does_not_take_back_a_call_that_came_before_it(home, signs):
    home.say("Ana", CRY)
    home.say("Ana", DIZZY)
    home.say("Ben", STOP)
    home.pipeline.watch_step(home.puppets.senses)
    assert (home.paused, signs) == (True, [])
    home.settle()
    assert [each.grade for each in signs] == [PLAIN]


def test_a_call_that_comes_late_from_a_forgotten_time_is_a_sign_without_words(home, signs):
    late = [*home.utter("Ana", CRY), *home.utter("Ana", DIZZY)]
    home.command("Ben", FORGET)
    home.send(*late)
    home.settle()
    assert [(each.grade, each.text) for each in signs] == [(PLAIN, None)]


def test_a_pause_a_room_that_is_off_and_a_withdrawn_consent_are_deaf(home, signs):
    home.ask(ANA, "POST", "rooms/study/mode", {"mode": "off"})
    home.command("Ana", CRY, "study")
    home.ask(BEN, "POST", "pause")
    home.command("Ana", CRY)
    home.ask(BEN, "POST", "resume")
    home.say("Ana", CRY)
    agree_to_care(home, "Ana", given=False)
    home.settle()
    assert signs == []


def test_words_and_no_mere_noise_show_that_someone_spoke(home, signs):
    heard_since, crash = watch_of(home.engine)._care.voice.questioner.heard_since, home.now  # noqa: SLF001
    home.puppets.misheard[TEA] = Gist("Uh.", "en", -2.0, made_out=False)
    home.say("Ana", TEA, "kitchen", seconds=8)
    home.say("Ana", DIZZY, "bedroom")
    home.watch()
    assert [heard_since(room, crash) for room in ("kitchen", "bedroom")] == [False, True]
    assert not heard_since("bedroom", home.now)
    assert signs == []


def test_grading_by_rules_alone_is_a_repair_and_still_hears_a_cry(home):
    def missing():
        raise ModelError("the encoder cannot be had")

    agree_to_care(home, "Ana")
    signs = signs_of(home.engine)
    home.pipeline.senses = replace(home.puppets.senses, load_triage=missing)
    home.engine.lanes.ready.send()
    assert {"kind": "model_fallback", "subject": "triage", "detail": "the encoder cannot be had"} in home.state[
        "problems"
    ]
    home.command("Ana", CRY)
    assert [each.grade.plain for each in signs] == [True]
