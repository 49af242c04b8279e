"""Whose voice is it? Each voice is pooled across a whole sitting before it is named."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum

from homesense.domain.observation import Utterance
from homesense.domain.people import Voiceprint
from homesense.hearing.voices import A_VOICE_SECONDS, SOLID_SECONDS, Voice, group, pooled
from homesense.models.voices import VoiceModel

_HIGHEST_FLOOR = 0.96
# Where a television or a guest is talking, the floor rises by this share of its distance from a perfect match.
_WARY_SHARE = 0.6
# In loud noise a voice's likeness to itself falls. So does the floor, by this share of the same distance.
_MURKY_SHARE, _MOST_MURKY_FALL = 0.3, 0.08
# In standard deviations of the likeness.
_SURE_ABOVE_FLOOR = 0.5
_POSSIBLE_BELOW_FLOOR = 1.5
_WARY_BELOW_FLOOR = 0.75
_CLEAR_LEAD = 0.5


class Unnamed(Enum):
    """Why a voice has no name."""

    UNSURE = "unsure"
    """Too short or weak to tell, but most like a resident."""
    STRANGER = "stranger"


@dataclass(frozen=True, eq=False)
class _Known:
    resident: str
    voice: Voice
    floor: float

    def floor_for(self, voice: Voice) -> float:
        return self.floor - voice.murk * min(_MURKY_SHARE * (1 - self.floor), _MOST_MURKY_FALL)


@dataclass(frozen=True, eq=False)
class _Talker:
    members: list[int]
    voice: Voice
    resident: str | None


class Household:
    """The enrolled voices. Someone who sounds like a housemate needs a closer match than the model asks for."""

    def __init__(self, voiceprints: Sequence[Voiceprint], model: VoiceModel) -> None:
        self._same = model.same
        voices = [(each.resident, Voice.enrolled(each)) for each in voiceprints if each.model == model.name]
        self._known = []
        for resident, voice in voices:
            nearest = max((voice.likeness(other) for who, other in voices if who != resident), default=-1.0)
            midway = min((1 + nearest) / 2, _HIGHEST_FLOOR)
            self._known.append(_Known(resident, voice, max(model.floor, midway)))

    def nearest(self, voice: Voice) -> tuple[str, float] | None:
        """The resident who sounds most like a voice, and how much."""
        return next(((each.resident, score) for each, score in _ranked(voice, self._known)), None)

    def recognise(self, voice: Voice, *, wary: bool = False) -> str | None:
        """The resident whose voice this surely is."""
        if not (ranked := _ranked(voice, self._known)):
            return None
        best, likeness = ranked[0]
        doubt = voice.doubt(best.voice)
        runner_up = next((score for each, score in ranked if each.resident != best.resident), -1.0)
        floor = best.floor_for(voice) + wary * _WARY_SHARE * (1 - best.floor)
        floor += _SURE_ABOVE_FLOOR * doubt if voice.seconds < A_VOICE_SECONDS else 0
        return best.resident if likeness >= floor and likeness - runner_up >= _CLEAR_LEAD * doubt else None

    def name(self, said: Sequence[Utterance], television: Sequence[bool]) -> list[str | Unnamed]:
        """A resident's id, or why there is none, for each utterance of one sitting, given in order.

        `television` says for each whether one is known to have been on in its room.
        """
        voices = [Voice.of(each.voice, each.seconds, each.clarity) for each in said]
        talkers = [self._talker(members, voices) for members in group(voices, self._same)]
        wary = _in_strange_company(
            said, [each for each in talkers if each.resident or self._is_stranger(each)], television
        )
        talkers = [
            replace(each, resident=self.recognise(each.voice, wary=True))
            if 2 * sum(wary[index] for index in each.members) > len(each.members)
            else each
            for each in talkers
        ]
        strangers = [each for each in talkers if self._is_stranger(each)]
        wary = _in_strange_company(said, [each for each in talkers if each.resident or each in strangers], television)
        # As they sound now, in these rooms, residents are easier to know than by their voiceprints.
        present = [_Known(each.resident, each.voice, self._same) for each in talkers if each.resident]
        present += [each for each in self._known if any(each.resident == other.resident for other in present)]
        theirs = {index for each in strangers for index in each.members}
        return [
            Unnamed.STRANGER if index in theirs else self._among(voice, present, strangers, wary=wary[index])
            for index, voice in enumerate(voices)
        ]

    def _talker(self, members: list[int], voices: Sequence[Voice]) -> _Talker:
        voice = pooled(voices[index] for index in members)
        return _Talker(members, voice, self.recognise(voice))

    def _is_stranger(self, talker: _Talker) -> bool:
        voice = talker.voice
        enough = voice.seconds >= A_VOICE_SECONDS or self._unlike_anyone(voice, _POSSIBLE_BELOW_FLOOR)
        return talker.resident is None and enough

    def _unlike_anyone(self, voice: Voice, by: float) -> bool:
        return all(
            likeness < each.floor_for(voice) - by * voice.doubt(each.voice)
            for each, likeness in _ranked(voice, self._known)
        )

    def _among(
        self, voice: Voice, present: Sequence[_Known], strangers: Sequence[_Talker], *, wary: bool
    ) -> str | Unnamed:
        """Choose among those who are known to be talking, which takes less than recognising someone afresh."""
        ranked = _ranked(voice, [*present, *self._known])
        # A television's voice may have crept into a resident's pool, but not into their voiceprint.
        if not ranked or (wary and self._unlike_anyone(voice, _WARY_BELOW_FLOOR)):
            return Unnamed.STRANGER
        best, likeness = ranked[0]
        doubt = voice.doubt(best.voice)
        if any(voice.likeness(each.voice) > likeness - _CLEAR_LEAD * doubt for each in strangers):
            return Unnamed.STRANGER
        if best not in present:
            if resident := not wary and self.recognise(voice, wary=bool(present)):
                return resident
        elif likeness >= best.floor_for(voice) + doubt * (_SURE_ABOVE_FLOOR if wary else -_POSSIBLE_BELOW_FLOOR):
            runner_up = next((score for each, score in ranked if each.resident != best.resident), -1.0)
            return best.resident if likeness - runner_up >= _CLEAR_LEAD * doubt else Unnamed.UNSURE
        too_short = voice.seconds < SOLID_SECONDS and present and not wary and not strangers
        return Unnamed.UNSURE if too_short else Unnamed.STRANGER


def _ranked(voice: Voice, known: Sequence[_Known]) -> list[tuple[_Known, float]]:
    return sorted(((each, voice.likeness(each.voice)) for each in known), key=lambda pair: -pair[1])


def _in_strange_company(
    said: Sequence[Utterance], talkers: Sequence[_Talker], television: Sequence[bool]
) -> list[bool]:
    """For each utterance, whether a television is on, or the nearest other voice in its room is not a resident's."""
    talker_of = {index: talker for talker in talkers for index in talker.members}
    found = []
    for index, utterance in enumerate(said):
        others = (
            each
            for each in talker_of
            if said[each].room == utterance.room and talker_of[each] is not talker_of.get(index)
        )
        nearest = min(others, key=lambda each: abs(said[each].start - utterance.start), default=None)
        found.append(television[index] or (nearest is not None and talker_of[nearest].resident is None))
    return found
