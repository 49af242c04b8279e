"""Listen to all speech for calls for help, on the watch's thread, for as little of the careful model's time as may be.

The small model glances at every saying. What it is sure is an emergency acts at once, what sounds worrying goes to the
careful model next, and what it could not make out goes there when no newer sound is waiting.
"""

from dataclasses import dataclass, field, replace
from datetime import timedelta

from rapidfuzz import fuzz

from homesense.care.lookout import Lookout, Words
from homesense.domain.audio import Clip
from homesense.domain.care import Grade, Level
from homesense.domain.clock import gap
from homesense.domain.commands import Gist
from homesense.hearing.kokora import Spotter
from homesense.hearing.kokora.spelling import plain
from homesense.hearing.shadows import clearest
from homesense.hearing.speech import levelled, speech_odds, speech_spans
from homesense.models.voices import VoiceModel
from homesense.pipeline.answering import Answering
from homesense.pipeline.attending import Attending
from homesense.pipeline.sayings import Glance, Saying, Sayings
from homesense.pipeline.watch import Watch
from homesense.privacy.house import House
from homesense.voice.echoes import Echoes, Playback
from homesense.voice.talkers import Talkers

# Mean log probabilities of the small model's words, from the tuning sentences. Above the first, what it takes for an
# emergency is one. Only above the second does it seldom lose one: "the saw" was "the song" at -0.31.
_SURE, _CLEAR = -0.45, -0.2
_LONGEST_SAYING_SECONDS = 7.0  # Speech that never pauses is judged this often.
# In a full room, what is longer or older than this is talk, and is left to the slow lane's transcript.
_LONGEST_CRY_SECONDS = 6.5
_FRESH = timedelta(seconds=20)
_MOST_DOUBTS = 24
_OUR_WORDS = 70  # Out of 100: how like a playback's text a transcript is when it is that playback.
_MARGIN = timedelta(seconds=0.3)


@dataclass(eq=False)
class _Doubt:
    speech: Clip
    gist: Gist
    grade: Grade
    played: list[Playback] = field(default_factory=list)

    @property
    def worrying(self) -> bool:
        return self.grade.level >= Level.CONCERN or self.grade.symptom


@dataclass(frozen=True)
class Watching:
    """The parts of the pipeline that the vigil works with."""

    house: House
    watch: Watch
    attending: Attending
    answering: Answering
    echoes: Echoes
    talkers: Talkers


class Vigil:
    """Belongs to the watch's thread."""

    def __init__(self, parts: Watching, lookout: Lookout) -> None:
        self.lookout = lookout
        self._parts = parts
        self._sayings = Sayings(parts.watch, _LONGEST_SAYING_SECONDS)
        self._doubts: list[_Doubt] = []

    def note(self, piece: Clip, glance: Glance | None) -> None:
        """Take a piece of speech from the watch."""
        self._sayings.add(piece, glance)

    def step(self, spotter: Spotter, voices: VoiceModel) -> bool:
        """Glance at the sayings that have ended, and check what is worrying. False if there was nothing to do."""
        ended = self._sayings.ended()
        for saying in ended:
            self._sayings.drop(lambda each: each is saying)  # noqa: B023 - it is called at once
            self._glance(saying, spotter, voices)
        return self._check([each for each in self._doubts if each.worrying], spotter, voices) or bool(ended)

    def spare_step(self, spotter: Spotter, voices: VoiceModel) -> bool:
        """Check the newest saying that was not made out, unless newer sound waits."""
        return self._check([each for each in self._next() if not self._may_name(each)], spotter, voices)

    @property
    def waits_for_name(self) -> bool:
        """Whether one may be "Kokora, help", which is heard best by those who attend to the name."""
        return any(map(self._may_name, self._next()))

    def _next(self) -> list[_Doubt]:
        return [each for each in self._doubts if not self._parts.watch.newer(each.speech)]

    def _may_name(self, doubt: _Doubt) -> bool:
        return self._parts.attending.may_name(doubt.speech)

    def _glance(self, saying: Saying, spotter: Spotter, voices: VoiceModel) -> None:
        if not self.lookout.wanted or (speech := self.lookout.allowed(saying.speech)) is None:
            return
        self._weigh(speech, saying.glance if speech is saying.speech else None, spotter, voices)
        # Someone may have spoken just before or after what was played, and be lost in the mix.
        if self._parts.echoes.played(speech):
            rest = self._parts.echoes.silenced(speech, promptly=True)
            if speech_spans(speech_odds(levelled(rest.samples))):
                self._weigh(rest, None, spotter, voices, played=[])

    def _weigh(
        self,
        speech: Clip,
        glance: Glance | None,
        spotter: Spotter,
        voices: VoiceModel,
        played: list[Playback] | None = None,
    ) -> None:
        parts = self._parts
        played = parts.echoes.played(speech) if played is None else played
        gist = glance() if glance else spotter.gist(speech.samples, languages=self._languages, careful=False)
        doubt = _Doubt(speech, gist, self._grade(speech, gist, played), played)
        sure = gist.made_out and gist.confidence >= _SURE
        if sure and not played:
            self._note_spoken(speech)
        if sure and not played and doubt.grade.level is Level.EMERGENCY:
            self._raise(doubt, voices)
        elif doubt.worrying or not (gist.confidence >= _CLEAR or played or self._left_to_slow_lane(speech)):
            kept = sorted([*self._doubts, doubt], key=lambda each: (each.worrying, each.speech.end))
            self._doubts = kept[-_MOST_DOUBTS:]

    def _check(self, doubts: list[_Doubt], spotter: Spotter, voices: VoiceModel) -> bool:
        if not doubts:
            return False
        newest = max(doubts, key=lambda each: each.speech.end)
        copies = [each for each in self._doubts if each is not newest and gap(each.speech, newest.speech) < 0]
        speech = clearest(newest.speech, [each.speech for each in copies])
        doubt = next((each for each in copies if each.speech.source == speech.source), newest)
        poorer = [each for each in copies if clearest(each.speech, [doubt.speech]) is not each.speech]
        self._doubts = [each for each in self._doubts if each not in {newest, doubt, *poorer}]
        written = self.lookout.has_graded(doubt.speech) and not newest.worrying
        if written or not self.lookout.wanted or self.lookout.allowed(doubt.speech) is None:
            return True
        gist = spotter.gist(doubt.speech.samples, languages=self._languages, careful=True)
        if gist.made_out and not doubt.played:
            self._note_spoken(doubt.speech)
        if (grade := self._grade(doubt.speech, gist, doubt.played)).level is Level.EMERGENCY:
            self._raise(replace(doubt, gist=gist, grade=grade), voices)
        return True

    @property
    def _languages(self) -> tuple[str, ...]:
        return self._parts.house.settings.languages

    def _grade(self, speech: Clip, gist: Gist, played: list[Playback]) -> Grade:
        """The grade of what people said. HomeSense itself says "Do you need help?", and may play anything."""
        if not gist.made_out:
            return Grade(Level.ORDINARY)
        heard, texts = plain(gist.text), [plain(each.text or "") for each in played]
        ours = any(not each.parts or each.sounds_like(speech) for each in played)
        if not ours and all(fuzz.partial_ratio(heard, each) < _OUR_WORDS for each in texts):
            return self.lookout.grade(gist.text)
        known = {word for each in texts for word in each.split()}
        rest = " ".join(word for word in gist.text.split() if not known & set(plain(word).split()))
        cried = all(each.text is not None for each in played) and bool(rest) and self.lookout.grade(rest).plain
        return Grade(Level.EMERGENCY if cried else Level.ORDINARY)

    def _left_to_slow_lane(self, speech: Clip) -> bool:
        house = self._parts.house
        talk = speech.seconds > _LONGEST_CRY_SECONDS or house.clock() - speech.end > _FRESH
        return talk and house.gate.keeps(speech.room, speech) and not self._parts.echoes.in_call(speech)

    def _note_spoken(self, speech: Clip) -> None:
        """A groan is no sign that someone is well after a crash, and nor is a television."""
        if not self.lookout.television(speech.room, speech):
            self._parts.answering.awaiting.note_speech(speech.room, speech.end - _MARGIN)

    def _raise(self, doubt: _Doubt, voices: VoiceModel) -> None:
        parts, gist = self._parts, doubt.gist
        speech = clearest(doubt.speech, filter(None, map(self.lookout.allowed, parts.watch.elsewhere(doubt.speech))))
        talker = parts.talkers.name(speech, voices)
        place = speech.room, speech.source, doubt.speech.start, doubt.speech.end
        self.lookout.take(Words(gist.text, gist.language, *place, talker), doubt.grade)
