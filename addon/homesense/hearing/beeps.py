"""The standard patterns of smoke and carbon monoxide alarms, and sudden loud sounds. No model is needed."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise

import numpy as np

from homesense.domain.audio import SAMPLE_RATE, Clip, Samples
from homesense.domain.clock import Period

_FRAME, _HOP = 512, 160
_HOP_SECONDS = _HOP / SAMPLE_RATE
_TAPER = np.hanning(_FRAME).astype(np.float32)
_BIN_HERTZ = SAMPLE_RATE / _FRAME
# Alarms' piezo horns sound near 3 kHz. Most kitchen timers are at 2 or at 4.1 kHz.
_HORN = slice(round(2600 / _BIN_HERTZ), round(3900 / _BIN_HERTZ))
_AROUND = slice(round(1000 / _BIN_HERTZ), round(6000 / _BIN_HERTZ))
_TONE_BINS = 3
_TONE_SHARE = 0.6  # Of the power around it. A voice's harmonic or a clatter holds much less.
_RINGING_DB = 15  # Further below its loudest, a beep is only the room ringing.
_LOUDEST_FRAMES = 100
_SAME_BEEP_SECONDS = 0.16  # Bridges T4's gaps, and the dips that echoes make in a pure tone.
_SHORTEST_SECONDS = 0.08
_DIP_DB = 4
_SAME_HERTZ = 150

# ISO 8201 (T3): three beeps of 0.5 s, a second apart, every 4 s. Some alarms speak between the rounds.
_T3_BEEP, _T3_STEP, _T3_ROUND = (0.3, 0.85), (0.8, 1.2), (1.7, 5.0)
# UL 2034 (T4): four beeps of 0.1 s, 0.2 s apart, and then 5 s of silence.
_T4_BURST, _T4_ROUND, _T4_DIPS = (0.55, 1.1), (4.8, 6.7), 2

# A fall is as loud at the microphone as a raised voice, and comes at once. These are judgements.
_BANG_DB, _BANG_RISE_DB = -26, 20
_BANG_FRAME, _BANG_ATTACK, _BANG_BEFORE = 320, 2, 15


@dataclass(frozen=True, order=True)
class Beep:
    """A tone. `dips` counts how often it broke off for a moment."""

    start: datetime
    end: datetime
    hertz: float
    dips: int

    @property
    def seconds(self) -> float:
        """How long it lasts."""
        return (self.end - self.start).total_seconds()


def beeps_in(clip: Clip) -> list[Beep]:
    """The tones in a clip that an alarm's horn could have made."""
    if len(clip.samples) < _FRAME:
        return []
    frames = np.lib.stride_tricks.sliding_window_view(np.nan_to_num(clip.samples), _FRAME)[::_HOP]
    power = np.abs(np.fft.rfft(frames * _TAPER)) ** 2 + 1e-12
    peaks = power[:, _HORN].argmax(axis=1) + _HORN.start
    tone = np.take_along_axis(power, peaks[:, None] + np.arange(-_TONE_BINS, _TONE_BINS + 1), axis=1).sum(axis=1)
    pure = tone > _TONE_SHARE * power[:, _AROUND].sum(axis=1)
    level = 10 * np.log10(tone)
    nearby = np.pad(np.where(pure, level, -np.inf), _LOUDEST_FRAMES, constant_values=-np.inf)
    loudest = np.lib.stride_tricks.sliding_window_view(nearby, 2 * _LOUDEST_FRAMES + 1).max(axis=1)
    on = np.flatnonzero(pure & (level > loudest - _RINGING_DB))
    runs = np.split(on, np.flatnonzero(np.diff(on) * _HOP_SECONDS > _SAME_BEEP_SECONDS) + 1)
    return [
        Beep(
            clip.at(float(run[0]) * _HOP_SECONDS),
            clip.at(float(run[-1] + 1) * _HOP_SECONDS),
            float(np.median(peaks[run])) * _BIN_HERTZ,
            _dips(level[run[0] : run[-1] + 1].tolist()),
        )
        for run in runs
        if len(run) * _HOP_SECONDS >= _SHORTEST_SECONDS
    ]


def alarms_in(beeps: Sequence[Beep]) -> list[Period]:
    """When one microphone's beeps, in order, make two rounds of T3 or three of T4. A microwave stops after one."""
    t3 = _runs(beeps, _T3_BEEP, 0, (_T3_STEP, _T3_STEP, _T3_ROUND, _T3_STEP, _T3_STEP))
    return sorted(t3 + _runs(beeps, _T4_BURST, _T4_DIPS, (_T4_ROUND, _T4_ROUND)))


def bangs_in(samples: Samples) -> list[float]:
    """How many seconds into some audio each loud and sudden sound begins."""
    count = len(samples) // _BANG_FRAME
    if count <= _BANG_BEFORE + _BANG_ATTACK:
        return []
    level = 10 * np.log10(np.nan_to_num(samples[: count * _BANG_FRAME]).reshape(count, -1).var(axis=1) + 1e-12)
    before = np.lib.stride_tricks.sliding_window_view(level[: -_BANG_ATTACK - 1], _BANG_BEFORE).max(axis=1)
    after = level[_BANG_BEFORE + _BANG_ATTACK :]
    sudden = np.flatnonzero((after > _BANG_DB) & (after - before > _BANG_RISE_DB))
    firsts = sudden[np.diff(sudden, prepend=-count) > _BANG_BEFORE]
    return [float(each + _BANG_BEFORE + _BANG_ATTACK) * _BANG_FRAME / SAMPLE_RATE for each in firsts]


def _runs(
    beeps: Sequence[Beep], lasts: tuple[float, float], dips: int, steps: Sequence[tuple[float, float]]
) -> list[Period]:
    found = []
    for first in range(len(beeps) - len(steps)):
        run = beeps[first : first + len(steps) + 1]
        alike = all(
            lasts[0] <= each.seconds <= lasts[1] and each.dips >= dips and abs(each.hertz - run[0].hertz) <= _SAME_HERTZ
            for each in run
        )
        gaps = ((later.start - earlier.start).total_seconds() for earlier, later in pairwise(run))
        if alike and all(least <= seconds <= most for seconds, (least, most) in zip(gaps, steps, strict=True)):
            found.append(Period(run[0].start, run[-1].end))
    return found


def _dips(levels: Sequence[float]) -> int:
    count, high, low = 0, levels[0], levels[0]
    for level in levels:
        if high - low >= _DIP_DB and level - low >= _DIP_DB:
            count, high, low = count + 1, level, level
        elif level > high:
            high = low = level
        low = min(low, level)
    return count
