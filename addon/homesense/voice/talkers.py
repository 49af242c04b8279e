"""Whose voice one short phrase is, going by the voiceprints and by the voices of the last half hour."""

import threading
from dataclasses import dataclass, field, replace
from datetime import timedelta

import numpy as np

from homesense.domain.audio import Clip, Vector
from homesense.domain.clock import Period, Timed, gap
from homesense.domain.observation import Utterance
from homesense.domain.people import Voiceprint
from homesense.hearing.naming import Household
from homesense.hearing.voices import SOLID_SECONDS, Voice
from homesense.models.voices import VoiceModel
from homesense.privacy.house import House
from homesense.store import ignored, residents

_KEPT = timedelta(minutes=30)
_MOST_KEPT = 40
# In standard deviations of the likeness. In tuning with GE2E, these raised the sentences named from 64 to 86 of 90,
# none wrongly, and took no more of a stranger's for a resident's (1 of 92).
_LIKELY_BELOW_FLOOR = 1.0
_CLEAR_LEAD = 0.5
_STRANGE_BELOW_FLOOR = 2.5


@dataclass(frozen=True)
class Talker:
    """A resident, whatever they consent to. Whoever is `sure` is `likely` too."""

    sure: str | None = None
    likely: str | None = None
    ignored: bool = field(default=False, compare=False)
    """Whether it is surely a voice that the household has asked to ignore."""


@dataclass(frozen=True, eq=False)
class _Said:
    when: Period
    vector: Vector
    seconds: float
    resident: str | None
    strange: bool


class Talkers:
    """Thread-safe, and in memory only. Nothing here changes a voiceprint."""

    def __init__(self, house: House) -> None:
        self._house = house
        self._lock = threading.Lock()
        self._said: list[_Said] = []

    def name(self, phrase: Clip, model: VoiceModel) -> Talker:
        """Who said a phrase. Nobody is merely likely while there is a stranger or a television about."""
        return self._name(phrase, model.embed(phrase.samples), model, remember=not self._house.gate.paused(phrase))

    def recognise(self, said: Utterance, model: VoiceModel) -> Talker:
        """The same for a sentence from the slow lane, which comes too late to be remembered."""
        return self._name(said, said.voice, model, remember=False)

    def _name(self, phrase: Timed, vector: Vector, model: VoiceModel, *, remember: bool) -> Talker:
        record, seconds = self._house.store.record, (phrase.end - phrase.start).total_seconds()
        known = residents.voiceprints(record)
        enrolled = [each for each in (*known, *ignored.voiceprints(record)) if each.model == model.name]
        if not enrolled:
            return Talker()
        voice = Voice.of(vector, seconds)
        with self._lock:
            # A second look at a sentence, or another room's copy of it, is no more evidence.
            earlier = [each for each in self._said if 0 <= gap(each.when, phrase) < _KEPT.total_seconds()]
            # Someone who enrolled in one room is easier to know by how they have lately sounded in all.
            lately = [_with(each, earlier) for each in enrolled]
            certain = Household(enrolled, model).recognise(voice)
            sure = certain or Household(lately, model).recognise(voice)
            scores = [(voice.likeness(own := Voice.enrolled(each)), voice.doubt(own), each.resident) for each in lately]
            (likeness, doubt, nearest), *others = sorted(scores, reverse=True)
            ours = {each.resident for each in known}
            strange = likeness < model.floor - _STRANGE_BELOW_FLOOR * doubt or (sure is not None and sure not in ours)
            if remember:
                said = _Said(Period(phrase.start, phrase.end), vector, seconds, certain, strange)
                self._said = [*earlier[-_MOST_KEPT:], said]
        wary = any(each.strange and each.seconds >= SOLID_SECONDS for each in earlier)
        leads = all(likeness - other >= _CLEAR_LEAD * doubt for other, _, _ in others)
        likely = sure or (
            nearest if leads and not wary and likeness >= model.floor - _LIKELY_BELOW_FLOOR * doubt else None
        )
        return Talker(sure, likely) if likely in ours else Talker(ignored=sure is not None)

    def tidy(self) -> None:
        """Drop the voices that are too old."""
        with self._lock:
            self._said = [each for each in self._said if self._house.clock() - each.when.end < _KEPT]

    def clear(self) -> None:
        """Drop them all."""
        with self._lock:
            self._said = []


def _with(voiceprint: Voiceprint, said: list[_Said]) -> Voiceprint:
    theirs = [each for each in said if each.resident == voiceprint.resident]
    vectors = np.vstack([voiceprint.vectors, *(each.vector for each in theirs)])
    seconds = np.append(voiceprint.seconds, [each.seconds for each in theirs]).astype(np.float32)
    return replace(voiceprint, vectors=vectors, seconds=seconds)
