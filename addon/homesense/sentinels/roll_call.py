"""Finds another engine with our id, as when a backup is restored beside the original."""

import math
import os
from collections.abc import Callable

_NAME_BYTES = 8
_ANYONE = bytes(_NAME_BYTES)
_CALL_SECONDS = 10
_GONE_SECONDS = 35  # Three calls unanswered.


class RollCall:
    """Each run calls out a random name. Only an answer to that name counts, so a replayed call does not."""

    def __init__(self, publish: Callable[[bytes], None]) -> None:
        self._publish = publish
        self._name = os.urandom(_NAME_BYTES)
        self._called = self._answered = -math.inf

    def clash(self, now: float) -> bool:
        """Whether another engine has answered lately."""
        return now - self._answered < _GONE_SECONDS

    def call(self, now: float, *, at_once: bool = False) -> None:
        """Calls out, if it is time."""
        if at_once or now - self._called >= _CALL_SECONDS:
            self._called = now
            self._publish(self._name + _ANYONE)

    def hear(self, payload: bytes, now: float) -> None:
        """Takes in a call or an answer."""
        sender, addressee = payload[:_NAME_BYTES], payload[_NAME_BYTES:]
        if sender == self._name:
            return
        # The first answer is answered too, so that both engines learn of the clash together.
        if addressee == _ANYONE or (addressee == self._name and not self.clash(now)):
            self._publish(self._name + sender)
        if addressee == self._name:
            self._answered = now
