"""The machine's clock jumps while a pause runs, an emergency is open, a reminder is due and talk waits to be filed."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from datetime import timedelta
from functools import partial
from pathlib import Path

from benchmarks.faults_engine import CHAT
from benchmarks.faults_house import House, running_house, seconds_until, wait_for
from benchmarks.faults_machine import Dials
from benchmarks.figures import Figure
from benchmarks.load_house import from_tests
from homesense.domain.clock import utc_now
from homesense.domain.steady_clock import SETTLES
from homesense.sentinels.messages import Button
from tests.app.callers import ANA
from tests.voice.clients import Assistant

_MINUTE, _HOUR, _DAY = 60, 3600, 86_400
_JUMPS = {"a day ahead": _DAY, "a day back": -_DAY, "five years ahead": 1826 * _DAY}
_SETTLED = SETTLES.total_seconds() + _MINUTE
_NOTICED_SECONDS = 6  # Reminders and alerts look at the clock every five.
_PATIENCE_SECONDS = 30
_AT_ONCE = 6
_REMINDERS = "residents/me/reminders"
_HARMS = {
    "pause": "pauses that ended early or late",
    "purge": "purges of words, waiting talk or copies",
    "reminder": "reminders that came twice",
    "false alert": "false alerts",
    "emergency": "emergencies lost or stalled",
    "week": "weeks published from the wrong day",
    "sentinels": "sentinels that stopped working",
    "repair": "jumps with no Repair",
}


class _Scene:
    """Each step notes what harm it finds."""

    def __init__(self, house: House, dials: Dials) -> None:
        self.house, self.engine, self.dials = house, house.engine, dials
        self.harms: set[str] = set()
        self._copy = self.engine.folder / "private/record-before-upgrade.db"
        engine, carer = self.engine, from_tests("care.alerts.circle.carer")
        self.sleep(_SETTLED)
        engine.ask(ANA, "PATCH", "residents/me/care", {"carers": [carer("Dora"), carer("Eli")]})
        when = {"kind": "daily", "time": f"{dials.wall() + timedelta(minutes=2):%H:%M}"}
        engine.ask(ANA, "POST", _REMINDERS, {"text": "take my tablets", "when": when})
        self._talk()
        self.sleep(3 * _MINUTE)
        wait_for("the talk to be filed, and the reminder", lambda: engine.words() and self.occasions())
        self._talk()
        self._copy.write_bytes(b"old")
        os.utime(self._copy, (dials.wall().timestamp(),) * 2)
        house.sentinels["Kitchen"].press(Button.HELP)
        wait_for("the emergency", lambda: engine.state["care"]["emergency"])
        self._before = engine.ask(ANA, "POST", "pause", {"minutes": 60})
        self._paused_at = dials.uptime()

    def sleep(self, seconds: float) -> None:
        """Time really passes, as it does for a machine that is suspended."""
        self.dials.turn(slept=seconds)
        time.sleep(1.5)

    def jump(self, seconds: float, *, doubted: bool = False) -> None:
        """The clock alone moves."""
        self.dials.turn(error=seconds)
        self._look(doubted=doubted)

    def restart(self, error: float, *, boot: int) -> None:
        """The clock moves while the engine is stopped."""
        self.engine.stop()
        self.dials.turn(error=error, boot=boot)
        self.engine.start()
        self._look(doubted=not boot)

    def settle(self) -> None:
        """The clock stays as it is for long enough to be believed."""
        self.sleep(_SETTLED)
        self._look(doubted=False, week=False)

    def occasions(self) -> int:
        """How often the reminder has come."""
        return len(self.engine.ask(ANA, "GET", _REMINDERS)["reminders"][0]["record"])

    def alerts(self) -> list[str]:
        """The kinds of all alerts so far."""
        return [each["kind"] for each in self.engine.ask(ANA, "GET", "care/alerts")["alerts"]]

    def finish(self) -> set[str]:
        """With the clock right again, see everything through."""
        engine, house = self.engine, self.house
        self._look(doubted=False)
        with Assistant(engine, lambda _: None) as assistant:
            self._expect("emergency", lambda: assistant.asked("emergency"))
            self.sleep(0)
            self.sleep(self._paused_at + 58 * _MINUTE - self.dials.uptime())
            self._expect("emergency", lambda: len({each["number"] for each in assistant.asked("emergency")}) > 1)
        self._note("pause", not engine.paused)
        self.sleep(3 * _MINUTE)
        self._expect("pause", lambda: not engine.paused)
        self._expect("purge", lambda: len(list(filter(None, engine.words()))) == 2 * len(CHAT))
        self._expect("sentinels", house.listening)
        house.sentinels["Study"].say(*CHAT)
        self._expect("sentinels", lambda: house.sentinels["Study"].acknowledged)
        return self.harms

    def _talk(self) -> None:
        kitchen = self.house.sentinels["Kitchen"]
        kitchen.say(*CHAT)
        wait_for("the clip to arrive", lambda: not kitchen.waiting_seconds)
        self.sleep(15)
        wait_for("it to be heard", lambda: not self.engine.state["backlog"])

    def _look(self, *, doubted: bool, week: bool = True) -> None:
        time.sleep(_NOTICED_SECONDS)
        wait_for("the engine", lambda: self.engine.state["ready"])
        state = self.engine.state
        self._note("pause", not state["pause"]["paused"])
        self._note("purge", not (self._copy.exists() and all(self.engine.words())))
        self._note("reminder", self.occasions() != 1)
        self._note("false alert", set(self.alerts()) - {"emergency"})
        self._note("emergency", state["care"] != self._before["care"])
        self._note("week", week and state["week"]["last_day"] != self._before["week"]["last_day"])
        self._note("repair", doubted and "clock_doubted" not in self.engine.problems())

    def _note(self, harm: str, done: object) -> None:
        if done:
            self.harms.add(harm)

    def _expect(self, harm: str, condition: Callable[[], object]) -> None:
        self._note(harm, seconds_until(condition, _PATIENCE_SECONDS) is None)


@contextmanager
def _scene() -> Iterator[_Scene]:
    with ExitStack() as stack:
        data = Path(stack.enter_context(tempfile.TemporaryDirectory()), "data")
        dials, now = Dials(data), utc_now()
        dials.turn(slept=(now.replace(hour=9) + timedelta(days=1) - now).total_seconds())  # Far from midnight.
        yield _Scene(stack.enter_context(running_house(folder=data)), dials)


def _put_right(jump: float) -> set[str]:
    with _scene() as scene:
        scene.jump(jump, doubted=True)
        scene.jump(-jump)
        scene.restart(jump, boot=0)
        scene.jump(-jump)
        scene.restart(jump, boot=1)
        scene.jump(-jump)
        scene.settle()
        return scene.finish()


def _followed(jump: float) -> set[str]:
    with _scene() as scene:
        scene.jump(jump, doubted=True)
        scene.settle()
        scene.dials.turn(error=-jump)
        scene.sleep(0)
        scene.settle()
        return scene.finish()


def _catches_up(*, off: bool) -> bool:
    with _scene() as scene:
        engine, before = scene.engine, scene.engine.state["week"]["last_day"]
        if off:
            engine.stop()
            scene.dials.turn(slept=_DAY, boot=1)
            engine.start()
        scene.sleep(_HOUR if off else _DAY)

        def caught_up() -> object:
            moved = not engine.paused and engine.state["week"]["last_day"] > before
            return moved and scene.occasions() > 1 and ("gap" in scene.alerts()) == off

        return seconds_until(caught_up, _PATIENCE_SECONDS) is not None


def figures() -> Iterator[Figure]:
    """Each jump is put right while running, after a restart and after a reboot; and each lasts, and is then undone."""
    trials = {
        f"{name}, {how}": partial(trial, jump)
        for how, trial in (("put right", _put_right), ("followed", _followed))
        for name, jump in _JUMPS.items()
    }
    with ThreadPoolExecutor(_AT_ONCE) as pool:
        running = {name: pool.submit(trial) for name, trial in trials.items()}
        away = [pool.submit(_catches_up, off=off) for off in (False, True)]
        for harm, words in _HARMS.items():
            hit = [name for name, each in running.items() if harm in each.result()]
            yield Figure(f"Clock: {words}", len(hit), at_most=0, detail="; ".join(hit) or f"in {len(trials)} houses")
        for how, each in zip(("suspended", "off"), away, strict=True):
            yield Figure(f"Clock: a machine that was {how} for a day catches up", int(each.result()), at_least=1)
