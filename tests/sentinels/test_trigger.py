from itertools import pairwise

import numpy as np
import pytest

from homesense.domain.audio import SAMPLE_RATE
from homesense.sentinels.trigger import Trigger, clips_in
from tests.sentinels.house import hiss, remark, talk


def spans(*parts):
    return [(offset, offset + len(samples) / SAMPLE_RATE) for offset, samples in clips_in(np.concatenate(parts))]


def zeros(seconds):
    return np.zeros(round(seconds * SAMPLE_RATE), np.float32)


@pytest.mark.parametrize("quiet", [hiss, zeros])
def test_a_remark_has_a_pre_roll_and_a_hangover(quiet):
    ((start, end),) = spans(quiet(3), talk(2), quiet(3))
    assert start == pytest.approx(2.6, abs=0.1)
    assert end == pytest.approx(5.7, abs=0.1)


def test_speech_at_the_very_start_is_kept():
    assert spans(talk(2)[2400:], hiss(2))[0][0] == 0


def test_the_size_of_blocks_changes_nothing():
    trigger, audio = Trigger(), remark()
    frames = [frame for block in np.array_split(audio, 701) for frame in trigger.feed(block)]
    assert np.array_equal(np.concatenate([frame.samples for frame in frames]), clips_in(audio)[0][1])


def test_unbroken_speech_is_cut_at_quiet_points_with_no_gap():
    audio = np.concatenate([hiss(1), talk(100)])
    clips = clips_in(audio)
    assert all(20 <= len(samples) / SAMPLE_RATE <= 30 for _, samples in clips[:-1])
    assert np.array_equal(np.concatenate([samples for _, samples in clips]), audio[round(clips[0][0] * SAMPLE_RATE) :])
    assert all(samples[-480:].std() < audio.std() / 3 for (_, samples), _ in pairwise(clips))


def test_a_fan_costs_one_short_clip_and_speech_over_it_is_still_heard():
    fan, speech = spans(hiss(5), hiss(40, -40), hiss(2, -40) + talk(2), hiss(5, -40))
    assert fan[1] < 12
    assert speech == pytest.approx((44.6, 47.7), abs=0.2)


def test_soft_speech_is_heard_again_once_the_fan_stops():
    assert spans(hiss(10, -40), hiss(1), talk(2, -42), hiss(2))[-1][0] == pytest.approx(10.7, abs=0.2)


def test_muting_and_unmuting_makes_no_clip():
    assert not spans(*(part for n in range(8) for part in (hiss(1.013, -50, n), zeros(6.007))))


def test_a_swelling_hum_makes_no_clip():
    time = np.arange(20 * SAMPLE_RATE) / SAMPLE_RATE
    hum = 0.02 * np.sin(2 * np.pi * 50 * time) * (1 + np.sin(time))
    assert not spans(hiss(20) + hum.astype(np.float32))
