"""What the model is given for one reply: the evidence that bears on it, as much as fits.

What stays the same through a talk comes first, so that Ollama need not read it again.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from homesense.ask.spelling import stems_in
from homesense.care.companion.planning import Policy
from homesense.care.companion.rules import Rules
from homesense.care.companion.sentences import split
from homesense.domain.companion import Persona, Profile, Remark
from homesense.llm import TooLongError

REPLY_TOKENS = 256
_FRAME_TOKENS, _PART_TOKENS = 120, 6  # A chat template and our headings; what goes round each message or line.
_LAST_TURNS = 4
_LONGEST_MEMORY = 300
_LANGUAGES = {"en": "English", "el": "Greek"}
_INSTRUCTIONS = (
    "You are {name}, a computer companion who keeps {resident} company at home. Your words are spoken aloud: answer in "
    "plain, warm {language}, with no lists or emoji, and ask at most one question. You are not a person or a relative, "
    "have no past, and cannot visit, ring anyone or do anything in the house. Give no medical advice. Say nothing "
    "about {resident}'s life, family or belongings that is not written here; if you do not know, say so."
)


@dataclass(frozen=True, repr=False)
class Evidence:
    """What is known that may bear on a reply."""

    name: str
    resident: str
    profile: Profile
    persona: Persona | None
    relevant: Sequence[str] = ()
    important: Sequence[str] = ()
    turns: Sequence[Remark] = ()


def tokens_in(text: str) -> int:
    """On the high side: English has some four letters to a token, and a small vocabulary has one or less in Greek."""
    letters = sum(each.isascii() and (each.isalpha() or each == " ") for each in text)
    return math.ceil(letters / 3 + sum(1 if each.isascii() else 0.6 * len(each.encode()) for each in text) - letters)


class _Room:
    def __init__(self, tokens: int) -> None:
        self.left = tokens

    def takes(self, text: str) -> bool:
        if fits := (cost := tokens_in(text) + _PART_TOKENS) <= self.left:
            self.left -= cost
        return fits

    def some(self, texts: Iterable[str]) -> list[str]:
        return [each for each in texts if self.takes(each)]

    def latest(self, turns: Sequence[Remark]) -> list[Remark]:
        kept: list[Remark] = []
        for turn in reversed(turns):
            if not self.takes(turn.text):
                break
            kept.insert(0, turn)
        return kept


def messages_for(
    text: str, language: str, evidence: Evidence, policy: Policy, rules: Rules, *, context: int
) -> list[dict[str, str]]:
    """The messages for a reply to `text`. What matters most is given room first."""

    def safe(texts: Iterable[str]) -> list[str]:
        return [each for each in texts if not rules.touches(each)]

    profile, room = evidence.profile, _Room(context - REPLY_TOKENS - _FRAME_TOKENS)
    system = _INSTRUCTIONS.format(name=evidence.name, resident=evidence.resident, language=_LANGUAGES[language])
    if persona := evidence.persona:
        system += (
            f" You borrow the manner of {persona.name}, but never say that you are {persona.name}. {persona.manner}"
        )
    plan = f"For this reply: {policy.tone} Use at most {policy.sentences} short sentences, in {_LANGUAGES[language]}."
    plan += " Keep the first one very short."
    if not all(map(room.takes, (system, plan, text))):
        raise TooLongError("The model's context is too small for a talk")

    turns = [each for each in evidence.turns if not rules.touches(each.text)]
    relevant = room.some(_clipped(each) for each in safe(evidence.relevant))
    last = room.latest(turns[-_LAST_TURNS:])
    avoid = room.some(profile.avoid)
    important = room.some(_clipped(each) for each in safe(evidence.important) if each not in evidence.relevant)
    interests = room.some(safe(profile.interests))
    life, family = safe(split(profile.biography)), safe(split(profile.family_notes))
    wanted = set(stems_in(text))
    chosen = set(room.some(sorted([*family, *life], key=lambda each: -len(wanted.intersection(stems_in(each))))))
    earlier = room.latest(turns[:-_LAST_TURNS]) if len(last) == _LAST_TURNS else []

    system += _section("Their life", [each for each in life if each in chosen])
    system += _section("Their family", [each for each in family if each in chosen])
    system += _section("Their interests", interests) + _section("Never bring up or name", avoid)
    told = _section("Things that they have told you before, in their words", [*relevant, *important])
    return [
        {"role": "system", "content": system},
        *({"role": "user" if each.own else "assistant", "content": each.text} for each in [*earlier, *last]),
        {"role": "user", "content": f"{told}\n\n{plan}\n\n{evidence.resident} says: {text}".strip()},
    ]


def _clipped(memory: str) -> str:
    return memory if len(memory) <= _LONGEST_MEMORY else f"{memory[:_LONGEST_MEMORY].rpartition(' ')[0]}..."


def _section(heading: str, lines: Sequence[str]) -> str:
    return "".join([f"\n\n{heading}:", *(f"\n- {each}" for each in lines)]) if lines else ""
