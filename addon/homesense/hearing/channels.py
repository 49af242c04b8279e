"""Mix channels down to one. A plain average halves a lone live channel and cancels a miswired pair."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from homesense.domain.audio import Samples

_OPPOSED_BELOW = -0.5  # Separate microphones correlate near 0, and a miswired pair near -1.
_MEMORY = 0.95  # Of the covariance, from one block to the next, so that the mix does not flutter.


def mixed_down(blocks: Iterable[Samples]) -> Iterator[Samples]:
    """Mono blocks from blocks that have a column for each channel."""
    covariance: NDArray[np.float64] = np.zeros((1, 1))
    previous = None
    for block in blocks:
        if block.shape[1] == 1:
            yield block[:, 0]
            continue
        centred = block - block.mean(axis=0, dtype=np.float64)
        covariance = _MEMORY * covariance + centred.T @ centred
        weights = _weights(covariance)
        mono = block @ weights
        if previous is not None:
            # A sudden change of weights would click.
            mono += np.linspace(1, 0, len(block)) * (block @ (previous - weights))
        previous = weights
        yield mono.astype(np.float32)


def _weights(covariance: NDArray[np.float64]) -> NDArray[np.float64]:
    spread = np.sqrt(np.diag(covariance))
    loudest = int(spread.argmax())
    if not spread[loudest]:
        return np.zeros(len(spread))
    signs = np.where(covariance[loudest] < _OPPOSED_BELOW * spread * spread[loudest], -1.0, 1.0)
    # Only a channel that never moves is left out: a faint one may be the other end of a call.
    alive = spread > 0
    signs *= signs[alive.argmax()]
    return np.asarray(signs * alive * spread[loudest] / spread.sum())
