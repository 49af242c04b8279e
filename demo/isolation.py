"""A network of our own, since Home Assistant sends mDNS and looks for its marketplace whatever it is told."""

import asyncio
import os
import socket
import subprocess
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

from demo.programs import LOOPBACK, on_path

NOT_ISOLATED = "Network namespaces are not allowed here, so this runs on the machine's own loopback."
_INSIDE = "HOMESENSE_ISOLATED"
_DOOR = "HOMESENSE_DOOR"
# Home Assistant's HTTP client fails with no address but loopback's. This one is reserved for examples.
_BRING_UP = '"$0" link set lo up && "$0" addr add 192.0.2.1/32 dev lo && exec "$@"'
_BLOCK_BYTES = 65_536


def isolated() -> bool:
    """Whether this process runs in a network that `isolate` made."""
    return _INSIDE in os.environ


def isolate(*, door: bool = False) -> None:
    """Start this command over in a new network. Returns only if it is in one, or cannot have one.

    A `door` is a loopback port of the machine's that `open_door` can then lead inside.
    """
    if isolated() or not (prefix := _way_in()):
        return
    environment = os.environ | {_INSIDE: "1"}
    if door:
        # A socket stays in the network where it was made.
        outside = socket.create_server((LOOPBACK, 0))
        outside.set_inheritable(True)
        environment[_DOOR] = str(outside.fileno())
    sys.stdout.flush()
    os.execve(prefix[0], [*prefix, sys.executable, *sys.orig_argv[1:]], environment)  # noqa: S606 - ourselves


@asynccontextmanager
async def open_door() -> AsyncIterator[int | None]:
    """The door's port, if there is a door. Whoever comes to it reaches the same port inside."""
    if _DOOR not in os.environ:
        yield None
        return
    outside = socket.socket(fileno=int(os.environ.pop(_DOOR)))
    outside.set_inheritable(False)
    port = outside.getsockname()[1]

    async def lead_in(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError, asyncio.CancelledError):
            inner_reader, inner_writer = await asyncio.open_connection(LOOPBACK, port)
            await asyncio.gather(_pass_on(reader, inner_writer), _pass_on(inner_reader, writer))
        writer.close()

    server = await asyncio.start_server(lead_in, sock=outside)
    try:
        yield port
    finally:
        server.close()  # Waiting for it to close would be waiting for the browser.


async def _pass_on(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    try:
        while block := await reader.read(_BLOCK_BYTES):
            writer.write(block)
            await writer.drain()
    finally:
        writer.close()


def _way_in() -> Sequence[str]:
    unshare, ip = on_path("unshare"), on_path("ip")
    if not unshare or not ip:
        return ()
    for flags in ("-n", "-rn"):
        prefix = (unshare, flags, "sh", "-c", _BRING_UP, ip)
        if subprocess.run([*prefix, "true"], capture_output=True, check=False).returncode == 0:  # noqa: S603
            return prefix
    return ()
