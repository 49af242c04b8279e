"""From the network's impressions of overlapping stretches to one reading of the whole dialogue."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from homesense.domain.reading import Complaint, Dimension, Incident, IncidentKind, Line, Reading
from homesense.reading.laughter import laughs, with_laughter
from homesense.reading.network import Floats, Impression, Weights
from homesense.reading.tags import AIMED_AT, MADE_OF, SHOWN_BY, TAGS, Tag

# The longest dialogues that the network is trained on. Longer ones are read in halves of this that overlap.
STRETCH_TURNS = 10
# A turn has a tag, and so the reading a type, when that is well more likely than not.
_TAGGED = 0.6
_LIKELY = 0.5
# A turn is evidence when it is at least this share as telling as the most telling one.
_TELLING = 0.5
# In a long talk the highest stretch counts for nothing at a trace,
# which noise can reach, and fully when strong.
_PEAK_TRUST = (0.25, 0.75)
# The least that each incident's dimension may score: nearer to "present" than to a trace.
_NEEDS = {
    IncidentKind.QUARREL: (Dimension.TENSION, 0.375),
    IncidentKind.REBUFF: (Dimension.WITHDRAWAL, 0.375),
    IncidentKind.WARM_MOMENT: (Dimension.WARMTH, 0.375),
}


@dataclass(frozen=True)
class Stretch:
    """The impression of some consecutive turns, the first of which is at `start`."""

    start: int
    impression: Impression

    @property
    def turns(self) -> slice:
        """Its place in the dialogue."""
        return slice(self.start, self.start + len(self.impression.tags))


def stretches_of(turns: int) -> list[slice]:
    """Overlapping stretches that cover so many turns."""
    last = max(turns - STRETCH_TURNS, 0)
    return [slice(start, start + STRETCH_TURNS) for start in (*range(0, last, STRETCH_TURNS // 2), last)]


def verdict(name: str, weights: Weights, lines: Sequence[Line], stretches: Sequence[Stretch]) -> Reading:
    """The reading of `lines`. `weights` hold the scale and the thresholds that training chose."""
    tags = _turn_tags(stretches, len(lines))
    scaled = np.array([_scaled(weights, each, lines) for each in stretches])
    scores = {dimension: _overall(scaled[:, index]) for index, dimension in enumerate(Dimension)}
    incidents = tuple(_incidents(weights, lines, stretches, scaled))
    # The fitted threshold is low, so a repair must also rest on a turn, unless it is more likely than not.
    gave_ground = tags[:, [TAGS.index(Tag.APOLOGY), TAGS.index(Tag.CONCESSION)]].sum(axis=1).max() >= _LIKELY
    mended = any(
        each.impression.repair >= (weights["repair_threshold"] if gave_ground else _LIKELY) for each in stretches
    )
    evidence = {dimension: _telling(tags, SHOWN_BY[dimension]) for dimension in Dimension}
    laughing = (turn for turn, line in enumerate(lines) if laughs(line))
    evidence[Dimension.JOY] = tuple(sorted({*evidence[Dimension.JOY], *laughing}))
    return Reading(
        name,
        scores,
        repair=mended or any(each.kind is IncidentKind.RECONCILIATION for each in incidents),
        types=tuple(tag.value for tag in TAGS if tags[:, TAGS.index(tag)].max() >= _TAGGED) or (Tag.OTHER.value,),
        incidents=incidents,
        complaints=tuple(_complaints(tags, incidents)),
        evidence=evidence,
    )


def _scaled(weights: Weights, stretch: Stretch, lines: Sequence[Line]) -> list[float]:
    """Raw scores shrink towards the average. This puts them back on the scale, with ordinary talk at 0."""
    scores = {
        dimension: float(np.interp(score, knots, weights["scale_scores"]))
        for dimension, score, knots in zip(Dimension, stretch.impression.scores, weights["scale_knots"], strict=True)
    }
    return list(with_laughter(scores, lines[stretch.turns]).values())


def _overall(scores: Floats) -> float:
    mean, peak = float(scores.mean()), float(scores.max())
    return mean + (peak - mean) * float(np.interp(peak, _PEAK_TRUST, (0, 1)))


def _turn_tags(stretches: Sequence[Stretch], turns: int) -> Floats:
    total, seen = np.zeros((turns, len(TAGS)), np.float32), np.zeros((turns, 1), np.float32)
    for each in stretches:
        total[each.turns] += each.impression.tags
        seen[each.turns] += 1
    return np.asarray(total / seen.clip(min=1), np.float32)


def _telling(tags: Floats, wanted: Sequence[Tag]) -> tuple[int, ...]:
    strength = tags[:, [TAGS.index(tag) for tag in wanted]].sum(axis=1).clip(max=1)
    return tuple(int(turn) for turn in np.flatnonzero(strength >= _TELLING * strength.max()))


def _complaints(tags: Floats, incidents: Sequence[Incident]) -> Iterator[Complaint]:
    """The turns that plainly complain, and the likeliest one of each complaint that was seen only in the whole."""
    aimed = tags[:, [TAGS.index(tag) for tag in AIMED_AT]]
    strength, targets = aimed.sum(axis=1), list(AIMED_AT.values())
    turns = {int(turn) for turn in np.flatnonzero(strength >= _TAGGED)}
    turns |= {max(each.turns, key=strength.item) for each in incidents if each.kind is IncidentKind.COMPLAINT}
    for turn in sorted(turns):
        yield Complaint(turn, targets[aimed[turn].argmax()])


def _incidents(
    weights: Weights, lines: Sequence[Line], stretches: Sequence[Stretch], scaled: Floats
) -> Iterator[Incident]:
    for kind in IncidentKind:
        runs: list[set[int]] = []
        end = 0
        for index, each in enumerate(stretches):
            if kind not in _kinds(weights, each.impression, scaled[index]):
                continue
            # Neighbouring stretches overlap, so what both show is one incident.
            if each.start >= end:
                runs.append(set())
            runs[-1].update(each.start + turn for turn in _telling(each.impression.tags, MADE_OF[kind]))
            end = each.turns.stop
        for run in runs:
            yield Incident(kind, _people(lines, sorted(run)), tuple(sorted(run)))


def _kinds(weights: Weights, impression: Impression, scaled: Floats) -> set[IncidentKind]:
    scores = dict(zip(Dimension, scaled, strict=True))
    likely = impression.incidents >= weights["incident_thresholds"]
    return {
        kind
        for kind, found in zip(IncidentKind, likely, strict=True)
        if found and (kind not in _NEEDS or scores[_NEEDS[kind][0]] >= _NEEDS[kind][1])
    }


def _people(lines: Sequence[Line], turns: Sequence[int]) -> tuple[str, ...]:
    """Who spoke in the evidence. Where that is one person, whoever spoke nearest was the other party."""
    people = dict.fromkeys(who for turn in turns if (who := lines[turn].speaker) is not None)
    # The quarter puts the turn after ahead of the turn before.
    for turn in sorted(range(len(lines)), key=lambda turn: abs(turn - turns[-1] - 0.25)):
        if len(people) > 1:
            break
        if (who := lines[turn].speaker) is not None:
            people[who] = None
    return tuple(people)
