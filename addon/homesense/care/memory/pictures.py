"""A camera's frame, in memory only: whether it is worth a vision model's time, and a small clean copy for one."""

from dataclasses import dataclass, field
from fractions import Fraction

import av
import numpy as np
from numpy.typing import NDArray

from homesense.domain.errors import InputError

LARGEST_PICTURE = 8 * 2**20
MOST_PIXELS = 36_000_000
_CODECS = {b"\xff\xd8\xff": "mjpeg", b"\x89PNG": "png"}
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
    """Decode a JPEG or a PNG."""
    codec = next((name for mark, name in _CODECS.items() if content.startswith(mark)), None)
    if codec is None or len(content) > LARGEST_PICTURE:
        raise InputError(f"The camera's picture is no JPEG or PNG of at most {LARGEST_PICTURE // 2**20} MiB")
    try:
        decoder = av.CodecContext.create(codec, "r")
        assert isinstance(decoder, av.VideoCodecContext)
        decoder.options = {"max_pixels": str(MOST_PIXELS)}
        frame = [*decoder.decode(av.Packet(content)), *decoder.decode(None)][0]
        grey = _grey(
            frame, _JUDGED_WIDTH, max(_GLANCE[1], min(_JUDGED_WIDTH * frame.height // frame.width, _LONGEST_SIDE))
        )
        glance, jpeg = _grey(frame, *_GLANCE), _jpeg(frame)
    except (av.FFmpegError, IndexError, ValueError):
        raise InputError(f"The camera's picture is damaged, or has over {MOST_PIXELS // 10**6} megapixels") from None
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


def _jpeg(frame: av.VideoFrame) -> bytes:
    scale = min(1.0, _LONGEST_SIDE / max(frame.width, frame.height))
    width, height = (max(2, round(side * scale / 2) * 2) for side in (frame.width, frame.height))
    pixels = frame.reformat(width, height, "rgb24", interpolation="AREA").to_ndarray()
    encoder = av.CodecContext.create("mjpeg", "w")
    encoder.width, encoder.height, encoder.pix_fmt, encoder.time_base = width, height, "yuvj420p", Fraction(1)
    encoder.qmin = encoder.qmax = 3
    bare = av.VideoFrame.from_ndarray(pixels.astype(np.uint8), "rgb24").reformat(format="yuvj420p")
    return b"".join(bytes(each) for each in [*encoder.encode(bare), *encoder.encode(None)])
