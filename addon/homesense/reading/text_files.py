"""A text file as people save it, whatever its encoding and line ends."""

import codecs
import re
from pathlib import Path

from charset_normalizer import from_bytes

from homesense.domain.errors import InputError
from homesense.store.given import content_of

LARGEST_MIB, MOST_LINES = 32, 1_000_000  # Ten years of a busy family chat.
# UTF-32's marks begin like UTF-16's, so they come first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What Windows saves in the reader's languages. Among all code pages, a short file is a coin toss.
_OTHER_ENCODINGS = ["cp1253", "cp1251", "cp1250", "gb18030", "shift_jis"]
_LINE_END = re.compile(r"\r\r\n|\r\n|[\r\x85\u2028\u2029]")
# Byte order marks, direction marks from chat exports, padding, and the end-of-file mark of DOS.
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\x00\x1a]")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_BINARY = re.compile("[\x01-\x08\x0e-\x19]")
# Western text has accents here and there. Other alphabets, misread as Western, are runs of them.
_MISREAD = re.compile("[\xa1-\xff]{4}")
# Old Macs' accents and apostrophes, misread as Windows text, are odd capitals after a small letter.
_MAC = re.compile("[a-z][\u017d\u0160\u0178\u02c6\u2030\u0192\xd5]")


def text_of(path: Path) -> str:
    """The file's text, with plain line ends."""
    text = _decoded(content_of(path, LARGEST_MIB))
    if text is None or _BINARY.search(text):
        raise InputError(f"{path}: not a text file; save it as plain text in UTF-8")
    if max(text.count(end) for end in "\n\r\x85\u2028\u2029") > MOST_LINES:
        raise InputError(f"{path}: more than {MOST_LINES:,} lines; split it")
    return _CODE_FENCE.sub("", visible(_LINE_END.sub("\n", text)))


def visible(text: str) -> str:
    """Without the marks, padding and colour codes that other programs leave in it."""
    return _INVISIBLE.sub("", _COLOUR_CODE.sub("", text))


def _decoded(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return _strictly(data, encoding)
    # Even Greek in UTF-16 has a zero in each space and line end.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if 20 * abs(even - odd) > len(data) and max(even, odd) > 4 * min(even, odd):
        return _strictly(data, "utf-16-be" if even > odd else "utf-16-le")
    if (text := _strictly(data, "utf-8")) is not None:
        return text
    western = _strictly(data, "cp1252")
    if western is not None and not _MISREAD.search(western):
        return data.decode("mac_roman") if _MAC.search(western) else western
    best = from_bytes(data, cp_isolation=_OTHER_ENCODINGS).best()
    return western if best is None else str(best)


def _strictly(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None
