"""The add-on's process beside a stand-in Supervisor, on a machine that has no model and can get none."""

import signal
import socket
import subprocess
import sys

import pytest

from homesense.app.supervisor import add_on_from
from homesense.domain.errors import InputError
from homesense.domain.house import Broker
from tests.addon.supervisor import problems
from tests.app.callers import ADMIN, NOBODY
from tests.app.served import eventually


def test_it_announces_itself_and_finds_a_broker_that_comes_later(add_on, supervisor, mosquitto):
    supervisor.busy = True
    add_on.options["verbose"] = True
    add_on.start()
    (problem,) = problems(add_on.state, "broker_unreachable")
    assert "Mosquitto" in problem["detail"]
    pause = add_on.ask(NOBODY, "POST", "pause")["pause"]
    eventually(lambda: ("POST", "/discovery") in supervisor.requests)

    supervisor.offer(mosquitto)
    supervisor.busy = False
    state = add_on.until(lambda state: state["broker"] and state)
    assert (problems(state, "broker_unreachable"), state["pause"]) == ([], pause)
    token = (add_on.folder / "token").read_text().strip()
    config = {"host": socket.gethostname(), "port": add_on.port, "token": token}
    assert eventually(lambda: supervisor.discovered)[-1] == {"service": "homesense", "config": config}
    assert add_on.status(NOBODY, "POST", "pair", {}) == 404
    assert add_on.stop() == 0
    log = add_on.log.read_text()
    assert [each for each in (token, supervisor.token, mosquitto.password, "Traceback") if each in log] == []


def test_a_choice_takes_effect_in_place_and_a_pause_holds(add_on, supervisor, mosquitto, hub):
    add_on.options |= {"broker_host": "127.0.0.1", "broker_port": mosquitto.port}
    add_on.options |= {"broker_username": "addons", "broker_password": mosquitto.password}
    add_on.start()
    add_on.until(lambda state: state["broker"])
    (problem,) = add_on.until(lambda state: state["problems"])
    assert problem["detail"] == "openai/whisper-tiny: the model hub refused the download (HTTP 403)"
    pause = add_on.ask(NOBODY, "POST", "pause")["pause"]

    hub.requests.clear()
    address = hub.environment["HF_ENDPOINT"]  # Something of ours that is not an Ollama.
    chosen = add_on.choose(models={"profile": "lean"}, ollama={"model": "m", "url": address})
    assert add_on.until(lambda state: problems(state, "ollama_unusable"))[0]["subject"] == "m"
    add_on.until(lambda state: state["broker"] and problems(state, "model_missing"))
    assert any("Systran" in path for path in hub.requests)  # What was refused is asked for again.
    assert (add_on.state["pause"], add_on.ask(ADMIN, "GET", "engine")) == (pause, chosen)
    assert ("GET", "/services/mqtt") not in supervisor.requests
    assert add_on.stop(signal.SIGINT) == 0
    assert add_on.starts == 2


def test_outside_supervisor_it_says_so(tmp_path, monkeypatch):
    monkeypatch.delenv("SUPERVISOR_TOKEN", raising=False)
    with pytest.raises(InputError, match="not running under Supervisor"):
        add_on_from(tmp_path / "options.json")


@pytest.mark.parametrize(
    ("options", "broker"),
    [
        ("{}", None),
        ('{"broker_host": "", "broker_port": 1884}', None),
        ('{"broker_host": "mqtt", "broker_tls": false}', Broker("mqtt")),
        ('{"broker_host": "mqtt", "broker_tls": true}', Broker("mqtt", 8883, tls=True)),
    ],
)
def test_a_broker_of_the_users_own(tmp_path, monkeypatch, options, broker):
    monkeypatch.setenv("SUPERVISOR_TOKEN", "token")
    (tmp_path / "options.json").write_text(options)
    assert add_on_from(tmp_path / "options.json").broker == broker


@pytest.mark.parametrize("options", [None, "{", "[]", '{"verbose": 1}', '{"broker_host": "mqtt", "broker_port": 0}'])
def test_bad_options_name_the_file(tmp_path, monkeypatch, options):
    monkeypatch.setenv("SUPERVISOR_TOKEN", "token")
    if options:
        (tmp_path / "options.json").write_text(options)
    with pytest.raises(InputError, match=r"options\.json: "):
        add_on_from(tmp_path / "options.json")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lists a process's children")
def test_a_converter_ends_with_the_engine_and_never_seems_to_have_succeeded():
    program = """
import subprocess
from homesense.cli.serve import _end_converters
converter = subprocess.Popen(["sleep", "120"])
_end_converters()
print(converter.wait())
"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, check=True).stdout == b"-9\n"
