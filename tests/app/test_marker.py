"""Speak through `homesense serve` with its real models, and then look everywhere. The tests share one engine."""

import re
import shutil
import signal
import sqlite3
from contextlib import closing
from itertools import count

import numpy as np
import pytest

from homesense.domain.audio import to_pcm
from homesense.sentinels import topics
from homesense.sentinels.messages import Button, Chime
from homesense.simulate import scenes
from homesense.simulate.voices import speak
from tests.app.callers import ANA, BEN, NOBODY, holding
from tests.app.served import Served, eventually
from tests.mosquitto import Mosquitto
from tests.sentinels.house import House

pytestmark = pytest.mark.models

ROOMS = ("Kitchen", "Study")
DAY = 86_400
WORDS_FILE = {"data/private/words.db", "data/private/words.db-wal"}
AUDIT = """
import sys

def note(event, details):
    if event == "socket.sendmsg" and details[1] is None:  # It names no place, as its socket is connected already.
        return
    if event.startswith(("socket.connect", "socket.send", "socket.get")) and event != "socket.gethostname":
        place = details[:2] if event.startswith("socket.get") else details[1]
        with open("audit", "a") as file:
            # paho wakes its own thread through a loopback connection to itself.
            print(place, *["itself"] * (sys._getframe(1).f_code.co_name == "_socketpair_compat"), file=file)

sys.addaudithook(note)
"""


class Household:
    def __init__(self, root, house):
        self.house, self.neighbour = house, house.neighbour()
        self.served = Served(root, house.mosquitto.port, "--words-model", "base", "--sounds-model", "off")
        self.rooms, self.devices, self.sent = scenes.House(101, ROOMS), {}, []
        self._hours_ago = count(12, -1)

    def move_in(self):
        served = self.served
        served.start()
        eventually(lambda: served.state["ready"])
        self.devices = {room: self.house.device(key=served.add_sentinel(room)["key"]) for room in ROOMS}
        for caller, name, voice in ((ANA, "Ana", "kristin"), (BEN, "Ben", "john")):
            served.ask(caller, "POST", "residents", {"name": name})
            served.consent(caller, given=True)
            passage = served.ask(caller, "POST", "residents/me/enrolment")["passage"]
            self.play(scenes.converse([(voice, ROOMS[n % 2], line) for n, line in enumerate(passage)], 1))
            eventually(lambda: not served.state["backlog"])
            assert served.ask(caller, "GET", "residents/me/enrolment")["state"] == "done"

    def restart_under_watch(self):
        """The first start may have had to download the models. From now on every connection is recorded."""
        self.served.stop()
        (self.served.root / "sitecustomize.py").write_text(AUDIT)
        strace = shutil.which("strace")
        calls = "trace=connect,sendto,sendmsg,sendmmsg"
        native = [strace, "-f", "--seccomp-bpf", "-s0", "-e", calls, "-o", "strace"] if strace else []
        self.served.start(*native, PYTHONPATH=str(self.served.root))
        eventually(lambda: self.served.state["ready"])

    def play(self, says, age=None):
        """Unless it has an `age`, it is dated hours ago, so that nobody waits for the talk to end."""
        age = next(self._hours_ago) * 3600 if age is None else age
        for room, samples in self.rooms.record(says).items():
            self.sent.append(samples)
            assert self.devices[room].wait_until_listening(120)
            self.devices[room].hear(samples, age=age)
        assert all(device.flush(300) for device in self.devices.values())

    def talk_of(self, marker, age=None):
        """Gives every place in which the marker was seen, while it passed through the engine and after."""
        before, seen = len(self.served.exchanges()), set()
        lines = [
            ("kristin", "Kitchen", f"I have hidden the purple {marker} behind the sofa for tomorrow."),
            ("john", "Kitchen", f"Thank you, I think that the children will love the {marker}."),
            ("kristin", "Kitchen", "We could give it to them after breakfast, if you are home by then."),
            ("john", "Kitchen", "Yes, I will be back before they are even out of bed."),
        ]
        self.play(scenes.converse(lines, 1), age)

        def filed():
            done = len(self.served.exchanges()) > before and not list(self.served.folder.glob("private/spool/*"))
            seen.update(self.places(marker))
            return done

        eventually(filed)
        assert marker in str(self.served.words())
        return seen

    def places(self, marker):
        others = {
            "broker": b"".join(topic.encode() + payload for topic, payload in list(self.neighbour.heard)),
            "broker's log": self.house.mosquitto.log.encode(),
            "state": str(self.served.state).encode(),
        }
        return holding(self.served.root, marker) | {name for name in others if marker.encode() in others[name]}

    def rows(self, sql):
        with closing(sqlite3.connect(f"{(self.served.folder / 'record.db').as_uri()}?mode=ro", uri=True)) as record:
            return record.execute(sql).fetchall()


@pytest.fixture(scope="module")
def household(tmp_path_factory):
    with Mosquitto() as mosquitto, House(mosquitto) as house:
        household = Household(tmp_path_factory.mktemp("served"), house)
        house.callback(household.served.stop, signal.SIGKILL)
        household.move_in()
        household.restart_under_watch()
        yield household


def test_a_marker_is_only_in_the_words_file_until_it_expires(household):
    seen = household.talk_of("elephant", age=3 * DAY)
    assert seen
    assert seen <= WORDS_FILE
    household.served.ask(BEN, "PATCH", "residents/me", {"keep_words_days": 2})
    assert household.places("elephant") == set()


def test_a_neighbour_on_the_broker_learns_no_audio_adds_no_clip_and_resumes_nothing(household):
    served, neighbour, kitchen = household.served, household.neighbour, household.devices["Kitchen"]
    served.ask(NOBODY, "POST", "pause")
    kitchen.press(Button.RESUME)
    eventually(lambda: not served.paused and kitchen.listening)
    recorded = [each for each in list(neighbour.heard) if each[0].startswith("homesense/sentinel/")]
    traffic = b"".join(payload for _, payload in recorded)
    assert len(traffic) > 1_000_000
    assert np.bincount(np.frombuffer(traffic, np.uint8)).max() < len(traffic) / 50
    for samples in household.sent:
        loudest = int(samples.argmax())
        assert not any(to_pcm(samples[at : at + 8]) in traffic for at in (loudest, loudest + 8))

    def replay():
        for index, (topic, payload) in enumerate(recorded):
            neighbour.say(topic, payload)
            if index % 500 == 0:
                neighbour.say(topic, payload[:14] + bytes(900))
                neighbour.catch_up()
        neighbour.say("homesense/resume", b"ON")
        neighbour.catch_up()
        kitchen.press(Button.HELP)  # Its answer shows that the engine has had all that came before.
        assert kitchen.flush(120)

    clips = household.rows("SELECT clip FROM observations")
    replay()
    assert not list(served.folder.glob("private/spool/*"))
    assert household.rows("SELECT clip FROM observations") == clips
    neighbour.say(topics.PAUSE, b"")
    eventually(lambda: not kitchen.listening)
    replay()
    assert served.paused
    assert not kitchen.listening
    served.ask(ANA, "POST", "resume")


def test_forget_me_leaves_neither_words_nor_voice(household):
    assert household.talk_of("pineapple") <= WORDS_FILE
    ((vectors,),) = household.rows("SELECT vectors FROM voiceprints JOIN residents ON id = resident WHERE name = 'Ben'")
    pieces = [piece for at in range(0, len(vectors), 256) if (piece := vectors[at : at + 32]).count(0) < 12]
    assert any(household.served.holding(piece) for piece in pieces)
    household.served.ask(BEN, "DELETE", "residents/me")
    assert household.places("pineapple") == set()
    assert not any(household.served.holding(piece) for piece in pieces)
    assert household.served.exchanges(ANA) == []


def test_a_command_inside_unbroken_speech_pauses_the_house(household):
    story = speak("and then we walked along the river until we came to the old stone bridge", "bryce")
    # The breaths are too short to end a clip or a phrase. How often one try is enough is for the benchmark.
    tries = [(np.pad(speak("Kokora, stop.", voice), 4000), story) for voice in ("bryce", "john")]
    stream = np.concatenate([*[story] * 5, *tries[0], *tries[1]])
    household.play([scenes.Say("Kitchen", stream)], age=0)
    eventually(lambda: household.served.paused and not any(each.listening for each in household.devices.values()))
    assert any(Chime.PAUSED in each.chimes for each in household.devices.values())
    assert eventually(lambda: not household.served.state["backlog"])


def test_it_reached_for_nothing_but_the_broker(household):
    root, port = household.served.root, household.house.mosquitto.port
    assert household.served.stop() == 0
    audit = (root / "audit").read_text()
    assert {line for line in audit.splitlines() if "itself" not in line} == {f"('127.0.0.1', {port})"}
    if (root / "strace").exists():  # It sees native code too, and a look-up as a connection to a resolver.
        addresses = set(re.findall(r"\{sa_family=AF_(?!NETLINK)([^}]*)\}", (root / "strace").read_text()))
        ports = (port, *re.findall(r"(\d+)\) itself", audit))
        assert addresses == {f'INET, sin_port=htons({each}), sin_addr=inet_addr("127.0.0.1")' for each in ports}
