"""What every benchmark shares: its arguments, and each figure printed beside its target."""

import argparse
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Figure:
    """A measurement, or None where it could not be made. With no bound it is only reported.

    A `unit` of "%" shows a share between 0 and 1 as a percentage.
    """

    name: str
    value: float | None
    unit: str = ""
    at_least: float | None = None
    at_most: float | None = None
    detail: str = ""

    @property
    def has_target(self) -> bool:
        """Whether it can be missed."""
        return self.at_least is not None or self.at_most is not None

    @property
    def missed(self) -> bool:
        """Whether it falls short. A target that was not measured is not met."""
        if self.value is None:
            return self.has_target
        too_low = self.at_least is not None and self.value < self.at_least
        return too_low or (self.at_most is not None and self.value > self.at_most)


def share(
    name: str, outcomes: Iterable[bool], *, at_least: float | None = None, at_most: float | None = None
) -> Figure:
    """The share of outcomes that are true, with the counts behind it."""
    results = list(outcomes)
    value = sum(results) / len(results) if results else None
    return Figure(name, value, "%", at_least, at_most, f"{sum(results)} of {len(results)}")


def arguments(name: str, description: str | None) -> argparse.ArgumentParser:
    """A parser with `--data`, to which a benchmark may add."""
    parser = argparse.ArgumentParser(prog=f"scripts/bench {name}", description=description)
    parser.add_argument("--data", type=_folder, metavar="FOLDER", help="the public data sets: holds audio/ and others")
    return parser


def report(name: str, figures: Iterable[Figure]) -> int:
    """Print each figure as it arrives, then a one-line summary. Returns the exit code."""
    targets = []
    for figure in figures:
        bounds = (("at least", figure.at_least), ("at most", figure.at_most))
        target = ", ".join(f"{word} {_show(bound, figure.unit)}" for word, bound in bounds if bound is not None)
        verdict = "MISSED" if figure.missed else "met" if figure.has_target else ""
        value = _show(figure.value, figure.unit)
        print(f"{figure.name:<62} {value:>12}  {target:<15} {verdict:<6}  {figure.detail}".rstrip(), flush=True)
        if figure.has_target:
            targets.append(figure)
    missed = [figure.name for figure in targets if figure.missed]
    summary = f"{name}: {len(targets) - len(missed)} of {len(targets)} targets met"
    print(f"{summary}; missed: {'; '.join(missed)}" if missed else summary)
    return int(bool(missed))


def _show(value: float | None, unit: str) -> str:
    if value is None:
        return "not measured"
    if unit == "%":
        return f"{round(100 * value, 1):g}%"
    return f"{round(value, 3):g} {unit}".rstrip()


def _folder(text: str) -> Path:
    if not Path(text).is_dir():
        raise argparse.ArgumentTypeError(f"{text}: not a folder")
    return Path(text).resolve()
