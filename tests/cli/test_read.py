import json

import pytest

from homesense.cli import main
from homesense.store.folder import Kind, open_store
from tests.llm.fake import FakeOllama, reply, scores

KEYS = {"id", "warmth", "joy", "withdrawal", "tension", "repair", "types", "incidents"}
QUARREL = "Ana: You never listen to me. You are so selfish.\nBen: Oh shut up, all you ever do is nag.\n"
THANKS = "Ana: Thank you for today, I love you.\nBen: I love you too, come here.\n"


def dated(path, count=5, **more):
    turns = [
        {"speaker": "Ana", "text": "Have you seen the marzipan?"},
        {"speaker": "Ben", "text": "It is in the tin."},
    ]
    records = [
        {"id": f"d{n}", "start": f"2026-03-0{n + 2}T18:00:00+01:00", "turns": turns} | more for n in range(count)
    ]
    path.write_text("\n".join(map(json.dumps, records)))
    return path


def filed(folder):
    with open_store(folder, Kind.FILES) as store:
        return [json.loads(row[0]) for row in store.record.run("SELECT reading FROM exchanges ORDER BY start")]


@pytest.fixture
def read(capsys):
    def read(*words):
        status = main(["read", *map(str, words), "--json"])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err

    return read


@pytest.fixture
def fake():
    with FakeOllama() as fake:
        fake.options = ("--reader", "ollama:m", "--ollama", fake.url)
        yield fake


@pytest.mark.models
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_typed_transcript_gives_a_reading_a_line_in_order(read, tmp_path, encoding):
    (path := tmp_path / "talk.txt").write_text(f"{QUARREL}\n{THANKS}", encoding, newline="\r\n")
    status, (quarrel, thanks), _ = read(path)
    assert status == 0
    assert quarrel.keys() >= KEYS
    assert quarrel["tension"] > thanks["tension"]
    assert quarrel["warmth"] < thanks["warmth"]


def test_dated_dialogues_are_filed_and_the_rest_only_read(read, fake, tmp_path, caplog):
    _, readings, _ = read(dated(tmp_path / "a.jsonl"), "--data", tmp_path / "store", *fake.options)
    assert [(each["id"], each["joy"]) for each in readings] == [(f"d{n}", 0.65) for n in range(5)]
    read(dated(tmp_path / "b.jsonl", 1, start=None), "--data", tmp_path / "store", *fake.options)
    assert len(filed(tmp_path / "store")) == 5
    assert "1 of 1 dialogues were not filed" in caplog.text


def test_a_run_that_fails_on_the_third_of_five_can_be_run_again(read, fake, tmp_path):
    fake.answer = lambda _: (500, {}, {}) if len(fake.prompts) == 3 else reply(scores(joy=len(fake.prompts) / 10))
    words = (dated(tmp_path / "a.jsonl"), "--data", tmp_path / "store", *fake.options)
    status, readings, err = read(*words)
    assert (status, len(readings), err.count("\n")) == (1, 2, 1)
    assert read(*words)[0] == 0
    assert [each["scores"]["joy"] for each in filed(tmp_path / "store")] == [0.4, 0.5, 0.6, 0.7, 0.8]


@pytest.mark.models
@pytest.mark.parametrize(("languages", "cause"), [(set(), "failed its self-test"), ({"en"}, "four scores")])
def test_the_built_in_reader_stands_in_and_says_so(read, fake, tmp_path, caplog, languages, cause):
    fake.languages, fake.answer = languages, lambda _: reply(scores(tension=7))
    status, (reading,), _ = read(dated(tmp_path / "a.jsonl", 1), *fake.options)
    assert (status, reading["reader"].startswith("ollama")) == (0, False)
    assert cause in caplog.text


def test_evaluate_counts_a_bad_reply_as_an_abstention(fake, tmp_path, capsys):
    fake.answer = lambda _: reply("No idea.")
    assert main(["evaluate", str(dated(tmp_path / "a.jsonl", labels={"joy": 0})), "--json", *fake.options]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["reader"], found["dimensions"]["joy"]["abstained"]) == ("ollama:m", 5)


@pytest.mark.parametrize("content", [None, "", '{"id": 1, "turns": []}\n{"id":'])
def test_a_bad_file_gives_one_line_and_no_store(read, tmp_path, content):
    path = tmp_path / "talk.jsonl"
    if content is not None:
        path.write_text(content)
    status, readings, err = read(path, "--data", tmp_path / "store")
    assert (status, readings, err.count("\n"), "talk.jsonl" in err) == (1, [], 1, True)
    assert not (tmp_path / "store").exists()


@pytest.mark.parametrize("reader", ["gpt", "ollama:", "ollama:big:cloud"])
def test_a_reader_that_cannot_be_had_gives_one_line(read, fake, tmp_path, reader):
    status, readings, err = read(dated(tmp_path / "a.jsonl"), "--reader", reader, "--ollama", fake.url)
    assert (status, readings, err.count("\n"), fake.requests) == (1, [], 1, [])


def test_a_households_store_is_refused(read, tmp_path):
    with open_store(tmp_path / "store", Kind.HOUSEHOLD):
        pass
    status, _, err = read(dated(tmp_path / "a.jsonl"), "--data", tmp_path / "store")
    assert (status, "consent" in err) == (1, True)
