"""Carry out what is said to Kokora, once, however many rooms heard it."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from homesense.domain.audio import Clip, cut
from homesense.domain.clock import Period, gap
from homesense.domain.commands import Command, Intent
from homesense.domain.settings import LONGEST_PAUSE_MINUTES
from homesense.domain.signal import Signal
from homesense.hearing.copies import SKEW, sketch_of
from homesense.hearing.naming import Household
from homesense.hearing.voices import Voice
from homesense.models.voices import VoiceModel
from homesense.pipeline.spool import Entry, Spool
from homesense.pipeline.watch import Watch
from homesense.privacy.house import House
from homesense.privacy.pause import Aside, Hold
from homesense.store import residents

_TIME_FOR_COPIES = timedelta(seconds=2)


@dataclass(frozen=True)
class _Said:
    command: Command
    speech: Clip
    due: datetime

    def copies(self, other: "_Said") -> bool:
        return self.command.intent is other.command.intent and gap(self.speech, other.speech) < SKEW.total_seconds()


class Obeying:
    """A pause acts at once. The rest wait for their copies, since the clearest says which room and whose voice."""

    def __init__(self, house: House, spool: Spool, watch: Watch, aside: Aside) -> None:
        self.obeyed: Signal[[str, Intent]] = Signal()
        """The sentinel that heard a command, and what was done."""
        self.agreements: list[Callable[[str, datetime], bool]] = [house.consents.agreed]
        """Each takes a resident's "I agree", and says whether something was waiting for it."""
        self._house = house
        self._spool = spool
        self._watch = watch
        self._aside = aside
        self._lock = threading.Lock()
        self._waiting: list[_Said] = []
        self._done: list[_Said] = []
        self._last_pause: tuple[_Said, Hold] | None = None

    def hear(self, command: Command, clip: Clip) -> None:
        """Take a command that was found in a clip."""
        speech = replace(clip, start=clip.at(command.start), samples=cut(clip.samples, command.start, command.end))
        said = _Said(command, speech, max(self._house.clock(), speech.end) + _TIME_FOR_COPIES)
        with self._lock:
            if command.intent is Intent.PAUSE:
                self._pause(said)
            elif not any(said.copies(each) and not _finds_the_room(said, each) for each in self._done):
                self._waiting.append(said)

    def settle(self, voices: VoiceModel, *, now: datetime) -> None:
        """Carry out the commands whose copies have had time to arrive."""
        with self._lock:
            self._done = [each for each in self._done if now - each.due < timedelta(minutes=1)]
            while first := next((each for each in self._waiting if self._ripe(each, now)), None):
                copies = [each for each in self._waiting if each.copies(first)]
                self._waiting = [each for each in self._waiting if each not in copies]
                best = max(copies, key=_clarity)
                if self._carry_out(best, voices):
                    self._done.append(best)
                    self.obeyed.send(best.speech.source, best.command.intent)

    def _ripe(self, said: _Said, now: datetime) -> bool:
        # Carrying it out writes, and this thread also listens for the pause and for calls for help.
        return said.due <= now and not self._watch.behind(said.speech) and not self._house.store.record.is_too_busy()

    def _pause(self, said: _Said) -> None:
        house, minutes = self._house, said.command.minutes
        earlier, hold = self._last_pause if self._last_pause and said.copies(self._last_pause[0]) else (None, None)
        # A further copy matters only if it adds a length of time, and never once someone has resumed.
        if earlier and hold and ((minutes or 0) <= (earlier.command.minutes or 0) or not house.pause.holds(hold)):
            return
        at = min(said.speech.start, hold.start) if hold else said.speech.start
        minutes = min(minutes or house.settings.pause_minutes, LONGEST_PAUSE_MINUTES)
        self._last_pause = said, house.pause.begin(minutes, at=at, correcting=hold, aside=self._aside)
        if not earlier:
            self.obeyed.send(said.speech.source, Intent.PAUSE)

    def _carry_out(self, said: _Said, voices: VoiceModel) -> bool:
        house, speech = self._house, said.speech
        if said.command.intent is Intent.FORGET:
            # Asked in this order, a clip that reaches the spool meanwhile is not missed.
            clips: list[Clip | Entry] = [*self._watch.growing(), *self._spool.entries()]
            unfiled = [Period(each.start, each.end) for each in clips if each.room == speech.room]
            house.erasure.forget_room(speech.room, speech, [*unfiled, Period(speech.start, speech.end)])
            return True
        household = Household(residents.voiceprints(house.store.record), voices)
        speaker = household.recognise(Voice.of(voices.embed(speech.samples), speech.seconds))
        if speaker is None:
            return False
        answers = self.agreements if said.command.intent is Intent.AGREE else [house.consents.took_login]
        return sum(answer(speaker, speech.end) for answer in answers) > 0


def _finds_the_room(late: _Said, done: _Said) -> bool:
    """Whether a late copy of "forget that" shows that it was said somewhere other than the room that was erased."""
    elsewhere = late.command.intent is Intent.FORGET and late.speech.room != done.speech.room
    return elsewhere and _clarity(late) > _clarity(done)


def _clarity(said: _Said) -> float:
    return max((stretch.clarity for stretch in sketch_of(said.speech).stretches), default=0.0)
