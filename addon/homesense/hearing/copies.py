"""One sentence reaches several rooms. Decide, for each stretch of speech, which clip has the best copy."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

import numpy as np
from rapidfuzz import fuzz, utils
from scipy.ndimage import uniform_filter1d

from homesense.domain.audio import SAMPLE_RATE, Clip, Samples, Span
from homesense.domain.clock import gap
from homesense.domain.observation import Utterance
from homesense.hearing.speech import is_sure, levelled, speech_odds, speech_spans

SKEW = timedelta(seconds=1.5)
"""How far apart two clocks may put the same sound. File names may carry only whole seconds."""
_HOP = 320
_RATE = SAMPLE_RATE // _HOP
_WINDOW = np.hanning(2 * _HOP).astype(np.float32)  # 40 ms resolves a voice's harmonics.
_BINS = slice(4, 140)  # 100 to 3,500 Hz.
# In simulated rooms, nine in ten copies of a one-second phrase correlated above this, washing-up included,
# and nine in ten other phrases in the same voice below it. Longer phrases need less.
_ALIKE = 0.11
_ALIKE_POWER = -0.3
# A copy this much poorer is hardly worth transcribing, so less likeness will do.
_FAR_POORER_DB = 12.0
_FAR_POORER_SHARE = 0.65
_LEAST_SHARED_SECONDS = 0.3
# Between rooms that hear equally well, the one with the whole sentence should win over one with a fragment.
_DB_A_SECOND = 1.5
_LONG_SECONDS = 4.0
# With washing-up in the talker's room, the range of the whole envelope picked the wrong room half the time.
# Narrow bands, how fast they die away (an echo does not), and a little of the level almost never did.
_BANDS, _BAND_BINS = 10, 8
_DECAY_FRAMES, _DECAY_WEIGHT = 3, 2.0
_LEVEL_WEIGHT = 0.25  # Small, since microphones' gains differ.
_BEFORE, _ECHO = 0.2, 0.35
_LEAST_LEFT_SECONDS = 0.35

_CONTAINED, _IDENTICAL, _SHORT_TEXT = 70, 90, 8


@dataclass(frozen=True)
class Stretch:
    """Unbroken speech in a clip. `clarity` is in decibels, and means something only beside another's."""

    start: float
    end: float
    clarity: float
    sure: bool = True
    """Whether the detector was ever sure that it is speech."""

    @property
    def merit(self) -> float:
        """What decides between two copies."""
        return _merit(self.clarity, self.end - self.start)


@dataclass(frozen=True, eq=False)
class Sketch:
    """What is needed of a clip to compare it with others."""

    source: str
    start: datetime
    end: datetime
    stretches: tuple[Stretch, ...]
    texture: Samples = field(repr=False)
    bands: Samples = field(repr=False)


def sketch_of(clip: Clip) -> Sketch:
    """Find a clip's speech, and describe it."""
    samples = levelled(clip.samples)
    odds = speech_odds(samples)
    spans = [(start, min(end, clip.seconds)) for start, end in speech_spans(odds)]
    frames = np.lib.stride_tricks.sliding_window_view(np.pad(samples, (0, len(_WINDOW))), len(_WINDOW))[::_HOP]
    power = np.abs(np.fft.rfft(frames * _WINDOW))[:, _BINS] ** 2 + 1e-9
    gain_db = 20 * np.log10((samples.std() + 1e-9) / (clip.samples.std() + 1e-9)) if len(samples) else 0.0
    bands = 10 * np.log10(power[:, : _BANDS * _BAND_BINS].reshape(-1, _BANDS, _BAND_BINS).sum(axis=2)) - gain_db
    stretches = tuple(Stretch(*span, _clarity(bands, span), is_sure(odds, span)) for span in spans)
    return Sketch(clip.source, clip.start, clip.end, stretches, _texture(power), bands)


def own_speech(sketch: Sketch, others: Iterable[Sketch]) -> list[Stretch]:
    """The parts of a clip's speech of which no other clip has a better copy. Order of arrival does not matter."""
    rivals = [
        (other, stretch)
        for other in others
        if other.source != sketch.source and gap(sketch, other) < SKEW.total_seconds()
        for stretch in other.stretches
    ]
    found = []
    for stretch in sketch.stretches:
        left = [(stretch.start, stretch.end)]
        for other, rival in rivals:
            if left and (rival.merit, other.source) > (stretch.merit, sketch.source):
                left = _without(left, _copy_of(other, rival, sketch, stretch))
        found += [Stretch(*span, _clarity(sketch.bands, span), stretch.sure) for span in left]
    return found


def without_repeats(utterances: Sequence[Utterance], speakers: Sequence[str | None]) -> list[int]:
    """The positions of the utterances that are not a poorer copy of another's words.

    It catches the copies that sounded too unlike, or came too late, to be caught as sound.
    """
    kept: list[int] = []
    for index in sorted(
        range(len(utterances)), key=lambda each: -_merit(utterances[each].clarity, utterances[each].seconds)
    ):
        # Without this, "yes" in one room would swallow someone else's "yes" in another.
        alike = (each for each in kept if None in (pair := {speakers[index], speakers[each]}) or len(pair) == 1)
        if not any(_repeats(utterances[index], utterances[each]) for each in alike):
            kept.append(index)
    return sorted(kept)


def _merit(clarity: float, seconds: float) -> float:
    return clarity + _DB_A_SECOND * min(seconds, _LONG_SECONDS)


def _repeats(one: Utterance, other: Utterance) -> bool:
    if one.source == other.source or gap(one, other) > SKEW.total_seconds():
        return False
    shorter, longer = sorted((utils.default_process(one.text), utils.default_process(other.text)), key=len)
    if len(shorter) < _SHORT_TEXT:
        return fuzz.ratio(shorter, longer) >= _IDENTICAL
    return fuzz.partial_ratio(shorter, longer) >= _CONTAINED


def _texture(power: Samples) -> Samples:
    """The moving harmonics and the changing spectral shape, which survive a doorway as a waveform does not."""
    level = np.log(power + np.median(power, axis=0) / 2)
    harmonics = level - uniform_filter1d(level, 11, axis=1)
    harmonics -= uniform_filter1d(harmonics, 25, axis=0)
    shape = level - uniform_filter1d(level, 15, axis=0)
    shape -= shape.mean(axis=1, keepdims=True)
    return np.hstack([part / (part.std() + 1e-9) for part in (harmonics, shape)], dtype=np.float32)


def _clarity(bands: Samples, span: Span) -> float:
    levels = bands[max(0, _frame(span[0] - _BEFORE)) : _frame(span[1] + _BEFORE)]
    if len(levels) <= _DECAY_FRAMES:
        return 0.0
    low, high = np.quantile(levels, (0.1, 0.9), axis=0).mean(axis=1)
    decay = np.quantile(levels[:-_DECAY_FRAMES] - levels[_DECAY_FRAMES:], 0.95, axis=0).mean()
    return float(high - low + _DECAY_WEIGHT * decay + _LEVEL_WEIGHT * high)


def _copy_of(other: Sketch, rival: Stretch, sketch: Sketch, stretch: Stretch) -> Span | None:
    """Where in `sketch` the rival stretch of `other` is heard too, if that is within `stretch`."""
    offset, skew = (other.start - sketch.start).total_seconds(), SKEW.total_seconds()
    if rival.start + offset - skew > stretch.end or rival.end + offset + skew < stretch.start:
        return None
    first, last = _frame(rival.start), _frame(rival.end)
    needed = _ALIKE * (_FAR_POORER_SHARE if rival.clarity - stretch.clarity > _FAR_POORER_DB else 1)
    shifts = range(_frame(offset - skew), _frame(offset + skew) + 1)
    likeness, shift = max((_likeness(other.texture, sketch.texture, first, last, each), each) for each in shifts)
    # The rival may have leaked in around something else that was said here.
    first, last = max(first, _frame(stretch.start) - shift), min(last, _frame(stretch.end) - shift)
    here = _likeness(other.texture, sketch.texture, first, last, shift, least=0.1)
    if likeness < needed or here < needed / 4:
        return None
    return rival.start + shift / _RATE - _BEFORE, rival.end + shift / _RATE + _ECHO


def _likeness(
    one: Samples, other: Samples, first: int, last: int, shift: int, least: float = _LEAST_SHARED_SECONDS
) -> float:
    """The correlation of some frames with the other's, `shift` later, scaled to what one second would give."""
    whole = last - first
    first, last = max(first, -shift), min(last, len(one), len(other) - shift)
    if last - first < max(1, min(whole, _frame(least))):
        return 0.0
    these, those = one[first:last].ravel(), other[first + shift : last + shift].ravel()
    correlation = float(these @ those / (np.sqrt((these @ these) * (those @ those)) + 1e-9))
    return float(correlation / min((last - first) / _RATE, _LONG_SECONDS) ** _ALIKE_POWER)


def _without(spans: list[Span], taken: Span | None) -> list[Span]:
    if taken is None:
        return spans
    left = []
    for start, end in spans:
        if taken[1] <= start or end <= taken[0]:
            left.append((start, end))
        else:
            left += [each for each in ((start, taken[0]), (taken[1], end)) if each[1] - each[0] >= _LEAST_LEFT_SECONDS]
    return left


def _frame(seconds: float) -> int:
    return round(seconds * _RATE)
