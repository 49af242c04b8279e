import pytest

from homesense.hearing.kokora.spelling import clipped, sounds_like


@pytest.mark.parametrize(
    ("name", "rivals"),
    [
        ("Kokora", ["Kora", "Koko"]),
        ("Κοκόρα", ["Κόρα", "Κοκό"]),
        ("Hey Pepper", ["Pepper", "Hey Pe"]),
        ("Max", []),
    ],
)
def test_a_names_rivals_lack_its_first_or_last_syllable(name, rivals):
    assert clipped(name) == rivals


def test_only_a_long_name_may_have_a_vowel_blurred():
    assert sounds_like("Kakora", "Kokora")
    assert not sounds_like("Kakura", "Kokora")
    assert not sounds_like("Nara", "Nora")
