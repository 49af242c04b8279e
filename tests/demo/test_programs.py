import signal
import socket
import subprocess
import sys

import pytest

from demo import servers
from demo.programs import LOOPBACK, ROOT, Program, on_path
from demo.waiting import DemoError, until

PARENT = """
import asyncio, pathlib, sys
from demo import servers
broker = servers.broker(pathlib.Path(sys.argv[1]))
asyncio.run(broker.start())
print(broker.port, flush=True)
sys.stdin.read()
"""


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


async def test_a_server_stops_with_its_block(tmp_path):
    with servers.broker(tmp_path) as broker:
        await broker.start()
        assert listens(broker.port)
    assert not listens(broker.port)


async def test_a_server_that_cannot_start_says_why(tmp_path):
    with Program("broken", tmp_path) as program:
        program.command = [sys.executable, "-c", "raise SystemExit('no such setting')"]
        with pytest.raises(DemoError, match="no such setting"):
            await program.start()


async def test_a_server_does_not_get_the_path_that_our_scripts_set(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    with Program("nosy", tmp_path) as program:
        program.command = [sys.executable, "-c", "import os; raise SystemExit(f'path {os.getenv(\"PYTHONPATH\")}')"]
        with pytest.raises(DemoError, match="path None"):
            await program.start()


@pytest.fixture
def orphans_port(tmp_path):
    with subprocess.Popen(
        [sys.executable, "-c", PARENT, tmp_path], cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as parent:
        port = int(parent.stdout.readline())
        assert listens(port)
        parent.send_signal(signal.SIGKILL)
    return port


@pytest.mark.skipif(not on_path("setpriv"), reason="only Linux can tie a process to its parent")
async def test_a_server_does_not_outlive_a_demo_that_is_killed(orphans_port):
    async def gone():
        return not listens(orphans_port)

    await until("the broker to end", gone, patience=30)
