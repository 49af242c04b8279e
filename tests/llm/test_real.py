"""A real Ollama from scripts/setup-ollama. Its tiny model answers in valid JSON that means nothing."""

import asyncio
import re
from contextlib import suppress

import pytest

from homesense import llm
from homesense.reading.ollama import OllamaReader
from homesense.reading.ollama_trial import Trial
from tests.llm.real import PREFIX, real_ollama

pytestmark = [
    pytest.mark.models,
    pytest.mark.skipif(not (PREFIX / "models/ready").exists(), reason="run scripts/setup-ollama"),
]


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with real_ollama(tmp_path_factory.mktemp("ollama")) as url:
        yield url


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


@pytest.mark.parametrize("model", ["smol", "smol-thinking"])
def test_a_talk_comes_piece_by_piece(url, model):
    async def read(messages):
        pieces = []
        with suppress(llm.TooLongError):
            async for each in llm.LanguageModel(url, model).chat(messages, most_tokens=12):
                pieces.append(each)  # noqa: PERF401 - what came before an error is wanted
        return pieces

    assert asyncio.run(read([])) == [""]
    assert len([each for each in asyncio.run(read([{"role": "user", "content": "Tell me a story."}])) if each]) > 1
