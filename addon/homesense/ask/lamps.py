"""What the household level is told about talk: the lamps of weeks that are published already, and nothing finer."""

from collections.abc import Sequence
from datetime import date, tzinfo

from homesense.ask.answers import Answer, Evidence, Verdict
from homesense.ask.heard import View
from homesense.ask.plan import DIMENSIONS, LAMPS, Asks, Plan, RefusedError, Scope
from homesense.ask.telling import date_in
from homesense.domain.reading import Dimension
from homesense.domain.week import Colour, Week
from homesense.dynamics.days import DAY
from homesense.dynamics.lamps import WEEK
from homesense.report.evidence import last_sunday
from homesense.report.trends import household_weeks
from homesense.report.words import Wording

_MOST_WEEKS = 5
_SERVED = frozenset({Asks.WHETHER, Asks.LIST, Asks.COMPARE, Asks.CHANGE, Asks.LENGTH})


def answer_from_lamps(view: View, plan: Plan, say: Wording, published: tuple[date, tzinfo]) -> Answer:
    """Whole calendar weeks, as in the reports: spans that overlapped could be subtracted to date a moment."""
    scopes = [each for each in (plan.scope, plan.versus) if each]
    served = plan.matter in DIMENSIONS | {LAMPS} and plan.asks in _SERVED and not (plan.people or plan.quoting)
    if not served or any(map(_is_narrow, scopes)):
        raise RefusedError("no_plan" if view.sight.asker else "household")
    until, zone = published
    wanted = [_sundays(scope, until, _MOST_WEEKS if plan.asks is Asks.CHANGE else 1) for scope in scopes]
    most = _MOST_WEEKS // len(wanted)
    weeks = {week.last_day: week for ends in wanted for week in household_weeks(view.record, ends[-most:], zone)}
    if not weeks:
        return Answer(Verdict.UNKNOWN, say("lamps.none"), reason="unpublished")
    shown = [weeks[end] for end in sorted(weeks)]
    dimensions = list(Dimension) if plan.matter == LAMPS else [Dimension(plan.matter)]
    lines = [_line(week, dimensions, say) for week in shown]
    lines += [say("lamps.latest")] * any(len(ends) > most for ends in wanted)
    lit = [week for week in shown if any(week.lamps[each].state is not Colour.GREY for each in dimensions)]
    return Answer(
        Verdict.ANSWERED if lit else Verdict.UNKNOWN,
        " ".join([*lines, say("lamps.household")]),
        tuple(Evidence(view.at(week.first_day, 0), view.at(week.last_day, 24), "week") for week in lit),
        {"span": {"first_day": str(shown[0].first_day), "last_day": str(shown[-1].last_day), "heard": None}},
        reason=None if lit else "unheard",
    )


def _is_narrow(scope: Scope) -> bool:
    span = scope.span
    short = span and span.first and span.last and span.last - span.first < WEEK - DAY
    return bool(short or (span and span.hours) or scope != Scope(span))


def _sundays(scope: Scope, until: date, usual: int) -> list[date]:
    """The ends of the published weeks that lie mostly in a scope; with no span, of the `usual` last few."""
    latest, span = last_sunday(until), scope.span
    if span is None:
        return [latest - WEEK * back for back in reversed(range(usual))]
    midweek = WEEK.days // 2 * DAY
    latest = min(latest, last_sunday(span.last + midweek)) if span.last else latest
    ends = [latest - WEEK * back for back in reversed(range(_MOST_WEEKS + 1))]
    return [end for end in ends if span.first is None or end - midweek >= span.first]


def _line(week: Week, dimensions: Sequence[Dimension], say: Wording) -> str:
    lamps = []
    for each in dimensions:
        lamp = week.lamps[each]
        text = say("lamps.lamp", name=say(f"lamps.names.{each}"), state=say(f"lamps.states.{lamp.state}"))
        lamps.append(f"{text} ({say(f'lamps.trends.{lamp.trend}')})" if lamp.trend else text)
    return say(
        "lamps.week", first=date_in(say, week.first_day), last=date_in(say, week.last_day), lamps=say.listed(lamps)
    )
