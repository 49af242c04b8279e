"""Ollama's side of the wire, on a loopback port. Left alone, it passes the self-test."""

import json
import threading
import tomllib
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from homesense.reading import ollama_trial

TRIAL = tomllib.loads(Path(ollama_trial.__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def scores(**given):
    return {"warmth": 0, "joy": 0, "withdrawal": 0, "tension": 0} | given


def reply(content, **more):
    text = content if isinstance(content, str) else json.dumps(content)
    return {
        "response": text,
        "done": True,
        "done_reason": "stop",
        "prompt_eval_count": 9,
        "eval_count": 9,
    } | more


class FakeOllama:
    """`answer` is given each prompt but the self-test's. It returns a body, or a status with a body and headers."""

    def __init__(self):
        self.requests, self.prompts = [], []
        self.languages = set(TRIAL)
        self.shown = {"model_info": {"llama.context_length": 8192}}
        self.answer = lambda _: reply(scores(joy=0.65))

    def __enter__(self):
        fake = self

        class Door(BaseHTTPRequestHandler):
            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                fake.requests.append((self.path, body, self.headers))
                answer = fake.shown if self.path == "/api/show" else fake.generate(body["prompt"])
                status, answer, headers = answer if isinstance(answer, tuple) else (200, answer, {})
                self.send_response(status)
                for name, value in headers.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(answer if isinstance(answer, bytes) else json.dumps(answer).encode())

            def handle(self):
                with suppress(ConnectionError):  # The client may have given up.
                    super().handle()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Door)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,)).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def generate(self, prompt):
        for language, dialogues in TRIAL.items():
            for shown, lines in dialogues.items():
                if lines[0] in prompt:
                    return reply(scores(**{shown: 0.75}) if language in self.languages else scores())
        self.prompts.append(prompt)
        return self.answer(prompt)
