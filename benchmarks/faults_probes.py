"""What is asked of a house during a fault and after it. Each gives the seconds that it took, or None."""

import time

from benchmarks.faults_engine import CHAT, HELP, STOP
from benchmarks.faults_house import RECOVERY_SECONDS, House, seconds_until, wait_for
from benchmarks.figures import Figure
from tests.app.callers import ANA

URGENT_SECONDS = 4  # What a call for help is allowed with nothing wrong.
_GIVE_UP_SECONDS = 20
_LEAD_SECONDS = 5  # A line is sent whole, so any sooner it would have begun within the pause.
_ROOM = "Kitchen"


def recovery(name: str, seconds: float | None, detail: str = "") -> Figure:
    """The time from the end of a fault until all works again."""
    return Figure(f"{name}: recovers in", _rounded(seconds), "s", at_most=RECOVERY_SECONDS, detail=detail)


def urgent(name: str, seconds: float | None) -> Figure:
    """The time for something that must not wait."""
    return Figure(name, _rounded(seconds), "s", at_most=URGENT_SECONDS)


def holds(name: str, truth: object, detail: str = "") -> Figure:
    """Something that must be so."""
    return Figure(name, int(bool(truth)), at_least=1, detail=detail)


def until_talk_is_taken(house: House) -> float | None:
    """Until every sentinel has had a new clip acknowledged, and no Repair is open for the broker or the disk."""
    before = {each: len(each.acknowledged) for each in house.sentinels.values()}

    def taken() -> bool:
        for sentinel, count in before.items():
            if len(sentinel.acknowledged) == count and not sentinel.waiting_seconds:
                sentinel.say(*CHAT)
        mended = not house.engine.problems().keys() & {"broker_unreachable", "storage_failing"}
        return mended and all(len(each.acknowledged) > count for each, count in before.items())

    return seconds_until(taken)


def emergency(house: House) -> str | None:
    """The id of the emergency that nobody has answered."""
    found = house.engine.state["care"]["emergency"]
    return found["id"] if found and not found["acknowledged"] else None


def call_for_help(house: House) -> float | None:
    """From Ana's cry to the emergency."""
    house.sentinels[_ROOM].say(HELP)
    return seconds_until(lambda: emergency(house), _GIVE_UP_SECONDS)


def call_off(house: House) -> None:
    """Ana is all right, so her next cry is a new emergency."""
    if alert := emergency(house):
        house.engine.ask(ANA, "POST", f"care/alerts/{alert}/acknowledge")


def say_stop(house: House) -> float | None:
    """From "Kokora, stop" until no sentinel listens."""
    house.sentinels[_ROOM].say(STOP)
    return seconds_until(lambda: not any(each.listening for each in house.sentinels.values()), _GIVE_UP_SECONDS)


def resume(house: House) -> None:
    """End the pause, once it has emptied the spool: a "stop" that waited there would pause again after a restart."""
    wait_for("the spool to empty", lambda: not house.engine.state["backlog"])
    house.engine.ask(ANA, "POST", "resume")
    wait_for("the sentinels to listen", house.listening)
    time.sleep(_LEAD_SECONDS)


def _rounded(seconds: float | None) -> float | None:
    return None if seconds is None else round(seconds, 1)
