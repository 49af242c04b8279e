"""As much of Supervisor as an add-on meets, on loopback, and the add-on's process beside it."""

import json
import os
import secrets
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from http.client import HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import yaml

from tests.addon.dockerfile import ADD_ON, command, environment
from tests.app.callers import ADMIN, Api
from tests.app.served import eventually
from tests.mosquitto import Mosquitto, free_port

MANIFEST = yaml.safe_load((ADD_ON / "config.yaml").read_text())


class Supervisor(ThreadingHTTPServer):
    """It grants only what config.yaml asks for."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Answer)
        self.mqtt, self.busy, self.discovered, self.requests = None, False, [], []
        self.token = secrets.token_hex(56)
        self.environment = {"SUPERVISOR_API": f"http://127.0.0.1:{self.server_port}", "SUPERVISOR_TOKEN": self.token}

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def offer(self, mosquitto):
        self.mqtt = {"addon": "core_mosquitto", "host": "127.0.0.1", "port": mosquitto.port, "ssl": False}
        self.mqtt |= {"protocol": "3.1.1", "username": "addons", "password": mosquitto.password}

    def answer(self, method, path, body):
        self.requests.append((method, path))
        if self.busy:
            return 503, "Supervisor is starting"
        if (method, path) == ("GET", "/services/mqtt") and "mqtt:want" in MANIFEST["services"]:
            return (200, self.mqtt) if self.mqtt else (400, "Service not enabled")
        if (method, path) == ("POST", "/discovery") and body["service"] in MANIFEST["discovery"]:
            self.discovered.append(body)
            return 200, {"uuid": "0" * 32}
        return 403, "No access"


class _Answer(BaseHTTPRequestHandler):
    def do_GET(self):
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "null")
        known = self.headers["Authorization"] == f"Bearer {self.server.token}"
        status, data = self.server.answer(self.command, self.path, body) if known else (401, "Unauthorized")
        document = {"result": "ok", "data": data} if status == 200 else {"result": "error", "message": data}
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(document).encode())

    def do_POST(self):
        self.do_GET()

    def log_message(self, *_):
        pass


def guarded_mosquitto(folder):
    """A broker that wants a login, as Home Assistant's does."""
    password, logins = secrets.token_hex(8), folder / "logins"
    subprocess.run(["mosquitto_passwd", "-c", "-b", logins, "addons", password], check=True, capture_output=True)
    mosquitto = Mosquitto("allow_anonymous false", f"password_file {logins}")
    mosquitto.password = password
    return mosquitto


class AddOn(Api):
    """The Dockerfile's command and environment, with `root` in place of / and the API on loopback."""

    def __init__(self, root, supervisor, **variables):
        self.root, self.data, self.folder, self.log = root, root / "data", root / "data/house", root / "log"
        self.port, self.process, self.options = free_port(), None, dict(MANIFEST["options"])
        self.variables = supervisor.environment | variables
        self.data.mkdir(exist_ok=True)

    def launch(self, *more):
        """The command line and its environment."""
        (self.root / "tmp").mkdir(exist_ok=True)
        (self.root / "tmp/options.json").write_text(json.dumps(self.options))
        words = [f"{self.root}{word}" if word[0] == "/" else word for word in command("Dockerfile", "CMD")[1:]]
        places = {key: f"{self.root}{path}" for key, path in environment("Dockerfile").items() if key != "PATH"}
        return [sys.executable, *words, *more], {"PATH": os.environ["PATH"]} | places | self.variables

    def start(self):
        words, variables = self.launch("--host", "127.0.0.1", "--port", str(self.port))
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(words, env=variables, stdout=log, stderr=log, start_new_session=True)
        self.until(lambda state: state)

    def until(self, condition):
        """What a condition gives, once the state meets it. The engine may be starting over meanwhile."""

        def met():
            assert self.process.poll() is None, self.log.read_text()
            with suppress(OSError, HTTPException):
                return condition(self.state)

        return eventually(met)

    def choose(self, **changes):
        """Change the models or Ollama, and wait for the engine that follows."""
        starts = self.starts
        answer = self.ask(ADMIN, "PATCH", "engine", changes)
        self.until(lambda _: self.starts > starts)
        return answer

    @property
    def starts(self):
        return self.log.read_text().count("Serving on")

    def stop(self, how=signal.SIGTERM):
        """As Docker does it, to the first process alone."""
        if self.process is None:
            return None
        self.process.send_signal(how)
        return self.process.wait()

    def kill(self):
        if self.process and self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)  # The group is ours alone.
            self.process.wait()


def problems(state, *kinds):
    return [each for each in state["problems"] if each["kind"] in kinds]


def backed_up(data, folder=None):
    """The files that Supervisor puts in a backup: it tries `Path.match` on each, and skips a folder that matches."""
    kept = [each for each in (folder or data).iterdir() if not any(map(each.match, MANIFEST["backup_exclude"]))]
    return {
        file for each in kept for file in (backed_up(data, each) if each.is_dir() else [str(each.relative_to(data))])
    }
