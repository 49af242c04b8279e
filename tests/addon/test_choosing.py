"""Choosing the models and Ollama over the API."""

from functools import partial

import pytest

from homesense.app.load_guard import LoadGuard
from homesense.domain.settings import Config, ModelChoice, OllamaChoice
from homesense.domain.status import Serving
from homesense.store import residents
from tests.api.audiences import ADMINS, CALLERS
from tests.app.callers import ADMIN, ANA, BEN

AUTO = {"profile": "auto", "words": None, "voices": None, "sounds": None, "turns": None}
PROFILES = ["auto", "small-box", "lean", "standard", "gpu"]
# Nothing here starts the Ollama lane, so neither is ever called.
HERE, THERE = "http://127.0.0.1:1", "http://127.0.0.1:2"


@pytest.fixture(autouse=True)
def own_models(tmp_path, monkeypatch):
    monkeypatch.setenv("HOMESENSE_MODELS", str(tmp_path / "models"))


def choose(home, **changes):
    return home.ask(ADMIN, "PATCH", "engine", changes)


@pytest.mark.parametrize(("method", "body"), [("GET", None), ("PATCH", {"models": {"words": "base"}})])
def test_only_admins_are_let_in(home, method, body):
    refused = {name: home.status(CALLERS[name], method, "engine", body) for name in set(CALLERS) - ADMINS}
    assert refused == {name: 401 if "token" in name else 403 for name in refused}
    assert home.ask(ADMIN, "GET", "engine") == {"models": AUTO, "ollama": None, "profiles": PROFILES}
    assert {home.status(CALLERS[name], method, "engine", body) for name in ADMINS} == {200}


def test_each_part_is_kept_and_only_a_change_starts_over(home):
    changes = []
    home.engine.choosing.changed.connect(lambda: changes.append(1))
    choose(home, models={"words": " base "})
    choose(home, models={"profile": "lean"}, ollama={"model": "m"})
    whole = choose(home, ollama={"url": "127.0.0.1:2"})
    models = AUTO | {"profile": "lean", "words": "base"}
    assert whole == {"models": models, "ollama": {"model": "m", "url": THERE}, "profiles": PROFILES}
    assert choose(home) == choose(home, models=whole["models"], ollama=whole["ollama"]) == whole
    assert len(changes) == 3
    home.restart()
    assert home.ask(ADMIN, "GET", "engine") == whole
    assert home.engine.parts.ollama == OllamaChoice("m", THERE)


def test_what_is_chosen_outranks_the_configuration_and_the_rest_follows_it(home, monkeypatch):
    written = {"models": ModelChoice("medium", "someone/voices", "off"), "ollama": OllamaChoice("m", HERE)}
    monkeypatch.setattr("tests.app.home.Config", partial(Config, **written))
    home.restart()
    choose(home, models={"words": None, "voices": "someone/voices"}, ollama=None)
    home.restart()
    assert home.ask(ADMIN, "GET", "engine")["models"] == AUTO | {"voices": "someone/voices", "sounds": "off"}
    assert home.engine.ollama is None


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"models": {"profile": "huge"}}, "models.profile"),
        ({"models": {"words": ""}}, "models.words"),
        ({"models": {"words": "a\nb"}}, "models.words"),
        ({"models": {"words": "w" * 256}}, "models.words"),
        ({"models": {"reader": "builtin"}}, "not a known key"),
        ({"models": None}, "models"),
        ({"models": {"voices": "someone/voices"}}, "can run code"),
        ({"models": {"voices": "/data/cache/hub/voices"}}, "can run code"),
        ({"models": {"turns": "pyannote/../someone/turns"}}, "can run code"),
        ({"ollama": {}}, "ollama.model"),
        ({"ollama": {"model": "m", "url": "ftp://127.0.0.1"}}, "ollama.url"),
        ({"models": {"words": "base"}, "ollama": {"model": "big:cloud", "url": HERE}}, "runs in the cloud"),
        ({"ollama": {"model": "big:120b-cloud", "url": HERE}}, "runs in the cloud"),
    ],
    ids=lambda value: ascii(value)[:50],
)
def test_a_bad_choice_is_refused_whole(home, changes, cause):
    status, answer = home.call(ADMIN, "PATCH", "engine", changes)
    assert status == 400
    assert cause in answer["error"]["message"]
    assert home.ask(ADMIN, "GET", "engine") == {"models": AUTO, "ollama": None, "profiles": PROFILES}


def test_agreement_does_not_follow_ollama_to_a_new_address(home):
    choose(home, ollama={"model": "m", "url": HERE})
    home.restart()
    for caller in (ANA, BEN):
        assert home.ask(caller, "POST", "residents/me/ollama", {"agree": True, "url": HERE})["agreed"]
    choose(home, ollama={"url": THERE})
    home.restart()
    assert home.ask(ANA, "GET", "residents/me/ollama") == {"url": THERE, "model": "m", "agreed": False}


def test_another_voice_model_waits_for_talk_to_be_filed_and_keeps_the_voiceprints(home):
    home.engine.lanes.serving = {"voices": Serving("puppets")}
    lines = home.chat("marzipan")
    home.hear()
    assert home.status(ADMIN, "PATCH", "engine", {"models": {"voices": "ge2e"}}) == 409
    home.settle()
    choose(home, models={"voices": "ge2e"})
    home.restart()
    home.engine.lanes.serving = {"voices": Serving("ge2e")}
    assert {"kind": "enrol_again", "subject": "voices", "detail": "ge2e"} in home.state["problems"]
    assert [each.model for each in residents.voiceprints(home.record)] == ["puppets", "puppets"]
    assert home.words() == lines


def test_models_that_keep_killing_the_engine_are_left_alone_until_it_is_stopped(home):
    tally = home.folder / "private/loading"
    assert [LoadGuard(tally).begin() for _ in range(3)] == [None] * 3
    home.engine.start_hearing()
    (problem,) = home.state["problems"]
    assert (problem["kind"], "smaller" in problem["detail"]) == ("model_missing", True)
    choose(home, models={"profile": "small-box"})
    assert home.engine.stop_hearing(0)
    assert LoadGuard(tally).begin() is None


def test_a_load_that_ends_is_not_counted(tmp_path):
    for _ in range(5):
        guard = LoadGuard(tmp_path / "loading")
        assert guard.begin() is None
        guard.survived()
