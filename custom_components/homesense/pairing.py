"""Trade a short code for the engine's token, and learn which certificate to trust from then on.

The code never crosses the network. Each side proves that it knows it, together with the certificate that it sees,
so a machine in the middle can pass on neither proof.
"""

import hashlib
import hmac
import re
import secrets
from typing import Final

import aiohttp

from homeassistant.const import CONF_TOKEN, CONF_URL
from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession

from .client import NOBODY, TIMEOUT, Client
from .const import CONF_FINGERPRINT
from .errors import (
    CodeError,
    ImpostorError,
    NotAllowedError,
    NoTlsError,
    TokenError,
    UnreachableError,
    WrongCodeError,
)

ROUNDS: Final = 200_000
CODE: Final = re.compile("[0-9A-HJKMNP-TV-Z]{12}")  # Crockford's base 32.
LOOKALIKES: Final = str.maketrans("OIL", "011", "-")
NO_CERTIFICATE: Final = aiohttp.Fingerprint(bytes(32))


def checked_token(typed: str) -> str:
    """A token that can go in a header."""
    token = typed.strip()
    if not (token and token.isascii() and token.isprintable()):
        raise TokenError
    return token


async def async_pair(hass: HomeAssistant, url: str, typed: str) -> dict[str, str]:
    """A config entry's data for the engine at an https address."""
    code = "".join(typed.upper().split()).translate(LOOKALIKES)
    if not CODE.fullmatch(code):
        raise CodeError
    session = async_get_clientsession(hass)
    fingerprint = await _fingerprint(session, url)
    key = await hass.async_add_executor_job(hashlib.pbkdf2_hmac, "sha256", code.encode(), fingerprint, ROUNDS)
    nonce = secrets.token_bytes(16)

    def proof(side: bytes, token: str = "") -> str:
        return hmac.new(key, side + fingerprint + nonce + token.encode(), "sha256").hexdigest()

    body = {"nonce": nonce.hex(), "proof": proof(b"client")}
    try:
        answer = await Client(session, url, None, fingerprint).request(NOBODY, "POST", "pair", body=body)
    except NotAllowedError as error:
        raise WrongCodeError from error
    token, theirs = str(answer.get("token")), str(answer.get("proof"))
    if not ((token + theirs).isascii() and hmac.compare_digest(theirs, proof(b"engine", token))):
        raise ImpostorError
    return {CONF_URL: url, CONF_TOKEN: checked_token(token), CONF_FINGERPRINT: fingerprint.hex()}


async def _fingerprint(session: aiohttp.ClientSession, url: str) -> bytes:
    """The certificate's SHA-256. A pin that cannot match shows it before anything is sent."""
    try:
        await session.head(url, ssl=NO_CERTIFICATE, timeout=TIMEOUT)
    except aiohttp.ServerFingerprintMismatch as mismatch:
        return mismatch.got
    except aiohttp.ClientSSLError as error:
        raise NoTlsError from error
    except (aiohttp.ClientError, TimeoutError) as error:
        raise UnreachableError from error
    raise NoTlsError
