"""The --reader and --ollama options, and the readers that they choose."""

import argparse
import logging
from collections.abc import Callable
from functools import cache

from homesense.domain.errors import InputError
from homesense.domain.reading import Dialogue, Dimension, Reading
from homesense.domain.settings import LOCAL_OLLAMA
from homesense.llm import BadReplyError, LanguageModel
from homesense.reading.builtin import load_reader
from homesense.reading.ollama import PREFIX, OllamaReader
from homesense.reading.ollama_trial import Trial, language_in

_LOGGER = logging.getLogger(__name__)
Read = Callable[[Dialogue], Reading]


def add_reader(parser: argparse.ArgumentParser, purpose: str = "who reads") -> None:
    """Add the two options."""
    parser.add_argument(
        "--reader", default="builtin", metavar="builtin|ollama:MODEL", help=f"{purpose} (default: builtin)"
    )
    parser.add_argument("--ollama", metavar="URL", help=f"Ollama's address (default: {LOCAL_OLLAMA})")


def model_from(args: argparse.Namespace) -> LanguageModel | None:
    """The language model that the options choose, if they choose one."""
    if args.reader == "builtin":
        if args.ollama:
            raise InputError("--ollama needs --reader ollama:MODEL")
        return None
    if not args.reader.startswith(PREFIX) or not args.reader.removeprefix(PREFIX).strip():
        raise InputError(f"--reader {args.reader}: expected builtin or ollama:MODEL")
    return LanguageModel(args.ollama or LOCAL_OLLAMA, args.reader.removeprefix(PREFIX))


def trusted_reader(model: LanguageModel | None) -> Read:
    """Ollama where it passes its self-test and answers well, and otherwise, with a warning, the built-in reader."""
    if model is None:
        return load_reader().read
    trial, builtin = Trial(OllamaReader(model)), cache(load_reader)
    warn = cache(lambda failure: _LOGGER.warning("The built-in reader is used, since %s", failure))

    def read(dialogue: Dialogue) -> Reading:
        if failure := trial.failure(language_in(dialogue)):
            warn(failure)
            return builtin().read(dialogue)
        try:
            return trial.reader.read(dialogue)
        except BadReplyError as error:
            _LOGGER.warning("The built-in reader reads dialogue %s, since %s", dialogue.id, error)
            return builtin().read(dialogue)

    return read


def bare_reader(model: LanguageModel | None) -> tuple[str, Read]:
    """A reader's name, and the reader with nothing behind it, for scoring. A bad reply is an abstention."""
    if model is None:
        builtin = load_reader()
        return builtin.name, builtin.read
    trial = Trial(reader := OllamaReader(model))
    warn = cache(lambda failure: _LOGGER.warning("It is scored, but would not be used, since %s", failure))

    def read(dialogue: Dialogue) -> Reading:
        if failure := trial.failure(language_in(dialogue)):
            warn(failure)
        try:
            return reader.read(dialogue)
        except BadReplyError:
            return Reading(reader.name, dict.fromkeys(Dimension))

    return reader.name, read
