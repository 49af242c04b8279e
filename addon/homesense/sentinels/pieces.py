"""Audio travels in pieces of one size, whichever way it goes."""

PIECE_SAMPLES = 480  # 30 ms, which with its headers stays under 1 KiB.
PIECE_BYTES = 2 * PIECE_SAMPLES
PIECE_SECONDS = 0.03


def fits(pcm: bytes, *, last: bool) -> bool:
    """Whether some audio is of a piece's size. Only a last piece may be short."""
    return len(pcm) == PIECE_BYTES or (last and len(pcm) < PIECE_BYTES and len(pcm) % 2 == 0)
