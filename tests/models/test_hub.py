import socket
from pathlib import Path

import pytest

from homesense.domain.errors import ModelError
from homesense.models.convert import converted
from homesense.models.hub import fetch
from homesense.models.whisper import load_whisper

FETCH = "fetch('a/b', ['model.bin'])"
OPTIONAL = "fetch('a/b', ['model.bin'], optional=True)"
REFUSED = "error: a/b: the model hub refused the download (HTTP {})"


def test_the_first_start_shows_bytes_and_the_next_makes_no_request(hub):
    hub.models["a/b"] = {"model.bin": bytes(3_000_000), "other.bin": b"unwanted"}
    (folder,) = hub.start_engine(FETCH)
    assert [file.name for file in Path(folder).iterdir()] == ["model.bin"]
    assert "a/b: 100%" in hub.stderr
    assert "3.00M/3.00M" in hub.stderr
    assert hub.start_engine(FETCH) == [folder]
    assert (hub.requests, hub.stderr) == ([], "")


def test_files_that_are_gone_or_newly_wanted_are_fetched(hub):
    hub.models["a/b"] = {"model.bin": b"weights", "vocab.txt": b"words"}
    assert hub.start_engine(
        f"({FETCH} / 'model.bin').resolve().unlink()",
        f"({FETCH} / 'model.bin').read_text()",
        "(fetch('a/b', ['model.bin', 'vocab.txt']) / 'vocab.txt').read_text()",
        "fetch('a/b', ['x.onnx|y.bin', 'vocab.txt'])",
    ) == ["None", "weights", "words", "error: a/b: holds no x.onnx or y.bin"]


def test_a_mirror_that_lists_no_commit_gives_its_files_one_by_one(hub):
    hub.lists_commits, hub.status = False, 404
    assert hub.start_engine(FETCH) == [REFUSED.format(404)]
    hub.models["a/b"] = {"onnx/model.onnx": b"weights", "vocab.txt": b"words", "other.bin": b"unwanted"}
    (folder,) = hub.start_engine("fetch('a/b', ['*.onnx|onnx/*.onnx', '*.txt'])")
    assert sorted(file.name for file in Path(folder).rglob("*.*")) == ["model.onnx", "vocab.txt"]


def test_a_refused_optional_model_is_not_asked_for_again_until_told(hub):
    assert hub.start_engine(OPTIONAL) == [REFUSED.format(403)]
    hub.models["a/b"] = {"model.bin": b"weights"}
    assert hub.start_engine(OPTIONAL) == [REFUSED.format(403)]
    assert not hub.requests
    assert hub.start_engine("forget_refusals()", f"{OPTIONAL}.is_dir()") == ["None", "True"]


@pytest.mark.parametrize(
    ("status", "step", "error"),
    [
        (401, FETCH, REFUSED.format(401)),
        (503, OPTIONAL, "error: a/b: the model hub failed (HTTP 503); try again later"),
    ],
)
def test_other_failures_are_not_remembered(hub, tmp_path, status, step, error):
    hub.status = status
    assert hub.start_engine(step) == [error]
    assert not (tmp_path / "models").exists()


def test_no_network_and_nothing_cached_is_one_clear_error(hub):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        hub.environment["HF_ENDPOINT"] = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        assert hub.start_engine(FETCH) == ["error: a/b: cannot be downloaded; is the internet reachable?"]
    assert hub.stderr == ""


def test_a_cache_that_cannot_be_written_is_not_blamed_on_the_network(hub, tmp_path):
    hub.models["a/b"] = {"model.bin": b"weights"}
    (tmp_path / "hub").touch()
    assert hub.start_engine(FETCH) == ["error: a/b: cannot be saved: Not a directory; set HF_HOME to another folder"]


@pytest.mark.parametrize("name", ["", "whisper", "./gone", "/gone/model", "a/b/c", "my models/small"])
def test_a_mistyped_folder_is_not_sent_to_the_hub(no_network, name):
    with pytest.raises(ModelError, match="neither a folder nor a hub name"):
        fetch(name, ["model.bin"])


def test_an_unwritable_models_folder_says_what_to_set(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("HOMESENSE_MODELS", str(tmp_path / "file"))
    with pytest.raises(ModelError, match="set HOMESENSE_MODELS"):
        converted(str(tmp_path), [])


@pytest.mark.models
def test_a_whisper_folder_never_sends_for_a_tokenizer(tmp_path, no_network):
    (tmp_path / "model.bin").touch()
    with pytest.raises(ModelError, match="holds no tokenizer"):
        load_whisper(str(tmp_path))
