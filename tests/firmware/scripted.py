"""An engine that does only what a test tells it to, so that it can also do what the real one never would."""

import threading
import time
from collections import defaultdict
from dataclasses import replace
from itertools import count

from homesense.sentinels import topics
from homesense.sentinels.messages import Briefing, Fate, Piece, Receipt, Status, decode, encode
from homesense.sentinels.sealing import answer
from tests.firmware.programs import VECTORS
from tests.sentinels.house import until

GIVEN = VECTORS["given"]
UP, DOWN = topics.up(GIVEN["sentinel_id"]), topics.down(GIVEN["sentinel_id"])
_SECRETS = bytes.fromhex(GIVEN["psk"]), bytes.fromhex(GIVEN["engine_private"])
_WATCH_SECONDS = 0.7  # Over 20 frames, and longer than any wait before a piece is sent again.


class ScriptedEngine:
    def __init__(self, house):
        self.heard, self.clips = [], []
        self.briefing = Briefing(1, None)
        self.briefs, self.loses = True, lambda _message: False
        self._lock, self._revisions = threading.RLock(), count(2)
        self.restart()
        self.neighbour = house.neighbour(self._take)

    def restart(self):
        """Forgets its sessions, and any clip that is not whole."""
        with self._lock:
            self._answers, self.answer, self._pieces = {}, None, defaultdict(dict)

    def _take(self, topic, packet):
        with self._lock:
            if topic != UP:
                return
            if answered := self._answers.get(packet) or answer(packet, GIVEN["sentinel_id"], *_SECRETS):
                self._answers[packet] = answered
                self.neighbour.say(DOWN, answered.welcome)
            for answered in self._answers.values():
                if opened := answered.session.open(packet):
                    self.answer = answered
                    self._hear(decode(opened.body))

    def _hear(self, message):
        if self.loses(message):
            return
        self.heard.append(message)
        if isinstance(message, Status) and self.briefs:
            self.send(self.briefing)
        if isinstance(message, Piece):
            held = self._pieces[message.clip]
            new, held[message.index] = message.index not in held, message
            missing = next(index for index in count() if index not in held)
            whole = missing and held[missing - 1].last
            if whole and new:
                self.clips.append(b"".join(held[index].pcm for index in range(missing)))
            later = sum(1 << index - missing for index in held if index > missing)
            self.send(Receipt(message.clip, Fate.SAFE if whole else Fate.ARRIVING, missing, later))

    def seal(self, message):
        with self._lock:
            return self.answer.session.seal(message if isinstance(message, bytes) else encode(message))

    def send(self, *messages):
        with self._lock:
            for message in messages:
                self.neighbour.say(DOWN, self.seal(message))

    def brief(self, **changes):
        with self._lock:
            self.briefing = replace(self.briefing, **changes)
            if self.answer:
                self.send(self.briefing)

    def order(self, orders, **changes):
        """Returns once a status has echoed the orders, and forgets all that came before that."""
        revision = next(self._revisions)
        self.brief(revision=revision, orders=orders, **{"discard": False, **changes})
        self.skip_to(self.wait_for(Status, revision=revision))

    def skip_to(self, message):
        with self._lock:
            del self.heard[: next(place for place, each in enumerate(self.heard) if each is message)]

    def forget(self):
        """Forgets all that the broker has been given so far."""
        self.neighbour.catch_up()
        self.heard.clear()

    def all(self, kind, **fields):
        found = [message for message in list(self.heard) if isinstance(message, kind)]
        return [each for each in found if all(getattr(each, name) == value for name, value in fields.items())]

    def wait_for(self, kind, **fields):
        return until(lambda: self.all(kind, **fields))[0]

    def never(self, *kinds):
        """Whether none has come, nor comes while the sentinel's microphone hears unbroken talk."""
        time.sleep(_WATCH_SECONDS)
        return not self.all(kinds)

    def repeat(self, message, condition):
        """Sends a message every 100 ms until something is so."""
        sent = 0

        def sending():
            nonlocal sent
            if time.monotonic() - sent > 0.1:
                sent = time.monotonic()
                self.send(message)
            return condition()

        return until(sending)
