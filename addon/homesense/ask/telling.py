"""Put a finding into words. The words are data, in wording/, and every blank is filled from the plan or the rows."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path

from homesense.ask.answers import Answer, Evidence, Finding, Verdict
from homesense.ask.finding import MOST_TOLD
from homesense.ask.heard import WHOLE, Times, View
from homesense.ask.plan import ANY_INCIDENT, SOUNDS, Asks, Plan, Scope
from homesense.domain.clock import from_epoch
from homesense.report.words import Wording

_GENERAL = 3
_WORKDAYS = (0, 1, 2, 3, 4)
_MINUTE, _MIDNIGHT, _SECONDS_A_DAY = 60, 24, 86_400
_ALIKE = 0.9
_STEP = 5  # Shares are rounded to this many points, as they are no more exact than that.
_DOUBLE = 2
# A bare yes to "did Ben brush me off?" would say who did it, which the rows do not hold.
_ONE_SIDED = frozenset({"complaint", "worry", "rebuff", "reconciliation", "tension", "withdrawal"})


@cache
def wording_in(language: str) -> Wording:
    """The answers' words in one of the planner's languages."""
    return Wording(tomllib.loads((Path(__file__).with_name("wording") / f"{language}.toml").read_text("utf-8")))


def date_in(say: Wording, day: date, form: str = "date") -> str:
    """A date, spelt out so that it cannot be taken for another."""
    month, weekday = say.get("months")[day.month - 1], say.get("weekdays")[day.weekday()]
    return say(form, day=day.day, month=month, year=day.year, weekday=weekday)


@dataclass(frozen=True)
class Teller:
    """Words the findings of one plan."""

    plan: Plan
    view: View
    say: Wording

    def answer(self, finding: Finding) -> Answer:
        """The answer to a plan with one scope."""
        plan, say = self.plan, self.say
        if not finding.evidence and (unknown := self._unknown(finding, plan.scope)):
            return unknown
        if plan.asks is Asks.CHANGE:
            return self._change(finding)
        whether = plan.asks is Asks.WHETHER and not finding.loose
        lines = [say("found.yes" if finding.count else "found.no")] * whether + [self._summary(finding, plan.scope)]
        single = plan.asks in {Asks.FIRST, Asks.LAST} and not finding.loose
        told = finding.evidence[:MOST_TOLD] if plan.subject else finding.evidence[-MOST_TOLD:]
        if finding.loose or plan.subject or plan.asks not in {Asks.COUNT, Asks.DAYS, Asks.LENGTH}:
            if len(told) != finding.count and told and not finding.loose:
                lines.append(say("found.closest" if plan.subject else "found.latest"))
            lines += [self._item(each) for each in told]
        if single and told:
            lines.append(say("found.lasted", length=self._length(told[0].end - told[0].start)))
        if whether and finding.count and plan.matter in _ONE_SIDED:
            lines.append(say("caveats.whose"))
        verdict = Verdict.NO if not finding.evidence else Verdict.YES if whether else Verdict.ANSWERED
        figures = {"span": span_document(finding.times), "count": None if single or finding.loose else finding.count}
        return Answer(verdict, " ".join([*lines, *self._caveats(finding)]), finding.evidence, figures)

    def comparison(self, one: Finding, other: Finding) -> Answer:
        """The answer to a plan with two. Unless they were heard for equally long, counts alone would mislead."""
        assert self.plan.versus
        sides = ((one, self.plan.scope), (other, self.plan.versus))
        for finding, scope in sides:
            if unknown := self._unknown(finding, scope):
                return unknown
        lines = [line for each, scope in sides for line in (self._summary(each, scope), *self._caveats(each))]
        seconds = [float(each.times.heard.sum()) for each, _ in sides]
        if min(seconds) < _ALIKE * max(seconds):
            rates = [each.count / (each.times.share * len(each.times.days)) for each, _ in sides]
            if not self.plan.scope.hours:
                rates = [each.count * _SECONDS_A_DAY / heard for (each, _), heard in zip(sides, seconds, strict=True)]
            first, second = (f"{rate:.1f}".replace(".", self.say("point")) for rate in rates)
            lines.append(self.say("found.rates", one=first, other=second))
        else:
            lines.append(
                self.say(
                    f"found.{'same' if one.count == other.count else 'more' if one.count > other.count else 'fewer'}"
                )
            )
        evidence = tuple(sorted({*one.evidence, *other.evidence}, key=lambda each: (each.start, each.kind)))
        versus = {"span": span_document(other.times), "count": other.count}
        figures = {"span": span_document(one.times), "count": one.count, "versus": versus}
        return Answer(Verdict.ANSWERED, " ".join(lines), evidence, figures)

    def _unknown(self, finding: Finding, scope: Scope) -> Answer | None:
        times, sight = finding.times, self.view.sight
        reason = finding.blind
        if not times.days_heard:
            future = not times.days and self.view.at(times.last, _MIDNIGHT) > self.view.now.timestamp()
            reason = "future" if future else "unheard"
        if sight.asker in sight.barred and self.plan.matter not in SOUNDS:
            reason = "no_consent"
        if reason is None:
            return None
        text = self.say(f"unknown.{reason}", things=self._things(None), scope=self._scope(scope, times, many=True))
        return Answer(Verdict.UNKNOWN, text, figures={"span": span_document(times)}, reason=reason)

    def _summary(self, finding: Finding, scope: Scope) -> str:
        plan, count = self.plan, finding.count
        key = {Asks.FIRST: "first", Asks.LAST: "last", Asks.DAYS: "days", Asks.LENGTH: "length"}.get(plan.asks, "some")
        if finding.loose:
            key = "loose"
        elif not count:
            key = "none" if self.say.get("found.none") else "some"
        general = key in {"first", "last", "days", "loose"}
        return self.say(
            f"found.{key}",
            things=self._things(None if general else count),
            scope=self._scope(scope, finding.times, many=general or count > 1),
            length=self._length(finding.seconds),
            days=self._counted("days", count),
        )

    def _change(self, finding: Finding) -> Answer:
        change, say = finding.change, self.say
        blanks = {"things": self._things(None), "scope": self._scope(self.plan.scope, finding.times, many=True)}
        figures = {"span": span_document(finding.times), "count": finding.count}
        if change is None:
            return Answer(Verdict.NO, " ".join([say("found.steady", **blanks), *self._caveats(finding)]), (), figures)
        way = 1 if change.ratio > 1 else -1
        size = "fallen" if way < 0 else "risen" if change.ratio < _DOUBLE else "multiplied"
        days = {name: getattr(change, name) for name in ("day", "earliest", "latest")}
        text = say(
            "found.changed",
            size=say(f"found.{size}", percent=_percent(min(abs(change.ratio - 1), 1))),
            **{name: date_in(say, day) for name, day in days.items()},
            **blanks,
        )
        opening = [say("found.opposite")] * (self.plan.direction == -way)
        found = {name: day.isoformat() for name, day in days.items()} | {"direction": "up" if way > 0 else "down"}
        return Answer(Verdict.ANSWERED, " ".join([*opening, text]), finding.evidence, figures | {"change": found})

    def _things(self, count: int | None, matter: str | None = None) -> str:
        forms = self.say.get(f"things.{matter or self.plan.matter}")
        return str(forms[_GENERAL if count is None else min(count, 2)].format(count=count))

    def _counted(self, key: str, count: int) -> str:
        return str(self.say.get(key)[min(count, 2)].format(count=count))

    def _length(self, seconds: float) -> str:
        hours, minutes = divmod(round(seconds / _MINUTE) if seconds >= _MINUTE else 0, _MINUTE)
        return self.say("hours", hours=hours, minutes=minutes) if hours else self._counted("minutes", minutes)

    def _scope(self, scope: Scope, times: Times, *, many: bool) -> str:
        """All that narrowed the search, so that a question that was misunderstood shows at once."""
        plan, say, sight = self.plan, self.say, self.view.sight
        parts = [say("scope.subject", subject=plan.subject)] if plan.subject else []
        names = [sight.people[each].name for each in plan.people if each in sight.people]
        if names:
            parts.append(say("scope.with_many" if many else "scope.with", names=say.listed(names)))
        elif plan.matter not in SOUNDS:
            parts.append(say("scope.own"))
        if scope.room:
            parts.append(say("scope.room", room=sight.rooms.get(scope.room, scope.room)))
        if scope.during:
            parts.append(say("scope.during", things=self._things(None, scope.during)))
        parts += self._when(scope, times)
        if plan.beyond:
            parts.append(say("scope.later" if plan.asks is Asks.FIRST else "scope.earlier"))
        return " ".join(parts)

    def _when(self, scope: Scope, times: Times) -> list[str]:
        say = self.say
        if scope.span and scope.span.hours:
            parts = [say("scope.last_hours", hours=scope.span.hours)]
        elif times.first == times.last:
            article = (say.get("articles") or [""] * 7)[times.first.weekday()]
            parts = [say("scope.day", day=date_in(say, times.first, "day"), article=article)]
        else:
            parts = [say("scope.span", first=date_in(say, times.first), last=date_in(say, times.last))]
        if scope.weekdays:
            named = say.listed(say.get("each_weekday")[each] for each in scope.weekdays)
            parts.append(say("scope.workdays" if scope.weekdays == _WORKDAYS else "scope.weekdays", weekdays=named))
        if scope.hours:
            start, end = (f"{int(each % _MIDNIGHT):02}:{round(each % 1 * _MINUTE):02}" for each in scope.hours)
            overnight = scope.hours[0] < _MIDNIGHT < scope.hours[1]
            parts.append(say("scope.night" if overnight else "scope.hours", start=start, end=end))
        return [", ".join(parts)]

    def _item(self, found: Evidence) -> str:
        say, sight = self.say, self.view.sight
        start, end = (from_epoch(each).astimezone(self.view.zone) for each in (found.start, found.end))
        details = [say(f"kinds.{found.kind}")] if self.plan.matter == ANY_INCIDENT else []
        details += [say.listed(sight.people[each].name for each in found.people)] if found.people else []
        details += [sight.rooms.get(each, each) for each in found.rooms[:1] if len(sight.rooms) > 1]
        item = say(
            "moment" if f"{start:%d %H:%M}" == f"{end:%d %H:%M}" else "item",
            day=date_in(say, start.date(), "day"),
            start=f"{start:%H:%M}",
            end=f"{end:%H:%M}",
            details=f" ({', '.join(details)})" if details else "",
        )
        speakers = [sight.people[each.speaker].name if each.speaker else say("someone") for each in found.quotes]
        quotes = [say("quote", speaker=who, text=each.text) for who, each in zip(speakers, found.quotes, strict=True)]
        return " ".join([item, *quotes])

    def _caveats(self, finding: Finding) -> Sequence[str]:
        times, lines = finding.times, [self.say(f"caveats.{each}") for each in finding.caveats]
        if 0 < times.days_heard < len(times.days):
            key = "days" if times.days_heard > 1 else "one_day"
            lines.append(self.say(f"caveats.{key}", heard=times.days_heard, days=len(times.days)))
        elif 0 < times.share * 100 < _STEP / 2:
            lines.append(self.say("caveats.hardly"))
        elif 0 < times.share < WHOLE:
            lines.append(self.say("caveats.partly", percent=_percent(times.share)))
        return lines


def _percent(share: float) -> int:
    return max(round(share * 100 / _STEP) * _STEP, _STEP)


def span_document(times: Times) -> dict[str, object]:
    """The days that were searched, and the share of the time that was heard."""
    return {"first_day": times.first.isoformat(), "last_day": times.last.isoformat(), "heard": round(times.share, 2)}
