"""What was found for a plan, and the answer that is made of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import tzinfo
from enum import StrEnum

from homesense.ask.change import Change
from homesense.ask.heard import Times
from homesense.ask.plan import Context
from homesense.domain.clock import from_epoch
from homesense.domain.talk import stamp


class Verdict(StrEnum):
    """`NO` is for a time that was heard, and `UNKNOWN` for one that was not."""

    YES = "yes"
    NO = "no"
    ANSWERED = "answered"
    UNKNOWN = "unknown"
    REFUSED = "refused"


@dataclass(frozen=True)
class Quote:
    """One turn, word for word."""

    start: float
    speaker: str | None
    text: str = field(repr=False)


@dataclass(frozen=True)
class Evidence:
    """One row of the graph. Times are Unix times, and people and rooms are ids."""

    start: float
    end: float
    kind: str
    people: tuple[str, ...] = ()
    rooms: tuple[str, ...] = ()
    exchange: str | None = None
    quotes: tuple[Quote, ...] = ()


@dataclass(frozen=True)
class Finding:
    """What the rows hold for one scope. `caveats` are keys in the wording, and a `blind` silence means nothing."""

    times: Times
    count: int = 0
    seconds: float = 0
    evidence: tuple[Evidence, ...] = ()
    caveats: tuple[str, ...] = ()
    blind: str | None = None
    loose: bool = False
    """Only near in meaning to a subject."""
    change: Change | None = None


@dataclass(frozen=True)
class Answer:
    """`figures` are the keys of the API's document that only some answers fill."""

    verdict: Verdict
    text: str = field(repr=False)
    evidence: tuple[Evidence, ...] = ()
    figures: Mapping[str, object] = field(default_factory=dict)
    reason: str | None = None
    language: str = "en"
    context: Context | None = None
    suggestions: tuple[str, ...] = ()
    planned_by: str | None = None
    reworded_by: str | None = None
    names: Mapping[str, str] = field(default_factory=dict, repr=False)
    rooms: Mapping[str, str] = field(default_factory=dict, repr=False)


def answer_document(answer: Answer, zone: tzinfo) -> dict[str, object]:
    """An answer as the command line and the API give it."""

    def at(seconds: float) -> str:
        return stamp(from_epoch(seconds), zone)

    return {
        "verdict": answer.verdict.value,
        "answer": answer.text,
        "evidence": [
            {
                "start": at(each.start),
                "end": at(each.end),
                "kind": each.kind,
                "people": [answer.names[who] for who in each.people],
                "rooms": [answer.rooms.get(room, room) for room in each.rooms],
                "exchange": each.exchange,
                "quotes": [
                    {"start": at(one.start), "speaker": answer.names.get(one.speaker or ""), "text": one.text}
                    for one in each.quotes
                ],
            }
            for each in answer.evidence
        ],
        **dict.fromkeys(("span", "count", "versus", "change")),
        **answer.figures,
        "reason": answer.reason,
        "language": answer.language,
        "context": answer.context and answer.context.packed(),
        "suggestions": list(answer.suggestions),
        "planned_by": answer.planned_by,
        "reworded_by": answer.reworded_by,
    }
