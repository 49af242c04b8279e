"""What years of record take on the disk, and how long the cards wait for them."""

import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.figures import Figure
from benchmarks.load_decade import live
from benchmarks.load_house import furnished, peak_megabytes
from homesense.store import residents
from homesense.store.database import hurried
from tests.app.callers import ANA

# What each card asks for at once as it opens.
_CARDS = {
    "Lamps": ["state"],
    "First week": ["progress"],
    "Week": ["report", "residents/me/report"],
    "Trends": ["trends", "residents/me/trends"],
    "House": ["house"],
    "Me": ["residents/me", "residents/me/exchanges", "residents/me/incidents"],
    "Ask": ["ask/suggestions"],
    "Care": ["care", "care/alerts", *(f"residents/me/{each}" for each in ("reminders", "day", "care/trends"))],
    "Today": ["today"],
    "Ambience": ["ambience", "residents/me/ambience"],
}
_LONG = {"The household's": "trends?weeks=520", "One's own": "residents/me/trends?weeks=520"}
_SLACK = 1.5  # Two timings of the same work differ by less.


def figures() -> Iterator[Figure]:
    """Ten years, beside one."""
    small, large = _lived(1), _lived(10)
    detail = f"{large['exchanges']:,} conversations; the spare copy takes as much again"
    yield Figure("Ten years on the disk", large["bytes"] / 1e9, "GB", at_most=2, detail=detail)
    yield Figure("Ten years' size over one's", large["bytes"] / small["bytes"], "times", at_most=10)
    yield Figure("The engine opens ten years in", large["start"], "s", detail=f"one year: {small['start']:.2f} s")
    for card in _CARDS:
        yield Figure(f"{card} card's answers", large[card], "s", at_most=1, detail=f"one year: {small[card]:.2f} s")
    yield Figure("The report, just after an erasure or a verdict", large["cold"], "s")
    yield Figure("Forgetting a resident", large["forget"], "s", detail=f"one year: {small['forget']:.1f} s")
    yield Figure(
        "Forgetting a resident, memory gained", large["peak"], "MB", detail=f"one year: {small['peak']:.0f} MB"
    )
    yield Figure("Meanwhile, the longest that listening for help waits", large["wait"], "s", at_most=1)
    for name in _LONG:
        yield Figure(f"{name} trends for all ten years", large[name], "s")
        yield Figure(f"{name} trends, over one year's", large[name] / small[name], "times", at_most=10 * _SLACK)


def _lived(years: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder, furnished(Path(folder, "data")) as home:
        home.ask(ANA, "PATCH", "residents/me", {"consents": {"care": True, "ambience": True}})
        live(home.house, years)
        found = {"start": _seconds(home.restart), "cold": _seconds(partial(home.ask, ANA, "GET", "report"))}
        home.keep_house()
        found |= {card: _seconds(partial(_open, home, paths)) for card, paths in _CARDS.items()}
        found |= {name: _seconds(partial(home.ask, ANA, "GET", path)) for name, path in _LONG.items()}
        found["bytes"] = sum(each.stat().st_size for each in Path(folder).rglob("*") if each.is_file())
        found["exchanges"] = home.count("exchanges")
        before = peak_megabytes(afresh=True)
        found |= _forgetting(home)
        return found | {"peak": peak_megabytes() - before}


def _forgetting(home: Any) -> dict[str, float]:  # noqa: ANN401
    """Meanwhile it reads the voiceprints, as the thread that listens for help does."""
    with ThreadPoolExecutor() as pool, hurried():
        forgetting, waits = pool.submit(_seconds, partial(home.ask, ANA, "DELETE", "residents/me")), []
        while not wait([forgetting], timeout=0.1).done:
            waits.append(_seconds(partial(residents.voiceprints, home.house.store.record)))
        return {"forget": forgetting.result(), "wait": max(waits)}


def _open(home: Any, paths: list[str]) -> None:  # noqa: ANN401
    with ThreadPoolExecutor() as pool:
        list(pool.map(partial(home.ask, ANA, "GET"), paths))


def _seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began
