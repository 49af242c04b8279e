"""Trade the short code in the log for the token, in a way that also proves whose certificate the client sees."""

import asyncio
import hashlib
import hmac
import logging
import secrets

import voluptuous as vol
from aiohttp import web

from homesense.api.bodies import body_of, json_in
from homesense.domain.errors import NotAllowedError
from homesense.domain.settings import validated

_LOGGER = logging.getLogger(__name__)
_CROCKFORD = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_GROUPS, _GROUP = 3, 4
# Someone in the middle can guess at a proof offline, so each guess at the 60 bits is made slow.
_ROUNDS = 200_000
_MOST_WRONG = 5
_OFFER = vol.Schema(
    {
        vol.Required(key): vol.All(
            str, vol.Match(rf"[0-9a-fA-F]{{{2 * size}}}\Z", msg=f"expected {size} bytes in hex"), bytes.fromhex
        )
        for key, size in (("nonce", 16), ("proof", 32))
    }
)


class Pairing:
    """One code at a time, good for one client. `fingerprint` is the SHA-256 of the certificate."""

    def __init__(self, fingerprint: bytes, token: str) -> None:
        self._fingerprint = fingerprint
        self._token = token
        self._turn = asyncio.Lock()  # Anyone can call, so all of them together get one thread.
        self._key: bytes | None = None
        self._wrong = 0
        self._renew()

    def show(self) -> None:
        """Log the code."""
        _LOGGER.info("To pair with Home Assistant, enter this code: %s", "-".join(self._groups))

    async def answer(self, request: web.Request) -> web.Response:
        """`POST /api/pair`."""
        offer = validated(_OFFER, json_in(await body_of(request)))
        async with self._turn:
            code, about = "".join(self._groups).encode("ascii"), self._fingerprint + offer["nonce"]
            key = self._key = self._key or await asyncio.to_thread(
                hashlib.pbkdf2_hmac, "sha256", code, self._fingerprint, _ROUNDS
            )
            right = hmac.compare_digest(offer["proof"], hmac.digest(key, b"client" + about, "sha256"))
            self._wrong += not right
            if right or self._wrong >= _MOST_WRONG:
                _LOGGER.warning("Paired with %s" if right else "Too many wrong codes, the last from %s", request.remote)
                self._renew()
                self.show()
        if not right:
            raise NotAllowedError("That is not the code; the engine's log shows the current one")
        proof = hmac.digest(key, b"engine" + about + self._token.encode("ascii"), "sha256")
        return web.json_response({"token": self._token, "proof": proof.hex()}, headers={"Cache-Control": "no-store"})

    def _renew(self) -> None:
        self._groups = ["".join(secrets.choice(_CROCKFORD) for _ in range(_GROUP)) for _ in range(_GROUPS)]
        self._key = None
        self._wrong = 0
