import numpy as np
import pytest

from homesense.domain.audio import SAMPLE_RATE, cut
from homesense.domain.errors import InputError
from homesense.simulate import noises
from homesense.simulate.rooms import LEAD_IN_SECONDS, ROOMS, House, Say


@pytest.fixture(scope="module")
def house():
    return House(1)


def rise_db(recording, start, end):
    sound = cut(recording, LEAD_IN_SECONDS + start, LEAD_IN_SECONDS + end)
    return 20 * np.log10(sound.std() / cut(recording, 0, LEAD_IN_SECONDS).std())


@pytest.mark.parametrize("room", ROOMS)
def test_a_sound_stands_out_most_in_its_own_room(house, room):
    recordings = house.record([Say(room, noises.fan(1), 1.0)])
    rises = {name: rise_db(recording, 1, 2) for name, recording in recordings.items()}
    assert rises.pop(room) > max(rises.values()) + 5
    assert max(rises.values()) > 1
    assert abs(rise_db(recordings[room], 0, 1)) < 1


def test_a_seed_always_gives_the_same_house(house):
    says = [Say("Study", noises.beeps(1))]
    assert np.array_equal(house.record(says)["Study"], House(1).record(says)["Study"])
    assert not np.array_equal(house.record(says)["Study"], House(2).record(says)["Study"])


def test_a_scene_is_cut_to_its_length(house):
    says = [Say("Study", noises.hum(3)), Say("Study", noises.hum(1), 5.0)]
    for recording in house.record(says, seconds=1).values():
        assert len(recording) == (LEAD_IN_SECONDS + 1) * SAMPLE_RATE
        assert recording.dtype == np.float32


def test_an_unknown_room_is_refused(house):
    with pytest.raises(InputError, match="Attic"):
        house.record([Say("Attic", noises.hum(1))])


@pytest.mark.parametrize("noise", [noises.fan, noises.hum, noises.tap, noises.beeps, noises.music])
def test_noises_are_audible_and_repeatable(noise):
    samples = noise(1.5, seed=3)
    assert len(samples) == 1.5 * SAMPLE_RATE
    assert 0.01 < samples.std() < np.abs(samples).max() < 1
    assert np.array_equal(samples, noise(1.5, seed=3))
