"""Photos and illustrations are drawn afresh as small JPEGs, which leaves behind where and when they were taken."""

from homesense.care.jpeg import frame_in, jpeg_of
from homesense.domain.errors import InputError

LARGEST_PHOTO = 5 * 2**19  # As base64, it still fits in one of Home Assistant's WebSocket messages.
_MOST_PIXELS = 50_000_000
_SIDE = 768


def redrawn(content: bytes) -> bytes:
    """A JPEG, PNG or WebP as it is kept."""
    if (frame := frame_in(content, _MOST_PIXELS)) is None:
        raise InputError(f"picture: expected a JPEG, PNG or WebP of at most {_MOST_PIXELS // 10**6} megapixels")
    return jpeg_of(frame, _SIDE)
