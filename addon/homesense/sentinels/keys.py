"""The key that an admin pastes into a sentinel."""

import base64
import hashlib
from dataclasses import dataclass, field
from typing import Self

from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey

from homesense.domain.errors import InputError

_PREFIX = "hs1-"
_ID, _SECRET, _PUBLIC = slice(0, 6), slice(6, 38), slice(38, 70)
_CHECKSUM_BYTES = 5  # Makes 75 bytes, which base32 spells without padding.


@dataclass(frozen=True)
class Key:
    """Proves a sentinel to the engine and the engine to a sentinel. It opens no audio."""

    sentinel_id: str
    secret: bytes = field(repr=False)
    engine_public: bytes

    def spell(self) -> str:
        """The key as text."""
        body = bytes.fromhex(self.sentinel_id) + self.secret + self.engine_public
        if len(body) != _PUBLIC.stop:
            raise InputError("A sentinel needs an id of 12 hexadecimal digits and a secret of 32 bytes.")
        return _PREFIX + base64.b32encode(body + _checksum(body)).decode().lower()

    @classmethod
    def parse(cls, text: str) -> Self:
        """Reads a key, whatever its case and wherever copying broke the line."""
        text = "".join(text.split()).lower()
        if not text.startswith(_PREFIX):
            raise InputError(f"That is not a sentinel's key: a key starts with {_PREFIX}")
        try:
            raw = base64.b32decode(text.removeprefix(_PREFIX), casefold=True)
        except ValueError:
            raw = b""
        body = raw[: _PUBLIC.stop]
        if raw[_PUBLIC.stop :] != _checksum(body):
            raise InputError("The sentinel's key is mistyped or cut short. Copy it again.")
        return cls(body[_ID].hex(), body[_SECRET], body[_PUBLIC])


def public_key(identity: bytes) -> bytes:
    """The public half of the engine's X25519 private key."""
    return X25519PrivateKey.from_private_bytes(identity).public_key().public_bytes_raw()


def _checksum(body: bytes) -> bytes:
    return hashlib.sha256(body).digest()[:_CHECKSUM_BYTES]
