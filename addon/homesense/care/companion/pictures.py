"""Photos and illustrations are drawn afresh as small JPEGs, which leaves behind where and when they were taken."""

import re
from fractions import Fraction

import av
import numpy as np

from homesense.domain.errors import InputError

LARGEST_PHOTO = 5 * 2**19  # As base64, it still fits in one of Home Assistant's WebSocket messages.
_MOST_PIXELS = 50_000_000
_SIDE = 768
_CODECS = {rb"\xff\xd8\xff": "mjpeg", rb"\x89PNG": "png", rb"RIFF....WEBP": "webp"}
_QUALITY = {"qmin": "4", "qmax": "4"}


def redrawn(content: bytes) -> bytes:
    """A JPEG, PNG or WebP as it is kept."""
    codec = next((name for start, name in _CODECS.items() if re.match(start, content, re.DOTALL)), None)
    try:
        frames = _decoded(codec, content) if codec else []
        if frames:
            return _encoded(frames[0])
    except (av.FFmpegError, ValueError):
        pass
    raise InputError(f"picture: expected a JPEG, PNG or WebP of at most {_MOST_PIXELS // 10**6} megapixels")


def _decoded(codec: str, content: bytes) -> list[av.VideoFrame]:
    decoder = av.CodecContext.create(codec, "r")
    assert isinstance(decoder, av.VideoCodecContext)
    decoder.options = {"max_pixels": str(_MOST_PIXELS)}
    return [*decoder.decode(av.Packet(content)), *decoder.decode(None)]


def _encoded(frame: av.VideoFrame) -> bytes:
    scale = min(1.0, _SIDE / max(frame.width, frame.height))
    width, height = (max(2, round(side * scale / 2) * 2) for side in (frame.width, frame.height))
    pixels = frame.reformat(width, height, "rgb24", interpolation="AREA").to_ndarray()
    upright = np.ascontiguousarray(np.rot90(pixels, round(frame.rotation / 90)), np.uint8)  # As a phone was held.
    encoder = av.CodecContext.create("mjpeg", "w")
    assert isinstance(encoder, av.VideoCodecContext)
    encoder.height, encoder.width = upright.shape[:2]
    encoder.pix_fmt, encoder.time_base, encoder.options = "yuvj420p", Fraction(1), dict(_QUALITY)
    picture = av.VideoFrame.from_ndarray(upright, "rgb24").reformat(format="yuvj420p")
    return b"".join(bytes(packet) for packet in [*encoder.encode(picture), *encoder.encode(None)])
