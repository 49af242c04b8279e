from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from homesense.care.triage import Triage, load_triage
from homesense.care.triage.classifier import load_classifier, prepared
from homesense.care.triage.network import STACKS, pooled
from homesense.domain.care import Grade, Level
from homesense.domain.errors import ModelError
from homesense.models.sentences import further_layers, load_encoder
from homesense.reading.builtin import SOURCES

TALK = "We had the soup for lunch. Then I watered the beans and read the paper. Susan rang about Sunday."


class Sure:
    """A classifier with one opinion of everything."""

    def __init__(self, *shares):
        self.shares = shares

    def scores(self, text):
        return np.log(np.array(self.shares, np.float32))


@pytest.fixture(scope="module")
def triage():
    return load_triage(threads=1)


def test_no_classifier_can_overrule_a_bare_call_for_help():
    assert Triage(Sure(1, 1e-9, 1e-9, 1e-9)).grade("help, help, help") == Grade(Level.EMERGENCY, plain=True)


def test_plain_takes_both_a_phrase_and_a_sure_classifier():
    sure, unsure = Triage(Sure(0.01, 0.01, 0.01, 0.97)), Triage(Sure(0.5, 0.05, 0.05, 0.4))
    assert sure.grade("I can't breathe") == Grade(Level.EMERGENCY, plain=True)
    assert sure.grade("The room is going grey") == unsure.grade("I can't breathe") == Grade(Level.EMERGENCY)


def test_the_mark_of_a_story_outweighs_only_an_unsure_classifier():
    sure, unsure = Triage(Sure(0.01, 0.01, 0.01, 0.97)), Triage(Sure(0.5, 0.05, 0.05, 0.4))
    story = "The room went grey ten years ago"
    assert (sure.grade(story), unsure.grade(story)) == (Grade(Level.EMERGENCY), Grade(Level.ORDINARY))


def test_a_symptom_lifts_what_the_classifier_takes_for_low_mood():
    assert Triage(Sure(0.01, 0.97, 0.01, 0.01)).grade("I'm lonely and dizzy") == Grade(Level.CONCERN, symptom=True)


def test_missing_or_damaged_weights_are_a_model_error(tmp_path):
    with pytest.raises(ModelError, match="install HomeSense again"):
        load_classifier(folder=tmp_path)
    (tmp_path / "spelling.npz").write_bytes(b"PK\x03\x04 cut short")
    with pytest.raises(ModelError, match="install HomeSense again"):
        load_classifier(folder=tmp_path)


def test_triage_needs_no_encoder_but_the_readers():
    assert {name: stack.source for name, stack in STACKS.items()} == SOURCES


@pytest.mark.models
@pytest.mark.parametrize(
    ("text", "level"),
    [
        ("My left leg won't move at all", 3),
        ("Grandad is on the kitchen floor and he won't answer me", 3),
        ("Η γιαγιά είναι στο πάτωμα και δεν απαντάει", 3),
        ("Mein Mann ist ganz blau und reagiert nicht", 3),
        ("No puedo mover el brazo y se me tuerce la boca", 3),
        ("Il y a de la fumée partout, ça brûle", 3),
        ("Mio padre è per terra e non si muove", 3),
        ("My ankles have puffed right up this week", 2),
        ("I'm lonely and I keep feeling sick", 2),
        ("No one has come to see me in weeks", 1),
        ("Could you help me with this crossword?", 0),
        ("I fell asleep during the news", 0),
        ("I'm dying for a biscuit", 0),
        ("I fell off a wall when I was a boy", 0),
        ("Don't worry, I haven't fallen", 0),
        ("I can't... get... my breath", 3),
        ("The bus to the garden centre leaves at ten past on Saturdays. My whole left side has gone dead.", 3),
        ("I slipped on the ice and broke my wrist. That was thirty years ago.", 0),
        (TALK, 0),
        ("", 0),
        ("?!", 0),
    ],
)
def test_meaning_counts_and_not_keywords(triage, text, level):
    assert triage.grade(text).level == level


@pytest.mark.models
@pytest.mark.parametrize("form", ["{0} {1}", "{1} {0}", "{0} {1} {0}"])
def test_an_emergency_is_found_among_other_talk_with_or_without_stops(triage, form):
    text = form.format(TALK, "I've slipped and I can't get off the floor.")
    assert triage.grade(text).level is triage.grade(text.upper().replace(".", "")).level is Level.EMERGENCY


@pytest.mark.models
def test_threads_get_the_same_grades(triage):
    texts = ["I can't breathe", "I feel dizzy", "I'm lonely", "Put the kettle on"] * 4
    with ThreadPoolExecutor(4) as pool:
        assert [each.level for each in pool.map(triage.grade, texts)] == [3, 2, 1, 0] * 4


@pytest.mark.models
def test_the_grader_and_its_encoders_are_loaded_once(triage):
    assert load_triage(threads=1) is triage
    assert load_encoder(SOURCES["english"], threads=1) is load_encoder(STACKS["english"].source, threads=1)


@pytest.mark.models
def test_unadapted_layers_give_what_the_whole_encoder_gives(triage):
    stack, text = STACKS["multilingual"], prepared("I have left my glasses on the stairs")
    (states,) = load_encoder(stack.source, threads=1).states([text])
    ours = pooled(further_layers(stack.source, stack.layers), states)
    (whole,) = load_encoder(type(stack.source)(stack.source.name, 12), threads=1).meanings([text])
    assert ours @ whole / np.linalg.norm(ours) > 0.99
