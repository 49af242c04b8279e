"""Whose voice is it? Each voice is pooled across a whole sitting before it is named."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from homesense.domain.people import Voiceprint
from homesense.hearing.voices import A_VOICE_SECONDS, SOLID_SECONDS, Voice, group, pooled
from homesense.models.voices import VoiceModel

_HIGHEST_FLOOR = 0.96
# In standard deviations of the likeness.
_SURE_ABOVE_FLOOR = 0.5
_POSSIBLE_BELOW_FLOOR = 1.5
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

    def recognise(self, voice: Voice) -> str | None:
        """The resident whose voice this surely is."""
        ranked = self._ranked(voice, self._known)
        if not ranked:
            return None
        best, likeness = ranked[0]
        doubt = voice.doubt(best.voice)
        runner_up = next((score for each, score in ranked if each.resident != best.resident), -1.0)
        floor = best.floor + (_SURE_ABOVE_FLOOR * doubt if voice.seconds < A_VOICE_SECONDS else 0)
        return best.resident if likeness >= floor and likeness - runner_up >= _CLEAR_LEAD * doubt else None

    def name(self, voices: Sequence[Voice]) -> list[str | Unnamed]:
        """A resident's id, or why there is none, for each stretch of speech in one sitting."""
        present: set[str] = set()
        outsiders: list[list[int]] = []
        for members in group(voices, self._same):
            voice = pooled(voices[each] for each in members)
            if resident := self.recognise(voice):
                present.add(resident)
            elif voice.seconds >= A_VOICE_SECONDS:
                outsiders.append(members)
        strangers = [pooled(voices[each] for each in members) for members in outsiders]
        theirs = {index for members in outsiders for index in members}
        return [
            Unnamed.STRANGER if index in theirs else self._among(voice, present, strangers)
            for index, voice in enumerate(voices)
        ]

    def _among(self, voice: Voice, present: set[str], strangers: Sequence[Voice]) -> str | Unnamed:
        """Choose among those who are known to be talking, which takes less than recognising someone afresh."""
        ranked = self._ranked(voice, [each for each in self._known if each.resident in present])
        stranger = max((voice.likeness(each) for each in strangers), default=-1.0)
        overall = self._ranked(voice, self._known)
        if not overall or stranger > overall[0][1] - _CLEAR_LEAD * voice.doubt(overall[0][0].voice):
            return Unnamed.STRANGER
        if resident := self.recognise(voice):
            return resident
        if ranked:
            best, likeness = ranked[0]
            doubt = voice.doubt(best.voice)
            if likeness >= best.floor - _POSSIBLE_BELOW_FLOOR * doubt and likeness > stranger:
                runner_up = next((score for each, score in overall if each.resident != best.resident), -1.0)
                return best.resident if likeness - runner_up >= _CLEAR_LEAD * doubt else Unnamed.UNSURE
        return (
            Unnamed.UNSURE if ranked and not strangers and voice.seconds < SOLID_SECONDS else Unnamed.STRANGER
        )

    def nearest(self, voice: Voice) -> tuple[str, float] | None:
        """The resident who sounds most like a voice, and how much."""
        return next(((each.resident, score) for each, score in self._ranked(voice, self._known)), None)

    @staticmethod
    def _ranked(voice: Voice, known: Sequence[_Known]) -> list[tuple[_Known, float]]:
        return sorted(((each, voice.likeness(each.voice)) for each in known), key=lambda pair: -pair[1])
