"""A waking hour of a usual day and of ten times that, heard as it comes and heard all at once after an outage."""

import random
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from datetime import timedelta
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from benchmarks.figures import Figure
from benchmarks.load_house import PEOPLE, TOPICS, Use, furnished
from homesense.app.lanes import PATIENCE
from homesense.domain.audio import Clip

_CLIPS_AN_HOUR = 220  # 3,500 in a day of sixteen hours. Two in five hold speech, and half of those are copies.
_TICK = timedelta(seconds=5)
_SLACK = 1.5


def figures() -> Iterator[Figure]:
    """The engine's own cost, without the models'."""
    for name, backlog in (("as it comes", False), ("after an outage", True)):
        # Each in a process of its own, so that its memory is its own.
        with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
            usual, busy = pool.map(_hour, (1, 10), (backlog, backlog))
        detail = f"{usual['cpu']:.1f} and {busy['cpu']:.1f} CPU s"
        yield Figure(
            f"Ten times the clips, {name}: CPU", busy["cpu"] / usual["cpu"], "times", None, 10 * _SLACK, detail
        )
        detail = f"{usual['megabytes']:.0f} and {busy['megabytes']:.0f} MB"
        yield Figure(
            f"Ten times the clips, {name}: memory", busy["megabytes"] / usual["megabytes"], "times", None, 10, detail
        )
        yield Figure(f"Ten times the clips, {name}: not filed", busy["lost"], at_most=0, detail=f"of {busy['clips']}")


def _hour(times: int, backlog: bool) -> dict[str, float]:  # noqa: FBT001
    with tempfile.TemporaryDirectory() as folder, furnished(Path(folder, "data")) as home:
        begins, sent, cpu, most = home.now, 0, 0.0, 0.0
        for tick, clips in _ticks(home, times):
            home.now, sent = begins + timedelta(hours=1, minutes=1) if backlog else tick, sent + len(clips)
            began = time.process_time()
            home.send(*clips)
            if not backlog:
                home.watch()
                while home.pipeline.hear_step(home.puppets.senses, PATIENCE):
                    pass
                home.file()
            cpu, most = cpu + time.process_time() - began, max(most, Use.of().megabytes)
        began = time.process_time()
        home.wait(seconds=30)
        home.settle()
        cpu, most = cpu + time.process_time() - began, max(most, Use.of().megabytes)
        return {"cpu": cpu, "megabytes": most, "clips": sent, "lost": sent - home.count("observations")}


def _ticks(home: Any, times: int) -> Iterator[tuple[Any, list[Clip]]]:  # noqa: ANN401
    """Each few seconds of the hour, with the clips that have ended by then. They are made as they are needed."""
    chance, rooms, begins = random.Random(times), list(home.sentinels), home.now  # noqa: S311
    moments = sorted(chance.uniform(0, 3590) for _ in range(_CLIPS_AN_HOUR * times * 4 // 5))
    hiss = home.clip(rooms[0], home.puppets.speak("Nobody", "", 3) * 0, begins).samples
    for tick in (begins + number * _TICK for number in range(1, 723)):
        clips = []
        while moments and (at := begins + timedelta(seconds=moments[0])) + 2 * _TICK <= tick:
            moments.pop(0)
            # A pair of people keep to a pair of rooms.
            pair = chance.randrange(len(PEOPLE) // 2)
            if chance.random() < 1 / 4:
                home.now, who = at, PEOPLE[2 * pair + chance.randrange(2)]
                line = f"What about the {chance.choice(TOPICS)} then?"
                clips += home.utter(who, line, rooms[2 * pair], leaks=[rooms[2 * pair + 1]])
            else:
                clips.append(home.clip(chance.choice(rooms), hiss, at))
        yield tick, clips
