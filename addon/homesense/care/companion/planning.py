"""The intent of a reply, and the tone and pace that go with it. Rules choose, which takes no time."""

from collections.abc import Mapping
from dataclasses import dataclass

from homesense.ask.spelling import stems_in
from homesense.care.companion.phrasing import holds
from homesense.care.companion.rules import Rules
from homesense.domain.care import Grade, Level
from homesense.domain.companion import Aim

_ENOUGH_WORDS = 3


@dataclass(frozen=True)
class Policy:
    """How a reply is given. `gap` is the seconds between its sentences."""

    tone: str
    sentences: int
    gap: float


POLICIES: Mapping[Aim, Policy] = {
    Aim.CLARIFY: Policy("You are not sure what they mean or feel. Do not guess; ask one simple question.", 2, 0.1),
    Aim.ENCOURAGE: Policy("Show interest, and invite them to tell you more.", 3, 0.1),
    Aim.SLOW_DOWN: Policy(
        "Use very short, simple sentences, with one idea. Never say that they repeat things.", 2, 0.8
    ),
    Aim.REASSURE: Policy("Be calm and gentle. Acknowledge the feeling. Promise nothing, and give no advice.", 3, 0.5),
    Aim.CELEBRATE: Policy("Be glad with them, and name what is good about it.", 3, 0.1),
}


def aim_for(text: str, grade: Grade, rules: Rules, *, before: str | None, asked: bool) -> Aim:
    """`before` is what they said last in this talk, and `asked` whether the companion has just put a question."""
    words, glad = stems_in(text), holds("glad", text)
    if holds("lost", text):
        return Aim.SLOW_DOWN
    if grade.level >= Level.LOW or rules.touches(text):
        return Aim.REASSURE
    if (worried := holds("worried", text)) or glad:
        disagree = (worried and glad) or holds("denial", text)
        return Aim.CLARIFY if disagree else Aim.REASSURE if worried else Aim.CELEBRATE
    if len(words) < _ENOUGH_WORDS:
        return Aim.ENCOURAGE if asked else Aim.CLARIFY
    return Aim.SLOW_DOWN if before is not None and stems_in(before) == words else Aim.ENCOURAGE
