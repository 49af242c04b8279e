"""The only thread that waits for Ollama. Everything is read by the built-in reader first, so nothing waits for it."""

import logging
import threading
from datetime import timedelta
from pathlib import Path

from homesense.app.lanes import survive
from homesense.domain.clock import Period
from homesense.domain.errors import InputError, ModelError
from homesense.domain.settings import OllamaChoice
from homesense.domain.signal import Signal
from homesense.domain.status import Problem
from homesense.domain.talk import Exchange
from homesense.llm import BadReplyError, GaveWayError, LanguageModel
from homesense.privacy import ollama
from homesense.privacy.house import House
from homesense.reading.ollama import OllamaReader
from homesense.reading.ollama_trial import Trial, language_in
from homesense.report.prose import DEFAULT_PROMPT, facts_of, prompt_in, reworded
from homesense.report.shelf import Shelf
from homesense.store import exchanges, residents

_LOGGER = logging.getLogger(__name__)
# Older talk keeps its built-in reading, so an Ollama that is too slow never builds up a backlog.
_REACH = timedelta(hours=24)
_IDLE_SECONDS, _RETRY_SECONDS = 300, 15
_REWORD_EVERY = timedelta(hours=1)
_A_CONVERSATION = 2


class OllamaLane:
    """Reads again what its participants have agreed to send, and rewords the latest report."""

    def __init__(self, house: House, choice: OllamaChoice, shelf: Shelf, prompt: Path) -> None:
        """`prompt` is the household's own prompt for the report, which need not exist."""
        self.reread: Signal[[Exchange]] = Signal()
        self._house = house
        self._choice = choice
        self._shelf = shelf
        self._prompt = prompt
        self._tested: tuple[LanguageModel, Trial] | None = None
        self._passed: frozenset[str] = frozenset()
        self._failures: list[str] = []
        self._breakdowns: int | None = None
        self._tried: set[str] = set()
        self._reworded: tuple[str, str] | None = None
        self._next_rewording = house.clock()
        self._stopping = threading.Event()
        self._news = threading.Event()

    def start(self) -> None:
        """Begin, and return at once."""
        threading.Thread(target=self._run, name="homesense-ollama", daemon=True).start()

    def wake(self) -> None:
        """There may be something new to read."""
        self._news.set()

    def stop(self) -> None:
        """End without waiting. An answer that is still on its way is dropped."""
        self._stopping.set()
        self._news.set()

    def reader(self) -> str | None:
        """The reader's name, if it is in use."""
        return self._tested[1].reader.name if self._tested and self._passed and self._agreed() else None

    def problems(self) -> list[Problem]:
        """Why Ollama is not reading, or not in every language."""
        if failures := self._failures:
            return [Problem("ollama_unusable", self._choice.model, "; ".join(failures))]
        return (
            [Problem("ollama_not_agreed", self._choice.model, self._choice.url)]
            if self._passed and not self._agreed()
            else []
        )

    @property
    def rest_seconds(self) -> float:
        """Asking whether Ollama is back costs nothing. A model that is there and keeps breaking down is left alone."""
        return _RETRY_SECONDS if self._breakdowns in {0, 1} else _IDLE_SECONDS

    def step(self) -> bool:
        """Do one piece of work. False if there was none, or Ollama is down."""
        before, self._breakdowns = self._breakdowns or 0, None
        try:
            model, trial = self._test()
            # Whoever paused may be about to say "forget that".
            if not self._passed or self._house.pause.until:
                return False
            return self._read_one(trial.reader) or self._reword(model)
        except GaveWayError:
            return False
        except ModelError as error:
            self._breakdowns = before + 1 if self._tested else 0
            # What comes back under that name may be another model, so it is tested afresh.
            self._tested, self._passed = None, frozenset()
            self._report([str(error)])
            return False

    def _run(self) -> None:
        while not self._stopping.is_set():
            self._news.clear()
            if not survive(self.step):
                self._news.wait(self.rest_seconds)

    def _agreed(self) -> bool:
        return len(ollama.agreements(self._house.store.record, self._choice.url)) >= _A_CONVERSATION

    def _report(self, failures: list[str]) -> None:
        if failures and failures != self._failures:
            _LOGGER.warning("The built-in reader goes on, since %s", "; ".join(failures))
        self._failures = failures

    def _test(self) -> tuple[LanguageModel, Trial]:
        if self._tested is None:
            model = LanguageModel(self._choice.url, self._choice.model, gives_way=True)
            _ = model.context  # Whether it is there at all.
            self._tested = model, Trial(OllamaReader(model))
        found = {each: self._tested[1].failure(each) for each in self._house.settings.languages}
        self._passed = frozenset(language for language, failure in found.items() if not failure)
        self._report([failure for failure in found.values() if failure])
        return self._tested

    def _read_one(self, reader: OllamaReader) -> bool:
        store, now = self._house.store, self._house.clock()
        if self._stopping.is_set():
            return False
        recent = exchanges.within(store.record, Period(now - _REACH, now))
        self._tried &= {each.id for each in recent}
        for exchange in reversed(recent):
            if exchange.id in self._tried or (exchange.reading and exchange.reading.reader == reader.name):
                continue
            if not ollama.may_send(store.record, self._choice.url, exchange):
                continue
            worded = exchanges.with_words(store, exchange)
            if any(turn.text for turn in worded.turns) and language_in(worded.dialogue) in self._passed:
                self._read(reader, worded)
                return True
        return False

    def _read(self, reader: OllamaReader, exchange: Exchange) -> None:
        self._tried.add(exchange.id)  # Once only, or an exchange that hangs the model would hold up all the rest.
        try:
            reading = reader.read(exchange.dialogue)
        except GaveWayError:
            self._tried.discard(exchange.id)
            raise
        except BadReplyError as error:
            _LOGGER.warning("An exchange keeps its built-in reading, since %s", error)
            return
        if any(score is not None for score in reading.scores.values()) and not self._stopping.is_set():
            exchanges.put_reading(self._house.store.record, exchange.id, reading)
            self.reread.send(exchange)

    def _reword(self, model: LanguageModel) -> bool:
        record, now = self._house.store.record, self._house.clock()
        if (
            self._stopping.is_set()
            or now < self._next_rewording
            or not ollama.everyone_agrees(record, self._choice.url)
        ):
            return False
        self._next_rewording = now + _REWORD_EVERY
        report = self._shelf.report()
        try:
            prompt = prompt_in(self._prompt if self._prompt.exists() else DEFAULT_PROMPT)
            if self._reworded != (asked := (prompt, facts_of(report))):
                if summary := reworded(report, model, prompt, residents.names(record).values()):
                    self._shelf.keep_rewording(report, summary, model.name)
                self._reworded = asked
        except (BadReplyError, InputError) as error:
            _LOGGER.warning("The report keeps its own words, since %s", error)
        return True
