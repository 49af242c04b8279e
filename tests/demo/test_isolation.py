import subprocess
import sys
import urllib.request

import pytest

from demo.programs import LOOPBACK, ROOT

INSIDE = """
import asyncio, socket, sys
from demo import isolation

async def greet(reader, writer):
    await reader.readuntil(b"\\r\\n\\r\\n")
    writer.write(b"HTTP/1.0 200 OK\\r\\n\\r\\n" + " ".join(name for _, name in socket.if_nameindex()).encode())
    writer.close()

async def main():
    async with isolation.open_door() as port:
        server = port and await asyncio.start_server(greet, "127.0.0.1", port)
        print(port or 0, flush=True)
        await asyncio.to_thread(sys.stdin.read)

isolation.isolate(door=True)
asyncio.run(main())
"""


def test_the_door_leads_into_a_network_with_no_way_out():
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", INSIDE], cwd=ROOT, stdin=pipe, stdout=pipe) as inside:
        if not (port := int(inside.stdout.readline())):
            pytest.skip("network namespaces are not allowed here")
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(f"http://{LOOPBACK}:{port}", timeout=60) as response:
            interfaces = response.read().decode().split()
    assert "lo" in interfaces
    assert not [name for name in interfaces if name.startswith(("en", "eth", "wl"))]
    assert inside.returncode == 0
