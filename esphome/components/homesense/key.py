"""Catches a mistyped key in the editor, rather than on a board that has already been flashed."""

import base64
import hashlib

import esphome.config_validation as cv

_PREFIX = "hs1-"
_BODY_BYTES = 70
_CHECKSUM_BYTES = 5


def sentinel_key(value: object) -> str:
    """The key in lower case, without the white space that copying may have added."""
    text = "".join(str(cv.string_strict(value)).split()).lower()
    if not text.startswith(_PREFIX):
        raise cv.Invalid(
            f"Set homesense_key to the key that HomeSense gave for this sentinel. It starts with {_PREFIX}"
        )
    try:
        raw = base64.b32decode(text.removeprefix(_PREFIX), casefold=True)
    except ValueError:
        raw = b""
    if raw[_BODY_BYTES:] != hashlib.sha256(raw[:_BODY_BYTES]).digest()[:_CHECKSUM_BYTES]:
        raise cv.Invalid("The sentinel's key is mistyped or cut short. Copy it again.")
    return text
