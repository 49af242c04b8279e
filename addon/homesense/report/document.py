"""The week and its report as JSON."""

from dataclasses import asdict

from homesense.domain.week import Habits, Week
from homesense.report.household import Report
from homesense.report.own import Own


def figures_document(week: Week) -> dict[str, object]:
    """A week's figures, beside its lamps."""
    return {
        "connection": week.connection,
        "coverage": week.coverage,
        "habits": week.habits and _habits(week.habits),
    }


def report_document(report: Report) -> dict[str, object]:
    """A report as the command line and the API give it."""
    evidence, week = report.evidence, report.evidence.week
    return {
        "first_day": week.first_day.isoformat(),
        "last_day": week.last_day.isoformat(),
        "language": report.say("language"),
        "summary": report.summary,
        "reworded_by": report.reworded_by,
        "lamps": {each.value: asdict(lamp) | {"meaning": report.meaning(each)} for each, lamp in week.lamps.items()},
        **figures_document(week),
        "reciprocity": evidence.reciprocity,
        "earlier": [
            {
                "first_day": past.first_day.isoformat(),
                "connection": past.connection,
                "lamps": {each.value: {"state": lamp.state, "value": lamp.value} for each, lamp in past.lamps.items()},
            }
            for past in evidence.earlier
        ],
        "questions": [asdict(each) for each in report.questions],
        "themes": [asdict(each) for each in report.themes],
        "own": report.own and _own(report.own),
    }


def _habits(habits: Habits) -> dict[str, object]:
    return asdict(habits) | {
        "first_day": habits.first_day.isoformat(),
        "last_day": habits.last_day.isoformat(),
    }


def _own(own: Own) -> dict[str, object]:
    return {
        "name": own.name,
        "conversations": own.conversations,
        "days": own.days,
        "pairs": [
            {
                "with": pair.name,
                "conversations": pair.conversations,
                "lamps": {each.value: asdict(lamp) for each, lamp in pair.lamps.items()},
                "habits": _habits(pair.habits),
                "observations": pair.sentences,
            }
            for pair in own.pairs
        ],
        "incidents": own.incidents,
    }
