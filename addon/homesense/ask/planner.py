"""The built-in planner: take the likeliest reading, set its subject aside, and compose the rest."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from homesense.ask.composing import compose
from homesense.ask.lexicon import UNKNOWN, Tag
from homesense.ask.plan import SOUNDS, Asks, Plan, RefusedError, Scope
from homesense.ask.question import Question, readings
from homesense.ask.tidying import MATTER_TAGS

UNPLANNED = frozenset({"unknown_word", "no_plan"})
"""The refusals that only say that this planner has no plan. The others are on purpose."""
_MISREAD = UNPLANNED | {"two_things", "date", "no_context", "no_room"}
_MOST_MENDED = 3
_SLIGHT_LETTERS = 4  # An idle word no longer than this is no subject by itself.
_LONGEST_PHRASE = 6
# What may end a subject by itself, and what only after a word such as "in".
_ENDS_SUBJECT = frozenset(
    {"day", "this", "last", "past", "previous", "recent", "since", "between", "before_last", "latest", "earliest"}
    | {"list", "when", "count", "with", "num", "few", "before", "after", "from", "ever", "topic", "say", "same"}
)
_ENDS_AFTER_LEAD = frozenset(
    {"month", "weekday", "each_weekday", "weekdays", "part", "parts", "date", "ord", "unit", "season", "feast"}
    | {"easter", "early", "mid", "late", "clock", "week_of"}
)
_SPOKEN = frozenset({"matter", "say", "topic"})
_THINGS = frozenset({"sound", "refuse", "weekdays", "feast", "easter", "season", "better", "worse", "start"})
_VOICED = frozenset({"worry", "complaint"})  # To bring one up is to have one.


def plan_for(question: Question) -> Plan:
    """The plan of the likeliest reading that has one."""
    refusal, opening = None, question.lexicon.opening
    for words in readings(question):
        try:
            kind = opening([each.word for each in question.tokens]) or opening(words)
            return _of_the_past(_planned(question, words), kind)
        except RefusedError as error:
            if refusal is None and error.reason not in _MISREAD:
                raise
            refusal = refusal or error
    assert refusal
    if refusal.reason == "unknown_word":
        raise RefusedError(refusal.reason, question.written(int(refusal.word), int(refusal.word)))
    raise RefusedError(refusal.reason)


def _of_the_past(plan: Plan, opening: str) -> Plan:
    """An order, a wish for advice, or "is the TV on?" has all the words of a question about the record."""
    timeless = plan.asks in {Asks.WHETHER, Asks.LIST} and replace(plan.scope, room=None) == Scope()
    if opening and (opening != "now" or timeless or (plan.asks is Asks.LIST and plan.matter in SOUNDS)):
        raise RefusedError(opening)
    return plan


def _planned(question: Question, words: Sequence[str]) -> Plan:
    tags, refusal = question.tags(words), None
    first = _opening(question, words, tags)
    for end in () if first is None else _ends(question, words, first):
        assert first is not None
        later = (replace(tag, at=tag.at + end) for tag in question.tags(words[end:]))
        try:
            _check_mended(question, words, range(first, end))
            around = [*question.tags(words[:first]), *later]
            _check_subject(question, words[first:end], around)
            return compose(around, question.setting, question.written(first, end - 1))
        except RefusedError as error:
            refusal = error
    if refusal:
        raise refusal
    plan = compose(tags, question.setting)
    _check_mended(question, words, range(0))
    return plan


def _check_subject(question: Question, subject: Sequence[str], around: Sequence[Tag]) -> None:
    """Something outside it must make it a subject, and what is said of "me" or "her" cannot be told by the word."""
    if not any(each.name in _SPOKEN | {"about", "also", "and"} for each in around):
        raise RefusedError("no_plan")
    inside = question.tags(subject)
    if len(subject) == 1 and inside and inside[0].name in {"me", "we", "pronoun"}:
        raise RefusedError("others")


def _mended(question: Question, words: Sequence[str]) -> list[int]:
    return [at for at, word in enumerate(words) if word != question.tokens[at].word and word[0] != "@"]


def _check_mended(question: Question, words: Sequence[str], subject: range) -> None:
    """Enough mending would make a question of anything."""
    mended = [at for at in _mended(question, words) if at not in subject]
    if len(mended) > min(_MOST_MENDED, max(1, (len(words) + 1) // 3)):
        raise RefusedError("unknown_word", str(mended[0]))


def _opening(question: Question, words: Sequence[str], tags: Sequence[Tag]) -> int | None:
    """The first word of the subject, if there is one."""
    tagged = {each.at for each in tags if each.name != UNKNOWN}
    # A word that could only be mended into an idle one is more likely a subject, as "car" is than "can".
    strange = [each.at for each in tags if each.name == UNKNOWN] + [*set(_mended(question, words)) - tagged]
    context = question.setting.context
    for index, tag in enumerate(tags):
        before, ahead = {each.name for each in tags[:index]}, [at for at in strange if at > tag.at]
        later = [each.name for each in tags[index + 1 :] if each.at < min(ahead, default=len(words))]
        opens = {
            "about": before & _SPOKEN or (strange and "sound" not in before) or "topic" in later,
            "also": context and context.plan.subject and ahead,
            "and": context and context.plan.subject and ahead and not index and not later,
            "topic": "about" not in later and later[:1] not in (["name"], ["anyone"]),
            "say": "about" not in later and not later and any(each.name == UNKNOWN for each in tags[index:]),
        }
        if opens.get(tag.name) and _is_subject(question, words, first := _after(question, words, tag), tag):
            return first + ((words[first],) in question.lexicon.trailing and first + 1 < len(words))
    return _before_verb(question, words, tags, strange)


def _before_verb(question: Question, words: Sequence[str], tags: Sequence[Tag], strange: Sequence[int]) -> int | None:
    """The first word of the subject of "Was the boiler mentioned?" or "Did the boiler come up?"."""
    lexicon = question.lexicon
    verb = next((each.at for each in tags if each.name in {"topic", "about"}), 0)
    things = [*strange, *(each.at for each in tags if each.name in _THINGS and each.at)]
    if (start := min((at for at in things if at < verb), default=None)) is None:
        return None
    before = {each.name for each in tags if each.at < start and words[each.at] not in lexicon.joins}
    if before & (_SPOKEN | {"we", "me", "name", "who"}):
        return None
    reach = range(max(start - _LONGEST_PHRASE, 0), start)
    opener = max((at for at in reach if words[at] in lexicon.auxiliaries), default=start - 1)
    return opener + 1


def _after(question: Question, words: Sequence[str], tag: Tag) -> int:
    """Where the phrase that gave a tag ends."""
    ends = range(tag.at + 2, min(tag.at + _LONGEST_PHRASE, len(words)) + 1)
    return max((end for end in ends if question.lexicon.is_phrase(words[tag.at : end])), default=tag.at + 1)


def _is_subject(question: Question, words: Sequence[str], first: int, opener: Tag) -> bool:
    """Whether what follows is more than a time, as it is not in "what did we argue about yesterday?"."""
    lexicon, rest = question.lexicon, question.tags(words[first:])
    idle = range(first, first + rest[0].at if rest else len(words))
    if any(not lexicon.knows(question.tokens[at].word) for at in idle) and not (
        rest and _is_led(question, words[first:], rest)
    ):
        return True
    if not rest:
        return any(len(word) > _SLIGHT_LETTERS and (word,) not in lexicon.trailing for word in words[first:])
    if any(each.name in {UNKNOWN, "refuse"} for each in rest):
        return True
    thing = next((each for each in rest if each.name not in {"me", "we"}), rest[0])
    bare = all(len(word) <= _SLIGHT_LETTERS for word in words[first : first + thing.at])
    if bare and (thing.value in _VOICED or (thing.value, opener.name) == ("talk", "topic")):
        return False
    noun = words[first] in lexicon.joins and any(
        len(words[at]) > _SLIGHT_LETTERS and words[at] not in lexicon.leads for at in idle
    )
    if noun or rest[0].name in MATTER_TAGS:
        return True
    led = _is_led(question, words[first:], rest)
    named = opener.name == "about" and words[first] in lexicon.joins  # "About the weekend" is a subject.
    timed = rest[0].name in _ENDS_SUBJECT | {"weekday"} or (led and not named and rest[0].name in _ENDS_AFTER_LEAD)
    return not (timed or (led and words[first] not in lexicon.joins and rest[0].name == "room"))


def _is_led(question: Question, words: Sequence[str], tags: Sequence[Tag]) -> bool:
    return bool(tags) and tags[0].at > 0 and all(word in question.lexicon.leads for word in words[: tags[0].at])


def _ends(question: Question, words: Sequence[str], first: int) -> Iterator[int]:
    """Where a subject may end, soonest first."""
    lexicon = question.lexicon
    # In "what did we say about our holiday plans", the verb has been already.
    said = any(each.name in _SPOKEN for each in question.tags(words[:first]))
    enders = _ENDS_SUBJECT - {"say"} if said else _ENDS_SUBJECT
    for end in range(first + 1, len(words) + 1):
        inside = [each.word for each in question.tokens[first:end]]
        if words[end - 1] in lexicon.joins and end < len(words):
            continue
        if not question.tags(inside) and all(len(word) <= _SLIGHT_LETTERS for word in inside):
            continue
        rest = list(words[end:])
        while trailing := next((each for each in lexicon.trailing if tuple(rest[: len(each)]) == each), None):
            rest = rest[len(trailing) :]
        after = question.tags(rest)
        led = _is_led(question, rest, after)
        ends = after and (led or after[0].at == 0) and after[0].name in enders
        if not rest or ends or (led and after[0].name in _ENDS_AFTER_LEAD):
            yield end
