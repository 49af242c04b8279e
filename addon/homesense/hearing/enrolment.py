"""Enrolment through the house's own sentinels.

Only the words of a set passage count, so nobody can be enrolled from their everyday talk or from an upload.
"""

import random
import threading
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from functools import cache
from importlib.resources import files

import numpy as np
from rapidfuzz import fuzz, utils

from homesense.domain.errors import ConflictError, NotFoundError
from homesense.domain.observation import Utterance
from homesense.domain.people import Voiceprint
from homesense.domain.talk import stamp
from homesense.hearing.naming import Household
from homesense.hearing.voices import Voice, group
from homesense.models.voices import VoiceModel
from homesense.privacy.house import House
from homesense.store import residents

_LINES, _NEEDED_LINES = 8, 6
NEEDED_SECONDS = 20
_LASTS = timedelta(minutes=10)
# The last lines may be the only ones read in some room, and a voice is hard to know in a room where it was not
# enrolled. So they still count for a while after there is enough.
_TIME_TO_FINISH = timedelta(minutes=1)
_MATCH = 75  # Of 100. It allows a misheard word or two in a line.
_SHORTEST_TEXT = 15
_MOST_UTTERANCES = 100
# Two enrolments of one voice are about 1 alike. Between the model's floor and that, a pair is only warned of.
_SAME_PERSON_SHARE = 0.6
_ALIKE_BELOW_FLOOR = 0.03


class Progress(StrEnum):
    """How an enrolment stands."""

    LISTENING = "listening"
    DONE = "done"
    EXPIRED = "expired"
    REFUSED = "refused"


@dataclass
class _Enrolment:
    resident: str
    language: str
    passage: list[str]
    until: datetime
    state: Progress = Progress.LISTENING
    said: list[tuple[int, Utterance]] = field(default_factory=list)
    lines: set[int] = field(default_factory=set)
    seconds: float = 0.0
    sounds_like: str | None = None


class Enrolments:
    """One runs at a time, since the house cannot tell two new voices apart."""

    def __init__(self, house: House) -> None:
        self._house = house
        self._lock = threading.RLock()
        self._enrolments: dict[str, _Enrolment] = {}
        house.erasure.resident_left.connect(self.stop)

    @property
    def languages(self) -> tuple[str, ...]:
        """The language of the passage that is being read, if one is."""
        return (running.language,) if (running := self._running()) else ()

    def start(self, resident: str) -> None:
        """Give a resident a passage. Their voiceprint stays until a new one is complete."""
        with self._lock:
            if (running := self._running()) and running.resident != resident:
                raise ConflictError("Someone else is enrolling; try again in a few minutes")
            language = next((code for code in self._house.settings.languages if code in passages()), "en")
            passage = random.sample(passages()[language], _LINES)
            self._enrolments[resident] = _Enrolment(resident, language, passage, self._house.clock() + _LASTS)

    def stop(self, resident: str) -> None:
        """Drop a resident's enrolment, with all that it has gathered."""
        with self._lock:
            self._enrolments.pop(resident, None)

    def document(self, resident: str) -> dict[str, object]:
        """A resident's enrolment as the API gives it."""
        with self._lock:
            self._running()
            if not (enrolment := self._enrolments.get(resident)):
                raise NotFoundError("No enrolment has been started")
            return {
                "state": enrolment.state,
                "passage": enrolment.passage,
                "lines_heard": sorted(enrolment.lines),
                "seconds": round(enrolment.seconds, 1),
                "needed_seconds": NEEDED_SECONDS,
                "sounds_like": residents.names(self._house.store.record).get(enrolment.sounds_like or ""),
                "until": stamp(enrolment.until, UTC),
            }

    def take(self, said: Sequence[Utterance], model: VoiceModel) -> list[Utterance]:
        """Use what belongs to the passage, and give back the rest."""
        with self._lock:
            finishing = (each for each in self._enrolments.values() if each.said)
            if not (running := self._running() or next(finishing, None)):
                return list(said)
            lines = [_line_of(each.text, running.passage) for each in said]
            if taken := [(line, each) for line, each in zip(lines, said, strict=True) if line is not None]:
                running.said = [*running.said, *taken][-_MOST_UTTERANCES:]
                self._weigh(running, model)
            return [each for line, each in zip(lines, said, strict=True) if line is None]

    def _running(self) -> _Enrolment | None:
        with self._lock:
            for each in self._enrolments.values():
                if self._house.clock() >= each.until:
                    each.said = []
                    if each.state is Progress.LISTENING:
                        each.state = Progress.EXPIRED
            return next((each for each in self._enrolments.values() if each.state is Progress.LISTENING), None)

    def _weigh(self, enrolment: _Enrolment, model: VoiceModel) -> None:
        own = [enrolment.said[index] for index in main_voice([each for _, each in enrolment.said], model)]
        enrolment.lines = {line for line, _ in own}
        enrolment.seconds = sum(each.seconds for _, each in own)
        if len(enrolment.lines) < _NEEDED_LINES or enrolment.seconds < NEEDED_SECONDS:
            return
        record = self._house.store.record
        voiceprint = voiceprint_of(enrolment.resident, [each for _, each in own], model)
        voice = Voice.enrolled(voiceprint)
        others = [each for each in residents.voiceprints(record) if each.resident != enrolment.resident]
        nearest, likeness = Household(others, model).nearest(voice) or (None, 0.0)
        enrolment.sounds_like = nearest if likeness >= model.floor - _ALIKE_BELOW_FLOOR else None
        if is_same_person(likeness, model) or self._swaps_a_ward(enrolment.resident, voice, model):
            enrolment.said = []
            if enrolment.state is Progress.LISTENING:
                enrolment.state = Progress.REFUSED
            return
        residents.put_voiceprint(record, voiceprint)
        if enrolment.state is Progress.LISTENING:
            enrolment.state, enrolment.until = Progress.DONE, self._house.clock() + _TIME_TO_FINISH
        if len(enrolment.lines) == _LINES:
            enrolment.said = []

    def _swaps_a_ward(self, resident: str, voice: Voice, model: VoiceModel) -> bool:
        """With no login, a voice is who someone is: another in its place could agree for them, or take their words."""
        record = self._house.store.record
        if not (person := residents.everyone(record).get(resident)) or person.login:
            return False
        own = [each for each in residents.voiceprints(record) if each.resident == resident]
        nearest = Household(own, model).nearest(voice)
        return nearest is not None and nearest[1] < model.floor


def main_voice(said: Sequence[Utterance], model: VoiceModel) -> list[int]:
    """The positions of the utterances of whoever talks most. A guardian may be reading along with a child."""
    voices = [Voice.of(each.voice, each.seconds) for each in said]
    groups = group(voices, model.floor - voices[0].doubt(voices[0]))
    return max(groups, key=lambda members: sum(voices[each].seconds for each in members), default=[])


def voiceprint_of(owner: str, said: Sequence[Utterance], model: VoiceModel) -> Voiceprint:
    """The voiceprint that one person's utterances make."""
    seconds = np.array([each.seconds for each in said], np.float32)
    return Voiceprint(owner, model.name, np.array([each.voice for each in said]), seconds)


def is_same_person(likeness: float, model: VoiceModel) -> bool:
    """Whether two enrolments are too alike to be two people's."""
    return likeness >= model.floor + _SAME_PERSON_SHARE * (1 - model.floor)


@cache
def passages() -> dict[str, list[str]]:
    """The lines from which passages are drawn, by language."""
    return tomllib.loads((files("homesense.hearing") / "passages.toml").read_text(encoding="utf-8"))


def _line_of(text: str, passage: Sequence[str]) -> int | None:
    if len(text) < _SHORTEST_TEXT:
        return None
    scores = [fuzz.partial_ratio(text, line, processor=utils.default_process) for line in passage]
    return scores.index(max(scores)) if max(scores) >= _MATCH else None
