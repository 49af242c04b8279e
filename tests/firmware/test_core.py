"""The core beside the Python trigger, and against the engine's own end of the protocol, on a simulated clock."""

import numpy as np
import pytest

from benchmarks.firmware_link import chatter, delivered, outage, silence_figures
from homesense.domain.audio import SAMPLE_RATE, from_pcm, to_pcm
from homesense.sentinels.trigger import clips_in
from tests.sentinels.house import hiss, remark, talk

ZEROS = np.zeros(7 * SAMPLE_RATE + 123, np.float32)
SCENES = {
    "remarks": lambda: [remark(0.2), remark(3), hiss(1), hiss(0.03, -20), hiss(2), talk(1)],
    "speech at the very start": lambda: [talk(2)[2400:], hiss(2)],
    "unbroken speech": lambda: [hiss(1), talk(70)],
    "a din with no gaps": lambda: [hiss(1), *(hiss(0.1, -45 if n % 40 < 2 else -33, n) for n in range(700))],
    "a fan": lambda: [hiss(5), hiss(20, -40), hiss(2, -40) + talk(2), hiss(5, -40), hiss(1), talk(2, -42), hiss(2)],
    "mutes": lambda: [hiss(2, -50), ZEROS, hiss(1, -50), ZEROS, talk(1), ZEROS],
    "near silence, and clipping": lambda: [hiss(3, -88), talk(1, -66), hiss(2, -88), talk(2, 10), hiss(2)],
}


@pytest.mark.parametrize("scene", SCENES)
def test_it_cuts_the_same_clips_as_the_python_trigger(scene):
    pcm = to_pcm(np.concatenate(SCENES[scene]()))
    expected = [to_pcm(samples) for _, samples in clips_in(from_pcm(pcm))]
    assert expected
    assert delivered(pcm) == expected


def test_clips_far_longer_than_the_small_ring_survive_a_bad_network():
    pcm = chatter([0.5, 10, 25], seed=0)
    assert sorted(delivered(pcm, trouble=0.1)) == sorted(delivered(pcm))


@pytest.mark.parametrize("seed", [0, 1])
def test_an_outage_of_the_rings_length_loses_nothing_and_a_longer_one_is_reported(seed):
    assert outage(None, 1, seed) == (0, 0)
    missing, reported = outage(None, 3, seed)
    assert missing == reported > 0


def test_a_long_ring_outlasts_the_engines_memory_of_an_unfinished_clip():
    assert outage(60_000, 1, seed=100) == (0, 0)


def test_no_audio_is_sent_while_paused_muted_or_just_booted():
    assert [figure.value for figure in silence_figures(trials=2)] == [0, 0, 0]
