import json

import pytest

from homesense.app.check_up import profile_for
from homesense.app.senses import load_ears
from homesense.cli import main
from homesense.domain.profiles import LEAN, SMALL_BOX, STANDARD
from homesense.domain.settings import ModelChoice
from homesense.hearing.self_test import Pace
from homesense.models import machine
from tests.mosquitto import Mosquitto

SMALL = ["--words-model", "tiny", "--voices-model", "ge2e", "--sounds-model", "off"]


@pytest.mark.parametrize(
    ("pace", "profile"), [(Pace(2, 0.1, 3), STANDARD), (Pace(8, 0.3, 15), LEAN), (Pace(40, 1, 60), SMALL_BOX)]
)
def test_a_slower_machine_gets_a_lighter_profile(pace, profile):
    assert profile_for(pace) is profile


def test_the_pick_is_remembered_and_a_damaged_note_means_standard(tmp_path, monkeypatch):
    monkeypatch.setenv("HOMESENSE_MODELS", str(tmp_path))
    machine.remember(SMALL_BOX)
    assert machine.cpu_profile() is SMALL_BOX
    (tmp_path / "profile").write_bytes(b"\xff")
    assert machine.cpu_profile() is STANDARD


@pytest.mark.models
def test_doctor_reports_each_check_and_fails_on_a_broker_that_is_away(capfd):
    def doctor(port):
        status = main(["doctor", "--json", "--broker", "127.0.0.1", "--broker-port", str(port), *SMALL])
        return status, {each["check"]: each["verdict"] for each in json.loads(capfd.readouterr().out)["checks"]}

    with Mosquitto() as broker:
        status, checks = doctor(broker.port)
    assert (status, checks["broker"]) == (0, "ok")
    assert {"words", "voices", "sounds", "reader", "gpu", "pace", "ollama"} <= set(checks)
    status, checks = doctor(broker.port)
    assert (status, checks["broker"]) == (1, "failed")


@pytest.mark.models
def test_a_gpu_that_loads_and_then_fails_falls_back_to_the_cpu_and_says_so(monkeypatch):
    import faster_whisper  # noqa: PLC0415

    asked = []

    class Whisper(faster_whisper.WhisperModel):
        def __init__(self, path, *, device, compute_type, **options):
            asked.append((device, compute_type))
            super().__init__(path, device="cpu", compute_type="int8", **options)
            if device == "cuda":
                self.encode = self.fail

        def fail(self, _features):
            raise RuntimeError("Library libcublas.so.12 is not found or cannot be loaded")

    monkeypatch.setattr(faster_whisper, "WhisperModel", Whisper)
    monkeypatch.setattr("ctranslate2.get_cuda_device_count", lambda: 1)

    _, serving = load_ears(ModelChoice("tiny", "ge2e", "off"), [], 1, tested=True)

    assert asked == [("cuda", "float16"), ("cpu", "int8")]
    assert "the CPU is used in place of the GPU" in serving["words"].fallback
    assert "libcublas" in serving["words"].fallback
