"""Pairing over TLS, by a client written from docs/add-on.md."""

import hashlib
import hmac
import http.client
import json
import logging
import os
import re
import ssl
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from homesense.app.engine import Engine
from homesense.app.running import running_engine
from homesense.domain.errors import StoreError
from homesense.domain.settings import Config
from tests.addon.dockerfile import command
from tests.app.home import event_loop
from tests.mosquitto import free_port


class Client:
    def __init__(self, folder, caplog):
        self.folder, self.port, self.caplog = folder, free_port(), caplog

    @contextmanager
    def engine(self):
        running = running_engine(Config(self.folder, port=self.port, tls=True, no_broker="None is needed."))
        with event_loop() as run:
            run(running.__aenter__())
            try:
                yield self
            finally:
                run(running.__aexit__(None, None, None))

    @property
    def code(self):
        return re.findall(r"code: ((?:[0-9A-HJKMNP-TV-Z]{4}-?){3})$", self.caplog.text, re.MULTILINE)[-1]

    @property
    def fingerprint(self):
        return hashlib.sha256(ssl.PEM_cert_to_DER_cert(ssl.get_server_certificate(("127.0.0.1", self.port)))).digest()

    def call(self, method, path, body=None, **headers):
        unverified = ssl._create_unverified_context()  # noqa: SLF001
        with closing(http.client.HTTPSConnection("127.0.0.1", self.port, context=unverified)) as connection:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            return response.status, json.load(response)

    def pair(self, code, fingerprint=None):
        """The token, or the error's code."""
        seen, nonce = fingerprint or self.fingerprint, os.urandom(16)
        key = hashlib.pbkdf2_hmac("sha256", code.replace("-", "").encode(), seen, 200_000, 32)
        self.offer = json.dumps({"nonce": nonce.hex(), "proof": _proof(key, b"client" + seen + nonce)})
        status, answer = self.call("POST", "/api/pair", self.offer)
        if status != 200:
            return status, answer["error"]["code"]
        assert answer["proof"] == _proof(key, b"engine" + seen + nonce + answer["token"].encode())
        return answer["token"]


def _proof(key, message):
    return hmac.new(key, message, "sha256").hexdigest()


@pytest.fixture
def client(tmp_path, caplog, monkeypatch):
    monkeypatch.setattr(Engine, "start_hearing", lambda _: None)
    caplog.set_level(logging.INFO, "homesense")
    return Client(tmp_path, caplog)


def test_a_code_gives_the_token_once(client):
    with client.engine():
        assert client.call("GET", "/api/info")[0] == 401
        code = client.code
        token = client.pair(code)
        assert client.call("GET", "/api/info", Authorization=f"Bearer {token}")[0] == 200
        assert client.call("POST", "/api/pair", client.offer)[0] == 403
        assert client.pair(code) == (403, "not_allowed")
        assert client.pair(client.code) == token
    assert token not in client.caplog.text


def test_the_right_code_fails_with_another_certificate(client):
    with client.engine():
        assert client.pair(client.code, bytes(32)) == (403, "not_allowed")


def test_five_wrong_tries_make_a_new_code_and_malformed_ones_do_not_count(client):
    wrong = json.dumps({"nonce": "00" * 16, "proof": "00" * 32})
    with client.engine():
        code = client.code
        for body in ("", "{", "[]", "{}", b"\xff", wrong.replace("00", "zz", 1), wrong.replace("00", "", 1)):
            assert client.call("POST", "/api/pair", body)[0] == 400
        for _ in range(5):
            assert client.code == code
            assert client.call("POST", "/api/pair", wrong)[0] == 403
        assert client.pair(code) == (403, "not_allowed")
        assert len(client.pair(client.code)) == 64


def test_the_certificate_outlasts_a_restart_and_satisfies_the_health_check(client):
    with client.engine():
        first = client.fingerprint
    check = command("Dockerfile.cuda", "HEALTHCHECK")[1:]
    check[-1] = check[-1].replace("8737", str(client.port)).replace("/data/house", str(client.folder))
    with client.engine():
        assert client.fingerprint == first
        subprocess.run([sys.executable, *check], check=True)
    assert (client.folder / "tls.pem").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("kept", [0, 200, -100])
def test_a_damaged_certificate_is_not_replaced_unasked(client, kept):
    with client.engine():
        path = client.folder / "tls.pem"
    path.write_bytes(damaged := path.read_bytes()[:kept])
    with pytest.raises(StoreError, match="damaged"), client.engine():
        pass
    assert path.read_bytes() == damaged
