"""Streamed talk, and its precedence over background work."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from homesense.domain.errors import ModelError
from homesense.llm import BadReplyError, GaveWayError, LanguageModel, TooLongError, precedence_at
from tests.llm.talker import HANG, TalkingOllama
from tests.sentinels.house import until


@pytest.fixture
def ollama():
    with TalkingOllama() as ollama:
        yield ollama


def chat(url):
    async def read():
        pieces = LanguageModel(url, "small").chat([{"role": "user", "content": "Hello"}], most_tokens=9)
        return "".join([each async for each in pieces])

    return asyncio.run(read())


def test_a_talk_is_local_unthinking_and_within_the_models_own_context(ollama):
    ollama.context = 2048
    assert chat(ollama.url) == "That sounds lovely. Tell me more. "
    (request,) = ollama.chats
    assert (request["model"], request["think"], request["options"]["num_ctx"]) == ("small:local", False, 2048)


@pytest.mark.parametrize(
    ("line", "error", "message"),
    [
        ({"message": {"content": "Hi"}, "remote_host": "elsewhere"}, ModelError, "runs in the cloud"),
        ({"message": {}, "done": True, "done_reason": "length"}, TooLongError, "out of room"),
        ({"message": {}, "done": True, "prompt_eval_count": 4096}, TooLongError, "out of room"),
        ({"error": "purple elephant"}, BadReplyError, "^small broke off$"),
        ({"message": {"content": 7}}, ModelError, "is not Ollama"),
        ({"weather": "fine"}, ModelError, "is not Ollama"),
    ],
)
def test_a_stream_is_not_taken_on_trust(ollama, line, error, message):
    ollama.says = [line]
    with pytest.raises(error, match=message):
        chat(ollama.url)


def test_background_work_is_hung_up_on_and_kept_off_until_the_talk_is_over(ollama):
    def read():
        return LanguageModel(ollama.url, "small", gives_way=True).answer("Read.", "This", {"a": 1}, most_tokens=9)

    ollama.reading = HANG
    with ThreadPoolExecutor() as pool:
        reading = pool.submit(read)
        until(lambda: ollama.read)
        with precedence_at(ollama.url).claimed():
            assert isinstance(reading.exception(), GaveWayError)
            until(lambda: ollama.hung_up)
            with pytest.raises(GaveWayError):
                read()
    assert len(ollama.read) == 1
    ollama.reading = None
    assert "joy" in read()
