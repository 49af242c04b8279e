"""SIGKILL at random moments, while sentinels send talk that they held through an outage."""

import json
import random
import signal
import time
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import cycle

from benchmarks.faults_engine import CHAT
from benchmarks.faults_house import House, Sentinel, running_house, seconds_until
from benchmarks.figures import Figure

_KILLS = 100
_LONGEST_LIFE_SECONDS = 4
_EVERY_SECONDS = 0.6
_MOST_HELD_SECONDS = 20
_APART_SECONDS = 180  # So that each clip is a conversation of its own.
_OLDEST_SECONDS = 5 * 86_400
_DATABASES = ("record.db", "notes.db", "private/words.db")


class Traffic:
    """Gives each clip a time of its own in the past, by which it is found in the record."""

    def __init__(self, house: House, speak: Callable[[Sentinel, float], None]) -> None:
        self.sent = 0
        self._speak, self._sentinels = speak, cycle(house.sentinels.values())
        self._first = time.time() - _OLDEST_SECONDS

    def run(self, seconds: float) -> None:
        """Talk for a while. A sentinel that has much to send is left alone, so that none gives audio up."""
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            if (sentinel := next(self._sentinels)).waiting_seconds < _MOST_HELD_SECONDS:
                self._speak(sentinel, time.time() - self._first - self.sent * _APART_SECONDS)
                self.sent += 1
            time.sleep(min(left, _EVERY_SECONDS))

    def number_at(self, instant: float) -> int:
        """Which clip an instant belongs to."""
        return round((instant - self._first) / _APART_SECONDS)


def figures() -> Iterator[Figure]:
    """A life is counted from the launch, so some end while the store is being opened."""
    chance = random.Random()  # noqa: S311 - the machine's own timing makes no run repeatable
    with running_house(rooms=("Kitchen", "Study", "Lounge")) as house:
        traffic = Traffic(house, lambda sentinel, age: sentinel.say(*CHAT, age=age))
        for _ in range(_KILLS):
            traffic.run(chance.uniform(0, _LONGEST_LIFE_SECONDS))
            house.engine.stop(signal.SIGKILL)
            house.engine.launch()
        yield from aftermath(f"{_KILLS} kills", house, traffic)
        said = dict(house.rows("SELECT exchange, texts FROM words", "private/words.db"))
        found = house.rows("SELECT id, start, (SELECT count(*) FROM turns WHERE exchange = id) FROM exchanges")
    talks: dict[int, list[object]] = {}
    for name, start, turns in found:
        talks.setdefault(traffic.number_at(start), []).append((turns, json.loads(said.get(name, "null"))))
    right = [(len(CHAT), [text for _, text, _ in CHAT])]
    wrong = sum(talks.get(number) != right for number in {*range(traffic.sent), *talks})
    yield Figure(
        f"{_KILLS} kills: conversations not there once and whole", wrong, at_most=0, detail=f"of {traffic.sent}"
    )


def aftermath(name: str, house: House, traffic: Traffic) -> Iterator[Figure]:
    """Let the last engine finish, and hold the record against what the sentinels were told."""
    spool, sentinels = house.engine.folder / "private" / "spool", house.sentinels.values()
    seconds_until(lambda: not any(each.waiting_seconds for each in sentinels) and not any(spool.iterdir()), 600)
    acknowledged = {clip for each in sentinels for clip in each.acknowledged}
    filed = house.rows("SELECT clip, start FROM observations")
    lost = acknowledged - {clip for clip, _ in filed}
    twice = sum(times > 1 for times in Counter(traffic.number_at(start) for _, start in filed).values())
    yield Figure(f"{name}: clips acknowledged", len(acknowledged), at_least=traffic.sent, detail=f"of {traffic.sent}")
    yield Figure(f"{name}: acknowledged clips lost", len(lost), at_most=0)
    yield Figure(f"{name}: clips counted twice", twice, at_most=0)
    faults = [
        row
        for file in _DATABASES
        for check in ("integrity_check", "foreign_key_check")
        for row in house.rows(f"PRAGMA {check}", file)
        if row != ("ok",)
    ]
    faults += [kind for kind in house.engine.problems() if kind.startswith(("stor", "pause"))]
    yield Figure(f"{name}: faults in the store", len(faults), at_most=0, detail=", ".join(map(str, faults[:3])))
