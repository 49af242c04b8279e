"""How much is taken from the broker, and from one sentinel. docs/protocol.md sets each beside what a real one sends."""

import math

from homesense.domain.allowance import Allowance, Rate

PACKETS = Rate(1500, 3000)  # A sentinel that catches up sends 1,000 a second.
MESSAGES = Rate(10, 20)  # A pause, a roll call or a will.
LOG_LINES = Rate(1 / 10, 30)
CLIP_COSTS_SECONDS = 0.5  # However short, a clip is a file on the disk.
NONSENSE_COSTS = 10  # In packets, once there is too much of it. A slow machine may never read 1,500 a second.
_HELLOS = Rate(10, 64)  # Each costs a key exchange. A sentinel sends four a second at most.
_AUDIO_SECONDS = Rate(2, 1800)  # Three times the longest ring.
_TALK = Rate(100, 300)  # A call is 33 frames a second.
_PRESSES = Rate(5, 30)
_JUNK = Rate(20, 1000)  # After the engine restarts, a sentinel sends a few hundred packets of its old session.
_SHOWN_SECONDS = 600  # Longer than the lulls in a flood, so that its Repair does not flicker.
_WRONG_KEY_SECONDS = 30  # A sentinel tries every five.
_WRONG_HELLOS = 5


class Limits:
    """One sentinel's allowances, whichever of its boots spends them."""

    def __init__(self) -> None:
        self._all = [Allowance(each) for each in (_HELLOS, _AUDIO_SECONDS, _TALK, _PRESSES, _JUNK)]
        self.hellos, self.audio, self.talk, self.presses, self.junk = self._all
        self._wrong_hellos, self._wrong_at = 0, -math.inf

    def flooding(self, now: float, shut_out: float = -math.inf) -> bool:
        """Whether it has lately run out of anything, or been `shut_out` by the line."""
        return now - max(shut_out, *(each.refused for each in self._all)) < _SHOWN_SECONDS

    def nonsense_at(self, now: float) -> bool:
        """Whether the packet that came just then was one hello, or one piece of junk, too many."""
        return now in {self.hellos.refused, self.junk.refused}

    def note_wrong_hello(self, now: float) -> None:
        """Takes in a hello that was not made with its key."""
        self._wrong_hellos = self._wrong_hellos + 1 if now - self._wrong_at < _WRONG_KEY_SECONDS else 1
        self._wrong_at = now

    def wrong_key(self, now: float) -> bool:
        """Whether something keeps greeting in its name with another key."""
        return self._wrong_hellos >= _WRONG_HELLOS and now - self._wrong_at < _WRONG_KEY_SECONDS
