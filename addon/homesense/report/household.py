"""The report that everyone may read: the lamps, three questions and nine themes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from homesense.domain.reading import Dimension
from homesense.domain.week import Lamp, Week
from homesense.dynamics.lamps import NEEDED_EXCHANGES, WEEK
from homesense.report.evidence import Evidence
from homesense.report.own import Own
from homesense.report.patterns import Pattern, gist, patterns_in
from homesense.report.words import Wording

_QUESTIONS = 3
_SUGGESTIONS = 2
# A week is called fairly sure at five times what a lamp needs, heard over at least half of its time.
_MANY_CONVERSATIONS = 5 * NEEDED_EXCHANGES
_WELL_COVERED = 0.5
# Whose patterns get the questions and the suggestions first.
_PRECEDENCE = ("watch", "signals", "relationships", "inclusion", "good_moments", "overview", "limits")


@dataclass(frozen=True)
class Question:
    """A question, and the observation that prompts it."""

    question: str
    because: str


@dataclass(frozen=True)
class Theme:
    """What was observed, kept apart from what is made of it."""

    id: str
    title: str
    observations: tuple[str, ...]
    interpretation: str | None = None
    other_explanation: str | None = None
    confidence: str | None = None


@dataclass(frozen=True)
class Report:
    """A week in words. With `own`, it is for that resident alone."""

    say: Wording
    evidence: Evidence
    summary: str
    questions: tuple[Question, ...]
    themes: tuple[Theme, ...]
    own: Own | None = None
    reworded_by: str | None = None

    @property
    def span(self) -> str:
        """The week's dates."""
        week = self.evidence.week
        first, last = self.say.date(week.first_day), self.say.date(week.last_day)
        return self.say("span", first=first, last=last, year=week.last_day.year)

    @property
    def connection(self) -> str:
        """The connection index, in words."""
        value = self.evidence.week.connection
        if value is None:
            return self.say("headings.connection_unknown")
        return self.say("headings.connection_value", value=f"{value:g}")

    @property
    def footer(self) -> str:
        """Whom it is for, and whether a language model had a hand in it."""
        whose = self.say("own_footer", name=self.own.name) if self.own else self.say("household_footer")
        return f"{whose} {self.say('smoothed', model=self.reworded_by)}" if self.reworded_by else whose

    @property
    def moments_note(self) -> str:
        """How far to trust one's own moments. Only a running engine takes a verdict on one."""
        return self.say("own.moments_note" if self.evidence.days_given is None else "own.moments_note_files")

    def notes(self, theme: Theme) -> list[tuple[str, str]]:
        """What is made of a theme's observations, each part with its label."""
        sure = theme.confidence and self.say(f"confidence.{theme.confidence}")
        parts = {"may_mean": theme.interpretation, "or_else": theme.other_explanation, "confidence": sure}
        return [(self.say(f"headings.{part}"), text) for part, text in parts.items() if text]

    def meaning(self, dimension: Dimension) -> str:
        """What a lamp says."""
        lamp: Lamp = self.evidence.week.lamps[dimension]
        meaning = self.say(f"lamps.{lamp.reason or f'{dimension}_{lamp.state}'}")
        return f"{meaning} {self.say(f'trends.{lamp.trend}')}" if lamp.trend else meaning


def report_of(evidence: Evidence, say: Wording, own: Own | None = None) -> Report:
    """Write the report. The same evidence always gives the same words."""
    found = patterns_in(evidence, say)
    ranked = [pattern for theme in _PRECEDENCE for pattern in found[theme]]
    sure = evidence.conversations >= _MANY_CONVERSATIONS and (evidence.week.coverage or 0) >= _WELL_COVERED
    themes = {name: _theme(name, patterns, say, "fair" if sure else "low") for name, patterns in found.items()}
    advice = [text for each in ranked if (text := _text(each, "suggestion", say))][:_SUGGESTIONS]
    themes["suggestions"] = Theme(
        "suggestions", say("themes.suggestions"), tuple(advice) or (say("patterns.no_suggestion.heard"),)
    )
    opening = gist(evidence.week.lamps, say)
    return Report(
        say,
        evidence,
        say(f"summaries.{opening.key}", **opening.values),
        _questions(found, ranked, evidence.week, say),
        tuple(themes[name] for name in say.get("themes")),
        own,
    )


def _text(pattern: Pattern, part: str, say: Wording) -> str | None:
    key = f"patterns.{pattern.key}.{part}"
    return say(key, **pattern.values) if say.get(key) else None


def _theme(name: str, patterns: Sequence[Pattern], say: Wording, confidence: str) -> Theme:
    """Only the weightiest pattern is interpreted, which keeps the report short."""
    lead = next(
        (each for each in patterns if _text(each, "may_mean", say) or _text(each, "or_else", say)),
        patterns[0],
    )
    meaning = _text(lead, "may_mean", say)
    return Theme(
        name,
        say(f"themes.{name}"),
        tuple(say(f"patterns.{each.key}.heard", **each.values) for each in patterns),
        meaning,
        _text(lead, "or_else", say),
        confidence if meaning else None,
    )


def _questions(
    found: Mapping[str, Sequence[Pattern]], ranked: Sequence[Pattern], week: Week, say: Wording
) -> tuple[Question, ...]:
    """One from each theme before a second from any. Something good leads, if anything good was heard."""
    firsts = [
        found["good_moments"][0],
        *(found[theme][0] for theme in ("watch", "relationships", "inclusion")),
    ]
    # That there is nothing to compare with, or nothing new, is the last thing to ask about.
    last = sorted(ranked, key=lambda each: each.key in {"no_baseline", "as_usual", "machine"})
    asked: dict[str, Question] = {}
    for pattern in (*firsts, *last):
        if choices := say.get(f"patterns.{pattern.key}.questions"):
            turn = week.last_day.toordinal() // WEEK.days % len(choices)
            asked[pattern.key] = Question(choices[turn], say(f"patterns.{pattern.key}.heard", **pattern.values))
    return tuple(asked.values())[:_QUESTIONS]
