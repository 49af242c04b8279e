"""The engine's process, on a machine that has no model and can get none."""

import signal
import subprocess

import pytest

from homesense.domain.house import Broker
from homesense.sentinels.device import Device
from tests.app.callers import ANA, NOBODY
from tests.app.served import HOMESENSE, Served, eventually
from tests.mosquitto import Mosquitto


@pytest.fixture
def mosquitto():
    with Mosquitto() as mosquitto:
        yield mosquitto


@pytest.fixture
def served(tmp_path, mosquitto):
    nothing = str(tmp_path / "models")
    offline = {
        "HOMESENSE_MODELS": nothing,
        "HF_HOME": nothing,
        "HF_HUB_CACHE": nothing,
        "HF_HUB_OFFLINE": "1",
    }
    served = Served(tmp_path, mosquitto.port, **offline)
    try:
        served.start()
        yield served
    finally:
        served.stop(signal.SIGKILL)


def test_with_no_model_it_says_so_once_and_no_sentinel_listens(served, mosquitto):
    device = Device(Broker("127.0.0.1", mosquitto.port), served.add_sentinel("Kitchen")["key"])
    device.start()
    try:
        (problem,) = eventually(lambda: served.state["problems"])
        eventually(lambda: device.trouble is None)
        served.ask(NOBODY, "POST", "pause")
        eventually(lambda: device.orders)
        served.ask(ANA, "POST", "resume")
        assert not device.wait_until_listening(2)
        assert device.chimes == []
    finally:
        device.stop()
    assert (problem["kind"], problem["subject"]) == ("model_missing", "words")
    assert "is the internet reachable?" in problem["detail"]
    assert not served.state["ready"]
    assert served.stop() == 0
    assert served.log.read_text().count("ERROR") == 1
    assert "Traceback" not in served.log.read_text()


def test_a_pause_survives_being_killed_even_with_its_record_damaged(served):
    pause = served.ask(NOBODY, "POST", "pause")["pause"]
    served.stop(signal.SIGKILL)
    served.start()
    assert served.state["pause"] == pause
    served.stop(signal.SIGKILL)
    (served.folder / "pause.json").write_bytes(bytes(64))
    served.start()
    assert served.state["pause"] == {"paused": True, "until": None}


def test_its_files_are_its_own(served, mosquitto):
    assert [path.name for path in served.folder.rglob("*") if path.stat().st_mode & 0o077] == []
    assert (served.folder / "token").read_text().strip() not in served.log.read_text()
    broker = ["--broker", "127.0.0.1", "--broker-port", str(mosquitto.port)]
    second = subprocess.run(
        [HOMESENSE, "serve", "--data", served.folder, *broker], capture_output=True, text=True, check=False
    )
    assert second.returncode
    assert second.stderr.count("\n") == 1
    assert "another HomeSense is using this store" in second.stderr
