from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import numpy as np

from homesense.domain.observation import Utterance
from homesense.domain.people import Voiceprint
from homesense.hearing.naming import Household, Unnamed
from homesense.hearing.voices import Voice, tell_apart
from homesense.pipeline.speakers import numbered
from homesense.store.folder import Kind, open_store

NOON = datetime(2026, 3, 2, 12, tzinfo=UTC)
MODEL = SimpleNamespace(name="made up", floor=0.8, same=0.85)
AXES = np.eye(400, dtype=np.float32)
ANA, BEN, GUEST = AXES[:3]


def like(voice, likeness):
    return likeness * voice + np.sqrt(1 - likeness**2) * AXES[3]


def heard(voice, seconds, seed):
    """As noisy as a real model's vector for that much speech."""
    reliability = Voice.of(voice, seconds).reliability
    return (np.sqrt(reliability) * voice + np.sqrt(1 - reliability) * AXES[10 + seed]).astype(np.float32)


def household(model="made up", **voices):
    return Household(
        [
            Voiceprint(
                name,
                model,
                np.array([heard(voice, 3, 100 + 10 * row + each) for each in range(8)]),
                np.full(8, 3),
            )
            for row, (name, voice) in enumerate((voices or {"ana": ANA, "ben": BEN}).items())
        ],
        MODEL,
    )


def names(*lines, television=False, known=None):
    said = []
    for index, (voice, seconds) in enumerate(lines):
        start = NOON + timedelta(seconds=10 * index)
        said.append(
            Utterance(
                start,
                start + timedelta(seconds=seconds),
                "k",
                "k",
                "words",
                "en",
                heard(voice, seconds, index),
                60,
            )
        )
    return (known or household()).name(said, [television] * len(said))


def test_residents_are_named_and_a_guest_is_not():
    assert names((ANA, 3), (BEN, 3), (GUEST, 3), (GUEST, 3)) == [
        "ana",
        "ben",
        Unnamed.STRANGER,
        Unnamed.STRANGER,
    ]


def test_pooling_names_a_voice_that_one_sentence_would_not():
    hoarse = like(ANA, 0.81)
    assert names((hoarse, 2)) == [Unnamed.STRANGER]
    assert names((hoarse, 2), (hoarse, 2), (hoarse, 2)) == ["ana"] * 3


def test_a_short_reply_is_named_among_those_who_are_talking():
    assert names((ANA, 3), (BEN, 3), (like(BEN, 0.75), 0.5)) == ["ana", "ben", "ben"]


def test_a_short_reply_that_could_be_either_is_unsure():
    assert names((ANA, 3), (BEN, 3), ((ANA + BEN) / np.sqrt(2), 0.5))[-1] is Unnamed.UNSURE


def test_a_short_reply_is_never_unsure_with_a_stranger_about():
    assert names((ANA, 3), (BEN, 3), (GUEST, 5), (AXES[4], 0.5))[-1] is Unnamed.STRANGER


def test_a_voice_like_a_residents_is_not_theirs_while_a_television_is_on():
    presenter = [(like(ANA, 0.86), 3)] * 3
    assert names(*presenter) == ["ana"] * 3
    assert names(*presenter, television=True) == [Unnamed.STRANGER] * 3
    assert names((ANA, 3), (ANA, 3), television=True) == ["ana"] * 2


def test_a_voice_like_a_residents_is_not_theirs_when_it_talks_with_strangers():
    assert set(names(*[(like(ANA, 0.86), 3), (GUEST, 3)] * 2)) == {Unnamed.STRANGER}


def test_housemates_who_sound_alike_raise_each_others_floor():
    other = 0.84 * ANA + np.sqrt(1 - 0.84**2) * AXES[5]
    assert names((other, 5)) == ["ana"]
    assert names((other, 5), known=household(ana=ANA, sister=like(ANA, 0.8))) == [Unnamed.STRANGER]


def test_another_models_voiceprints_name_nobody():
    assert names((ANA, 5), known=household("older")) == [Unnamed.STRANGER]


def test_unenrolled_voices_are_told_apart_in_order_of_appearance():
    lines = [(BEN, 0.5), (ANA, 3), (BEN, 3), (ANA, 0.6), (BEN, 2), (ANA, 2)]
    voices = [Voice.of(heard(voice, seconds, index), seconds) for index, (voice, seconds) in enumerate(lines)]
    assert tell_apart(voices, MODEL.same) == [[0, 2, 4], [1, 3, 5]]


def test_two_voices_in_one_sitting_never_take_the_same_number():
    def sitting(*voices):
        return [
            Utterance(
                NOON,
                NOON + timedelta(seconds=5),
                "k",
                "k",
                "words",
                "en",
                heard(voice, 5, index + len(voices) * 20),
                60,
            )
            for index, voice in enumerate(voices)
        ]

    with open_store(None, Kind.FILES) as store:
        [first] = numbered(store.record, MODEL, sitting(ANA))
        twin, own = numbered(store.record, MODEL, sitting(like(ANA, 0.82), ANA))
    assert own == first != twin


def test_the_floor_falls_a_little_in_loud_noise():
    muffled = heard(like(ANA, 0.77), 8, 0)
    assert household().recognise(Voice.of(muffled, 8, clarity=60)) is None
    assert household().recognise(Voice.of(muffled, 8, clarity=30)) == "ana"
    assert household().recognise(Voice.of(heard(like(ANA, 0.7), 8, 0), 8, clarity=0)) is None


def test_a_brief_voice_that_is_plainly_nobodys_makes_the_short_turns_around_it_doubted():
    aside = (like(BEN, 0.7), 0.5)
    assert names((ANA, 3), (BEN, 3), aside)[-1] == "ben"
    assert names((ANA, 3), (BEN, 3), (GUEST, 2), aside)[-2:] == [Unnamed.STRANGER] * 2
