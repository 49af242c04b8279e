"""Each Dockerfile's own steps in a new Debian, and then its own entry point. They need root and download several GB.

sudo env "PATH=$PATH" HOMESENSE_IMAGES=/var/tmp/images .venv/bin/pytest -s -m image tests/addon
"""

import json
import os
import re
import shutil
import subprocess
import time
from pathlib import Path

import pytest

from tests.addon.dockerfile import build, command
from tests.addon.supervisor import AddOn, backed_up, problems
from tests.app.served import eventually
from tests.mosquitto import free_port

pytestmark = [
    pytest.mark.image,
    pytest.mark.timeout(3000),
    pytest.mark.skipif("HOMESENSE_IMAGES" not in os.environ, reason="HOMESENSE_IMAGES names no folder to build in"),
]
CUDA_LIBRARY = re.compile(r"lib(cublas|cudart|cudnn|cufft|nccl|nvrtc|\w*_cuda).*\.so")
# What the first choices for voices and sounds need. Their weights are not always to be had.
UNTRAINED = """
import numpy, torch
from speechbrain.lobes.features import Fbank
from speechbrain.lobes.models.ECAPA_TDNN import ECAPA_TDNN
from transformers import ASTConfig, ASTFeatureExtractor, ASTForAudioClassification
assert ECAPA_TDNN(80, channels=[16, 16, 16, 16, 48]).eval()(Fbank(n_mels=80)(torch.rand(1, 16000))).isfinite().all()
features = ASTFeatureExtractor()(numpy.ones(16000, "f"), sampling_rate=16000, return_tensors="pt")
tagger = ASTForAudioClassification(ASTConfig(hidden_size=12, num_hidden_layers=1, intermediate_size=12))
assert tagger(**features).logits.isfinite().all()
"""


def built(name):
    (work := Path(os.environ["HOMESENSE_IMAGES"])).mkdir(parents=True, exist_ok=True)
    return build(name, work)


def entry_point(name):
    return [*command(name, "ENTRYPOINT"), *command(name, "CMD")]


def check_health(image, name, port):
    return image.inside(*(word.replace("8737", str(port)) for word in command(name, "HEALTHCHECK")))


class Installed(AddOn):
    def __init__(self, image, supervisor):
        super().__init__(image.root, supervisor)
        self.image = image
        self.log.unlink(missing_ok=True)

    def launch(self, *more):
        (options := self.data / "options.json").write_text(json.dumps(self.options))
        options.chmod(0o600)
        return self.image.inside(*entry_point("Dockerfile"), *more, **self.variables), None

    def timed_stop(self, when):
        began = time.monotonic()
        assert self.stop() == 0
        print(f"\nStopped {when} in {time.monotonic() - began:.1f} s")  # noqa: T201
        assert "ERROR" not in self.log.read_text()


def test_the_add_on_image_holds_no_cuda_and_no_compiler():
    image = built("Dockerfile")
    names = [name for _, _, files in os.walk(image.root) for name in files]
    assert [name for name in names if CUDA_LIBRARY.match(name) or name in {"cc", "gcc", "micromamba"}] == []
    image.run("python", "-c", UNTRAINED, HOME="/tmp")


def test_the_add_on_goes_from_nothing_to_listening(supervisor, mosquitto):
    image = built("Dockerfile")
    for earlier in ("house", "cache/models/converted/openai--whisper-tiny"):  # An earlier run's downloads can stay.
        shutil.rmtree(image.root / "data" / earlier, ignore_errors=True)
    add_on = Installed(image, supervisor)
    supervisor.offer(mosquitto)
    try:
        add_on.start()
        add_on.until(lambda state: state["broker"] and supervisor.discovered)
        status = Path(f"/proc/{add_on.process.pid}/status").read_text()
        assert {"Uid:\t10001\t10001\t10001\t10001", f"CapBnd:\t{0:016}", "NoNewPrivs:\t1"} <= set(status.splitlines())
        subprocess.run(check_health(image, "Dockerfile", add_on.port), check=True)
        eventually(lambda: "Converting" in add_on.log.read_text())
        add_on.timed_stop("while converting a model")

        add_on.start()
        while not (state := add_on.state)["ready"]:
            assert not problems(state, "model_missing")
            time.sleep(1)
        add_on.timed_stop("while listening")
    finally:
        add_on.kill()
    kept = {"options.json", "house/record.db", "house/pause.json", "house/token", "house/identity"}
    assert backed_up(add_on.data) == kept


def test_the_cuda_image_loads_both_cublases_and_offers_a_code(mosquitto, hub, tmp_path):
    image = built("Dockerfile.cuda")
    loading = "import ctypes, torch, pyannote.audio; ctypes.CDLL('libcublas.so.12').cublasCreate_v2"
    loaded = image.run("python", "-c", f"{loading}; print(open('/proc/self/maps').read())")
    assert set(re.findall(r"/libcublas\.so\.(\d+)", loaded)) == {"12", "13"}

    port, log = free_port(), tmp_path / "log"
    here = ["--host", "127.0.0.1", "--port", str(port), "--broker", "127.0.0.1", "--broker-port", str(mosquitto.port)]
    login = {"HOMESENSE_BROKER_USERNAME": "addons", "HOMESENSE_BROKER_PASSWORD": mosquitto.password}
    words = image.inside(*entry_point("Dockerfile.cuda"), *here, HF_ENDPOINT=hub.environment["HF_ENDPOINT"], **login)
    with log.open("wb") as output, subprocess.Popen(words, stderr=output) as engine:
        try:
            eventually(lambda: engine.poll() is not None or ("code: " in log.read_text() and "u'" in mosquitto.log))
            subprocess.run(check_health(image, "Dockerfile.cuda", port), check=True)
        finally:
            engine.terminate()
    assert engine.returncode == 0, log.read_text()
