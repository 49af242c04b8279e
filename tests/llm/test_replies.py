"""Whatever comes back, against a fake at the network's edge."""

import json
import threading

import pytest

from homesense import llm
from homesense.domain.errors import ModelError
from homesense.domain.reading import Dialogue, Dimension, Incident, IncidentKind, Line
from homesense.reading.ollama import OllamaReader
from homesense.reading.ollama_trial import Trial
from tests.llm.fake import TRIAL, FakeOllama, reply, scores


def read(fake, turns=4, words="Have you seen the marzipan"):
    lines = tuple(Line(("Ana", "Ben")[index % 2], f"{words}, number{index}?") for index in range(turns))
    return OllamaReader(llm.LanguageModel(fake.url, "m")).read(Dialogue("1", lines, "en"))


def test_a_request_keeps_its_schema_and_carries_no_name_or_key(fake, monkeypatch):
    with FakeOllama() as proxy:
        monkeypatch.setenv("OLLAMA_API_KEY", "made-up")
        monkeypatch.setenv("http_proxy", proxy.url)
        monkeypatch.setenv("no_proxy", "")
        read(fake)
    path, body, headers = fake.requests[-1]
    assert (path, body["model"], body["think"], body["format"]["type"]) == (
        "/api/generate",
        "m:local",
        False,
        "object",
    )
    assert "Ana" not in body["prompt"]
    assert ("Authorization" in headers, proxy.requests) == (False, [])


@pytest.mark.parametrize(
    "answer",
    [
        reply("They talk about marzipan."),
        reply(""),
        reply("", thinking=json.dumps(scores())),
        reply([]),
        reply({}),
        reply({"warmth": 0.5}),
        reply(scores(tension=7)),
        reply(scores(tension=-1)),
        reply(scores(tension="marzipan")),
        reply(scores(tension=True)),
        reply(scores(tension=float("nan"))),
        reply(scores(), done_reason="length"),
        reply(scores(), prompt_eval_count=4096),
        (500, {"error": "marzipan"}, {}),
        (200, b"<html>marzipan", {}),
        (200, [], {}),
    ],
    ids=lambda answer: str(answer)[:70],
)
def test_a_bad_reply_is_an_error_that_quotes_nothing(fake, answer):
    fake.answer = lambda _: answer
    with pytest.raises(ModelError) as raised:
        read(fake)
    assert "marzipan" not in str(raised.value)


def test_fenced_json_is_taken_and_null_stays_null(fake):
    fake.answer = lambda _: reply(f"```json\n{json.dumps(scores(warmth=0.55, tension=None))}\n```")
    assert list(read(fake).scores.values()) == [0.55, 0, 0, None]


def test_a_reading_is_validated(fake):
    incidents = [
        {"kind": "worry", "turns": [2, 99, 0]},
        {"kind": "feud", "turns": [1]},
        {"kind": "quarrel"},
        7,
    ]
    fake.answer = lambda _: reply(scores(types=["sarcasm", "musing", 3], incidents=incidents, complaints="no"))
    reading = read(fake)
    assert (reading.types, reading.scores[Dimension.TENSION]) == (("sarcasm", "other"), 0.25)
    assert reading.incidents == (Incident(IncidentKind.WORRY, ("Ben", "Ana"), (1,)),)


def test_too_little_is_not_sent(fake):
    assert set(read(fake, turns=1).scores.values()) == {None}
    assert fake.requests == []


@pytest.mark.parametrize("turns", [16, 150])
def test_a_prompt_that_lost_its_start_is_split_and_no_turn_is_lost(fake, turns):
    fake.shown = {"model_info": {"llama.context_length": 512}}
    fitted = []

    def answer(prompt):
        if len(lines := prompt.splitlines()) > 10:
            return reply(scores(), prompt_eval_count=512)
        fitted.append(prompt)
        quarrel = [{"kind": "quarrel", "turns": [len(lines)]}] if f"number{turns - 1}?" in prompt else []
        return reply(scores(tension=0.8 * len(quarrel), incidents=quarrel))

    fake.answer = answer
    reading = read(fake, turns)
    assert all(f"number{index}?" in " ".join(fitted) for index in range(turns))
    assert reading.scores[Dimension.TENSION] >= 0.4
    assert [each.turns for each in reading.incidents] == [(turns - 1,)]


@pytest.mark.parametrize("model", ["big:cloud", "big:120b-cloud", "BIG:CLOUD", "big:cloud:local"])
def test_a_cloud_model_is_refused_unasked(fake, model):
    assert "cloud" in llm.check(fake.url, model)
    assert fake.requests == []


def test_an_alias_of_a_remote_model_gets_no_prompt(fake):
    fake.shown |= {"remote_host": "elsewhere"}
    assert "cloud" in llm.check(fake.url, "m")
    assert [path for path, *_ in fake.requests] == ["/api/show"]


def test_an_ollama_that_knows_no_local_suffix_is_called_too_old(fake):
    fake.shown = (500, {"error": "unqualified name: library/qwen3.5:4b:local"}, {})  # As 0.17 answers
    assert "too old" in llm.check(fake.url, "qwen3.5:4b")
    assert [path for path, *_ in fake.requests] == ["/api/show"]


def test_a_redirect_is_not_followed(fake):
    with FakeOllama() as other:
        fake.answer = lambda _: (307, {}, {"Location": f"{other.url}/api/generate"})
        assert "307" in llm.check(fake.url, "m")
    assert other.requests == []


def test_silence_ends_in_an_error(fake, monkeypatch):
    monkeypatch.setattr("homesense.llm.model._ANSWER_SECONDS", 0.05)
    fake.answer = lambda _: over.wait() and {}
    over = threading.Event()
    cause = llm.check(fake.url, "m")
    over.set()
    assert "in time" in cause


@pytest.mark.parametrize("url", ["", "ftp://127.0.0.1:1", "http://me:pw@127.0.0.1:1", "127.0.0.1:port"])
def test_a_bad_address_is_named_as_such(url):
    assert llm.check(url, "m").startswith("Ollama's address")


def test_the_self_test_goes_by_language(fake):
    fake.languages.remove("el")
    trial = Trial(OllamaReader(llm.LanguageModel(fake.url, "m")))
    assert {language for language in (*TRIAL, "fi", None) if trial.failure(language)} == {"el", "fi", None}
    assert trial.failure("el") == "ollama:m failed its self-test in el: it missed plain warmth"
