"""A line to the broker that mends itself, and the one thread on which its owner hears from it."""

import contextlib
import logging
import queue
import secrets
import socket
import ssl
import sys
import threading
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion
from paho.mqtt.reasoncodes import ReasonCode

from homesense.domain.allowance import Allowance
from homesense.domain.clock import uptime
from homesense.domain.errors import InputError
from homesense.domain.house import Broker
from homesense.sentinels import limits, topics
from homesense.sentinels.doors import Door, Doors
from homesense.sentinels.sealing import LONGEST_PACKET

_LOG = logging.getLogger(__name__)
_LOG_LINES = Allowance(limits.LOG_LINES)
_KEEPALIVE_SECONDS = 15
_CONNECT_SECONDS = 3  # Stopping waits for an attempt to end, and an add-on has 10 s to stop.
_RETRY_SECONDS = (1, 5)
_BATCH = 64
_PORTS = range(1, 65_536)


@dataclass(frozen=True)
class Owner:
    """What a line calls, always on its own thread. `tick` returns the seconds until it is next needed."""

    joined: Callable[[], None]
    received: Callable[[str, bytes, bool], None]
    """Takes the topic, the payload and whether it was retained."""
    tick: Callable[[], float]


class Line:
    """One MQTT connection. `will` is a topic that says offline once the line is gone."""

    def __init__(self, broker: Broker, subscriptions: Sequence[str], owner: Owner, will: str | None = None) -> None:
        if not broker.host or broker.port not in _PORTS:
            raise InputError("The broker needs a host, and a port from 1 to 65535.")
        self.connected = False
        self.trouble = ""
        """Why the last attempt to connect failed."""
        self._broker, self._owner, self._will = broker, owner, will
        self._work: queue.SimpleQueue[Callable[[], None] | None] = queue.SimpleQueue()
        self._thread: threading.Thread | None = None
        self._tls = _tls(broker)
        client = self._client = self._new_client()
        client.reconnect_delay_set(*_RETRY_SECONDS)
        self.doors = Doors(client, self._dial, self._arrived)
        for subscription in subscriptions:
            self.doors.add(subscription, limits.PACKETS)
        if will:
            client.will_set(will, topics.OFFLINE, retain=True)
        client.on_connect = lambda _client, _data, _flags, reason, _properties: self._answered(reason)
        client.on_connect_fail = lambda *_: self._failed()
        client.on_disconnect = lambda *_: self._dropped()
        client.on_message = lambda _client, _data, message: self.doors.admit(message)

    def start(self) -> None:
        """Begins to connect, and returns at once."""
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, name="homesense-line", daemon=True)
            self._thread.start()
            self._client.connect_async(self._broker.host, self._broker.port, _KEEPALIVE_SECONDS)
            self._client.loop_start()

    def stop(self, farewell: Callable[[], None] | None = None) -> None:
        """Ends the line. `farewell` may publish the last word."""
        thread, self._thread = self._thread, None
        if thread is None:
            return
        self.wake()
        if thread is not threading.current_thread():
            thread.join()
        if farewell:
            farewell()
        if self._will:
            self.publish(self._will, topics.OFFLINE, retain=True)
        self.doors.close()
        self._client.disconnect()
        self._client.loop_stop()
        self.connected = False

    def publish(self, topic: str, payload: bytes | str, *, retain: bool = False) -> None:
        """Sends if it can. Nothing is queued for later, where it could outlive a pause."""
        if self.connected:
            self._client.publish(topic, payload, retain=retain)

    def wake(self) -> None:
        """Asks for a tick soon."""
        if self._work.empty():
            self._work.put(None)

    def _new_client(self) -> Client:
        # A broker drops a client when another takes its id, so twins with a fixed one would fight for ever.
        client = Client(CallbackAPIVersion.VERSION2, f"homesense-{secrets.token_hex(6)}")
        client.connect_timeout = _CONNECT_SECONDS
        if self._broker.username:
            client.username_pw_set(self._broker.username, self._broker.password)
        if self._tls:
            client.tls_set_context(self._tls)
        return client

    def _dial(self) -> Client:
        client = self._new_client()
        client.connect(self._broker.host, self._broker.port, _KEEPALIVE_SECONDS)
        return client

    def _answered(self, reason: ReasonCode) -> None:
        if reason.is_failure:
            self.trouble = f"the broker refused: {str(reason).lower()}"
            return
        if isinstance(connection := self._client.socket(), socket.socket):
            # Otherwise a small packet waits up to 40 ms for the one before it.
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.doors.open_all()
        self.connected, self.trouble = True, ""
        self._work.put(self._owner.joined)

    def _failed(self) -> None:
        # paho passes no cause, but calls this while it handles the exception.
        error = sys.exception()
        self.trouble = getattr(error, "verify_message", None) or getattr(error, "strerror", None) or "no answer"

    def _dropped(self) -> None:
        self.connected = False
        self.trouble = self.trouble or "the broker closed the connection"
        self.wake()

    def _arrived(self, door: Door, message: MQTTMessage) -> None:
        payload = bytes(message.payload[: LONGEST_PACKET + 1])  # Enough to tell that it is too long.
        self._work.put(partial(self._deliver, door, message.topic, payload, retained=bool(message.retain)))

    def _deliver(self, door: Door, topic: str, payload: bytes, *, retained: bool) -> None:
        self.doors.done(door)
        self._owner.received(topic, payload, retained)

    def _serve(self) -> None:
        wait = 0.0
        while self._thread is threading.current_thread():
            with contextlib.suppress(queue.Empty):
                for turn in range(_BATCH):
                    if work := self._work.get(block=turn == 0, timeout=wait):
                        attempt(work)
            wait = 1.0
            try:
                wait = self._owner.tick()
            except Exception as error:  # noqa: BLE001 - see attempt
                _report(error)


def attempt(work: Callable[[], object]) -> bool:
    """Whether some work ran to its end. One failure must not stop the thread that carries a pause."""
    try:
        work()
    except Exception as error:  # noqa: BLE001
        _report(error)
        return False
    return True


def _report(error: Exception) -> None:
    # Only the kind and the place: the text of someone else's exception could hold audio or words.
    place = traceback.extract_tb(error.__traceback__)[-1]
    if _LOG_LINES.take(uptime()):
        _LOG.error("%s in %s (%s:%s)", type(error).__name__, place.name, place.filename, place.lineno)


def _tls(broker: Broker) -> ssl.SSLContext | None:
    files = [path for path in (broker.ca, broker.certificate, broker.private_key) if path]
    if not broker.tls:
        if files:
            raise InputError(f"{files[0]}: TLS is off, so the connection would be plaintext all the same.")
        return None
    if broker.private_key and not broker.certificate:
        raise InputError(f"{broker.private_key}: a private key needs its certificate.")
    for path in files:
        if not path.is_file():
            raise InputError(f"{path}: no such file.")
    try:
        context = ssl.create_default_context(cafile=broker.ca)
    except OSError as error:
        raise InputError(f"{broker.ca}: not a readable certificate in PEM form.") from error
    if broker.ca:
        # From 3.13, Python refuses an authority with no key usage, which is what openssl makes by default.
        context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    if broker.certificate:
        try:
            # With no password given, OpenSSL would wait for one at the terminal.
            context.load_cert_chain(broker.certificate, broker.private_key, password="")
        except OSError as error:
            raise InputError(
                f"{broker.certificate}: not a PEM certificate with a matching, unencrypted private key."
            ) from error
    return context
