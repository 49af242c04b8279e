"""From the end of speech to the companion's first sound, in real time, less the language model's own time.

Everything is real but Home Assistant, whose text-to-speech is piper at the end of the link. The model's own time runs
from its request to the end of its first sentence, as seen by a relay in front of Ollama. Piper makes each sentence
whole, and only its start is played, so that more turns fit.
"""

import json
import signal
import statistics
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx
import soxr

from benchmarks.figures import Figure
from benchmarks.pause_lines import PRONUNCIATIONS
from benchmarks.voice_cast import HELD_OUT, TUNING, Cast
from homesense.app.choosing import _FACT
from homesense.care.companion.sentences import split
from homesense.care.memory.search import Search
from homesense.domain.audio import SAMPLE_RATE, Samples
from homesense.domain.clock import utc_now
from homesense.domain.house import Broker
from homesense.domain.memory import Memory
from homesense.models.voices import load_voices
from homesense.privacy.house import open_house
from homesense.simulate.living import LivingHouse
from homesense.simulate.rooms import ROOMS, House
from homesense.simulate.voices import _piper, speak
from homesense.store import facts, memories, residents
from homesense.store.folder import Kind
from tests.app.callers import ANA
from tests.app.served import Served, eventually
from tests.llm.real import real_ollama
from tests.mosquitto import Mosquitto
from tests.voice.clients import Assistant, wav

_NAME = "End of speech to the companion's first sound"
_TARGET_SECONDS, _TALKING_SECONDS, _GIVE_UP_SECONDS, _QUIET_SECONDS = 3, 75, 20, 1.5
_PLAYED_SAMPLES = SAMPLE_RATE * 3 // 4
_ROOM = ROOMS[0]
_MEMORIES = Path(__file__).with_name("care_sets") / "memories.txt"
# Model-written.
_TUNING = (
    "I was thinking about the island this morning.",
    "We used to pick olives every November.",
    "Do you know what work my father did?",
    "The garden is looking rather bare just now.",
    "I always liked baking on a Sunday.",
    "What was the name of my first school?",
)
_HELD_OUT = (
    "My sister and I shared a bicycle for years.",
    "Tell me something about my wedding day.",
    "There was a robin on the fence after breakfast.",
    "I learned to sew when I was about nine.",
    "Which songs did I tell you that I like?",
    "The journey to England took nearly a week.",
    "We had a dog who followed the postman.",
    "I might write to my old neighbour tomorrow.",
    "The market was always busiest before Easter.",
    "What do you remember about my mother's cooking?",
)


@dataclass
class Chat:
    """When a reply was asked for, when its first sentence was whole, and whether it is over."""

    asked: float = field(default_factory=time.monotonic)
    sentence: float | None = None
    over: bool = False
    text: str = ""

    def take(self, line: str) -> None:
        """Note a line of the stream."""
        self.text += (part := json.loads(line)).get("message", {}).get("content", "")
        if self.sentence is None and (part.get("done") or len(split(self.text + "x")) > 1):
            self.sentence = time.monotonic()


@contextmanager
def _relay(url: str, chats: list[Chat]) -> Iterator[str]:
    class Door(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            if self.path == "/api/generate":  # The reader's self-test, which the relay could not hang up on.
                self.send_error(503)
                return
            chat = Chat()
            chats.extend([chat] if body.get("messages") else [])
            with suppress(ConnectionError, httpx.HTTPError), client.stream("POST", self.path, json=body) as response:
                self.send_response(response.status_code)
                self.end_headers()
                for line in response.iter_lines():
                    chat.take(line)
                    self.wfile.write(f"{line}\n".encode())
            chat.over = True

        def log_message(self, *_: object) -> None:
            pass

    with (
        httpx.Client(base_url=url, timeout=120, trust_env=False) as client,
        ThreadingHTTPServer(("127.0.0.1", 0), Door) as server,
    ):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


class Stage:
    """Ana is in care, with a thousand memories, and has agreed to talk."""

    def __init__(self, stack: ExitStack, cast: Cast) -> None:
        self._cast, self._house, self._chats = cast, House(cast.houses[-1]), list[Chat]()
        self._speaking, self._synthesis = False, list[tuple[float, float]]()
        root = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        url = stack.enter_context(_relay(stack.enter_context(real_ollama(root)), self._chats))
        broker = Broker("127.0.0.1", stack.enter_context(Mosquitto()).port)
        self._engine = engine = Served(root, broker.port)
        stack.callback(engine.stop, signal.SIGKILL)
        engine.start()
        resident, key = engine.ask(ANA, "POST", "residents", {"name": "Ana"})["id"], engine.add_sentinel(_ROOM)["key"]
        engine.ask(ANA, "PATCH", "residents/me", {"consents": {"care": True}})
        engine.ask(ANA, "PATCH", "residents/me/voice", {"cloud_speech": True})
        engine.stop()
        self._furnish(resident, url)
        engine.start()
        engine.ask(ANA, "PATCH", "residents/me/companion", {"ollama": url})
        self._text_to_speech("Hello.")
        stack.enter_context(Assistant(engine, self._text_to_speech))
        self._home = stack.enter_context(LivingHouse(self._house, broker, {_ROOM: key}))
        eventually(lambda: self._home.devices[_ROOM].listening)
        time.sleep(3)

    def begin(self) -> bool:
        """Whether a talk began. Not every way of saying the name is caught."""
        for spelled in PRONUNCIATIONS:
            told = len(self._synthesis)
            ended = self._home.say(_ROOM, speak(f"{spelled}, let's talk for a while.", self._cast.voices["Ana"]))
            if _within(ended + _GIVE_UP_SECONDS / 2, lambda: len(self._synthesis) > told):  # noqa: B023
                self._settle()
                time.sleep(3)  # The greeting was cut short, and it is what the models load behind.
                return True
        return False

    def turn(self, line: Samples, spot: int) -> tuple[float, float, float] | None:
        """The seconds until the model was asked, from then until text-to-speech had finished, and until the sound."""
        asked = len(self._chats)
        ended = self._home.say(_ROOM, line, spot)
        _within(ended + _GIVE_UP_SECONDS, lambda: len(self._chats) > asked or self._first_sound(ended) is not None)
        self._settle()
        chat, sound = next(iter(self._chats[asked:]), None), self._first_sound(ended)
        if chat is None or chat.sentence is None or sound is None:
            return None
        spoken = next(end - start for start, end in self._synthesis if start > chat.asked)
        return chat.asked - ended, spoken, sound - chat.sentence - spoken

    def _furnish(self, resident: str, url: str) -> None:
        with open_house(self._engine.folder, Kind.HOUSEHOLD, utc_now) as house:
            voiceprint = self._cast.voiceprint("Ana", resident, self._house, load_voices(None, threads=1)[0])
            residents.put_voiceprint(house.store.record, voiceprint)
            facts.put(house.store.record, _FACT, {"ollama": {"model": "smol", "url": url}})
            with house.store.notes.transaction():
                for number, text in enumerate(_MEMORIES.read_text(encoding="utf-8").splitlines()):
                    memory = Memory(f"m{number}", text, utc_now(), 1 / (1 + number))  # Her earliest matter most.
                    memories.add(house.store.notes, resident, memory, None)
            search = Search(house)
            while search.index():
                pass
            assert not search.failures, search.failures

    def _text_to_speech(self, text: str) -> bytes:
        """Not `speak`, which would have the sentence in its cache on a second run."""
        self._speaking, start = True, time.monotonic()
        samples, rate = _piper(text, "norman", 1.0, None)
        file = wav(soxr.resample(samples, rate, SAMPLE_RATE)[:_PLAYED_SAMPLES] / 3)
        self._synthesis.append((start, time.monotonic()))
        self._speaking = False
        return file

    def _first_sound(self, since: float) -> float | None:
        return min((at for at, _ in list(self._home.played[_ROOM]) if at > since), default=None)

    def _settle(self) -> None:
        """Wait until the companion has finished."""
        busy = time.monotonic()
        while time.monotonic() - busy < _QUIET_SECONDS:
            if self._speaking or self._first_sound(busy) or not all(each.over for each in self._chats):
                busy = time.monotonic()
            time.sleep(0.1)


def _within(deadline: float, condition: Callable[[], bool]) -> bool:
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


def figures(data: Path, *, tuning: bool) -> list[Figure]:  # noqa: ARG001 - it needs no public data
    """The median and the worst over the turns that reached the model."""
    cast, texts = (TUNING, _TUNING) if tuning else (HELD_OUT, _HELD_OUT)
    lines = [speak(text, cast.voices["Ana"]) for text in texts]
    with ExitStack() as stack:
        stage = Stage(stack, cast)
        until = time.monotonic() + _TALKING_SECONDS if stage.begin() else 0
        turns = [stage.turn(line, number % 5) for number, line in enumerate(lines) if time.monotonic() < until]
    answered = [each for each in turns if each]
    times = [sum(each) for each in answered]
    parts = zip(("hearing and recall", "text-to-speech", "playing"), zip(*answered, strict=True), strict=False)
    where = ", ".join(f"{name} {statistics.median(each):.2f}" for name, each in parts)
    each_time = f"{len(answered)} of {len(turns)} turns answered: {' '.join(f'{each:.1f}' for each in times)}"
    return [
        Figure(f"{_NAME}: median", statistics.median(times) if times else None, "s", None, _TARGET_SECONDS, where),
        Figure(f"{_NAME}: worst", max(times, default=None), "s", None, _TARGET_SECONDS, each_time),
    ]
