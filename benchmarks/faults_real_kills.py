"""A few kills of the plain `homesense serve`, while its real models are at work on synthetic speech."""

import random
import signal
import time
from collections.abc import Iterator

from benchmarks.faults_house import running_house
from benchmarks.faults_kills import Traffic, aftermath
from benchmarks.figures import Figure
from homesense.simulate.voices import speak

_KILLS = 4
_TALK_SECONDS = 1.5
_LIFE_SECONDS = (2, 16)  # From the models being loaded. Transcription begins after about eight.


def figures() -> Iterator[Figure]:
    """Nobody is enrolled, so only the clips are counted."""
    line, chance = speak("Did you remember to buy the milk today?", "john"), random.Random()  # noqa: S311
    with running_house(real=True) as house:
        traffic = Traffic(house, lambda sentinel, age: sentinel.play(line, age=age))
        for _ in range(_KILLS):
            traffic.run(_TALK_SECONDS)
            time.sleep(chance.uniform(*_LIFE_SECONDS))
            house.engine.stop(signal.SIGKILL)
            house.engine.start()
        yield from aftermath(f"{_KILLS} kills with real models", house, traffic)
