"""Questions over a simulated year whose truth is known. benchmarks/ask_questions/README.md describes the questions."""

import os
import random
import sys
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from benchmarks import ask_changes
from benchmarks.ask_cases import Case, as_typed, fill, questions_in
from benchmarks.ask_decade import decade
from benchmarks.ask_truth import Document, Truth
from benchmarks.ask_year import (
    DAY,
    FIRST_DAY,
    FOLDER,
    NAMES,
    NOW,
    PEOPLE,
    ROOMS,
    Talk,
    Year,
    simulate,
    stored,
    with_other_secrets,
)
from benchmarks.figures import Figure, arguments, report, share
from homesense.ask.answers import answer_document
from homesense.ask.desk import Desk, Request
from homesense.ask.meanings import Meanings
from homesense.ask.plan import unpacked
from homesense.privacy.house import House

Questions = Mapping[str, Sequence[Mapping[str, Any]]]
_PARTS = ("questions", "changes", "time")
_GROUPS = {"anyone": "events", "me": "persons", "pair": "pairs", "three": "pairs"}
_WAYS = ("as written", "in lower case, without accents or punctuation", "with a typing slip")
_TRIES, _TOP, _LEAST_QUESTIONS = 12, 5, 300


class _Remembering(Meanings):
    """The small talk repeats itself, so while a store is being filled each line is embedded once."""

    def __init__(self) -> None:
        super().__init__()
        self.filling = True
        self._seen: dict[str, NDArray[np.float32]] = {}

    def vectors(self, texts: Sequence[str]) -> NDArray[np.float32] | None:
        if not self.filling:
            return super().vectors(texts)
        for text in set(texts) - self._seen.keys():
            if (found := super().vectors([text])) is None:
                raise SystemExit(self.failure)
            self._seen[text] = found[0]
        return np.array([self._seen[text] for text in texts])


_meanings = cache(_Remembering)


def _desk(house: House) -> Desk:
    meanings = _meanings()
    meanings.filling = True
    with house.store.words.transaction():
        while meanings.index_next(house.store.words):
            pass
    meanings.filling = False
    return Desk(house, meanings)


def _ask(desk: Desk, case: Case, text: str, *, household: bool = False) -> Document:
    request = Request(text, None if household else case.people[0], locale="en-GB")
    if earlier := case.meaning.get("after"):
        context = desk.ask(replace(request, question=earlier.format_map(case.blanks))).context
        request = replace(request, context=context and unpacked(context.packed()))
    return answer_document(desk.ask(request), desk.house.settings.zone)


def _plant(year: Year, subjects: Sequence[Mapping[str, Any]], rng: random.Random) -> None:
    """Each subject is talked of once by the first two residents, at night so as to overlap nothing."""
    for number, each in enumerate(subjects):
        start = year.at(NOW.date() - DAY * rng.randint(1, 28), 1) + 70 * number
        year.talks.append(Talk(f"subject{number}", start, rng.choice(ROOMS), PEOPLE[:2], tuple(each["turns"])))


def _telling_case(truth: Truth, meaning: Mapping[str, Any], rng: random.Random, *, happened: bool) -> Case:
    """Slots for which it did happen; or for which it did not, though it did for someone, somewhere, on those days."""
    for _ in range(_TRIES):
        case = fill(meaning, rng)
        loose = replace(case, meaning={**meaning, "who": "anyone"})
        near = happened or truth.matching(loose, {"when": meaning.get("when", "..")})
        if near and bool(truth.matching(case, meaning)) == happened:
            break
    return case


def _cases(truth: Truth, questions: Questions, rng: random.Random) -> Iterator[tuple[str, Case, int]]:
    """Each question's group, its slots and the way in which it is typed."""
    unheard = [
        day for number in range(5, 335) if not {day := FIRST_DAY + DAY * number, day + DAY} & truth.year.heard.keys()
    ]
    for number, meaning in enumerate(questions["questions"]):
        for way in range(len(_WAYS)):
            yield _GROUPS[meaning["who"]], _telling_case(truth, meaning, rng, happened=(number + way) % 3 > 0), way
        if meaning.get("when") == "day" and meaning["asks"] not in {"compare", "change"}:
            yield "unheard", fill(meaning, rng, rng.choice(unheard)), 0
    for group in ("unanswerable", "subjects"):
        for number, meaning in enumerate(questions[group]):
            for way in range(len(_WAYS)):
                yield group, fill({**meaning, "exchange": f"subject{number}"}, rng), way


def _is_right(group: str, truth: Truth, case: Case, answer: Document) -> bool:
    if group == "subjects":
        return any(each["exchange"] == case.meaning["exchange"] for each in answer["evidence"][:_TOP])
    if group == "unanswerable":
        return bool(answer["verdict"] == "refused")
    return truth.is_right(case, answer)


def _household(questions: Questions, seed: int, language: str, *, misses: bool) -> dict[str, list[bool]]:
    results: dict[str, list[bool]] = defaultdict(list)
    rng, year = random.Random(seed), simulate(language, seed)  # noqa: S311
    own = {key: [each for each in some if each["language"] == language] for key, some in questions.items()}
    _plant(year, own["subjects"], rng)
    truth = Truth(year)
    with stored(year) as house, stored(with_other_secrets(year)) as twin:
        desk, other = _desk(house), _desk(twin)
        for group, case, way in _cases(truth, own, rng):
            text = as_typed(case.text, rng, way)
            if group == "subjects" and way == len(_WAYS) - 1:  # The slip is in the frame, not in the paraphrase.
                frame = replace(case, blanks=case.blanks | {"subject": "§"}).text
                text = as_typed(frame, rng, way).replace("§", case.meaning["subject"])
            answer = _ask(desk, case, text)
            right, made_up = _is_right(group, truth, case, answer), list(truth.inventions(case, answer))
            results["invented"] += [True] * len(made_up)
            results[group].append(right)
            results[f"{group} {language}"].append(right)
            if group in _GROUPS.values():
                results[_WAYS[way]].append(right)
                results[language].append(right)
                results["refused"] += [answer["verdict"] == "refused"] * (not right)
            if not way:
                shared = [_ask(each, case, text, household=True) for each in (desk, other)]
                results["differing"] += [answer != _ask(other, case, text), shared[0] != shared[1]]
            if misses and (made_up or not right):
                print(
                    f"{group}: {text}\n    {answer['verdict']}: {answer['answer'][:260]} {made_up or ''}",
                    file=sys.stderr,
                )
    return results


def _answers(questions: Questions, seed: int, *, misses: bool) -> Iterator[Figure]:
    results: dict[str, list[bool]] = defaultdict(list)
    with ProcessPoolExecutor(len(NAMES)) as pool:
        for found in pool.map(partial(_household, questions, seed, misses=misses), NAMES):
            for key, some in found.items():
                results[key] += some
    invented, differing = len(results["invented"]), sum(results["differing"])
    for group in dict.fromkeys(_GROUPS.values()):
        yield share(f"Right, judged against the record: {group}", results[group], at_least=0.98)
    yield from (share(f"  all three, {each}", results[each]) for each in (*NAMES, *_WAYS))
    yield share("  of the misses, refused and not answered wrongly", results["refused"])
    yield share("Unheard days answered unknown", results["unheard"], at_least=1)
    yield Figure("Dates, names, times or quotations not in the evidence", invented, at_most=0)
    yield Figure(
        "Answers that differ with another pair's private rows",
        differing,
        at_most=0,
        detail=f"of {len(results['differing'])}",
    )
    yield share("Unanswerable questions refused", results["unanswerable"], at_least=0.98)
    yield share("The right exchange in the top five for a paraphrase", results["subjects"], at_least=0.9)
    yield from (share(f"  {each}", results[f"subjects {each}"]) for each in NAMES)


def _time(questions: Questions, *, misses: bool) -> Iterator[Figure]:
    """Every English question that has an answer, once. A clip has always just come in, so today is never ready."""
    rng, seconds, worked = random.Random(0), [], []  # noqa: S311
    with decade("en") as house:
        desk = _desk(house)
        desk.ask(Request("What did we say about tea today?", PEOPLE[0]))  # Loads the phrases, as the models are.
        for meaning in (
            each for key in ("questions", "subjects") for each in questions[key] if each["language"] == "en"
        ):
            case = fill(meaning, rng)
            house.store.record.run("DELETE FROM days WHERE end > ?", NOW.timestamp())
            earlier = meaning.get("after") and desk.ask(
                Request(meaning["after"].format_map(case.blanks), case.people[0])
            )
            began, working = time.perf_counter(), time.process_time()
            answer_document(
                desk.ask(Request(case.text, case.people[0], context=earlier.context if earlier else None)),
                house.settings.zone,
            )
            seconds.append(time.perf_counter() - began)
            worked.append(time.process_time() - working)
            if misses and seconds[-1] > 0.2:  # noqa: PLR2004
                print(f"{1000 * seconds[-1]:.0f} ms: {case.text}", file=sys.stderr)
        count = house.store.record.run("SELECT count(*) FROM exchanges")[0][0]
    median, slow = (round(1000 * float(each)) for each in np.percentile(seconds, (50, 95)))
    detail = f"median {median} ms, longest {1000 * max(seconds):.0f} ms, {len(seconds)} questions, {count} exchanges"
    yield Figure("Time for an answer over ten years, 95th percentile", slow, "ms", at_most=300, detail=detail)
    busy = f"load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores"
    yield Figure("  in processor time", round(1000 * float(np.percentile(worked, 95))), "ms", detail=busy)


def main() -> int:
    """Run the benchmark."""
    parser = arguments("ask", __doc__)
    parser.add_argument(
        "--tuning", nargs="?", const="tuning", choices=("tuning", "tuning_more"), help="use a set that was tuned on"
    )
    parser.add_argument("--check", action="store_true", help="only check the file of questions, and ask none")
    parser.add_argument(
        "--misses", action="store_true", help="print what went wrong; held-out questions are then spent"
    )
    parser.add_argument("--only", choices=_PARTS, help="run one part")
    args = parser.parse_args()
    questions = questions_in(FOLDER / f"{args.tuning or 'held_out'}.toml")
    seed, count = 1 if args.tuning else 2, sum(map(len, questions.values()))

    def figures() -> Iterator[Figure]:
        yield Figure("Questions as written", count, at_least=None if args.tuning else _LEAST_QUESTIONS)
        parts = (
            _answers(questions, seed, misses=args.misses),
            ask_changes.figures(seed),
            _time(questions, misses=args.misses),
        )
        for name, part in zip(_PARTS, parts, strict=True):
            if not args.check and args.only in {None, name}:
                yield from part

    return report("ask (tuning set)" if args.tuning else "ask", figures())


if __name__ == "__main__":
    raise SystemExit(main())
