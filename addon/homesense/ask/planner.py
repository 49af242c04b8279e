"""The built-in planner: mend slips, set the subject aside, and compose the rest. It needs no language model."""

import heapq
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from homesense.ask.composing import MATTER_TAGS, Setting, compose
from homesense.ask.lexicon import LANGUAGES, UNKNOWN, Lexicon, Tag, lexicon_for
from homesense.ask.plan import Plan, RefusedError
from homesense.ask.spelling import Token, fold, name_of, slip_cost, tokens_in

UNPLANNED = frozenset({"unknown_word", "no_plan"})
"""The refusals that only say that this planner has no plan. The others are on purpose."""
_MOST_READINGS = 24
_AS_TYPED = 4.0  # The cost of leaving a word unknown, which only a subject can bear.
_MOST_MENDED = 3
_SHORTEST_NAME = 3
# What may end a subject by itself, and what only after a word such as "in".
_ENDS_SUBJECT = frozenset(
    {
        "day",
        "this",
        "last",
        "past",
        "previous",
        "recent",
        "since",
        "between",
        "before_last",
        "latest",
        "earliest",
        "list",
    }
    | {"when", "count", "with", "num", "few", "before", "after", "from", "ever", "topic", "say", "same"}
)
_ENDS_AFTER_LEAD = frozenset(
    {
        "month",
        "weekday",
        "each_weekday",
        "weekdays",
        "part",
        "parts",
        "date",
        "ord",
        "unit",
        "season",
        "feast",
        "easter",
    }
    | {"early", "mid", "late", "clock", "week_of"}
)


@dataclass(frozen=True)
class Question:
    """A question's words, with the people and rooms among them picked out."""

    text: str = field(repr=False)
    lexicon: Lexicon
    tokens: Sequence[Token]
    setting: Setting

    def tags(self, words: Sequence[str]) -> list[Tag]:
        """The tags of one reading. A word for a kind of room becomes the house's own, if it has one."""
        spread = [(at, part) for at, word in enumerate(words) for part in ([word] if word[0] == "@" else word.split())]
        found = [replace(tag, at=spread[tag.at][0]) for tag in self.lexicon.tags([word for _, word in spread])]
        return [replace(tag, value=self._room(tag)) if tag.name == "room" else tag for tag in found]

    def written(self, first: int, last: int) -> str:
        """Some of the words, as they were written."""
        return self.text[self.tokens[first].start : self.tokens[last].end]

    def _room(self, tag: Tag) -> str:
        if tag.value in self.setting.rooms:
            return str(tag.value)
        for room, name in self.setting.rooms.items():
            words = [each.word for each in tokens_in(name, {})]
            if any(
                (tag.name, tag.value) == (each.name, each.value)
                for one in LANGUAGES
                for each in lexicon_for(one).tags(words)
            ):
                return room
        return str(tag.value)


def language_of(text: str, preferred: str | None) -> str:
    """The language whose lexicon knows most of the words, or else the preferred one."""
    words = [each.word for each in tokens_in(text, {})]
    known = {each: sum(map(lexicon_for(each).knows, words)) for each in LANGUAGES}
    known["el"] += sum(not word.isascii() and "GREEK" in unicodedata.name(word[0], "") for word in words)
    return max(LANGUAGES, key=lambda each: (known[each], each == preferred))


def question_in(text: str, language: str, setting: Setting, called: str = "") -> Question:
    """Cut a question into words. `called` is the name that the household speaks to."""
    text, lexicon = unicodedata.normalize("NFC", text), lexicon_for(language)
    tokens = [each for each in tokens_in(text, lexicon.spelling) if each.start or each.word != fold(called)]
    known = [("room", setting.rooms), ("name", setting.names)]
    phrases = {
        tuple(each.word for each in tokens_in(name, {})): f"@{kind}:{identity}"
        for kind, names in known
        for identity, name in names.items()
    }
    for phrase in sorted(filter(None, phrases), key=len, reverse=True):
        # A single word that also means something, such as May, is left for `_choices` to take either way.
        if len(phrase) > 1 or not lexicon.knows(phrase[0]):
            for at in reversed(range(len(tokens))):
                if tuple(each.word for each in tokens[at : at + len(phrase)]) == phrase:
                    whole = Token(phrases[phrase], tokens[at].start, tokens[at + len(phrase) - 1].end)
                    tokens[at : at + len(phrase)] = [whole]
    return Question(text, lexicon, tokens, setting)


def plan_for(question: Question) -> Plan:
    """The plan of the likeliest reading that has one."""
    refusal = None
    for words in _readings([_choices(question, at) for at in range(len(question.tokens))]):
        try:
            return _planned(question, words)
        except RefusedError as error:
            if refusal is None and error.reason not in UNPLANNED | {"two_things", "date", "no_context"}:
                raise
            refusal = refusal or error
    assert refusal
    if refusal.reason == "unknown_word" and refusal.word:
        raise RefusedError(refusal.reason, question.written(int(refusal.word), int(refusal.word)))
    raise RefusedError(refusal.reason)


def _choices(question: Question, at: int) -> list[tuple[float, str]]:
    """What a word may be, each after its cost."""
    word, lexicon, setting = question.tokens[at].word, question.lexicon, question.setting
    if word[0] == "@":
        return [(0, word)]
    names = [(fold(part), f"@name:{who}") for who, name in setting.names.items() for part in name.split()[:1]]
    names = [each for each in names if sum(each[0] == other[0] for other in names) == 1]
    if lexicon.knows(word):
        same = [(0.0, tag) for name, tag in names if name == word]
        same += [(0.0, f"@room:{room}") for room, name in setting.rooms.items() if fold(name) == word != "room"]
        leads = at and question.tokens[at - 1].word in lexicon.leads and word.isascii()
        alone = lexicon.tags([word])
        if alone and alone[0].name == UNKNOWN:  # Known only as part of a phrase, which this may not be.
            return [*same, (0.1, word), *(each for each in lexicon.guesses(word) if each[1] != word)]
        return [(0, word), *same] if leads else [*same, (0.1, word)]
    found = [(0.5, tag) for name, tag in names if name_of(name) == name_of(word) and word.isascii() != name.isascii()]
    found += [
        (0.5, tag) for name, tag in names if name == word or (not word.isascii() and name_of(name) == name_of(word))
    ]
    rooms = [(fold(name), f"@room:{room}") for room, name in setting.rooms.items()]
    for name, tag in (*names, *rooms):
        cost = slip_cost(word, name) if word.isascii() == name.isascii() else slip_cost(name_of(word), name_of(name))
        # Among short names, one letter is all that tells a visitor from a resident.
        if cost and (len(name) > _SHORTEST_NAME or cost <= 1.1):  # noqa: PLR2004
            found.append((cost - 0.1, tag))
    written = question.written(at, at)
    guesses = lexicon.guesses(word)
    if at and written.istitle() and not question.text.istitle():  # Most likely a name, or else a day or a month.
        guesses = [each for each in guesses if any(tag.value for tag in lexicon.tags([each[1]]))]
    return sorted([*found, *guesses, (_AS_TYPED, word)])


def _readings(choices: Sequence[Sequence[tuple[float, str]]]) -> Iterator[list[str]]:
    """The ways to take all the words, likeliest first."""
    start = (0,) * len(choices)
    waiting, seen = [(0.0, start)], {start}
    for _ in range(_MOST_READINGS):
        if not waiting:
            return
        cost, picks = heapq.heappop(waiting)
        yield [some[pick][1] for some, pick in zip(choices, picks, strict=True)]
        for at, pick in enumerate(picks):
            if pick + 1 < len(choices[at]) and (other := (*picks[:at], pick + 1, *picks[at + 1 :])) not in seen:
                seen.add(other)
                heapq.heappush(waiting, (cost + choices[at][pick + 1][0] - choices[at][pick][0], other))


def _planned(question: Question, words: Sequence[str]) -> Plan:
    tags, refusal = question.tags(words), None
    for first, end in _subjects(question, words, tags):
        rest = [*(each for each in tags if each.at < first), *_from(question, words, end)]
        try:
            _check_mended(question, words, range(first, end))
            return compose(rest, question.setting, question.written(first, end - 1))
        except RefusedError as error:
            refusal = error
    if refusal:
        raise refusal
    plan = compose(tags, question.setting)
    _check_mended(question, words, range(0))
    return plan


def _check_mended(question: Question, words: Sequence[str], subject: range) -> None:
    """Enough mending would make a question of anything."""
    pairs = enumerate(zip(question.tokens, words, strict=True))
    mended = [at for at, (token, word) in pairs if token.word != word and word[0] != "@" and at not in subject]
    if len(mended) > min(_MOST_MENDED, (len(words) + 1) // 3):
        raise RefusedError("unknown_word", str(mended[0]))


def _from(question: Question, words: Sequence[str], start: int) -> list[Tag]:
    return [replace(tag, at=tag.at + start) for tag in question.tags(words[start:])]


def _subjects(question: Question, words: Sequence[str], tags: Sequence[Tag]) -> Iterator[tuple[int, int]]:
    """Where a subject may begin and end, shortest first."""
    lexicon = question.lexicon
    first = _opening(question, words, tags)
    if first is None:
        return
    for end in range(first + 1, len(words) + 1):
        inside = question.tags([each.word for each in question.tokens[first:end]])
        if words[end - 1] in lexicon.joins and end < len(words):
            continue
        if not inside and all(len(word) <= _SHORTEST_NAME + 1 for word in words[first:end]):
            continue
        rest = list(words[end:])
        while trailing := next((each for each in lexicon.trailing if tuple(rest[: len(each)]) == each), None):
            rest = rest[len(trailing) :]
        after = question.tags(rest)
        led = bool(after) and after[0].at > 0 and all(word in lexicon.leads for word in rest[: after[0].at])
        ends = after and (led or after[0].at == 0) and after[0].name in _ENDS_SUBJECT
        if not rest or ends or (led and after[0].name in _ENDS_AFTER_LEAD):
            yield first, end


def _opening(question: Question, words: Sequence[str], tags: Sequence[Tag]) -> int | None:
    """The first word of the subject, if there is one."""
    strange = next((each.at for each in tags if each.name == UNKNOWN), None)
    for index, tag in enumerate(tags):
        before = {each.name for each in tags[:index]}
        spoken = any(each.name in {"matter", "say", "topic"} for each in tags[:index])
        context = question.setting.context
        follows = tag.name == "also" and context and context.plan.subject and strange is not None
        if tag.name == "about" and (spoken or (strange is not None and "sound" not in before)) or follows:
            first = _after(question, words, tag)
            if _is_subject(question, words, first):
                return first
        elif tag.name == "topic" or (tag.name == "say" and strange is not None and strange > tag.at):
            later = [each.name for each in tags[index + 1 :] if strange is None or each.at < strange]
            first = _after(question, words, tag)
            if "about" not in later and _is_subject(question, words, first) and later[:1] not in (["name"], ["anyone"]):
                return first
    # "Was the boiler mentioned?" and "Did the boiler come up?"
    verb = next((each for each in tags if each.name in {"topic", "about"}), None)
    things = [each.at for each in tags if verb and each.at < verb.at and each.name in {UNKNOWN, "sound"}]
    return (
        things[0]
        if things and not any(each.name in {"we", "me", "name"} for each in tags if each.at < things[0])
        else None
    )


def _after(question: Question, words: Sequence[str], tag: Tag) -> int:
    """Where the phrase that gave a tag ends."""
    return max(
        end
        for end in range(tag.at + 1, min(tag.at + 6, len(words) + 1))
        if end == tag.at + 1 or question.lexicon.is_phrase(words[tag.at : end])
    )


def _is_subject(question: Question, words: Sequence[str], first: int) -> bool:
    """Whether what follows is more than a time, as it is not in "what did we argue about yesterday?"."""
    rest = question.tags(words[first:])
    if not rest:
        return any(
            len(word) > _SHORTEST_NAME + 1 and (word,) not in question.lexicon.trailing for word in words[first:]
        )
    led = rest[0].at > 0 and all(word in question.lexicon.leads for word in words[first : first + rest[0].at])
    placed = led and words[first] not in question.lexicon.joins
    timed = rest[0].name in _ENDS_SUBJECT or rest[0].name == "weekday" or (led and rest[0].name in _ENDS_AFTER_LEAD)
    odd = any(each.name in {UNKNOWN, "refuse"} for each in rest) or any(each.name in MATTER_TAGS for each in rest[:1])
    return odd or not (timed or (placed and rest[0].name == "room"))
