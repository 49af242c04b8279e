"""What was said about a subject, by word and by meaning. The record's words are compared, and never obeyed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from sqlite3 import Row

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA

from homesense.ask.answers import Evidence, Finding
from homesense.ask.finding import MOST_EVIDENCE, MOST_TOLD, evidence_of, quote_of, search_for, turns_heard, windows_for
from homesense.ask.heard import View, times_of
from homesense.ask.lexicon import LANGUAGES, lexicon_for
from homesense.ask.meanings import Meanings, Subject
from homesense.ask.plan import TALK, Asks, Plan
from homesense.ask.spelling import slip_cost, stems_in
from homesense.dynamics.exchanges import SILENCE_SECONDS
from homesense.store import earshot, graph, subjects
from homesense.store.folder import Store

MOST_SEARCHED = 3000
_MOST_EMBEDDED = 30  # For one question to an engine, which embeds the rest in its own time.
_MOST_MATCHES = 20
# Cosines between a subject and a turn, chosen on the benchmark's tuning set.
_SURE, _NEAR = 0.62, 0.15
_FEW_TURNS = 20  # The middle of so few is mostly their subjects, so it counts for half.
_ALL_WORDS, _A_WORD = 1.0, 0.2
_SHORTEST_MENDED = 5
_FEWEST_WORDS = 3
_MOST_QUOTES = 2


@dataclass(frozen=True)
class _Match:
    row: Row
    scores: Sequence[float]
    """For each turn."""


def find_subject(view: View, plan: Plan, store: Store, meanings: Meanings) -> Finding:
    """The asker's exchanges that touch a subject, likeliest first."""
    sight, times = view.sight, times_of(view, plan.scope, TALK, plan.people)
    windows, search = windows_for(plan, times), search_for(view, plan, plan.scope)
    since = sight.words_kept_since([sight.asker or ""], view.now)
    rows = list(
        graph.rows(
            view.record,
            search,
            [(max(a, since - 86_400), b) for a, b in windows if b > since],
            MOST_SEARCHED,
            newest=True,
        )
    )
    cutoffs = {each: sight.words_kept_since(graph.listed(each), view.now) for each in {row["people"] for row in rows}}
    live = {row["exchange"]: row for row in rows if row["end"] > cutoffs[row["people"]]}
    about = _subjects(store, live, meanings, _MOST_EMBEDDED if not sight.imported else len(live))
    older = [(a, min(b, since)) for a, b in windows if a < since]
    gone = len(about) < len({row["exchange"] for row in rows}) or any(
        graph.rows(view.record, search, older, 1, newest=True)
    )
    caveats = [*["words_gone"] * gone, *["only_latest"] * (len(rows) == MOST_SEARCHED)]
    caveats += ["by_word_only"] * any(each.vectors is None for each in about.values())
    # What was said out of the asker's earshot must not even sway the order, or the mending of a slip.
    for exchange, positions in earshot.missed(view.record, sight.asker or "", about, SILENCE_SECONDS).items():
        about[exchange] = about[exchange].without(positions)
    found = [
        (max(scores.values()), evidence)
        for match in _matches(plan.subject or "", about, live, meanings)
        for scores, evidence in [_quoted(view, store, match, plan.matter)]
        if evidence.quotes
    ]
    found.sort(key=lambda each: -each[0])
    sure = [each for score, each in found if score >= _SURE]
    shown = _varied([each for _, each in found][: max(_MOST_MATCHES, len(sure))])[: max(MOST_TOLD, len(sure))]
    if sure and plan.asks is not Asks.LIST:
        shown = _varied(sure)
    if sure and plan.asks in {Asks.FIRST, Asks.LAST}:
        shown = [(min if plan.asks is Asks.FIRST else max)(sure, key=lambda each: each.start)]
    seconds = sum(each.end - each.start for each in sure)
    blind = "words_gone" if gone and not about else None
    count = len({view.day_at(each.start) for each in sure}) if plan.asks is Asks.DAYS else len(sure)
    loose = bool(shown and not sure)
    return Finding(times, count, seconds, tuple(shown[:MOST_EVIDENCE]), tuple(caveats), blind, loose=loose)


def _varied(found: Sequence[Evidence]) -> list[Evidence]:
    """In order, but with those last that only repeat an earlier one's remark."""
    seen: set[str] = set()
    fresh: list[Evidence] = []
    repeats: list[Evidence] = []
    for each in found:
        texts = {quote.text for quote in each.quotes}
        (repeats if texts & seen else fresh).append(each)
        seen |= texts
    return [*fresh, *repeats]


def _subjects(store: Store, wanted: Mapping[str, Row], meanings: Meanings, most: int) -> dict[str, Subject]:
    found, waiting = {}, []
    for row in subjects.of(store.words, wanted):
        if row["model"] == meanings.model:
            found[row["exchange"]] = Subject(row["topics"], row["vectors"])
        else:
            waiting.append(row)
    if waiting:
        # An engine's erasures must never wait for the encoder, so only topics are made in one transaction.
        found |= {row["exchange"]: meanings.index(store.words, row["exchange"], embed=True) for row in waiting[:most]}
        with store.words.transaction():
            for exchange, topics, *_ in waiting[most:]:
                found[exchange] = (
                    Subject(topics, None) if topics else meanings.index(store.words, exchange, embed=False)
                )
    return found


def _matches(subject: str, about: Mapping[str, Subject], rows: Mapping[str, Row], meanings: Meanings) -> list[_Match]:
    """The exchanges with a turn that is near enough, best first. None of the sure ones is left out."""
    if not about:
        return []
    lines = [each.topics.split("\n") for each in about.values()]
    offsets = np.cumsum([0, *map(len, lines)])
    stems = _stems(subject, about)
    scores = np.zeros(offsets[-1], dtype=np.float32)
    embedded = [at for at, each in enumerate(about.values()) if each.vectors]
    if embedded and (wanted := meanings.wanted(subject)) is not None:
        packed = b"".join(each.vectors for each in about.values() if each.vectors)
        vectors = np.frombuffer(packed, np.int8).reshape(-1, wanted.shape[1]).astype(np.float32)
        places = np.concatenate([np.arange(offsets[at], offsets[at + 1]) for at in embedded])
        scores[places] = _cosines(vectors, wanted[0])
        # "Thanks" is about nothing, though its vector is near many things.
        scores *= [line.count(" ") > _FEWEST_WORDS for some in lines for line in some]
    for at, each in enumerate(about.values()):
        if present := [stem for stem in stems if stem in each.topics]:
            for position, line in enumerate(lines[at]):
                share = sum(stem in line for stem in present) / len(stems)
                scores[offsets[at] + position] += _ALL_WORDS if share == 1 else _A_WORD * share
    best, ids = np.maximum.reduceat(scores, offsets[:-1]), list(about)
    ranked = [at for at in np.argsort(-best, kind="stable") if best[at] >= _NEAR]
    # A loose match on a remark that is made every day would otherwise fill every place.
    remarks: dict[str | int, int] = {}
    for at in ranked:
        remarks.setdefault(at if best[at] >= _SURE else lines[at][scores[offsets[at] : offsets[at + 1]].argmax()], at)
    kept = [at for place, at in enumerate(remarks.values()) if place < _MOST_MATCHES or best[at] >= _SURE]
    return [_Match(rows[ids[at]], scores[offsets[at] : offsets[at + 1]].tolist()) for at in kept]


def _cosines(vectors: NDArray[np.float32], wanted: NDArray[np.float32]) -> NDArray[np.float32]:
    """Measured from the middle of the asker's own talk, since small talk is somewhat like everything."""
    sizes = np.sqrt(np.einsum("ij,ij->i", vectors, vectors))
    shrink = np.divide(1, sizes, out=np.zeros_like(sizes), where=sizes > 0)
    middle = shrink @ vectors / np.float32(np.count_nonzero(sizes) + _FEW_TURNS)
    towards = (wanted - middle) / np.linalg.norm(wanted - middle)
    lengths = np.sqrt(1 - 2 * shrink * (vectors @ middle) + middle @ middle)
    return np.asarray((shrink * (vectors @ towards) - middle @ towards) / lengths, dtype=np.float32)


def _stems(subject: str, about: Mapping[str, Subject]) -> list[str]:
    """The stems that must be there, as they stand in a line of topics. A slip is mended from the asker's own words."""
    slight = frozenset().union(*(lexicon_for(each).slight for each in LANGUAGES))
    everything, stems = "".join(each.topics for each in about.values()), []
    for stem in dict.fromkeys(stems_in(subject)):
        if stem in slight:
            continue
        meant = stem
        if len(stem) >= _SHORTEST_MENDED and f" {stem} " not in everything:
            near = process.extract(stem, sorted(set(everything.split())), scorer=OSA.distance, score_cutoff=1)
            meant = next((word for word, *_ in near if word[0] == stem[0] and (slip_cost(stem, word) or 9) < 1.2), stem)  # noqa: PLR2004
        stems.append(f" {meant} ")
    return stems


def _quoted(view: View, store: Store, match: _Match, matter: str) -> tuple[dict[int, float], Evidence]:
    """The best turns that the asker was in earshot of, each with the reply to it."""
    turns = turns_heard(view, store, match.row["exchange"])
    scores = {at: match.scores[at] for at in turns if at < len(match.scores) and match.scores[at] >= _NEAR}
    best = sorted(scores, key=lambda at: -scores[at])[:_MOST_QUOTES]
    shown = sorted({*best, *(at + 1 for at in best[:1] if at + 1 in turns)})
    return scores, replace(evidence_of(match.row, matter), quotes=tuple(quote_of(turns[at]) for at in shown))
