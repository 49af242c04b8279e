"""What HomeSense itself has played, and when calls were open, so that neither is taken for the household's talk."""

import threading
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

import numpy as np

from homesense.domain.audio import SAMPLE_RATE, Clip, Samples
from homesense.domain.clock import NEVER, Clock, Period, Timed, gap
from homesense.voice.likeness import best_match

# How long after it is sent a sound comes out, in seconds.
SENTINEL_LAGS = (-0.2, 1.5)
PLAYER_LAGS = (-0.2, 6.0)
_TALK_LAGS = (-0.4, 0.5)
# A talker's own voice reaches another room at least two frames before the call has sent it.
_EARLIEST_ECHO = -0.025
_ALIKE = 0.24  # In tuning, playback from next door reached 0.27 at least, and other speech 0.21 at most.
_TAIL = timedelta(seconds=0.5)
_SOUND_KEPT = timedelta(minutes=1)
_MOST_REMEMBERED = 2000


@dataclass(eq=False)
class Playback:
    """Sound that was sent to a speaker. It is under way until it is given an `end`."""

    start: datetime
    parts: list[Samples] = field(repr=False)
    lags: tuple[float, float] = _TALK_LAGS
    may_command: bool = True
    """Whether it may hold the name."""
    relayed: bool = False
    """Whether it is being said in the house at this moment, so that the talker is heard beside it."""
    end: datetime = NEVER
    text: str | None = field(default=None, repr=False)
    sentinel: str | None = None
    """The sentinel that plays it, which sends nothing of it back."""

    def sounds_like(self, speech: Clip) -> bool:
        """Whether some speech is this coming back."""
        if not (parts := list(self.parts)):
            return False
        lead = (speech.start - self.start).total_seconds()
        likeness, lag = best_match(speech.samples, np.concatenate(parts), lead, self.lags)
        return likeness >= _ALIKE and (lag > _EARLIEST_ECHO or not self.relayed)


class Echoes:
    """Thread-safe."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._playbacks: deque[Playback] = deque(maxlen=_MOST_REMEMBERED)
        self._calls: deque[Period] = deque(maxlen=_MOST_REMEMBERED)

    def begin(self, playback: Playback) -> Playback:
        """Take note of a sound, before any of it can be heard."""
        with self._lock:
            self._playbacks.append(playback)
        return playback

    def finish(self, playback: Playback) -> None:
        """A sound is over, but for the rooms' ringing."""
        playback.end = self._clock() + _TAIL

    def tidy(self) -> None:
        """Keep only the times of sounds that are long over."""
        with self._lock:
            for each in self._playbacks:
                if self._clock() - each.end > _SOUND_KEPT:
                    each.parts, each.text = [], None

    def note_calls(self, periods: Iterable[Period]) -> None:
        """Take note of calls. One that is open ends at NEVER, and is noted again once it has ended."""
        with self._lock:
            if self._calls and self._calls[-1].end == NEVER:
                self._calls.pop()
            self._calls.extend(periods)

    def in_call(self, sound: Timed) -> bool:
        """Whether a sound, in whichever room, may hold some of a call."""
        with self._lock:
            return any(gap(call, sound) < 0 for call in self._calls)

    def silenced(self, clip: Clip, *, promptly: bool = False) -> Clip:
        """A clip without the moments at which something was being played. The same clip if there are none.

        `promptly` lets the sentinel that played be believed as soon as it is done, since "no" may follow at once.
        """
        if not (playbacks := [each for each in self._during(clip) if not each.relayed]):
            return clip
        samples = clip.samples.copy()
        for each in playbacks:
            end = each.end - _TAIL if promptly and each.sentinel == clip.source else each.end
            first, last = (max(0.0, (at - clip.start).total_seconds()) for at in (each.start, min(end, clip.end)))
            samples[round(first * SAMPLE_RATE) : round(last * SAMPLE_RATE)] = 0
        return replace(clip, samples=samples)

    def may_be_ours(self, speech: Clip) -> bool:
        """Whether some speech cannot be trusted to be a person's."""
        # Speech is given with a margin, and an answer may follow an announcement at once.
        during = [each for each in self._during(speech) if -gap(each, speech) > _TAIL.total_seconds()]
        return any(not each.relayed or each.sounds_like(speech) for each in during)

    def played(self, speech: Clip) -> list[Playback]:
        """What was being played during some speech, but for talk that is being said in the house."""
        return [
            each for each in self._during(speech) if not each.relayed and -gap(each, speech) > _TAIL.total_seconds()
        ]

    def commanded(self, speech: Clip) -> bool:
        """Whether a command came out of a speaker. One that is said over an announcement did not."""
        return any(each.may_command and not each.relayed and each.sounds_like(speech) for each in self._during(speech))

    def _during(self, sound: Timed) -> list[Playback]:
        with self._lock:
            return [each for each in self._playbacks if each.start < sound.end and sound.start < each.end]
