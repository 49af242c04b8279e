"""What the simulation says that an answer should be. Nothing here uses the product's planner or its retrieval."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import date, datetime, timedelta
from typing import Any

from benchmarks.ask_cases import MONTHS, PARTS, Case
from benchmarks.ask_year import DAY, FIRST_DAY, NAMES, PEOPLE, SOUNDS, TODAY, Thing, Year
from homesense.ask.plan import unpacked
from homesense.domain.reading import IncidentKind

Document = Mapping[str, Any]
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_MOST_EVIDENCE = 100
_QUOTED = re.compile(r"(?<=: )[“«](.*?)[”»]")


class Truth:
    """One year's things, by kind and day."""

    def __init__(self, year: Year) -> None:
        self.year = year
        self._things: dict[tuple[str, date], list[Thing]] = defaultdict(list)
        self._talks = {talk.id: talk for talk in year.talks}
        for thing in (*(each for talk in year.talks for each in talk.things()), *year.sounds):
            day = datetime.fromtimestamp(thing.start, year.zone).date()
            for kind in {thing.kind, "incident" if thing.kind in set(IncidentKind) else thing.kind}:
                self._things[kind, day].append(thing)

    def days(self, case: Case, scope: Document) -> list[date]:
        """The days that a question is about."""
        start, dots, end = scope.get("when", "..").partition("..")
        first, last = (
            case.spans[text][side] if text in case.spans else date.fromisoformat(text) if text else default
            for side, (text, default) in enumerate(((start, FIRST_DAY), (end if dots else start, TODAY)))
        )
        every = (first + DAY * number for number in range((min(last, TODAY) - first).days + 1))
        return [day for day in every if _WEEKDAYS[day.weekday()] in scope.get("weekdays", _WEEKDAYS)]

    def matching(self, case: Case, scope: Document) -> list[tuple[date, Thing]]:
        """What the asker should be told of, in order, each after the day that it counts for."""
        matter, (start, end), found = case.meaning["matter"], _hours(scope), []
        for day in self.days(case, scope):
            near = (day, day + DAY)
            window = (self.year.at(day, start), self.year.at(day, end))
            bouts = [bout for each in near for bout in self._things[scope.get("during", ""), each]]
            found += [
                (day, thing)
                for each in near
                for thing in self._things[matter, each]
                if window[0] <= thing.start < window[1]
                and (matter in SOUNDS or case.together <= set(thing.people))
                and thing.room == scope.get("room", thing.room)
                and ("during" not in scope or any(bout.start <= thing.start < bout.end for bout in bouts))
            ]
        return sorted(found, key=lambda each: each[1].start)

    def heard(self, case: Case, scope: Document) -> bool:
        """Whether any of the time was listened to."""
        start, end = _hours(scope)
        return any(
            max(start, hours[0] + shift) < min(end, hours[1] + shift)
            and self.year.at(day, max(start, shift)) < self.year.now.timestamp()
            for day in self.days(case, scope)
            for shift in (0, 24)
            if (hours := self.year.heard.get(day + timedelta(hours=shift)))
        )

    def is_right(self, case: Case, answer: Document) -> bool:
        """Whether the verdict, the evidence and the counts are all as they should be."""
        meaning, asks = case.meaning, case.meaning["asks"]
        scopes = [meaning, *([{**meaning, **meaning["versus"]}] if asks == "compare" else [])]
        if not all(self.heard(case, each) for each in scopes):
            return bool(answer["verdict"] == "unknown" and not answer["evidence"])
        found, *other = (self.matching(case, each) for each in scopes)
        if asks == "change":  # The year is flat.
            plan = answer["context"] and unpacked(answer["context"]).plan
            meant = plan and (plan.asks, plan.matter, {case.people[0], *plan.people}) == (
                asks,
                meaning["matter"],
                case.together,
            )
            return bool(meant and answer["change"] is None)
        if asks == "compare":
            counts = [answer["count"], (answer["versus"] or {}).get("count")]
            return counts in ([len(found), len(other[0])], [len(other[0]), len(found)])
        shown = found[:1] if asks == "first" else found[-1:] if asks == "last" else found[-_MOST_EVIDENCE:]
        wanted = sorted(self._row(thing) for _, thing in shown)
        count = {"first": None, "last": None, "days": len({day for day, _ in found})}.get(asks, len(found))
        verdict = "no" if not found else "yes" if asks == "whether" else "answered"
        # A list does answer "was there any?", and a yes with its evidence does answer "show me".
        lenient = found and asks in {"whether", "list"} and answer["verdict"] in {"yes", "answered"}
        rows = sorted(map(_given, answer["evidence"]))
        return bool((lenient or answer["verdict"] == verdict) and rows == wanted and answer["count"] == count)

    def _row(self, thing: Thing) -> tuple[Any, ...]:
        names = sorted(NAMES[self.year.language][PEOPLE.index(each)] for each in thing.people)
        return thing.start, thing.end, "conversation" if thing.kind == "talk" else thing.kind, names

    def inventions(self, case: Case, answer: Document) -> Iterator[str]:
        """What an answer says that its evidence does not, and evidence that the asker's own past does not hold.

        The days, hours and people that were asked about may be repeated, and a change has its own three dates.
        """
        evidence, text, language = answer["evidence"], answer["answer"], self.year.language
        for each in evidence:
            day = date.fromisoformat(each["start"][:10])
            real = self._things["talk" if each["kind"] == "conversation" else each["kind"], day]
            own = [self._row(one) for one in real if not one.people or case.people[0] in one.people]
            if each["kind"] not in {"before", "after", "week"} and _given(each) not in own:
                yield f"evidence {each}"
            yield from (one["text"] for one in each["quotes"] if one["text"] not in self._talks[each["exchange"]].texts)
        if answer["verdict"] == "refused":
            return
        quotes = {one["text"] for each in evidence for one in each["quotes"]}
        yield from (each for each in _QUOTED.findall(text) if each not in quotes)
        text = re.sub(r"[“«].*?[”»]", "", text)
        plan = unpacked(answer["context"]).plan
        stamps = [each[edge] for each in evidence for edge in ("start", "end")]
        spans = [each for each in (answer["span"], (answer["versus"] or {}).get("span"), answer["change"]) if each]
        days = {each[:10] for each in stamps} | {str(value) for span in spans for value in span.values()}
        for number, month, year in re.findall(r"(\d+) (\w+) (\d{4})", text):
            day = date(int(year), MONTHS[language].split().index(month) + 1, int(number))
            if str(day) not in days and not (plan.matter == "lamps" and day.weekday() in {0, 6}):
                yield str(day)
        hours = [hour for scope in (plan.scope, plan.versus) if scope for hour in scope.hours or ()]
        times = {each[11:16] for each in stamps} | {f"{int(each % 24):02}:{round(each % 1 * 60):02}" for each in hours}
        yield from (each for each in re.findall(r"\d\d:\d\d", text) if each not in times)
        named = {who for each in evidence for who in each["people"]}
        named |= {NAMES[language][PEOPLE.index(each)] for each in case.together}
        yield from (each for each in NAMES[language] if re.search(rf"\b{each}\b", text) and each not in named)


def _hours(scope: Document) -> tuple[float, float]:
    part = scope.get("part", (0, 24))
    return PARTS[part] if isinstance(part, str) else (part[0], part[1])


def _given(evidence: Document) -> tuple[Any, ...]:
    start, end = (datetime.fromisoformat(evidence[edge]).timestamp() for edge in ("start", "end"))
    return start, end, evidence["kind"], sorted(evidence["people"])
