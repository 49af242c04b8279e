"""Packets: the Noise handshake, and the sealed session that follows it. docs/protocol.md gives the bytes."""

import os
import struct
from dataclasses import dataclass

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from noise.backends.default.keypairs import KeyPair25519
from noise.connection import Keypair, NoiseConnection
from noise.exceptions import NoiseValueError

from homesense.sentinels.keys import Key

LONGEST_PACKET = 1023
BOOT_BYTES = 8
# Each packet opens with the protocol's version and its own kind.
HELLO, WELCOME, SEALED, KNOCK = b"\x01\x01", b"\x01\x02", b"\x01\x03", b"\x01\x04"

_PATTERN = b"Noise_NKpsk0_25519_ChaChaPoly_SHA256"
_PROLOGUE = b"homesense/1"
_HEADER = struct.Struct("<2s4sQ")
_NONCE = struct.Struct("<4xQ")
_ABILITIES = struct.Struct("<I")
_REPLAY_WINDOW = 64  # One word on a microcontroller. A packet that is later than this is sent again.


@dataclass(frozen=True)
class Opened:
    """A message that was authentic and new. A higher counter was sealed later."""

    counter: int
    body: bytes


class Session:
    """The keys and counters of one handshake, as one end sees them."""

    def __init__(self, noise: NoiseConnection) -> None:
        self.id: bytes = noise.get_handshake_hash()[:4]
        # The library counts nonces implicitly, which cannot survive a lost packet.
        self._outward = ChaCha20Poly1305(noise.noise_protocol.cipher_state_encrypt.k)
        self._inward = ChaCha20Poly1305(noise.noise_protocol.cipher_state_decrypt.k)
        self._sealed = 0
        self._newest = -1
        self._seen = 0
        """Bit n is set if the counter n below the newest was opened."""

    def seal(self, body: bytes) -> bytes:
        """The next packet. Sending again means sealing again."""
        counter = self._sealed
        self._sealed += 1
        header = _HEADER.pack(SEALED, self.id, counter)
        return header + self._outward.encrypt(_NONCE.pack(counter), body, header)

    def open(self, packet: bytes) -> Opened | None:
        """What a packet holds, unless it is forged, replayed or another session's."""
        if not _HEADER.size < len(packet) <= LONGEST_PACKET:
            return None
        kind, session, counter = _HEADER.unpack_from(packet)
        behind = self._newest - counter
        if (kind, session) != (SEALED, self.id) or behind >= _REPLAY_WINDOW:
            return None
        if behind >= 0 and self._seen >> behind & 1:
            return None
        try:
            body = self._inward.decrypt(_NONCE.pack(counter), packet[_HEADER.size :], packet[: _HEADER.size])
        except InvalidTag:
            return None
        if behind < 0:
            self._seen = self._seen << min(-behind, _REPLAY_WINDOW) & (1 << _REPLAY_WINDOW) - 1
            self._newest = counter
        self._seen |= 1 << max(behind, 0)
        return Opened(counter, body)


class Greeting:
    """A sentinel's half of one handshake. Only test vectors choose the ephemeral key."""

    def __init__(self, key: Key, boot: bytes, ephemeral: bytes | None = None, abilities: int = 0) -> None:
        self._key, self._ephemeral = key, ephemeral or os.urandom(32)
        self._payload = boot + _ABILITIES.pack(abilities)
        self.hello = self._begin()[1]

    def accept(self, packet: bytes) -> Session | None:
        """The session, if this packet is the engine's welcome to this hello."""
        if not packet.startswith(WELCOME) or len(packet) > LONGEST_PACKET:
            return None
        # A failed read spoils a Noise state, so each candidate gets its own.
        noise = self._begin()[0]
        return None if _read(noise, packet) is None else Session(noise)

    def _begin(self) -> tuple[NoiseConnection, bytes]:
        noise = _noise(self._key.sentinel_id, self._key.secret)
        noise.set_as_initiator()
        noise.set_keypair_from_public_bytes(Keypair.REMOTE_STATIC, self._key.engine_public)
        _start(noise, self._ephemeral)
        return noise, HELLO + bytes(noise.write_message(self._payload))


@dataclass(frozen=True)
class Answer:
    """The engine's half of one handshake. A hello can be replayed, so it proves nothing until used."""

    boot: bytes
    welcome: bytes
    session: Session
    abilities: int


def answer(
    packet: bytes, sentinel_id: str, secret: bytes, identity: bytes, ephemeral: bytes | None = None
) -> Answer | None:
    """Answers a hello, if it was made with this sentinel's key."""
    if not packet.startswith(HELLO) or len(packet) > LONGEST_PACKET:
        return None
    noise = _noise(sentinel_id, secret)
    noise.set_as_responder()
    noise.set_keypair_from_private_bytes(Keypair.STATIC, identity)
    _start(noise, ephemeral or os.urandom(32))
    payload = _read(noise, packet)
    if payload is None or len(payload) < BOOT_BYTES + _ABILITIES.size:
        return None
    welcome = WELCOME + bytes(noise.write_message(_ABILITIES.pack(0)))
    return Answer(payload[:BOOT_BYTES], welcome, Session(noise), *_ABILITIES.unpack_from(payload, BOOT_BYTES))


def _noise(sentinel_id: str, secret: bytes) -> NoiseConnection:
    noise = NoiseConnection.from_name(_PATTERN)
    noise.set_psks(secret)
    noise.set_prologue(_PROLOGUE + bytes.fromhex(sentinel_id))
    return noise


def _start(noise: NoiseConnection, ephemeral: bytes) -> None:
    noise.start_handshake()
    # Set after the start, since the library warns of any ephemeral key that it did not make itself.
    noise.noise_protocol.handshake_state.e = KeyPair25519.from_private_bytes(ephemeral)


def _read(noise: NoiseConnection, packet: bytes) -> bytes | None:
    try:
        return bytes(noise.read_message(packet[len(HELLO) :]))
    except (InvalidTag, NoiseValueError, ValueError):  # A wrong key, a short packet, a low-order point.
        return None
