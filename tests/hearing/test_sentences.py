from homesense.hearing.copies import Stretch
from homesense.hearing.sentences import sentences_of
from homesense.hearing.windows import Word


def spoken(text, start=0.0):
    return [
        Word(start + 0.4 * index, start + 0.4 * (index + 1), f" {word}", 0.9) for index, word in enumerate(text.split())
    ]


def texts(*args):
    return [sentence.text for sentence in sentences_of(*args)]


def test_words_are_cut_at_sentence_ends_but_not_after_a_title():
    assert texts(spoken("Is Mr. Brown in? No."), [Stretch(0, 2, 20)]) == ["Is Mr. Brown in?", "No."]


def test_a_long_pause_cuts_even_without_punctuation_and_sets_the_times():
    stretches = [Stretch(0.1, 1.1, 20), Stretch(1.8, 2.7, 20)]
    found = sentences_of(spoken("are you coming") + spoken("not now", 1.7), stretches)
    assert [(each.start, each.end, each.text) for each in found] == [
        (0.1, 1.1, "are you coming"),
        (1.8, 2.7, "not now"),
    ]


def test_a_diarisers_change_of_speaker_cuts_a_sentence():
    turns = [(0.0, 1.2, "first"), (1.2, 2.0, "second")]
    assert texts(spoken("are you coming not now"), [Stretch(0, 2, 20)], turns) == [
        "are you coming",
        "not now",
    ]
