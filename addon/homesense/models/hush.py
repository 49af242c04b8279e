"""A small network of ours that takes household noise out of mel bands, since GE2E learned only from clean speech."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from scipy.special import expit

from homesense.domain.audio import Samples

WEIGHTS = Path(__file__).with_name("hush.npz")
LAYERS = ((5, 1), (3, 2), (3, 4), (3, 8), (1, 1))
"""The width and dilation of each convolution over time."""
FLOOR_QUANTILE = 0.15
LEAST_POWER = 1e-7
LOG_CENTRE, LOG_SPREAD = -7.0, 3.0


def load_weights() -> dict[str, Samples]:
    """What `training.voices.hush` fitted."""
    with np.load(WEIGHTS) as saved:
        return {name: saved[name].astype(np.float32) for name in saved}


def hushed(mels: Samples, weights: Mapping[str, Samples]) -> Samples:
    """Power in frames and bands, with each turned down by its share of noise, and the whole as loud as before."""
    logs = (np.log(mels + LEAST_POWER) - LOG_CENTRE) / LOG_SPREAD
    values = np.hstack([logs, np.broadcast_to(np.quantile(logs, FLOOR_QUANTILE, axis=0), logs.shape)])
    for index, (width, dilation) in enumerate(LAYERS):
        padded = np.pad(values, ((width // 2 * dilation,) * 2, (0, 0)))
        taps = np.stack([padded[tap * dilation :][: len(mels)] for tap in range(width)], axis=2)
        # Not `@`: for so small a product, the threads of BLAS burn more than they save.
        kernel = weights[f"{index}.weight"]
        result = np.einsum("ti,oi->to", taps.reshape(len(mels), -1), kernel.reshape(len(kernel), -1))
        result += weights[f"{index}.bias"]
        values = np.maximum(result, 0) + (values if result.shape == values.shape else 0)
    kept = mels * expit(result)
    return np.asarray(kept * (mels.sum() / (kept.sum() + LEAST_POWER)), np.float32)
