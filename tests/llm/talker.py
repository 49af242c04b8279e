"""Ollama's side of a streamed chat, on a loopback port."""

import json
import select
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.llm.fake import reply, scores

HANG = threading.Event()
"""Never set."""


class TalkingOllama:
    """`says` is the next reply: texts, which come word by word, raw lines, and events, at which it waits."""

    def __init__(self):
        self.says = ["That sounds lovely. Tell me more."]
        self.notes = {"importance": 0, "biography": "", "scene": ""}
        self.context, self.reading = 8192, None
        self.chats, self.noted, self.read, self.hung_up = [], [], [], []

    @property
    def prompt(self):
        return "\n".join(each["content"] for each in self.chats[-1]["messages"])

    def __enter__(self):
        fake = self

        class Door(BaseHTTPRequestHandler):
            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                self.send_response(200)
                self.end_headers()
                for part in fake.serve(self.path, body):
                    while isinstance(part, threading.Event) and not part.wait(0.01):
                        if select.select([self.connection], [], [], 0)[0]:
                            fake.hung_up.append(self.path)
                            return
                    if isinstance(part, dict):
                        self.wfile.write(json.dumps(part).encode() + b"\n")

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

    def serve(self, path, body):
        if path == "/api/show":
            yield {"model_info": {"llama.context_length": self.context}}
        elif path == "/api/generate" and "importance" in body["format"].get("properties", ()):
            self.noted.append(body["prompt"])
            yield reply(self.notes)
        elif path == "/api/generate":
            self.read.append(body["prompt"])
            yield self.reading
            yield reply(scores())
        else:
            self.chats += [body] if body["messages"] else []
            for part in self.says if body["messages"] else ():
                words = [f"{word} " for word in part.split(" ")] if isinstance(part, str) else None
                yield from [part] if words is None else ({"message": {"content": word}} for word in words)
            yield {"message": {"content": ""}, "done": True, "done_reason": "stop"}
