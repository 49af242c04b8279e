"""What the demo prints."""

from rich.console import Console
from rich.progress import BarColumn, Progress, SpinnerColumn, TaskID, TextColumn, TimeElapsedColumn

from demo.dashboard import SOUNDS_OFF
from demo.logins import Json

CONSOLE = Console(highlight=False, markup=False, soft_wrap=True)
_PLAIN_EVERY_SECONDS = 10
_INK = {"green": "green", "amber": "yellow", "grey": "dim"}


class Steps(Progress):
    """A bar for each step, with a `note` beside it. A log, which cannot show bars, gets a line now and then."""

    def __init__(self) -> None:
        columns = SpinnerColumn(finished_text="✓"), "{task.description}", BarColumn(20), TimeElapsedColumn()
        note = TextColumn("{task.fields[note]}", style="dim")
        super().__init__(*columns, note, console=CONSOLE, refresh_per_second=4, disable=not CONSOLE.is_terminal)
        self._said: tuple[TaskID, float] | None = None

    def begin(self, description: str, total: int | None = None) -> TaskID:
        """Add a step."""
        step = self.add_task(description, total=total, note="")
        self.note(step, "")
        return step

    def note(self, step: TaskID, note: str, *, done: int | None = None, total: int | None = None) -> None:
        """Say how a step stands."""
        self.update(step, note=note, completed=done, total=total)
        now = self.get_time()
        if self.disable and not (self._said and self._said[0] == step and now < self._said[1]):
            self._said = step, now + _PLAIN_EVERY_SECONDS
            CONSOLE.print(": ".join(filter(None, (self.tasks[step].description, note))))

    def finish(self, step: TaskID) -> None:
        """Tick a step off."""
        self.update(step, note="", completed=1, total=1)


def show_week(state: Json) -> None:
    """Print the lamps, and which models lit them."""
    week = state["week"]
    CONSOLE.print(f"\n{week['first_day']} to {week['last_day']}")
    for dimension, lamp in week["lamps"].items():
        why = lamp["reason"].replace("_", " ") if lamp["reason"] else f"{lamp['value']:.2f}"
        CONSOLE.print(f"  {dimension:<11}{lamp['state']:<6}{why}", style=_INK[lamp["state"]])
    CONSOLE.print("\nModels: " + ", ".join(f"{job} {name}" for job, name in state["models"].items() if name))
    if not state["models"]["sounds"]:
        CONSOLE.print(SOUNDS_OFF)
