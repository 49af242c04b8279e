"""Learn the voice of a guest or a presenter who is often mistaken for a resident, so as to ignore it."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from homesense.domain.errors import ConflictError, NotFoundError
from homesense.domain.observation import Utterance
from homesense.hearing.enrolment import NEEDED_SECONDS, Progress, is_same_person, main_voice, voiceprint_of
from homesense.hearing.naming import Household
from homesense.hearing.voices import Voice
from homesense.models.voices import VoiceModel
from homesense.privacy.house import House
from homesense.store import ignored, residents

_LASTS = timedelta(minutes=5)
_MOST_VOICES = 50


@dataclass
class _Lesson:
    name: str
    room: str
    until: datetime
    state: Progress = Progress.LISTENING
    said: list[Utterance] = field(default_factory=list)


class Ignoring:
    """A presenter cannot read a passage, so this takes whoever talks most in one room. It never names a turn."""

    def __init__(self, house: House) -> None:
        self._house = house
        self._lock = threading.Lock()
        self._lesson: _Lesson | None = None

    def start(self, name: str, room: str) -> None:
        """Listen for the voice in a room."""
        if len(ignored.names(self._house.store.record)) >= _MOST_VOICES:
            raise ConflictError(f"At most {_MOST_VOICES} voices can be ignored")
        with self._lock:
            self._lesson = _Lesson(name, room, self._house.clock() + _LASTS)

    def remove(self, voice: str) -> None:
        """Stop ignoring a voice."""
        if voice not in ignored.names(self._house.store.record):
            raise NotFoundError("There is no such voice")
        ignored.delete(self._house.store.record, voice)

    def document(self) -> dict[str, object]:
        """The ignored voices and the last one to be learned, as the API gives them."""
        voices = [{"id": key, "name": name} for key, name in ignored.names(self._house.store.record).items()]
        with self._lock:
            self._listening()
            lesson = self._lesson
            return {"voices": voices, "learning": lesson and {"name": lesson.name, "state": lesson.state}}

    def note(self, said: Sequence[Utterance], model: VoiceModel) -> None:
        """Learn from what was said, if a voice is being listened for."""
        with self._lock:
            if not (lesson := self._listening()) or not (here := [each for each in said if each.room == lesson.room]):
                return
            lesson.said += here
            own = [lesson.said[index] for index in main_voice(lesson.said, model)]
            if sum(each.seconds for each in own) < NEEDED_SECONDS:
                return
            record, voiceprint = self._house.store.record, voiceprint_of(residents.new_id(), own, model)
            nearest = Household(residents.voiceprints(record), model).nearest(Voice.enrolled(voiceprint))
            lesson.state, lesson.said = Progress.REFUSED, []
            if not nearest or not is_same_person(nearest[1], model):
                ignored.add(record, lesson.name, voiceprint)
                lesson.state = Progress.DONE

    def _listening(self) -> _Lesson | None:
        lesson = self._lesson
        if lesson and lesson.state is Progress.LISTENING and self._house.clock() >= lesson.until:
            lesson.state, lesson.said = Progress.EXPIRED, []
        return lesson if lesson and lesson.state is Progress.LISTENING else None
