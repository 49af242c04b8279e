"""Find the stretches of a clip that hold speech, with Silero."""

import numpy as np

from homesense.domain.audio import SAMPLE_RATE, Samples, Span

FRAME = 512
FRAME_SECONDS = FRAME / SAMPLE_RATE
# Silero's own defaults for starting and ending speech.
_STARTS_ABOVE = 0.5
_ENDS_BELOW = 0.35
_SHORTEST_SECONDS = 0.15  # "No" takes about 0.2 s.
_SURE = 0.95  # Dogs, clocks and sneezes that passed for speech in simulated rooms reached 0.93.
_PEAK = 0.5
_MOST_GAIN = 1000.0  # 60 dB. Beyond that there is only rounding noise to raise.


def levelled(samples: Samples) -> Samples:
    """A copy at a standard level, since the models miss very quiet speech."""
    if not len(samples):
        return samples.copy()
    centred = samples - samples.mean()
    peak = float(np.quantile(np.abs(centred), 0.999))
    return np.asarray(np.clip(centred * min(_MOST_GAIN, _PEAK / max(peak, 1e-9)), -1, 1), np.float32)


def speech_odds(samples: Samples) -> Samples:
    """The probability of speech in each frame of levelled audio."""
    from faster_whisper.vad import get_vad_model  # noqa: PLC0415 - slow to import

    # Padding also makes a copy, and the model writes into what it is given.
    padded = np.pad(samples, (0, FRAME - len(samples) % FRAME))
    return np.asarray(get_vad_model()(padded), dtype=np.float32).reshape(-1)


def speech_spans(odds: Samples, *, pause: float = 0.3) -> list[Span]:
    """The stretches of speech, cut at silences of at least `pause` seconds."""
    spans: list[Span] = []
    start: float | None = None
    for index, value in enumerate([*odds.tolist(), 0.0]):
        now = index * FRAME_SECONDS
        if start is None and value >= _STARTS_ABOVE:
            start = spans.pop()[0] if spans and now - spans[-1][1] < pause else now
        elif start is not None and value < _ENDS_BELOW:
            spans.append((start, now))
            start = None
    return [(start, end) for start, end in spans if end - start >= _SHORTEST_SECONDS]


def is_sure(odds: Samples, span: Span) -> bool:
    """Whether a stretch is beyond doubt speech at some point."""
    return bool(odds[round(span[0] / FRAME_SECONDS) : round(span[1] / FRAME_SECONDS)].max(initial=0) >= _SURE)
