"""Hear the answer to a question, which needs no name before it."""

from dataclasses import replace

from homesense.domain.audio import Clip, cut
from homesense.domain.commands import Address
from homesense.domain.signal import Signal
from homesense.hearing.kokora import Spotter, without_name
from homesense.hearing.speech import levelled, speech_odds, speech_spans
from homesense.models.voices import VoiceModel
from homesense.pipeline.attending import LONGEST, Attending, Hearer
from homesense.pipeline.sayings import Sayings
from homesense.pipeline.watch import Watch
from homesense.privacy.house import House
from homesense.voice.answers import yes_or_no
from homesense.voice.awaiting import Awaiting, Rank, Wait
from homesense.voice.echoes import Echoes
from homesense.voice.talkers import Talkers

_MARGIN_SECONDS = 0.25
_ONE_WORD_SECONDS = 2.0  # Too short to tell its language by, so it is taken to be the question's.


class Answering:
    """Belongs to the watch's thread, but for `awaiting` and `under_way`."""

    def __init__(self, house: House, watch: Watch, attending: Attending, echoes: Echoes, talkers: Talkers) -> None:
        self.awaiting = Awaiting()
        self.answered: Signal[[Address]] = Signal()
        self._house, self._watch, self._attending = house, watch, attending
        self._echoes, self._talkers = echoes, talkers
        self._sayings = Sayings(watch, LONGEST.total_seconds())
        attending.hearers.append(Hearer(lambda: bool(self.awaiting), self._take_if_answer))
        attending.last_resort = self._give

    def note(self, speech: Clip) -> None:
        """Take a piece of speech from the watch."""
        if self.awaiting.wait_for(speech.room, speech):
            self._sayings.add(speech)

    def under_way(self, wait: Wait) -> bool:
        """Whether sound that may answer a wait has arrived, and has yet to be made out."""
        # Asked in this order, speech that passes from the one to the other meanwhile is not missed.
        unheard = self._watch.unheard(wait.room, wait.since, wait.until)
        return unheard or any(each.speech.room == wait.room for each in self._sayings.held)

    def step(self, spotter: Spotter, voices: VoiceModel) -> bool:
        """Write down one answer. False if none has ended."""
        attending, wait_for = self._attending, self._wait_for
        self._sayings.drop(lambda each: not wait_for(each.speech) or attending.is_done(each.speech))
        ready = [
            (wait, each)
            for each in self._sayings.ended()
            if (wait := wait_for(each.speech)) and (wait.rank is Rank.SAFETY or not attending.may_name(each.speech))
        ]
        if not ready:
            return False
        wait, saying = max(reversed(ready), key=lambda pair: pair[0].rank)
        try:
            if (speech := self._after_question(saying.speech, wait)) and (
                address := self._hear(speech, wait, spotter, voices)
            ):
                self._give(address)
        finally:
            self._sayings.drop(lambda each: each is saying)
        return True

    def _wait_for(self, speech: Clip) -> Wait | None:
        return self.awaiting.wait_for(speech.room, speech)

    def _after_question(self, speech: Clip, wait: Wait) -> Clip | None:
        """The part that a person said. Another microphone in the room hears the question too."""
        speech = self._echoes.silenced(speech, promptly=True)
        spans = speech_spans(speech_odds(levelled(speech.samples)))
        if not (spans := [span for span in spans if speech.at(span[1]) > wait.since]):
            return None
        start, end = max(0.0, spans[0][0] - _MARGIN_SECONDS), spans[-1][1] + _MARGIN_SECONDS
        return replace(speech, start=speech.at(start), samples=cut(speech.samples, start, end))

    def _hear(self, speech: Clip, wait: Wait, spotter: Spotter, voices: VoiceModel) -> Address | None:
        house, languages = self._house, self._house.settings.languages
        if wait.language in languages and speech.seconds < _ONE_WORD_SECONDS:
            languages = (wait.language,)
        gist = spotter.gist(speech.samples, languages=languages, careful=True)
        barred = house.gate.deafened(speech) if wait.rank is Rank.SAFETY else house.gate.barred(speech.room, speech)
        if not gist.made_out or barred:
            return None
        talker = self._talkers.name(speech, voices)
        text = without_name(gist.text, house.settings.name) or gist.text
        return Address(text, gist.language, talker.sure, speech, talker.likely)

    def _take_if_answer(self, address: Address) -> bool:
        """A question is answered by "Kokora, yes", and not by "Kokora, call Ben"."""
        wait = self._wait_for(address.speech)
        asked = wait is not None and wait.rank is not Rank.TALK
        return asked and yes_or_no(address.text, address.language) is not None and self._give(address)

    def _give(self, address: Address) -> bool:
        wait = self._wait_for(address.speech)
        if wait is None or not self.awaiting.close(wait, address):
            return False
        self._attending.note_done(address.speech)
        self.answered.send(address)
        return True
