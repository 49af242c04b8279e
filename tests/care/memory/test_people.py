"""Who a question's relatives are."""

import pytest

from homesense.care.memory.people import with_names

TOLD = (
    "Walter proposed on the ferry.",
    "Walter and I married in a snowstorm.",
    "Gus got drunk at our golden wedding.",
    "Walter's mother Agnes kept geese.",
    "Our eldest, Rosa, was born in May.",
    "Rosa lost her hat on the pier.",
    "Our son Felix plays the tuba.",
    "Felix married Ines in Lisbon.",
    "Felix's daughter Mia is nine.",
    "Otto next door grows dahlias.",
    "My mother Irene was a weaver.",
    "My mother sang at the loom.",
    "Pavlos is my brother.",
    "Ο Παύλος ψάρευε χταπόδια.",
    "Clara sends postcards.",
)


@pytest.mark.parametrize(
    ("asked", "searched"),
    [
        ("What did my husband hate?", "What did Walter hate?"),
        ("What was my mother-in-law's hobby?", "What was Agnes's hobby?"),
        ("My daughter rang about my son.", "Rosa rang about Felix."),
        ("Where is my daughter-in-law from?", "Where is Ines from?"),
        ("How old is my granddaughter?", "How old is Mia?"),
        ("What does my neighbour grow?", "What does Otto grow?"),
        ("Τι ψάρευε ο αδελφός μου;", "Τι ψάρευε ο Παύλος;"),
    ],
)
def test_a_relative_is_searched_for_by_name(asked, searched):
    assert with_names(asked, TOLD, [], "Ana") == searched


@pytest.mark.parametrize("asked", ["Where does my sister live?", "What did my mother sing?", "Who is my son's wife?"])
def test_one_who_is_unknown_or_seldom_named_is_left_alone(asked):
    assert with_names(asked, TOLD, [], "Ana") == asked


@pytest.mark.parametrize(
    "written", ["Her sister Clara is in Perth", "Clara is Ana's sister", "Clara (sister) rings", "Sister: Clara"]
)
def test_what_carers_wrote_counts_too(written):
    assert with_names("What does my sister send?", TOLD, [written], "Ana") == "What does Clara send?"
