"""What a turn can do, and what that says about the dialogue around it."""

from collections.abc import Mapping
from enum import StrEnum

from homesense.domain.reading import Dimension, IncidentKind, Target


class Tag(StrEnum):
    """The interaction types. training/reader/README.md defines them."""

    BID = "bid"
    SUPPORT = "support"
    PRAISE = "praise"
    AFFECTION = "affection"
    REASSURANCE = "reassurance"
    PLAY = "play"
    CELEBRATION = "celebration"
    LOGISTICS = "logistics"
    DISAGREEMENT = "disagreement"
    CRITICISM = "criticism"
    SARCASM = "sarcasm"
    CONTROL = "control"
    REJECTION = "rejection"
    DEFERRAL = "deferral"
    APOLOGY = "apology"
    CONCESSION = "concession"
    WORRY = "worry"
    VENT_RESIDENT = "vent-resident"
    VENT_OUTSIDER = "vent-outsider"
    VENT_THINGS = "vent-things"
    OTHER = "other"


TAGS = tuple(Tag)
HOSTILE = (Tag.CRITICISM, Tag.SARCASM, Tag.CONTROL)
MENDING = (Tag.APOLOGY, Tag.CONCESSION)

SHOWN_BY: Mapping[Dimension, tuple[Tag, ...]] = {
    Dimension.WARMTH: (Tag.AFFECTION, Tag.PRAISE, Tag.REASSURANCE, Tag.SUPPORT),
    Dimension.JOY: (Tag.PLAY, Tag.CELEBRATION),
    Dimension.WITHDRAWAL: (Tag.REJECTION,),
    Dimension.TENSION: HOSTILE,
}

AIMED_AT: Mapping[Tag, Target] = {
    Tag.CRITICISM: Target.PRESENT,
    Tag.VENT_RESIDENT: Target.RESIDENT,
    Tag.VENT_OUTSIDER: Target.OUTSIDER,
    Tag.VENT_THINGS: Target.CIRCUMSTANCES,
}

MADE_OF: Mapping[IncidentKind, tuple[Tag, ...]] = {
    IncidentKind.QUARREL: HOSTILE,
    IncidentKind.COMPLAINT: tuple(AIMED_AT),
    IncidentKind.WORRY: (Tag.WORRY,),
    IncidentKind.WARM_MOMENT: SHOWN_BY[Dimension.WARMTH] + SHOWN_BY[Dimension.JOY],
    IncidentKind.REBUFF: (Tag.BID, Tag.REJECTION),
    IncidentKind.RECONCILIATION: (*MENDING, Tag.REASSURANCE),
}
