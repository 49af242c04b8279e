import pytest

from homesense.care.triage import Triage
from homesense.care.triage.grading import MOST_CHARACTERS
from homesense.domain.care import Grade, Level

grade = Triage().grade


@pytest.mark.parametrize(
    "text",
    [
        "help, help, help",
        "HELP!",
        "Oh God, somebody help me please",
        "Kokora, call an ambulance.",
        "and then the weather help help help tomorrow",
        "Βοήθεια!",
        "ΒΟΗΘΕΙΑ ΠΑΡΑΚΑΛΩ",
        "Hilfe, bitte!",
        "¡Socorro!",
        "À l’aide !",
        "Chiamate un'ambulanza",
    ],
)
def test_a_bare_call_for_help_is_plain(text):
    assert grade(text) == Grade(Level.EMERGENCY, plain=True)


@pytest.mark.parametrize(
    ("text", "level"),
    [
        ("I've fallen and I can't get up", 3),
        ("ive fallen and i cant get up", 3),
        ("No, I can't breathe.", 3),
        ("No... I can't breathe", 3),
        ("We saw a film. Now he's not breathing.", 3),
        ("I was reading the paper and now I can't get up", 3),
        ("If anyone can hear me, I've fallen", 3),
        ("I'm fine but Dad has collapsed", 3),
        ("Δεν μπορώ να αναπνεύσω", 3),
        ("Ich kriege keine Luft", 3),
        ("Me he caído", 3),
        ("Il ne respire plus", 3),
        ("Non riesco a respirare", 3),
        ("I nearly fell on the step", 2),
        ("I forgot to take my tablets", 2),
        ("Mir ist schwindelig", 2),
        ("I'm so lonely", 1),
        ("Νιώθω πολύ μόνη", 1),
        ("Help me with the crossword", 0),
        ("I fell asleep", 0),
        ("I don't have any chest pain", 0),
        ("Don't call an ambulance", 0),
        ("I fell off a ladder ten years ago", 0),
        ("If I can't get up I'll ring you", 0),
        ("Έπεσα από τα σύννεφα", 0),
        ("Je suis tombée amoureuse", 0),
        ("Oh dear, please", 0),
    ],
)
def test_phrases_give_a_level_but_never_alert_without_asking(text, level):
    assert (grade(text).level, grade(text).plain) == (level, False)


def test_a_symptom_lifts_low_mood():
    assert grade("I'm so lonely and my back hurts") == Grade(Level.CONCERN, symptom=True)
    assert grade("I'm so lonely, but I'm not dizzy") == Grade(Level.LOW)


@pytest.mark.parametrize("text", ["", " \n", "...", "♪", "\ud800", "你好"])
def test_text_without_known_words_is_ordinary(text):
    assert grade(text) == Grade(Level.ORDINARY)


def test_both_ends_of_an_overlong_text_are_graded():
    talk = "What a nice day. " * MOST_CHARACTERS
    assert grade(f"I can't breathe. {talk}").level is grade(f"{talk} I can't breathe.").level is Level.EMERGENCY
