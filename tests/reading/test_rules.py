import pytest

from homesense.domain.reading import (
    Complaint,
    Dialogue,
    Dimension,
    Incident,
    IncidentKind,
    Line,
    Reading,
    Target,
)
from homesense.reading.languages import language_of
from homesense.reading.legibility import is_legible
from homesense.reading.validation import validated, within
from homesense.reading.verdict import stretches_of

TALK = Dialogue("1", (Line("ana", "One."), Line("ben", "Two.")))


def test_absent_speakers_and_turns_are_dropped():
    incidents = (
        Incident(IncidentKind.WORRY, ("ana", "zoe"), (1, 9)),
        Incident(IncidentKind.QUARREL, ("zoe",), (0,)),
    )
    found = validated(Reading("r", {}, incidents=incidents, complaints=(Complaint(2, Target.PRESENT),)), TALK)
    assert found.incidents == (Incident(IncidentKind.WORRY, ("ana",), (1,)),)
    assert not found.complaints


def test_a_dimension_that_is_not_judged_is_null_and_sets_nothing():
    reading = Reading("r", dict.fromkeys(Dimension, 0.5), repair=True, types=("rejection",))
    found = within(reading, {Dimension.JOY})
    assert found == Reading("r", {**dict.fromkeys(Dimension), Dimension.JOY: 0.5})


def test_a_type_sets_a_floor_but_never_fills_a_null():
    scores = {Dimension.TENSION: 0.0, Dimension.WARMTH: None, Dimension.JOY: 0.123}
    found = validated(Reading("r", scores, types=("sarcasm", "praise", "gossip")), TALK)
    assert found.scores == {Dimension.TENSION: 0.25, Dimension.WARMTH: None, Dimension.JOY: 0.12}
    assert found.types == ("sarcasm", "praise", "other")


@pytest.mark.parametrize("text", ["No.", "Hmmm.", "No, no, no, no!", "At 6:30?", "Angstschweiß und Kaffee", "好的"])
def test_speech_is_legible(text):
    assert is_legible(text)


@pytest.mark.parametrize("text", ["", "...", "[music]", "♪ la la ♪", "xkcdq zzkrt", "Thank you. " * 20, "#$%& a @!?"])
def test_noise_is_not(text):
    assert not is_legible(text)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Tea? Lovely, cheers."),
        ("en", "No, the café is shut, I told you."),
        ("de", "Hast du den Müll rausgebracht? Nein, noch nicht."),
        ("es", "¿Has sacado la basura? No, ahora voy."),
        ("fr", "Tu as sorti la poubelle ? Non, pas encore."),
        ("it", "Hai buttato la spazzatura? Non ancora."),
        ("el", "Έβγαλες τα σκουπίδια; OK, τώρα."),
        ("zh", "你倒垃圾了吗？还没有。"),
        ("nl", "Heb je het vuilnis buiten gezet? Nee, nog niet."),
        ("pt", "Você já levou o lixo? Não, vou agora."),
        (None, "Ты вынес мусор? Ещё нет."),
        (None, "ゴミを出した？まだです。"),
        (None, "Umetoa takataka nje leo asubuhi? Bado sijatoa, nitafanya baadaye."),
    ],
)
def test_language_is_guessed(language, text):
    assert language_of([text]) == language


@pytest.mark.parametrize("turns", [2, 10, 11, 16, 203])
def test_every_turn_is_read_beside_the_one_before(turns):
    covered = [range(turns)[part] for part in stretches_of(turns)]
    assert all(any(turn - 1 in each and turn in each for each in covered) for turn in range(1, turns))
