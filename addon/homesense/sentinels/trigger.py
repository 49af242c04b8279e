"""The adaptive trigger: which stretches of a microphone's audio are worth sending. No I/O and no clock."""

import math
from collections import deque
from dataclasses import dataclass, field

import numpy as np

from homesense.domain.audio import SAMPLE_RATE, Samples
from homesense.sentinels.messages import MOST_PIECES
from homesense.sentinels.pieces import PIECE_SAMPLES

# Lengths are in frames of 30 ms, and levels in dB below full scale.
_PRE_ROLL = 16  # Holds a soft first syllable that did not itself trigger.
_HANGOVER = 23  # Longer than the gaps inside a sentence.
_CUT_AT_A_GAP = 667  # From 20 s a clip ends at the first deep gap between words,
_CUT_AT_A_DIP = 867  # and from 26 s at any gap or any dip between syllables:
_DIP_DEPTH = 15  # a frame this far below the loudest
_DIP = 16  # of the last half second.
_OPEN_MARGIN = 9  # Steady noise strays about 4 dB above its own minimum.
_OPEN_FRAMES = 2  # So a click does not trigger,
_BANG_MARGIN = 20  # though a knock does.
_HOLD_MARGIN = 5
_LOWEST_FLOOR = -78  # Under any real microphone's own hiss.
_HIGHEST_FIRST_FLOOR = -45  # Anything louder at the start may be speech rather than background.
_SMOOTHING = 4
_FLOOR_MEMORY = 167  # 5 s: even unbroken speech dips to the background that often, and a fan never does.
_RUMBLE_TAPS = 49  # Taking away a 3 ms average removes what is under 200 Hz, where draughts and hum swell.
_FLAT_RUN = 16  # So many equal samples at a frame's edge mean that a mute began or ended in it.
_SILENCE = 1e-12


@dataclass(frozen=True, eq=False)
class Frame:
    """Part of a clip. `offset` counts samples from the first that the trigger was fed."""

    offset: int
    samples: Samples = field(repr=False)
    last: bool


class Trigger:
    """Cuts a stream into clips as it arrives."""

    def __init__(self) -> None:
        self.fed = 0
        """How many samples it has been given."""
        self.flat_seconds = 0.0
        """For how long they have all been the same, as a dead or muted microphone's are."""
        self._rest: Samples = np.zeros(0, np.float32)
        self._pre_roll: deque[Frame] = deque(maxlen=_PRE_ROLL)
        self._powers: deque[float] = deque(maxlen=_SMOOTHING)
        self._background: deque[float] = deque(maxlen=_FLOOR_MEMORY)
        self._recent: deque[float] = deque(maxlen=_DIP)
        self._open = False
        self._length = self._loud = self._quiet = 0
        self._level_sum, self._level_count = 0.0, 0

    def feed(self, samples: Samples) -> list[Frame]:
        """The frames of clips that these samples bring."""
        offset = self.fed - len(self._rest)
        self.fed += len(samples)
        audio = np.concatenate([self._rest, np.nan_to_num(samples, posinf=1, neginf=-1)], dtype=np.float32)
        whole = len(audio) - len(audio) % PIECE_SAMPLES
        self._rest = audio[whole:].copy()
        frames = []
        for at in range(0, whole, PIECE_SAMPLES):
            frames += self._step(offset + at, audio[at : at + PIECE_SAMPLES])
        return frames

    def end(self) -> list[Frame]:
        """Ends any open clip and wipes the pre-roll. The floor stays for when audio returns."""
        unfinished = self._open and (self._length or len(self._rest))
        frames = [Frame(self.fed - len(self._rest), self._rest, last=True)] if unfinished else []
        self._rest = np.zeros(0, np.float32)
        self._pre_roll.clear()
        self._open = False
        self._length = self._loud = 0
        return frames

    def take_level(self) -> int | None:
        """The mean level since this was last asked, or None if there was no signal."""
        level = round(self._level_sum / self._level_count) if self._level_count else None
        self._level_sum, self._level_count = 0.0, 0
        return None if level is None else min(level, 0)

    def _step(self, offset: int, samples: Samples) -> list[Frame]:
        margin = self._measure(samples)
        if not self._open:
            self._pre_roll.append(Frame(offset, samples, last=False))
            self._loud = self._loud + 1 if margin >= _OPEN_MARGIN else 0
            if self._loud < _OPEN_FRAMES and margin < _BANG_MARGIN:
                return []
            frames = list(self._pre_roll)
            self._pre_roll.clear()
            self._open, self._length, self._loud, self._quiet = True, len(frames), 0, 0
            return frames
        self._length += 1
        self._quiet = 0 if margin >= _HOLD_MARGIN else self._quiet + 1
        self._open = self._quiet < _HANGOVER
        last = not self._open or self._is_cut()
        if last:
            self._length = 0
        return [Frame(offset, samples, last)]

    def _is_cut(self) -> bool:
        gap, dip = self._quiet >= _SMOOTHING, self._recent[-1] <= max(self._recent) - _DIP_DEPTH
        return (
            (self._length >= _CUT_AT_A_GAP and gap and dip)
            or (self._length >= _CUT_AT_A_DIP and (gap or dip))
            or self._length >= MOST_PIECES
        )

    def _measure(self, samples: Samples) -> float:
        """Learns from a frame, and returns how far above the floor it is."""
        sums = np.cumsum(samples, dtype=np.float64)
        means = (sums[_RUMBLE_TAPS:] - sums[:-_RUMBLE_TAPS]) / _RUMBLE_TAPS
        voice = samples[_RUMBLE_TAPS // 2 + 1 :][: len(means)] - means
        power = float(voice @ voice) / len(voice)
        level = _decibels(power)
        self._recent.append(level)
        if not self._background:
            self._background.append(min(level, _HIGHEST_FIRST_FLOOR))
        self.flat_seconds = self.flat_seconds + PIECE_SAMPLES / SAMPLE_RATE if _flat(samples) else 0.0
        # Zeros say nothing of the room. Learning from them would make its hum a clip after each unmute.
        if not _flat(samples[:_FLAT_RUN]) and not _flat(samples[-_FLAT_RUN:]):
            self._powers.append(power)
            self._background.append(_decibels(sum(self._powers) / len(self._powers)))
            self._level_sum += level
            self._level_count += 1
        return level - max(min(self._background), _LOWEST_FLOOR)


def clips_in(samples: Samples) -> list[tuple[float, Samples]]:
    """The clips that a sentinel would send for this audio, each with its offset in seconds."""
    trigger = Trigger()
    clips = []
    frames: list[Frame] = []
    for frame in trigger.feed(samples) + trigger.end():
        frames.append(frame)
        if frame.last:
            clips.append((frames[0].offset / SAMPLE_RATE, np.concatenate([each.samples for each in frames])))
            frames = []
    return clips


def _flat(samples: Samples) -> bool:
    return bool(samples[0] == samples[-1] and (samples == samples[0]).all())


def _decibels(power: float) -> float:
    return 10 * math.log10(max(power, _SILENCE))
