"""Decode a picture within a limit, and draw it afresh as a small JPEG that holds its pixels and nothing else."""

import re
from fractions import Fraction

import av
import numpy as np

_CODECS = {rb"\xff\xd8\xff": "mjpeg", rb"\x89PNG": "png", rb"RIFF....WEBP": "webp"}
_QUALITY = {"qmin": "3", "qmax": "3"}


def frame_in(content: bytes, most_pixels: int) -> av.VideoFrame | None:
    """A JPEG, PNG or WebP. None if it is anything else, damaged or too large."""
    codec = next((name for start, name in _CODECS.items() if re.match(start, content, re.DOTALL)), None)
    if codec is None:
        return None
    decoder = av.CodecContext.create(codec, "r")
    assert isinstance(decoder, av.VideoCodecContext)
    decoder.options = {"max_pixels": str(most_pixels)}
    try:
        frame = [*decoder.decode(av.Packet(content)), *decoder.decode(None)][0]
        frame.reformat(2, 2, "rgb24")  # Some decode to a layout that cannot be converted.
    except (av.FFmpegError, IndexError, ValueError):
        return None
    return frame


def jpeg_of(frame: av.VideoFrame, longest_side: int) -> bytes:
    """Upright, and no larger than it was."""
    scale = min(1.0, longest_side / max(frame.width, frame.height))
    width, height = (max(2, round(side * scale / 2) * 2) for side in (frame.width, frame.height))
    pixels = frame.reformat(width, height, "rgb24", interpolation="AREA").to_ndarray()
    upright = np.ascontiguousarray(np.rot90(pixels, round(frame.rotation / 90)), np.uint8)  # As a phone was held.
    encoder = av.CodecContext.create("mjpeg", "w")
    assert isinstance(encoder, av.VideoCodecContext)
    encoder.height, encoder.width = upright.shape[:2]
    encoder.pix_fmt, encoder.time_base, encoder.options = "yuvj420p", Fraction(1), dict(_QUALITY)
    picture = av.VideoFrame.from_ndarray(upright, "rgb24").reformat(format="yuvj420p")
    return b"".join(bytes(packet) for packet in [*encoder.encode(picture), *encoder.encode(None)])
