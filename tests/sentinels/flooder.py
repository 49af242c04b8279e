"""A client of a test's own broker that sends faster than an MQTT library can."""

import os
import socket
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import cycle, islice

from homesense.sentinels.keys import Key
from homesense.sentinels.sealing import HELLO, KNOCK, SEALED, Greeting

_CONNECT = b"\x10\x0c\x00\x04MQTT\x04\x02\x00\x00\x00\x00"
_BURSTS_A_SECOND = 20


def malformed() -> list[bytes]:
    return [kind + os.urandom(size) for kind in (b"", SEALED, KNOCK, b"\x09") for size in (0, 13, 60, 900, 2000)]


def wrong_hellos(key: str, count: int = 40) -> list[bytes]:
    wrong = replace(Key.parse(key), secret=os.urandom(32))
    return [HELLO, *(Greeting(wrong, os.urandom(8)).hello for _ in range(count))]


@contextmanager
def flooding(port: int, messages: Iterable[tuple[str, bytes]], a_second: int) -> Iterator[None]:
    """Publishes some topics and payloads round and round."""
    packets, over = cycle([_publish(*each) for each in messages]), threading.Event()

    def send() -> None:
        with suppress(OSError):
            while not over.wait(1 / _BURSTS_A_SECOND):
                line.sendall(b"".join(islice(packets, a_second // _BURSTS_A_SECOND)))

    with socket.create_connection(("127.0.0.1", port)) as line:
        line.sendall(_CONNECT)
        line.recv(4)
        thread = threading.Thread(target=send, daemon=True)
        thread.start()
        try:
            yield
        finally:
            over.set()
            thread.join()


def _publish(topic: str, payload: bytes) -> bytes:
    body, length = len(topic).to_bytes(2) + topic.encode() + payload, bytearray()
    left = len(body)
    while left:
        left, digit = divmod(left, 128)
        length.append(digit | 128 * bool(left))
    return b"\x30" + length + body
