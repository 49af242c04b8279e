"""How a sentinel keeps a session with the engine: when to greet, when to report, and how fast to send."""

import math
import os
from collections.abc import Callable

from homesense.sentinels.keys import Key
from homesense.sentinels.messages import Message, decode, encode
from homesense.sentinels.sealing import BOOT_BYTES, KNOCK, Greeting, Session

_STATUS_SECONDS = 5.0
_RETRY_SECONDS = 0.25
_STALLED_SECONDS = 1.5  # Six statuses in a row are not lost by chance.
_LONGEST_RETRY_SECONDS = 5.0
_GREETING_SECONDS = 30.0  # An ephemeral key should not lie about for as long as an outage lasts.
_PIECES_A_SECOND = 1000  # Thirty times real time clears a backlog without crowding the broker.
_BURST = 32


class Uplink:
    """One boot's sessions. The old session serves until a new one is made, so nothing forged can end it."""

    def __init__(self, key: Key, publish: Callable[[bytes], None], abilities: int = 0) -> None:
        self._key, self._publish, self._abilities = key, publish, abilities
        self._boot = os.urandom(BOOT_BYTES)
        self._session: Session | None = None
        self._greeting: Greeting | None = None
        self._greeting_since = self._greeted = self._reported = self._refilled = -math.inf
        self._unanswered_since: float | None = None
        self._asked = self._urgent = False
        self._allowance = 0.0

    def answered(self, now: float) -> bool:
        """Whether the engine seems to be there."""
        waited = 0 if self._unanswered_since is None else now - self._unanswered_since
        return self._session is not None and waited < _STALLED_SECONDS

    def welcome(self, packet: bytes) -> bool:
        """Whether this packet began a new session."""
        session = self._greeting.accept(packet) if self._greeting else None
        if session:
            self._session, self._greeting, self._unanswered_since, self._urgent = session, None, None, True
        return session is not None

    def open(self, packet: bytes) -> tuple[int, Message] | None:
        """The counter and the message, if this packet is one of the engine's."""
        if packet == KNOCK:
            self._asked = True
        opened = self._session.open(packet) if self._session else None
        message = decode(opened.body) if opened else None
        return (opened.counter, message) if opened and message else None

    def briefed(self) -> None:
        """The engine answered a status."""
        self._unanswered_since = self._greeting = None

    def ask(self, *, urgent: bool = False) -> None:
        """Brings the next status forward."""
        self._asked = True
        self._urgent |= urgent

    def status_due(self, now: float) -> bool:
        """Whether to send a status now. If so, it counts as sent."""
        if self._asked:
            wait = 0 if self._urgent else _RETRY_SECONDS
        elif self._unanswered_since is None:
            wait = _STATUS_SECONDS
        else:
            wait = _RETRY_SECONDS if self.answered(now) else _LONGEST_RETRY_SECONDS
        if self._session is None or (now - self._reported < wait and not self._urgent):
            return False
        self._reported, self._asked, self._urgent = now, False, False
        if self._unanswered_since is None:
            self._unanswered_since = now
        return True

    def greet(self, now: float) -> None:
        """Sends a hello, if the engine is silent and one is due."""
        if self.answered(now):
            return
        if self._greeting is None:
            self._greeting_since, self._greeted = now, -math.inf
        # Each wait is half as long as the silence so far.
        wait = min(max((now - self._greeting_since) / 2, _RETRY_SECONDS), _LONGEST_RETRY_SECONDS)
        if now - self._greeted < (_RETRY_SECONDS if self._asked else wait):
            return
        era = (now - self._greeting_since) // _GREETING_SECONDS
        if self._greeting is None or era != (self._greeted - self._greeting_since) // _GREETING_SECONDS:
            self._greeting = Greeting(self._key, self._boot, abilities=self._abilities)
        self._greeted = now
        self._asked &= self._session is not None
        self._publish(self._greeting.hello)

    def allowance(self, now: float) -> int:
        """How many pieces the pace allows now."""
        self._allowance = min(self._allowance + (now - self._refilled) * _PIECES_A_SECOND, _BURST)
        self._refilled = now
        return int(self._allowance)

    def send(self, message: Message) -> None:
        """Seals and sends."""
        if self._session:
            self._allowance = max(self._allowance - 1, 0)
            self._publish(self._session.seal(encode(message)))
