"""A real Ollama from scripts/setup-ollama. Its tiny model answers in valid JSON that means nothing."""

import os
import re
import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import pytest

from homesense import llm
from homesense.reading.ollama import OllamaReader
from homesense.reading.ollama_trial import Trial

PREFIX = Path(__file__).parents[2] / ".tools/ollama"
pytestmark = [
    pytest.mark.models,
    pytest.mark.skipif(not (PREFIX / "models/ready").exists(), reason="run scripts/setup-ollama"),
]


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    settings = {
        "PATH": os.environ["PATH"],
        "HOME": str(tmp_path_factory.mktemp("ollama")),
        "OLLAMA_HOST": f"127.0.0.1:{port}",
        "OLLAMA_MODELS": str(PREFIX / "models"),
        "OLLAMA_NO_CLOUD": "1",
    }
    quiet = subprocess.DEVNULL
    with subprocess.Popen([PREFIX / "bin/ollama", "serve"], env=settings, stdout=quiet, stderr=quiet) as server:
        while server.poll() is None:
            with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                break
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}"
        server.terminate()


@pytest.mark.parametrize("model", ["smol", "smol-thinking"])
def test_the_schema_holds(url, model):
    assert llm.check(url, model) is None


def test_a_missing_model_is_named(url):
    assert "no local model absent" in llm.check(url, "absent")


def test_the_readers_schema_gives_scores_that_fail_the_self_test_on_their_merits(url):
    failure = Trial(OllamaReader(llm.LanguageModel(url, "smol"))).failure("en")
    assert re.search("failed its self-test in en: it (saw|missed)", failure)


def test_a_prompt_that_loses_its_start_is_noticed(url, monkeypatch):
    monkeypatch.setattr("homesense.llm.model._CONTEXT", 128)
    with pytest.raises(llm.TooLongError):
        llm.LanguageModel(url, "smol").answer("Answer.", "and so on " * 100, {"enum": [{}]}, most_tokens=8)
