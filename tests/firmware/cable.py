"""A sentinel's way to the test's broker, which can be unplugged while the engine stays connected."""

import socket
import threading
from contextlib import contextmanager, suppress


class Cable:
    def __init__(self, broker_port):
        self._broker = ("127.0.0.1", broker_port)
        self._door = socket.create_server(("127.0.0.1", 0))
        self.port = self._door.getsockname()[1]
        self._plugged, self._ends, self._pumps = threading.Lock(), [], []
        self._porter = threading.Thread(target=self._admit)

    def _admit(self):
        with suppress(OSError):
            while near := self._door.accept()[0]:
                with self._plugged:
                    far = socket.create_connection(self._broker)
                    self._ends += [near, far]
                    for ends in ((near, far), (far, near)):
                        self._pumps.append(threading.Thread(target=self._pump, args=ends))
                        self._pumps[-1].start()

    def _pump(self, source, sink):
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(65536):
                sink.sendall(data)

    @contextmanager
    def unplugged(self):
        with self._plugged:
            for end in self._ends:
                with suppress(OSError):
                    end.shutdown(socket.SHUT_RDWR)
            while self._pumps:
                self._pumps.pop().join()
            while self._ends:
                self._ends.pop().close()
            yield

    def __enter__(self):
        self._porter.start()
        return self

    def __exit__(self, *_):
        self._door.shutdown(socket.SHUT_RDWR)
        self._porter.join()
        with self.unplugged():
            self._door.close()
