"""Retrieval. Every search is made by the asker's `Sight`, so that no hidden row is ever fetched."""

import json
from collections.abc import Sequence
from dataclasses import replace
from sqlite3 import Row

from homesense.ask.answers import Evidence, Finding, Quote
from homesense.ask.change import TooLittleError, change_in
from homesense.ask.heard import Times, View, times_of
from homesense.ask.plan import ANY_INCIDENT, DIMENSIONS, INCIDENTS, SOUNDS, TALK, Asks, Plan, Scope, Span
from homesense.ask.spans import DAY
from homesense.domain.clock import day_of, gap
from homesense.domain.reading import Dimension
from homesense.domain.talk import Turn
from homesense.dynamics.exchanges import SILENCE_SECONDS
from homesense.dynamics.lamps import REGISTERED
from homesense.store import exchanges, graph
from homesense.store.folder import Store
from homesense.store.graph import Search, Window

MOST_EVIDENCE = 100
MOST_TOLD = 5
_TREND_DAYS, _LONGEST_TREND_DAYS = 365, 731
_MOST_QUOTES = 3


def search_for(view: View, plan: Plan, scope: Scope) -> Search:
    """The rows that a plan is about."""
    sight, matter = view.sight, plan.matter
    if matter in SOUNDS:
        return sight.sounds(matter, scope.room)
    if matter in INCIDENTS or matter == ANY_INCIDENT:
        return sight.incidents([matter] if matter in INCIDENTS else sorted(INCIDENTS), plan.people, scope.room)
    talks = sight.talks(plan.people, scope.room)
    return graph.showing(talks, Dimension(matter), REGISTERED) if matter in DIMENSIONS else talks


def windows_for(plan: Plan, times: Times) -> Sequence[Window]:
    """Where to search, for a plan that may look beyond what an earlier one found."""
    if plan.beyond is None:
        return times.windows
    if plan.asks is Asks.FIRST:
        return [(max(start, plan.beyond + 1e-3), end) for start, end in times.windows if end > plan.beyond]
    return [(start, min(end, plan.beyond)) for start, end in times.windows if start < plan.beyond]


def find(view: View, plan: Plan, scope: Scope, store: Store) -> Finding:
    """What the rows hold for a plan with no subject."""
    times, search = times_of(view, scope, plan.matter, plan.people), search_for(view, plan, scope)
    windows, single = windows_for(plan, times), plan.asks in {Asks.FIRST, Asks.LAST}
    rows = list(
        graph.rows(view.record, search, windows, 1 if single else MOST_EVIDENCE, newest=plan.asks != Asks.FIRST)
    )
    count, seconds = len(rows), sum(row["end"] - row["start"] for row in rows)
    if count == MOST_EVIDENCE:
        count, seconds = graph.tally(view.record, search, windows)
    if plan.asks is Asks.DAYS and count:
        narrowed = [(start, end) for start, end in times.asked.tolist()]
        count = (
            len(graph.occupied(view.record, search, narrowed))
            if not scope.during
            else _days_with(view, search, windows)
        )
    evidence = [evidence_of(row, plan.matter) for row in rows]
    caveats: tuple[str, ...] = ()
    if plan.quoting and rows:
        evidence[:MOST_TOLD] = [
            replace(each, quotes=_telling(view, store, row))
            for each, row in zip(evidence[:MOST_TOLD], rows, strict=False)
        ]
        caveats = () if all(each.quotes for each in evidence[:MOST_TOLD]) else ("words_gone",)
    finding = Finding(times, count, seconds, tuple(reversed(evidence)), caveats)
    return finding if count else _minding_unread(view, plan, scope, finding)


def _days_with(view: View, search: Search, windows: Sequence[Window]) -> int:
    return len({view.day_at(row[0]) for row in graph.outline(view.record, search, windows)})


def _minding_unread(view: View, plan: Plan, scope: Scope, finding: Finding) -> Finding:
    """Talk that was not read may have held anything."""
    if plan.matter in SOUNDS or plan.matter == TALK:
        return finding
    talks, windows = view.sight.talks(plan.people, scope.room), finding.times.windows
    if not any(graph.rows(view.record, graph.judged(talks, read=False), windows, 1, newest=True)):
        return finding
    if any(graph.rows(view.record, graph.judged(talks, read=True), windows, 1, newest=True)):
        return replace(finding, caveats=("some_unread",))
    return replace(finding, blind="unread")


def find_change(view: View, plan: Plan) -> Finding:
    """The clearest step within a plan's span, which is the last year unless it says, and two at most."""
    span, latest = plan.scope.span, view.recorded[1] if view.recorded else day_of(view.now, view.zone)
    last = min((span and span.last) or latest, latest)
    first = (span and span.first) or last - DAY * (_TREND_DAYS - 1)
    first = min(max(first, last - DAY * _LONGEST_TREND_DAYS, view.recorded[0] if view.recorded else first), last)
    times = times_of(view, replace(plan.scope, span=Span(first, last)), plan.matter, plan.people)
    search = search_for(view, plan, plan.scope)
    found = graph.outline(view.record, search, times.windows)
    try:
        change = change_in(times, found)
    except TooLittleError:
        return Finding(times, len(found), blind="too_little")
    if change is None:
        return Finding(times, len(found))
    step = view.at(change.day, 0)
    sides = ((view.at(times.first, 0), step), (step, view.at(times.last, 24)))
    people = (view.sight.asker or "", *plan.people) if plan.matter not in SOUNDS else ()
    evidence = (Evidence(*side, kind, people) for side, kind in zip(sides, ("before", "after"), strict=True))
    return Finding(times, len(found), evidence=tuple(evidence), change=change)


def evidence_of(row: Row, matter: str) -> Evidence:
    """A row of the graph as evidence."""
    if matter in SOUNDS:
        return Evidence(row["start"], row["end"], matter, rooms=(row["room"],))
    kind = row["kind"] if matter in INCIDENTS or matter == ANY_INCIDENT else matter
    people, rooms = graph.listed(row["people"]), graph.listed(row["rooms"])
    return Evidence(row["start"], row["end"], "conversation" if kind == TALK else kind, people, rooms, row["exchange"])


def turns_heard(view: View, store: Store, exchange: str) -> dict[int, Turn]:
    """By position, the turns that the asker was in earshot of, if their words may still be read."""
    sight = view.sight
    found = exchanges.one_of_resident(store.record, sight.asker or "", exchange)
    if found is None or set(found.participants) & set(sight.barred):
        return {}
    if found.end.timestamp() <= sight.words_kept_since(found.participants, view.now):
        return {}
    own = [turn for turn in found.turns if turn.speaker == sight.asker]
    return {
        position: turn
        for position, turn in enumerate(exchanges.with_words(store, found).turns)
        if turn.text and any(gap(turn, each) < SILENCE_SECONDS for each in own)
    }


def quote_of(turn: Turn) -> Quote:
    """A turn, word for word."""
    return Quote(turn.start.timestamp(), turn.speaker, turn.text or "")


def _telling(view: View, store: Store, row: Row) -> tuple[Quote, ...]:
    """An incident's own turns, or a conversation's opening."""
    turns = turns_heard(view, store, row["exchange"])
    wanted = json.loads(row["turns"]) if "turns" in row.keys() else turns  # noqa: SIM118 - a Row is not a dict
    return tuple(quote_of(turns[each]) for each in wanted if each in turns)[:_MOST_QUOTES]
