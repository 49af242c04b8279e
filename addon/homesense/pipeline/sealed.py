"""A spool's file: a line of JSON and an array, encrypted together."""

import io
import json
import os
from datetime import datetime
from typing import Any

import numpy as np
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from numpy.typing import NDArray

from homesense.domain.errors import DamagedError

_NONCE = 12
_FORMAT = b"homesense spool 1"


def seal(key: bytes, header: dict[str, Any], array: NDArray[Any]) -> bytes:
    """The file's content."""
    plain = io.BytesIO()
    plain.write(json.dumps(header, default=datetime.isoformat).encode() + b"\n")
    np.save(plain, array, allow_pickle=False)
    nonce = os.urandom(_NONCE)
    return nonce + ChaCha20Poly1305(key).encrypt(nonce, plain.getvalue(), _FORMAT)


def unseal(key: bytes, sealed: bytes) -> tuple[dict[str, Any], NDArray[Any]]:
    """The header and the array."""
    try:
        plain = io.BytesIO(ChaCha20Poly1305(key).decrypt(sealed[:_NONCE], sealed[_NONCE:], _FORMAT))
        return json.loads(plain.readline(), object_hook=_with_instants), np.load(plain, allow_pickle=False)
    except (InvalidTag, ValueError):
        raise DamagedError("a file in the spool cannot be opened") from None


def _with_instants(values: dict[str, Any]) -> dict[str, Any]:
    return values | {key: datetime.fromisoformat(values[key]) for key in ("start", "end", "arrived") if key in values}
