"""What was heard becomes a sign here, or is dropped. These are the rules for whose words count, and where."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from homesense.care.signed import Signed
from homesense.care.triage import Triage
from homesense.domain.activity import EventKind
from homesense.domain.audio import Clip, SoundEvent, cut
from homesense.domain.care import Cause, Grade, Level, Sign
from homesense.domain.clock import Period, Timed, gap
from homesense.domain.commands import Address
from homesense.domain.house import Mode
from homesense.domain.observation import Observation, Utterance
from homesense.domain.people import Consent
from homesense.hearing.kokora import without_name
from homesense.hearing.sounds import events_in
from homesense.privacy.circles import Circles
from homesense.privacy.house import House
from homesense.store import events
from homesense.voice.echoes import Echoes
from homesense.voice.talkers import Talker

# Home Assistant says every four minutes that a player is still playing.
_TELEVISION_LASTS = timedelta(minutes=5)
_BREATH_SECONDS = 1.2
_MARGINS_SECONDS = 0.5
_LONGEST_SAYING_SECONDS = 12

Send = Callable[[Sign, bool], object]
"""Takes a sign, and whether it would be less than plain if a media player were on in its room."""


@dataclass(frozen=True)
class Words:
    """Something that was said."""

    text: str = field(repr=False)
    language: str
    room: str
    source: str
    start: datetime
    end: datetime
    talker: Talker
    doubted: bool = False
    """Whether it may be misheard, or may have come out of a loudspeaker."""


class Lookout:
    """Thread-safe."""

    def __init__(self, house: House, circles: Circles, echoes: Echoes, signed: Signed, send: Send) -> None:
        self.triage = Triage()
        """The rules alone, until the classifier is put in their place."""
        self._house, self._circles, self._echoes, self._signed, self._send = house, circles, echoes, signed, send
        self._television: dict[str, datetime] = {}
        self._addressed: dict[str, Period] = {}

    @property
    def wanted(self) -> bool:
        """Whether anyone has agreed to care."""
        return bool(self._circles.cared_for())

    def grade(self, text: str) -> Grade:
        """What some words amount to. The name before them is no part of that."""
        return self.triage.grade(without_name(text, self._house.settings.name))

    def allowed(self, clip: Clip) -> Clip | None:
        """As much of a sound as may be listened to for help. A pause does not take back a call that came before it."""
        gate = self._house.gate
        if gate.mode(clip.room, clip) is Mode.OFF:
            return None
        for period in gate.deafened(clip):
            if period.start <= clip.start and clip.end <= period.end:
                return None
            clip = replace(clip, samples=clip.samples.copy())
            start, end = ((min(at, clip.end) - clip.start).total_seconds() for at in (period.start, period.end))
            cut(clip.samples, start, end)[:] = 0
        return clip

    def audible(self, clip: Clip) -> Clip | None:
        """The same, without what HomeSense itself was playing."""
        return (allowed := self.allowed(clip)) and self._echoes.silenced(allowed)

    def take(self, words: Words, grade: Grade) -> None:
        """Make a sign of some words, if they count. Below an emergency, the caller knows that they may be graded."""
        house, speaker = self._house, words.talker.sure
        in_care = {each.id for each in self._circles.cared_for() if each.consented(Consent.CARE, words.end)}
        paused, barred = house.gate.paused(words), house.gate.barred(words.room, words)
        emergency = grade.level is Level.EMERGENCY
        if not (bool(in_care) if emergency else speaker in in_care and not barred and not house.gate.shut):
            return
        # A resident's own voice is no television, whatever is on.
        stranger = grade.plain and speaker is None
        if words.doubted or (stranger and (words.talker.ignored or self.television(words.room, words))):
            grade, stranger = replace(grade, plain=False), False
        text = None if barred or grade.level is Level.ORDINARY else words.text
        place = words.room, words.source, words.start, words.end
        sign = Sign(Cause.WORDS, grade, *place, None if paused else speaker, text, words.language)
        if self._signed.first(sign, words.text):
            self._send(sign, stranger)

    def take_address(self, address: Address) -> bool:
        """Grade what was said to Kokora, in a safety-only room too. True if it is an emergency."""
        speech, grade = address.speech, self.grade(address.text)
        place = speech.room, speech.source, speech.start, speech.end
        self._addressed[speech.room] = Period(speech.start, speech.end)
        self.take(Words(address.text, address.language, *place, Talker(address.speaker, address.likely)), grade)
        return grade.level is Level.EMERGENCY

    def has_graded(self, speech: Clip) -> bool:
        """Whether all of some speech was the last thing that was said to Kokora in its room."""
        last = self._addressed.get(speech.room)
        return last is not None and -gap(last, speech) > speech.seconds - _MARGINS_SECONDS

    def take_written(self, observation: Observation, name: Callable[[Utterance], Talker]) -> None:
        """Grade the slow lane's transcript of a full room."""
        if SoundEvent.TELEVISION in events_in(observation.sounds):
            self._television[observation.room] = observation.end
        for saying in _sayings(observation.utterances):
            talkers = [name(each) for each in saying]
            whole = _words(saying, talkers[0] if len(set(talkers)) == 1 else Talker())
            if (grade := self.grade(whole.text)).level is Level.EMERGENCY or whole.talker.sure:
                ignored = any(each.ignored for each in talkers)
                self.take(replace(whole, doubted=ignored), grade)
                continue
            for resident in self._circles.cared_for():
                if own := [each for each, talker in zip(saying, talkers, strict=True) if talker.sure == resident.id]:
                    words = _words(own, Talker(resident.id, resident.id))
                    self.take(words, self.grade(words.text))

    def take_sound(self, cause: Cause, room: str, source: str, when: Timed) -> None:
        """Make a sign of an alarm or a crash. Neither is plain: it may be toast, or a dropped pan."""
        sign = Sign(cause, Grade(Level.EMERGENCY), room, source, when.start, when.end)
        in_care = any(each.consented(Consent.CARE, when.end) for each in self._circles.cared_for())
        if in_care and self._signed.first(sign):
            self._send(sign, False)  # noqa: FBT003

    def television(self, room: str, when: Timed) -> bool:
        """Whether the tagger or Home Assistant has lately told of a television or a player in a room."""
        period = Period(when.start - _TELEVISION_LASTS, when.end + timedelta(seconds=1))
        tagged = self._television.get(room)
        return (tagged is not None and abs(when.start - tagged) < _TELEVISION_LASTS) or any(
            each.room == room and each.kind is EventKind.MEDIA
            for each in events.reported(self._house.store.record, period)
        )


def _sayings(utterances: Sequence[Utterance]) -> Iterator[list[Utterance]]:
    """Sentences that belong together, since "I fell" may go on "but that was years ago"."""
    saying: list[Utterance] = []
    for each in utterances:
        if saying and (
            gap(saying[-1], each) > _BREATH_SECONDS
            or (each.end - saying[0].start).total_seconds() > _LONGEST_SAYING_SECONDS
        ):
            yield saying
            saying = []
        saying.append(each)
    if saying:
        yield saying


def _words(said: Sequence[Utterance], talker: Talker) -> Words:
    first, text = said[0], " ".join(each.text.strip() for each in said)
    return Words(text, first.language, first.room, first.source, first.start, said[-1].end, talker)
