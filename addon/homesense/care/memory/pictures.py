"""A camera's frame, in memory only: whether it is worth a vision model's time, and a small clean copy for one."""

from dataclasses import dataclass, field

import av
import numpy as np
from numpy.typing import NDArray

from homesense.care.jpeg import frame_in, jpeg_of
from homesense.domain.errors import InputError

LARGEST_PICTURE = 8 * 2**20
MOST_PIXELS = 36_000_000
_LONGEST_SIDE = 896  # What small vision models take in whole, in under a thousand tokens.
_GLANCE = (48, 36)
_JUDGED_WIDTH = 320
# These were set on drawn pictures, and lean toward looking. Shades are from 0 to 255.
_LEAST_CONTRAST = 6.0
_SHARP_ENOUGH = 0.42
_EDGES, _EDGE_PIXELS = 99.5, 4
_CELL_CHANGED = 0.4  # In units of the frame's own contrast.


@dataclass(frozen=True, eq=False)
class Picture:
    """`jpeg` holds the pixels and nothing else of the original. `glance` is too coarse to make anything out in."""

    jpeg: bytes = field(repr=False)
    glance: NDArray[np.float32] = field(repr=False)
    clear: bool
    """Neither dark nor blurred."""


def picture_from(content: bytes) -> Picture:
    """Decode a camera's picture."""
    if len(content) > LARGEST_PICTURE or (frame := frame_in(content, MOST_PIXELS)) is None:
        limits = f"{LARGEST_PICTURE // 2**20} MiB and {MOST_PIXELS // 10**6} megapixels"
        raise InputError(f"The camera's picture is damaged, or is no JPEG, PNG or WebP of at most {limits}")
    height = max(_GLANCE[1], min(_JUDGED_WIDTH * frame.height // frame.width, _LONGEST_SIDE))
    grey, glance, jpeg = _grey(frame, _JUDGED_WIDTH, height), _grey(frame, *_GLANCE), jpeg_of(frame, _LONGEST_SIDE)
    contrast = float(grey.std())
    clear = contrast >= _LEAST_CONTRAST and min(_sharpness(grey), _sharpness(grey.T)) >= _SHARP_ENOUGH
    return Picture(jpeg, (glance - glance.mean()) / max(contrast, _LEAST_CONTRAST), clear)


def has_changed(glance: NDArray[np.float32], before: NDArray[np.float32] | None) -> bool:
    """Whether any part of a scene is different. Noise is not, nor is a change of brightness."""
    return before is None or bool(np.abs(glance - before).max() >= _CELL_CHANGED)


def _sharpness(grey: NDArray[np.float32]) -> float:
    """How much of the strongest edges' rise comes in one row. Noise and dim light hardly change it."""
    one, several = (np.percentile(np.abs(grey[step:] - grey[:-step]), _EDGES) for step in (1, _EDGE_PIXELS))
    return float(one / max(several, 1))


def _grey(frame: av.VideoFrame, width: int, height: int) -> NDArray[np.float32]:
    return frame.reformat(width, height, "gray", interpolation="AREA").to_ndarray().astype(np.float32)
