import hashlib
import importlib.util
import json
import os
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
import onnx
import pytest

from homesense.hearing.decode import decode

COMMIT = "c" * 40
PROGRAM = """
import sys
from homesense.domain.errors import ModelError
from homesense.models.diarisation import load_diariser
from homesense.models.hub import fetch, forget_refusals
from homesense.models.sounds import load_sounds
from homesense.models.voices import load_voices
for step in sys.argv[1:]:
    try:
        print(eval(step))
    except ModelError as error:
        print("error:", error)
"""


class Hub(ThreadingHTTPServer):
    """As much of the model hub as a download needs. A model that it does not hold gets `status`."""

    def __init__(self, home):
        super().__init__(("127.0.0.1", 0), Answer)
        self.models = {}
        self.status = 403
        self.token = None
        self.lists_commits = True
        self.requests = []
        self.environment = {key: value for key, value in os.environ.items() if not key.startswith("HF_")}
        self.environment |= {
            "HF_ENDPOINT": f"http://127.0.0.1:{self.server_port}",
            "HF_HOME": str(home / "hub"),
            "HOMESENSE_MODELS": str(home / "models"),
            "no_proxy": "127.0.0.1",
        }

    def start_engine(self, *steps):
        """What each step gave in a fresh process, since the hub's client reads its address only once."""
        self.requests.clear()
        command = [sys.executable, "-c", PROGRAM, *steps]
        done = subprocess.run(command, env=self.environment, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stderr
        self.stderr = done.stderr
        return done.stdout.splitlines()


class Answer(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        owner, model, *rest = self.path.partition("?")[0].removeprefix("/api/models").split("/")[1:]
        files = self.server.models.get(f"{owner}/{model}")
        allowed = self.server.token is None or self.headers["Authorization"] == f"Bearer {self.server.token}"
        about = {"id": f"{owner}/{model}", "sha": COMMIT, "siblings": [{"rfilename": name} for name in files or ()]}
        status, body = 200, json.dumps(about).encode()
        if files is None or (rest[:1] == ["resolve"] and not allowed):
            status, body = self.server.status, b"{}"
        elif rest[:1] == ["resolve"]:
            body = files["/".join(rest[2:])]
        elif rest[:1] == ["tree"] and not self.server.lists_commits:
            status, body = 404, b""
        elif rest[:1] == ["tree"]:
            tree = [{"type": "file", "path": name, "size": len(files[name]), "oid": name} for name in files]
            body = json.dumps(tree).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("ETag", hashlib.sha256(body).hexdigest())
        self.send_header("X-Repo-Commit", COMMIT)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    def do_HEAD(self):
        self.do_GET()

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path):
    with Hub(tmp_path) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def no_network(monkeypatch):
    attempts = []

    def refuse(*address, **_):
        attempts.append(address)
        raise OSError("no network")

    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.setattr(socket.socket, "connect", refuse)
    yield
    assert not attempts


@pytest.fixture(scope="session")
def call():
    """Thirty seconds of a real call between two people, which pyannote.audio ships."""
    (package,) = importlib.util.find_spec("pyannote.audio").submodule_search_locations
    return np.concatenate(list(decode(Path(package) / "sample" / "sample.wav")))


@pytest.fixture
def write_onnx():
    def write(path, graph, **weights):
        model = onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["" : 13]> {graph}')
        for name, value in weights.items():
            model.graph.initializer.append(onnx.numpy_helper.from_array(np.asarray(value, np.float32), name))
        onnx.save(model, path)
        return path

    return write
