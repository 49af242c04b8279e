"""The memory aid in a running engine, from a sentinel's microphone to its speaker."""

from tests.sentinels.house import until
from tests.voice.conftest import family, loaded  # noqa: F401 - fixtures


def hears(family, name, text):  # noqa: F811
    """Someone speaks to Kokora in the kitchen. Gives what is said back."""
    before = len(family.said("kitchen"))
    family.speak(name, "kitchen", f"Kokora, {text}", 3)
    until(lambda: len(family.said("kitchen")) > before)
    return family.said("kitchen")[-1]


def test_a_place_is_spoken_only_to_that_voice_and_only_with_her_leave(family):  # noqa: F811
    for name in ("Ana", "Ben"):
        family.agree(name, care=True)
    assert hears(family, "Ana", "my glasses are in the hall drawer.") == "Noted."
    assert hears(family, "Ana", "where are my specs?").startswith("I can say that aloud only once")
    until(lambda: any("You told me so" in each for each in family.notices("kitchen")))
    assert not any("drawer" in each["text"] for each in family.assistant.asked("audio"))
    for name in ("Ana", "Ben"):
        family.choose(name, cloud_speech=True)
    assert hears(family, "Ana", "where are my specs?").startswith("Your glasses: in the hall drawer. You told me so")
    assert hears(family, "Ben", "where are the glasses?") == "You haven't told me where to find the glasses."
