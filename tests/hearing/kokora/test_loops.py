import pytest

from homesense.hearing.kokora.spelling import once_through


@pytest.mark.parametrize(
    ("looped", "once"),
    [
        ("Help me with the crossword. Help me", "Help me with the crossword."),
        ("Help me with the crossword. Hel", "Help me with the crossword."),
        ("Help, help, help, help, help,", "Help,"),
        ("Oh God, my chest. My chest. My", "Oh God, my chest."),
        ("I put the cup on the", "I put the cup on the"),
        ("", ""),
    ],
)
def test_a_loop_is_cut_where_it_begins_again(looped, once):
    assert once_through(looped) == once
