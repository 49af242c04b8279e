"""The add-on with real models, which are lent from this machine's cache, and a model hub on loopback."""

import shutil
import socket

import numpy as np
import pytest

from homesense.app.senses import load_senses
from homesense.domain.settings import ModelChoice
from homesense.models.hub import models_folder
from tests.addon.supervisor import backed_up, problems
from tests.app.callers import ADMIN, NOBODY, holding
from tests.models.conftest import write_onnx  # noqa: F401 - a fixture

pytestmark = pytest.mark.models
GATED = "pyannote/speaker-diarization-community-1"


@pytest.fixture(scope="module")
def cache():
    if not (models_folder() / "converted/ge2e.onnx").exists():
        load_senses(ModelChoice("tiny", "ge2e", "off"), [], live=False)
    return models_folder()


@pytest.fixture
def add_on(add_on, supervisor, mosquitto, cache):
    supervisor.offer(mosquitto)
    (models := add_on.data / "cache/models").mkdir(parents=True)
    shutil.copytree(cache / "fetched", models / "fetched")
    for name in ("converted", "shortened"):
        (models / name).symlink_to(cache / name)
    return add_on


def ready(add_on):
    return add_on.until(lambda state: (state["ready"] or problems(state, "model_missing")) and state)


def test_with_no_internet_cached_models_work(add_on):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        add_on.variables["HF_ENDPOINT"] = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        add_on.start()
        assert ready(add_on)["ready"]
    assert add_on.stop() == 0
    assert "ERROR" not in add_on.log.read_text()


def test_a_gated_model_is_a_repair_a_bad_one_can_be_undone_and_none_is_backed_up(add_on, hub, tmp_path, write_onnx):  # noqa: F811
    graph = """voice (float[1, T, 80] feats) => (float[1, 192] embs) {
        squared = Mul(feats, feats) mean = ReduceMean<axes=[1], keepdims=0>(squared) embs = MatMul(mean, weight) }"""
    weights = np.random.default_rng(0).normal(size=(80, 192)).astype(np.float32)
    hub.models["Wespeaker/own"] = {"model.onnx": write_onnx(tmp_path / "own.onnx", graph, weight=weights).read_bytes()}
    add_on.start()
    pause = add_on.ask(NOBODY, "POST", "pause")["pause"]

    add_on.choose(models={"words": "nobody/nothing"})
    refusal = "nobody/nothing: the model hub refused the download (HTTP 403)"
    assert ready(add_on)["problems"] == [{"kind": "model_missing", "subject": "words", "detail": refusal}]

    add_on.choose(models={"words": "tiny", "voices": "Wespeaker/own", "turns": GATED})
    state = ready(add_on)
    assert (state["ready"], state["pause"], state["models"]["voices"]) == (True, pause, "Wespeaker/own")
    (gated,) = [each["detail"] for each in problems(state, "model_fallback") if each["subject"] == "turns"]
    assert gated.startswith(f"{GATED}: the model hub refused the download (HTTP 403); it is gated, so give a token")
    assert add_on.ask(ADMIN, "GET", "engine")["models"]["words"] == "tiny"

    assert add_on.stop() == 0
    assert holding(add_on.data / "cache/hub", weights.tobytes())
    assert backed_up(add_on.data) == {
        f"house/{name}" for name in ("record.db", "notes.db", "pause.json", "token", "identity")
    }
