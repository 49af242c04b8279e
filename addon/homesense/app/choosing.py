"""The models and the Ollama that an admin chooses in Home Assistant. They take effect when the engine starts over."""

import logging
import re
from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Any

import voluptuous as vol

from homesense.api.calls import Call, Document, Route
from homesense.domain.errors import ConflictError, InputError, ModelError
from homesense.domain.profiles import PROFILES
from homesense.domain.settings import LOCAL_OLLAMA, Config, ModelChoice, OllamaChoice, ollama_url
from homesense.domain.signal import Signal
from homesense.llm import LanguageModel
from homesense.models.hub import forget_refusals
from homesense.privacy.access import Audience
from homesense.store import facts
from homesense.store.database import Database

_LOGGER = logging.getLogger(__name__)
_FACT = "engine"
_PROFILES = ["auto", *PROFILES]
_LONGEST_NAME = 255
# These two kinds of model come with a recipe that is run as code, which could read every resident's words. So over
# the API they come only from their makers, and not from a folder, which another job's download could have filled.
_TRUSTED = {
    "voices": (re.compile(r"ge2e\Z|(speechbrain|Wespeaker)/[^/]+\Z"), "ge2e or a model of speechbrain or Wespeaker"),
    "turns": (re.compile(r"pyannote/[^/]+\Z"), "a pipeline of pyannote"),
}


def _name(value: object) -> str:
    text = value.strip() if isinstance(value, str) else ""
    if not 0 < len(text) <= _LONGEST_NAME or not text.isprintable():
        raise vol.Invalid(f"expected null, or 1 to {_LONGEST_NAME} printable characters")
    return text


def _or_null(check: Callable[[object], str], otherwise: str | None = None) -> Callable[[object], str | None]:
    return lambda value: otherwise if value is None else check(value)


_CHANGES = {
    "models": dict.fromkeys(("words", "voices", "sounds", "turns"), _or_null(_name))
    | {"profile": _or_null(vol.In(_PROFILES), "auto")},
    "ollama": vol.Any({"model": _name, "url": _or_null(ollama_url, LOCAL_OLLAMA)}, None),
}


class Choosing:
    """Only what was chosen is stored, so the rest still follows the configuration."""

    def __init__(self, config: Config, record: Database, voices_in_use: Callable[[], str | None]) -> None:
        """`voices_in_use` names the voice model while talk that it has measured waits to be filed."""
        self.changed: Signal[[]] = Signal()
        self.routes = (
            Route("GET", "/api/engine", Audience.ADMINS, lambda _: _document(self.config)),
            Route("PATCH", "/api/engine", Audience.ADMINS, self._change),
        )
        self._given = config
        self._record = record
        self._voices_in_use = voices_in_use
        if self.config != config:
            _LOGGER.info("Using the models and Ollama that were chosen in Home Assistant: %s", self._stored())

    @property
    def config(self) -> Config:
        """The configuration with the stored choice laid over it."""
        return self._with(self._stored())

    def _stored(self) -> dict[str, Any]:
        return facts.get(self._record, _FACT) or {}

    def _with(self, choice: dict[str, Any]) -> Config:
        config = replace(self._given, models=replace(self._given.models, **choice.get("models", {})))
        if "ollama" in choice:
            return replace(config, ollama=OllamaChoice(**choice["ollama"]) if choice["ollama"] else None)
        return config

    def _change(self, call: Call) -> Document:
        given = call.given(_CHANGES)
        with self._record.held():
            choice, before = self._stored(), self.config
            if "models" in given:
                choice["models"] = choice.get("models", {}) | given["models"]
            if "ollama" in given:
                choice["ollama"] = None if given["ollama"] is None else _ollama(before.ollama, given["ollama"])
            after = self._with(choice)
            self._check(before.models, after.models)
            facts.put(self._record, _FACT, choice)
        if after.models != before.models:
            forget_refusals()  # There is no terminal for `doctor --retry`.
        if after != before:
            self.changed.send()
        return _document(after)

    def _check(self, before: ModelChoice, after: ModelChoice) -> None:
        for job, (form, allowed) in _TRUSTED.items():
            name = getattr(after, job)
            if name not in {None, getattr(before, job), getattr(self._given.models, job)} and not form.match(name):
                raise InputError(f"models.{job}: such a model can run code, so here it must be {allowed}")
        if after.voices != before.voices and self._voices_in_use() not in {None, after.voices}:
            raise ConflictError("Recent talk still needs the present voice model; try again after a few quiet minutes")


def _ollama(before: OllamaChoice | None, changes: dict[str, str]) -> dict[str, str]:
    values = (asdict(before) if before else {"url": LOCAL_OLLAMA}) | changes
    if "model" not in values:
        raise InputError("ollama.model: needed, since no Ollama is set yet")
    try:
        LanguageModel(**values)  # It refuses the cloud by name, without asking anyone.
    except ModelError as error:
        raise InputError(str(error)) from None
    return values


def _document(config: Config) -> Document:
    return {"models": asdict(config.models), "ollama": config.ollama and asdict(config.ollama), "profiles": _PROFILES}
