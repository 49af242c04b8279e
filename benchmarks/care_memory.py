"""The memory aid's rows of `scripts/bench care`: finding memories and objects, beside a keyword baseline."""

import csv
import statistics
import time
import tomllib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from typing import Any

from benchmarks.figures import Figure, share
from homesense.ask.spelling import fold, stems_in
from homesense.care.memory.memories import Memories
from homesense.care.memory.phrasebook import phrasebook, text_of
from homesense.care.memory.ranking import by_words
from homesense.care.memory.requests import Requests, Said
from homesense.care.memory.seeking import sought_in
from homesense.care.memory.things import Things
from homesense.domain.people import Caller, Resident
from homesense.privacy.house import House, open_house
from homesense.store.folder import Kind

_SETS = Path(__file__).with_name("care_sets")
_TOP = 5
_LANGUAGES = {"en": "English", "el": "Greek"}
_SHORTEST_KEYWORD = 4

Case = dict[str, Any]


def figures(data: Path, *, tuning: bool) -> list[Figure]:  # noqa: ARG001 - these sets are in the repository
    """The rows, on the tuning files or the held-out ones."""
    part = "tuning" if tuning else "held_out"
    return [*memory_figures(part), *object_figures(part)]


def memory_figures(part: str) -> list[Figure]:
    """How often the right memory is among the five that the companion is given."""
    texts = (_SETS / "memories.txt").read_text("utf-8").splitlines()
    with (_SETS / f"memories_{part}.tsv").open(encoding="utf-8") as file:
        questions = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    found, keyword, seconds = [], [], []
    with _home() as (house, resident):
        memories = Memories(house)
        kept = [memories.add(resident.id, text, importance=0.5, room=None) for text in texts]
        while memories.search.index():
            pass
        if failures := memories.search.failures:
            return [Figure("Right memory in the top five of 1,000", None, "%", at_least=0.97, detail=failures[0])]
        for each in questions:
            right, began = kept[int(each["line"]) - 1], time.process_time()
            found.append(right in memories.relevant(resident.id, each["question"], _TOP))
            seconds.append(time.process_time() - began)
            keyword.append(right in [ranked.memory for ranked in by_words(kept, each["question"])[:_TOP]])
    return [
        share("Right memory in the top five of 1,000", found, at_least=0.97),
        *(
            share(f"  {name}", (hit for hit, each in zip(found, questions, strict=True) if each["language"] == code))
            for code, name in _LANGUAGES.items()
        ),
        share("  by keywords", keyword),
        Figure("  processor time for a question, median", statistics.median(seconds), "s"),
    ]


def object_figures(part: str) -> list[Figure]:
    """How often the first place that is told is the latest, and how often one is told for a thing never placed."""
    cases: list[Case] = tomllib.loads((_SETS / f"objects_{part}.toml").read_text("utf-8"))["case"]

    def outcomes(answer: Callable[[Case], Sequence[str]]) -> tuple[list[bool], list[bool]]:
        found = [
            any(fold(each["place"]) in fold(told) for told in answer(each)[:1]) for each in cases if "place" in each
        ]
        return found, [bool(answer(each)) for each in cases if "place" not in each]

    (found, invented), (keyword_found, keyword_invented) = outcomes(_places_told), outcomes(_by_keyword)
    return [
        share("Objects found at their latest place", found, at_least=0.95),
        share("  by keywords", keyword_found),
        Figure("Places invented", sum(invented), at_most=0, detail=f"of {len(invented)} things never placed"),
        Figure("  by keywords", sum(keyword_invented)),
    ]


def _places_told(case: Case) -> list[str]:
    """Everything goes the way that speech does, once it is written down."""
    language = case["language"]
    with _home() as (house, resident):
        things = Things(house)
        requests, answer = Requests(house, Memories(house), things), None
        for text in [*case["said"], case["question"]]:
            request = requests.understand(Said(resident, text, language, "kitchen"))
            answer = request and request()
        sought = sought_in(text_of(case["question"]), phrasebook(language))
        known = things.known(resident.id, sought.thing.name).found if sought and answer else ()
    return [each.place for each in known if each.place]


def _by_keyword(case: Case) -> list[str]:
    """The latest sentence that shares a longer word with the question, read back whole."""
    wanted = {stem for word in case["question"].split() if len(word) >= _SHORTEST_KEYWORD for stem in stems_in(word)}
    return [each for each in reversed(case["said"]) if (wanted - set(stems_in("είναι"))) & set(stems_in(each))]


@contextmanager
def _home() -> Iterator[tuple[House, Resident]]:
    start, ticks = datetime(2026, 3, 2, 9, tzinfo=UTC), count()
    with open_house(None, Kind.HOUSEHOLD, lambda: start + timedelta(seconds=next(ticks))) as house:
        yield house, house.consents.join(Caller("0" * 64), "Evie", None, ward=False)
