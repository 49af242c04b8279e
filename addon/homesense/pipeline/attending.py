"""Free speech addressed to Kokora, written down once and handed to the feature that understands it.

The watch only notes that the name may have been said. The rest is done when it has nothing more urgent.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial

from homesense.domain.audio import Clip, cut
from homesense.domain.clock import Period, Timed, gap
from homesense.domain.commands import Address, Command, Intent
from homesense.domain.signal import Signal
from homesense.hearing.copies import sketch_of
from homesense.hearing.kokora import Spotter
from homesense.hearing.speech import levelled, speech_odds, speech_spans
from homesense.models.voices import VoiceModel
from homesense.pipeline.sayings import Glance
from homesense.privacy.house import House
from homesense.voice.echoes import Echoes
from homesense.voice.recent import Recent
from homesense.voice.talkers import Talkers

LONGEST = timedelta(seconds=20)
_ENDS_SECONDS = 1.0  # People wait about this long between the name and the rest.
_MARGIN_SECONDS = 0.25
_OVERDUE = timedelta(seconds=6)
_MOST_WAITING = 12


@dataclass(frozen=True)
class Hearer:
    """A feature that can be spoken to."""

    wanted: Callable[[], bool]
    """Whether anyone could use it just now. While no feature is wanted, none of this costs anything."""
    take: Callable[[Address], bool]
    """Returns at once whether it understands. It runs on the thread that listens for the pause."""
    cues: Callable[[str], Sequence[str]] = lambda _: ()
    """For a language, a few phrases to expect. Without them, Whisper writes "call Ben" as "Calden"."""


class Attending:
    """Belongs to the watch's thread, but for `hearers`."""

    def __init__(self, house: House, recent: Recent, echoes: Echoes, talkers: Talkers) -> None:
        self.hearers: list[Hearer] = []
        self.not_understood: Signal[[Address]] = Signal()
        self.last_resort: Callable[[Address], bool] = lambda _: False
        """It is offered what no hearer takes."""
        self._house, self._recent, self._echoes, self._talkers = house, recent, echoes, talkers
        recent.wanted.append(lambda: self.wanted)
        self._mentions: list[Clip] = []
        self._done: list[Period] = []

    @property
    def wanted(self) -> bool:
        """Whether any feature is listening."""
        return any(hearer.wanted() for hearer in self.hearers)

    def spot(
        self, spotter: Spotter, speech: Clip, name: str, skimmed: Callable[[Glance], None] | None
    ) -> list[Command]:
        """The commands that people gave, and not HomeSense's own speakers. Mentions are noted on the way."""
        settings = self._house.settings

        def part(start: float, end: float) -> Clip:
            return replace(speech, start=speech.at(start), samples=cut(speech.samples, start, end))

        spot = partial(spotter.spot, speech.samples, name=name, languages=settings.languages, skimmed=skimmed)
        if name == settings.name and self.wanted:
            found = spot(mentioned=lambda *span: self._mention(part(*span)))
        else:
            found = spot()
        commands = []
        for command in found:
            self.note_done(said := part(command.start, command.end))
            # What protects privacy is lost only to a playback that it sounds like, and the rest to any.
            ours = (
                self._echoes.commanded if command.intent in {Intent.PAUSE, Intent.FORGET} else self._echoes.may_be_ours
            )
            commands += [] if ours(said) else [command]
        return commands

    def step(self, spotter: Spotter, voices: VoiceModel, *, idle: bool) -> bool:
        """Attend to one mention whose speech has ended. False if there was none."""
        now = self._house.clock()
        self._mentions = [] if self._house.gate.shut else [each for each in self._mentions if not self.is_done(each)]
        if not self._mentions or not (idle or now - self._mentions[0].end > _OVERDUE):
            return False
        copies = [each for each in self._mentions if gap(each, self._mentions[0]) < 0]
        best = max(copies, key=_clarity) if len(copies) > 1 else copies[0]
        speech, ended = self._whole(best, now)
        if not ended:
            return False
        self._mentions.remove(best)
        if speech and not self._echoes.may_be_ours(best) and (address := self._hear(speech, spotter, voices)):
            self.note_done(speech)
            taken = any(hearer.take(address) for hearer in self.hearers if hearer.wanted())
            if not taken and not self.last_resort(address):
                self.not_understood.send(address)
        return True

    def may_name(self, speech: Timed) -> bool:
        """Whether some speech may hold the name, and has yet to be attended to."""
        return any(gap(each, speech) < 0 for each in self._mentions)

    def note_done(self, speech: Timed) -> None:
        """Some speech has been dealt with, and so have its copies."""
        self._done = [*self._done[-_MOST_WAITING:], Period(speech.start, speech.end)]

    def is_done(self, speech: Timed) -> bool:
        """Whether some speech has been dealt with."""
        return any(gap(each, speech) < -2 * _MARGIN_SECONDS for each in self._done)

    def _mention(self, speech: Clip) -> None:
        self._mentions = [*self._mentions[-_MOST_WAITING:], speech]

    def _cues(self, language: str) -> list[str]:
        return [cue for hearer in self.hearers if hearer.wanted() for cue in hearer.cues(language)]

    def _whole(self, mention: Clip, now: datetime) -> tuple[Clip | None, bool]:
        """A mention with the speech that goes on from it, and whether that has ended."""
        heard = self._recent.heard_by(mention.source, Period(mention.start, mention.start + LONGEST))
        if heard is None:
            return None, True
        heard = self._echoes.silenced(heard)
        spans = speech_spans(speech_odds(levelled(heard.samples)), pause=_ENDS_SECONDS)
        end = next((end for _, end in spans if heard.at(end + _ENDS_SECONDS) >= mention.end), heard.seconds)
        coming = any(each.clip.source == mention.source and not each.ended(now) for each in self._recent.clips())
        ended = not coming or heard.seconds - end >= _ENDS_SECONDS or now - mention.start > LONGEST
        return replace(heard, samples=cut(heard.samples, 0, end + _MARGIN_SECONDS)), ended

    def _hear(self, speech: Clip, spotter: Spotter, voices: VoiceModel) -> Address | None:
        house, settings = self._house, self._house.settings
        spoken = spotter.attend(speech.samples, name=settings.name, languages=settings.languages, cues=self._cues)
        if spoken is None or house.gate.shut or house.gate.barred(speech.room, speech):
            return None
        speech = replace(speech, start=speech.at(spoken.at), samples=cut(speech.samples, spoken.at, speech.seconds))
        talker = self._talkers.name(speech, voices)
        return Address(spoken.text, spoken.language, talker.sure, speech, talker.likely)


def _clarity(speech: Clip) -> float:
    return max((stretch.clarity for stretch in sketch_of(speech).stretches), default=0.0)
