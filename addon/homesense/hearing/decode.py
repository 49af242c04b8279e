"""Decode a file or a camera's stream to 16 kHz mono, a block at a time."""

import math
import time
from collections.abc import Generator, Iterable, Iterator
from itertools import groupby
from pathlib import Path

import av
import numpy as np
import soxr
from av.container import InputContainer

from homesense.domain.audio import SAMPLE_RATE, Samples
from homesense.domain.errors import InputError
from homesense.hearing.channels import mixed_down

_FILE_BLOCK_SECONDS = 1.0
_LIVE_BLOCK_SECONDS = 0.1
_STREAM_TIMEOUT_SECONDS = 10.0
_STREAM_SCHEMES = ("rtsp://", "rtsps://")
_STREAM_OPTIONS = {"rtsp_transport": "tcp", "allowed_media_types": "audio"}
# FFmpeg also takes playlists and scripts, which would make it open whatever they name.
_FILE_OPTIONS = {
    "protocol_whitelist": "none",
    "format_whitelist": "aac,ac3,aiff,amr,ape,asf,au,avi,caf,dts,eac3,flac,flv,matroska,mov,mp3,mpeg,mpegts,"
    "nistsphere,ogg,tta,w64,wav,wv",
}
_SNIFFED_BYTES = 512
_RATES = range(1000, 768_001)  # A damaged header's rate of 1 Hz would make hours of sound from each second's worth.


class _RateError(Exception):
    """No recorder has such a sample rate."""

    def __str__(self) -> str:
        return f"its sample rate is not between {_RATES[0]:,} and {_RATES[-1]:,} Hz"


def decode(source: Path | str) -> Iterator[Samples]:
    """The sound of a local file (a Path) or an RTSP stream (a str). A damaged file gives what it holds."""
    return _from_file(source) if isinstance(source, Path) else _from_stream(source)


def _from_file(path: Path) -> Iterator[Samples]:
    head = b""
    try:
        # Handing FFmpeg an open file keeps it from taking "18:30.wav" for a URL.
        with path.open("rb") as file:
            if not (head := file.peek(_SNIFFED_BYTES)[:_SNIFFED_BYTES]):
                raise InputError(f"{path}: the file is empty")
            with av.open(file, "r", container_options=_FILE_OPTIONS, metadata_errors="ignore") as container:
                if not (yield from _blocks(container, live=False)):
                    # A ".flac" ending alone makes FFmpeg open anything, and then find no rate in it.
                    guessed = any(not s.codec_context or not s.rate for s in container.streams.audio)
                    raise InputError(f"{path}: {_what_it_is(head) if guessed else 'holds no audio'}")
    except (av.FFmpegError, UnicodeError) as error:
        raise InputError(f"{path}: {_what_it_is(head)}") from error
    except _RateError as error:
        raise InputError(f"{path}: {error}") from None
    except IsADirectoryError as error:
        raise InputError(f"{path}: this is a folder, not an audio file") from error
    except FileNotFoundError as error:
        raise InputError(f"{path}: no such file") from error
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {(error.strerror or str(error)).lower()}") from error


def _what_it_is(head: bytes) -> str:
    text = head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n").lower()
    if text.startswith(b"<") and any(tag in text for tag in (b"html", b"<head", b"<body")):
        return "this is a web page, not audio"
    if text.startswith((b"#extm3u", b"[playlist]", b"ffconcat")):
        return "this is a playlist, not audio"
    return "not audio in a known format, or too damaged to read"


def _from_stream(url: str) -> Iterator[Samples]:
    name = _without_secrets(url)
    if not url.lower().startswith(_STREAM_SCHEMES):
        raise InputError(f"{name}: a stream's address must start with rtsp://")
    scheme, _, rest = url.partition("://")
    asked = time.monotonic()
    try:
        with av.open(
            f"{scheme.lower()}://{rest}", "r", "rtsp", _STREAM_OPTIONS, timeout=_STREAM_TIMEOUT_SECONDS
        ) as container:
            asked = math.inf
            if (yield from _blocks(container, live=True)):
                return
            cause = "it holds no audio"
    except _RateError as error:
        cause = str(error)
    except av.FFmpegError as error:
        # FFmpeg calls a first answer that never comes "invalid data".
        late = isinstance(error, av.ExitError) or time.monotonic() - asked >= _STREAM_TIMEOUT_SECONDS
        cause = "no answer in time" if late else str(error.strerror).lower()
    # Raised out here because FFmpeg's own error holds the whole address, and tracebacks would show it.
    raise InputError(f"{name}: the stream cannot be read: {cause}")


def _without_secrets(url: str) -> str:
    """Scheme and host alone, since cameras also take passwords in the path and the query."""
    scheme, separator, rest = url.partition("://")
    if not separator:
        scheme, rest = "", url
    # A password may hold any character, so the host follows the last "@", unless that lies in a query.
    before, _, after = rest.rpartition("@")
    if "=" in before:
        return "the camera"
    return scheme + separator + after.partition("/")[0].partition("?")[0]


def _blocks(container: InputContainer, *, live: bool) -> Generator[Samples, None, bool]:
    """Yields the sound, and returns whether there was any."""
    seconds = _LIVE_BLOCK_SECONDS if live else _FILE_BLOCK_SECONDS
    heard = False
    # Files that were joined end to end can change their rate or channels half way.
    for (rate, *_), frames in groupby(_frames(container, live=live), _shape):
        if rate not in _RATES:
            raise _RateError
        for block in _resampled(mixed_down(_gathered(frames, round(rate * seconds))), rate):
            if len(block):
                heard = True
                yield np.clip(block, -1, 1)
    return heard


def _frames(container: InputContainer, *, live: bool) -> Iterator[av.AudioFrame]:
    stream = next((stream for stream in container.streams.audio if stream.codec_context), None)
    if stream is None:
        return
    try:
        for packet in container.demux(stream):
            try:
                yield from stream.decode(packet)
            except av.FFmpegError:
                continue  # One bad packet need not cost the rest.
    except av.FFmpegError:
        if live:
            raise


def _shape(frame: av.AudioFrame) -> tuple[int, str, str]:
    return frame.sample_rate, frame.layout.name, frame.format.name


def _gathered(frames: Iterable[av.AudioFrame], length: int) -> Iterator[Samples]:
    """Blocks of at least `length` rows, with a column for each channel."""
    to_floats = av.AudioResampler(format="flt")
    parts: list[Samples] = []
    held = 0
    for frame in frames:
        for floats in to_floats.resample(frame):
            parts.append(np.asarray(floats.to_ndarray(), np.float32).reshape(floats.samples, -1))
            held += floats.samples
        if held >= length:
            yield _finite(parts)
            parts, held = [], 0
    if held:
        yield _finite(parts)


def _finite(parts: list[Samples]) -> Samples:
    # One NaN would spread through the resampler's filter and every later average.
    return np.clip(np.nan_to_num(np.concatenate(parts), posinf=0, neginf=0), -1, 1)


def _resampled(blocks: Iterable[Samples], rate: int) -> Iterator[Samples]:
    if rate == SAMPLE_RATE:
        yield from blocks
        return
    resampler = soxr.ResampleStream(rate, SAMPLE_RATE, 1, dtype="float32")
    for block in blocks:
        yield resampler.resample_chunk(block)
    yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)
