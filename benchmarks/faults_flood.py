"""The garage's sentinel floods, or is impersonated, while the kitchen and the study talk and say "Kokora, stop"."""

import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

import numpy as np

from benchmarks.faults_engine import CHAT, STOP, cast
from benchmarks.faults_house import House, Sentinel, running_house, seconds_until, wait_for
from benchmarks.faults_probes import holds, recovery, until_talk_is_taken, urgent
from benchmarks.figures import Figure
from benchmarks.load_house import Use
from homesense.domain.audio import SAMPLE_RATE
from homesense.sentinels import topics
from homesense.sentinels.device import RING_SECONDS
from homesense.sentinels.keys import Key
from tests.app.callers import ANA
from tests.sentinels.flooder import flooding, malformed, wrong_hellos

_PACKETS_A_SECOND = 20_000
_CLIPS = 5
_PATIENCE_SECONDS = 20
_MOST_LOG_LINES = 30
_LONG_TALK = CHAT * 3
_LONG_TALK_SECONDS = 23
_OVER_THE_LIMIT_SECONDS = 10


def figures() -> Iterator[Figure]:
    """Each flood has a house of its own, since a Repair outlasts its flood."""
    for name, flood, repair in (
        ("Malformed packets", _packets(lambda garage: [(topics.up(garage.id), each) for each in malformed()]), True),
        ("Wrong keys", _packets(_wrong_keys), True),
        ("Made-up ids", _packets(lambda _: [(topics.up(os.urandom(6).hex()), bytes(60)) for _ in range(9999)]), False),
    ):
        with running_house(rooms=("Kitchen", "Study", "Garage")) as house:
            with flood(house):
                yield from _others(name, house, repair=repair)
            yield recovery(name, until_talk_is_taken(house))
    with running_house(rooms=("Kitchen", "Study", "Garage")) as house:
        yield _catching_up(house)
        with _talking(garage := house.sentinels["Garage"]):
            wait_for("the flood to reach its limit", lambda: "sentinel_flooding" in house.engine.problems())
            before = len(garage.acknowledged)
            time.sleep(_OVER_THE_LIMIT_SECONDS)
            clips = len(garage.acknowledged) - before
            # Four clips may be nearly whole when the count begins.
            yield Figure("Too much audio: its clips taken in 10 s", clips, at_most=5, detail="of 23 s each")
            yield from _others("Too much audio", house, repair=True)


def _others(name: str, house: House, *, repair: bool) -> Iterator[Figure]:
    engine, others = house.engine, [house.sentinels[each] for each in ("Kitchen", "Study")]
    assert engine.process
    assert engine.process.pid
    lines, before, began = engine.log.read_text().count("\n"), Use.of(engine.process.pid), time.monotonic()
    for _ in range(_CLIPS):
        for sentinel in others:
            sentinel.say(*CHAT)
        time.sleep(1.5)
    seconds_until(lambda: not any(each.waiting_seconds for each in others), _PATIENCE_SECONDS)
    arrived = sum(len(each.acknowledged) for each in others)
    yield Figure(f"{name}: other rooms' clips that arrived", arrived, at_least=len(others) * _CLIPS)
    others[0].say(STOP)
    seconds = seconds_until(lambda: not any(each.listening for each in others), _PATIENCE_SECONDS)
    yield urgent(f"{name}: a pause from another room", seconds)
    engine.ask(ANA, "POST", "resume")
    named = {each["subject"] for each in engine.state["problems"] if each["kind"].startswith("sentinel_")}
    if repair:
        yield holds(f"{name}: a Repair names that sentinel alone", named == {"Garage sentinel"})
    else:
        yield holds(f"{name}: no sentinel is blamed", not named)
    yield Figure(f"{name}: log lines", engine.log.read_text().count("\n") - lines, at_most=_MOST_LOG_LINES)
    cpu = (Use.of(engine.process.pid).cpu_seconds - before.cpu_seconds) / (time.monotonic() - began)
    yield Figure(f"{name}: the engine's share of a core", cpu, "%")


def _catching_up(house: House) -> Figure:
    garage, clips = house.sentinels["Garage"], RING_SECONDS // _LONG_TALK_SECONDS
    house.broker.stop()
    for left in range(clips, 0, -1):
        garage.say(*_LONG_TALK, age=left * _LONG_TALK_SECONDS)
    held = garage.waiting_seconds
    house.broker.start()
    seconds = seconds_until(lambda: not garage.waiting_seconds and house.listening())
    whole = seconds is not None and not garage.lost_seconds and "sentinel_flooding" not in house.engine.problems()
    detail = f"{held:.0f} s of sound in {seconds or 0:.0f} s"
    return holds("A full ring after an outage arrives whole, with no Repair", whole, detail)


def _wrong_keys(garage: Sentinel) -> list[tuple[str, bytes]]:
    key = Key(garage.id, os.urandom(32), os.urandom(32)).spell()
    return [(topics.up(garage.id), each) for each in wrong_hellos(key)]


def _packets(make: Callable[[Sentinel], list[tuple[str, bytes]]]) -> Callable[[House], AbstractContextManager[None]]:
    return lambda house: flooding(house.broker.port, make(house.sentinels["Garage"]), _PACKETS_A_SECOND)


@contextmanager
def _talking(sentinel: Sentinel) -> Iterator[None]:
    """Loud speech with the right key, as fast as the protocol goes, and all of it dated now."""
    over, puppets = threading.Event(), cast()
    sound = 2 * np.concatenate([puppets.speak(*line) for line in CHAT * 4])[: (_LONG_TALK_SECONDS - 1) * SAMPLE_RATE]

    def talk() -> None:
        while not over.wait(0.1):
            if sentinel.waiting_seconds < 4 * _LONG_TALK_SECONDS:
                sentinel.play(sound)

    thread = threading.Thread(target=talk, daemon=True)
    thread.start()
    try:
        yield
    finally:
        over.set()
        thread.join()
