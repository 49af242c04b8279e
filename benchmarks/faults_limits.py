"""Go past the limits in docs/limits.md, in child processes under a cap on memory and time."""

import gzip
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
import wave
import zipfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from http import HTTPStatus
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from benchmarks.bad_inputs.household import ANA, DORA, Household, household
from benchmarks.bad_inputs.judging import is_clear
from benchmarks.figures import Figure
from tests.app.callers import Headers, login

_MEMORY = 2**30
_PATIENCE_SECONDS = 300
_COMMAND_SECONDS, _REQUEST_SECONDS = 10, 1
_ENDLESS = "/dev/zero"
_NAMES = ("Iris", "Marigold", "Basil", "Juniper", "Fennel", "Poppy", "Tansy", "Clover", "Sorrel", "Willow")
_WEBSOCKET = {
    "Connection": "upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}
Refusal = tuple[str, float, str]
"""What was tried, the processor seconds that refusing it took, and the message."""


def figures() -> Iterator[Figure]:
    """How long each refusal takes. One that is not made, or does not give its cause, is not measured."""
    with tempfile.TemporaryDirectory() as scratch:
        for name, cause, words in _commands(Path(scratch)):
            status, seconds, _, message = _capped("homesense", *words)
            yield _figure((name, seconds, message.replace(f"{scratch}/", "") * (status == 1)), cause, _COMMAND_SECONDS)
        status, _, output, message = _capped("benchmarks.faults_limits", str(Path(scratch, "engine")))
    yield Figure("The engine's exit status, after going past its limits", status, at_most=0, at_least=0, detail=message)
    for cause, refusal in map(json.loads, output.splitlines()):
        yield _figure(refusal, cause, _REQUEST_SECONDS)


def _figure(refusal: Refusal, cause: str, most: float) -> Figure:
    name, seconds, message = refusal
    clear = is_clear(message) and cause in message
    return Figure(f"Refused: {name}", seconds if clear else None, "s", at_most=most, detail=message[-200:])


def _capped(module: str, *words: str) -> tuple[int, float, str, str]:
    """A child's exit status, processor seconds, output and complaints."""
    limits = ("prlimit", f"--data={_MEMORY}", f"--cpu={_PATIENCE_SECONDS // 5}", "timeout", str(_PATIENCE_SECONDS))
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    ended = subprocess.run(  # noqa: S603
        [*limits, sys.executable, "-m", module, *words],
        capture_output=True,
        text=True,
        check=False,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},  # Each of its threads counts against the cap.
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return ended.returncode, seconds, ended.stdout, ended.stderr.strip()


def _commands(folder: Path) -> Iterator[tuple[str, str, list[str]]]:
    def file(name: str, content: str) -> str:
        (folder / name).write_text(content)
        return str(folder / name)

    data, huge = ["--data", str(folder / "data")], file("huge", "")
    os.truncate(huge, 100 * 2**30)  # It takes no room.
    for command in ("read", "evaluate", "triage"):
        yield f"{command}, an endless file", "32 MiB", [command, _ENDLESS]
    yield "read, a file of 100 GiB", "32 MiB", ["read", huge]
    yield "read, 23 million lines", "lines", ["read", file("lines", "A\n" * 2**23 + "\n" * 14 * 2**20)]
    yield "read, a turn of 30 MB", "characters", ["read", file("turn", "Ana: " + "and so on " * 3_000_000)]
    yield "read, a turn of 200,000 lines", "characters", ["read", file("wrapped", "Ana: well\n" + "and so\n" * 200_000)]
    yield "read, JSON a million deep", "nested", ["read", file("deep", '{"a":' * 1_000_000)]
    yield "read, a million comment marks", "expected", ["read", file("marks", "#" * 1_000_000 + "\nwords")]
    crowd = "".join(f"2026-03-02 18:30 - Guest{number}: Hello\n" for number in range(20_000))
    yield "read --data, 20,000 speakers", "speakers", ["read", file("crowd", crowd), *data]
    yield "analyze, an endless file", "not audio", ["analyze", _ENDLESS]
    yield "analyze, 100 GiB of zeros", "not audio", ["analyze", huge]
    with wave.open(slow := str(folder / "slow.wav"), "wb") as recording:
        recording.setparams((1, 2, 1, 0, "NONE", ""))
        recording.writeframes(bytes(2**21))
    yield "analyze, a header that says 1 Hz", "sample rate", ["analyze", slow]
    yield "doctor, an endless configuration", "1 MiB", ["doctor", "--config", _ENDLESS]
    yield "report, an endless prompt", "1 MiB", ["report", *data, "--prompt", _ENDLESS]
    yield "sentinel, an endless key", "1 MiB", ["sentinel", "--key-file", _ENDLESS, "--broker", "127.0.0.1"]
    yield "restore, an endless file", "not a HomeSense backup", ["restore", _ENDLESS, *data]
    with zipfile.ZipFile(bomb := folder / "bomb.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("homesense-backup.json", '{"format": 1}')
        archive.writestr("record.db", "")
        archive.writestr("token", bytes(2**27))
    yield "restore, a token that unpacks to 128 MiB", "1 MiB", ["restore", str(bomb), *data]


def _refused(name: str, calls: Iterator[Callable[[], tuple[int, Any]]]) -> Refusal:
    for call in calls:
        began = time.process_time()
        status, answer = call()
        if status >= HTTPStatus.BAD_REQUEST:
            return name, time.process_time() - began, answer["error"]["message"]
    return name, 0, ""


def _requests(home: Household) -> Iterator[tuple[str, Refusal]]:
    def once(name: str, method: str, path: str, body: object, caller: Headers = ANA) -> Refusal:
        return _refused(name, iter([partial(home.call, caller, method, path, body)]))

    def many(name: str, method: str, path: str, body: Callable[[int], object]) -> Refusal:
        return _refused(name, (partial(home.call, ANA, method, path, body(number)) for number in range(2000)))

    own, hers = "residents/me", f"residents/{home.ask(ANA, 'GET', 'residents/me')['id']}"
    yield "64 KiB", once("a body of 100 MB", "POST", "pause", b" " * 10**8)
    packed = gzip.compress(b" " * 2**20) * 2000
    yield "64 KiB", once("a body that unpacks to 2 GB", "POST", "pause", packed, ANA | {"Content-Encoding": "gzip"})
    yield "nested", once("a body 500 deep", "POST", "pause", b"[" * 500 + b"]" * 500)
    yield "2.5 MiB", once("a photo of 100 MB", "PUT", f"{hers}/companion/personas/0/photo", b" " * 10**8, DORA)
    yield "400", once("a question of 60,000 characters", "POST", "ask", {"question": "why " * 15_000})
    yield "1000", once("an announcement of 60,000 characters", "POST", "announce", {"text": "ho " * 20_000})
    yield "1000", once("a memory of 60,000 characters", "POST", f"{own}/memories", {"text": "ho " * 20_000})
    joining = (partial(home.call, login(f"{n}"), "POST", "residents", {"name": f"Guest {n}"}) for n in range(2000))
    yield "50 residents", _refused("residents without end", joining)
    sentinel = home.ask(ANA, "GET", "sentinels")["sentinels"][0]["id"]
    yield "200 rooms", many("rooms without end", "PATCH", f"sentinels/{sentinel}", lambda n: {"room": f"Room {n}"})
    yield "100", many("sentinels without end", "POST", "sentinels", lambda n: {"name": f"{n}", "room": "Study"})
    daily = {"kind": "daily", "time": "08:00"}
    yield "50", many("reminders without end", "POST", f"{own}/reminders", lambda n: {"text": f"{n}", "when": daily})
    naming = (partial(home.call, ANA, "POST", f"{own}/companion/personas", {"name": each}) for each in _NAMES)
    yield "8", _refused("personas without end", naming)
    with ExitStack() as stack:
        yield "100", _refused("streams without end", (partial(_stream, home, stack) for _ in range(500)))
    assert home.ask(ANA, "POST", "pause")["pause"]["paused"]


def _stream(home: Household, stack: ExitStack) -> tuple[int, Any]:
    stack.callback((connection := HTTPConnection("127.0.0.1", home.port, timeout=_PATIENCE_SECONDS)).close)
    token = (home.folder / "token").read_text().strip()
    connection.request("GET", "/api/events", headers=_WEBSOCKET | {"Authorization": f"Bearer {token}"})
    answer = connection.getresponse()
    return answer.status, json.load(answer) if answer.status >= HTTPStatus.BAD_REQUEST else None


if __name__ == "__main__":
    with household(Path(sys.argv[1])) as capped:
        for result in _requests(capped):
            print(json.dumps(result), flush=True)
