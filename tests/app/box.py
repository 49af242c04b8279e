"""The machine under a `Home`, with a clock that can be wrong. The home's own `now` is what really passes."""

from datetime import timedelta

from homesense.app.timekeeping import Timekeeping, real_clock
from homesense.domain.steady_clock import SETTLES, Machine
from homesense.privacy.house import open_house


class Box:
    def __init__(self, home, monkeypatch):
        self.home, self.error, self.starts = home, timedelta(), 0
        self._booted, self._boots, self._must_start = home.now, 0, False
        monkeypatch.setattr("homesense.app.timekeeping.this_machine", self._machine)
        monkeypatch.setattr("homesense.app.timekeeping._NOTE_SECONDS", 0)
        monkeypatch.setattr("tests.app.home.open_house", lambda path, kind, _: open_house(path, kind, real_clock(path)))
        home.__exit__()
        self._start()
        self.wait(SETTLES)

    def uptime(self):
        return (self.home.now - self._booted).total_seconds()

    def wait(self, span=timedelta()):
        """The engine notices the clock, time passes, and it does as `serve` would."""
        self._tick()
        self.home.now += span
        self._tick()

    def jump(self, by):
        self.error += by
        self.wait()

    def restart(self):
        self.home.__exit__()
        self._start()

    def reboot(self, off=timedelta(), error=timedelta()):
        self.home.__exit__()
        self.home.now += off
        self._booted, self._boots, self.error = self.home.now, self._boots + 1, error
        self._start()

    def _machine(self):
        return Machine(lambda: self.home.now + self.error, self.uptime, str(self._boots))

    def _start(self):
        home = self.home.__enter__()
        # What a test says next is dated by the engine's clock, as a sentinel's clips are.
        leap = home.house.clock() - home.now
        home.now, self._booted, self.error = home.now + leap, self._booted + leap, self.error - leap
        self.starts, self._must_start = self.starts + 1, False
        home.house.store.must_reopen.connect(lambda: setattr(self, "_must_start", True))
        self._tick()

    def _tick(self):
        parts = (getattr(each.problems, "__self__", None) for each in self.home.engine.features)
        next(each for each in parts if isinstance(each, Timekeeping)).tick()
        if self._must_start:
            self.restart()
        else:
            self.home.keep_house()
