"""Mosquitto restarted, hung, and absent when the engine starts. It forgets everything each time that it stops."""

import time
from collections.abc import Iterator

from benchmarks.faults_engine import CHAT
from benchmarks.faults_house import hung, running_house, seconds_until
from benchmarks.faults_probes import holds, recovery, resume, until_talk_is_taken, urgent
from benchmarks.figures import Figure
from tests.app.callers import NOBODY


def figures() -> Iterator[Figure]:
    """A hang and an absence last until the Repair opens, by when every connection has been given up."""
    with running_house() as house:
        broker, engine, sentinels = house.broker, house.engine, house.sentinels.values()

        def repair() -> float | None:
            return seconds_until(lambda: "broker_unreachable" in engine.problems())

        broker.restart()
        yield recovery("Broker restarted", until_talk_is_taken(house))

        with hung(broker.pid):
            for each in sentinels:
                each.say(*CHAT)
            yield holds("Broker hung: a Repair", noticed := repair(), f"after {noticed or 0:.0f} s")
        yield recovery("Broker hung", until_talk_is_taken(house))
        yield Figure("Broker hung: audio given up", sum(each.lost_seconds for each in sentinels), "s", at_most=0)

        engine.stop()
        broker.stop()
        engine.start()
        yield holds("Broker absent: a Repair", noticed := repair(), f"after {noticed or 0:.0f} s")
        began = time.monotonic()
        engine.ask(NOBODY, "POST", "pause")
        yield urgent("Broker absent: a pause is taken", time.monotonic() - began)
        broker.start()
        obeyed = seconds_until(lambda: not any(each.listening for each in sentinels))
        resume(house)
        taken = until_talk_is_taken(house)
        yield recovery("Broker absent", None if obeyed is None or taken is None else obeyed + taken)
