"""A question's words, and the ways to read them once slips are mended and people and rooms are picked out."""

import heapq
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from homesense.ask.lexicon import LANGUAGES, Lexicon, Tag, lexicon_for
from homesense.ask.setting import Setting
from homesense.ask.spelling import Token, cases_of, fold, name_of, slip_cost, tokens_in

_MOST_READINGS = 24
_AS_TYPED = 4.0  # The cost of leaving a word unknown, which only a subject can bear.
_EXPECTED, _ANOTHER_WORD = 0.7, 2.0  # A slip for the word that its neighbours lead one to expect.
_SHORTEST_NAME = 3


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


def _choices(question: Question, at: int) -> list[tuple[float, str]]:
    """What a word may be, each after its cost, going by the words beside it too."""
    before, word, after = ["", *(each.word for each in question.tokens), ""][at : at + 3]
    found = _choices_alone(question, at)
    if word[0] == "@":
        return found
    cost = _ANOTHER_WORD if question.lexicon.knows(word) else _EXPECTED
    expected = question.lexicon.expected(before, word, after)
    others = [each for each in found if each[1] not in expected]
    return sorted([*others, *((cost, each) for each in dict.fromkeys(expected))], key=lambda each: each[0])


def _choices_alone(question: Question, at: int) -> list[tuple[float, str]]:
    word, lexicon, setting = question.tokens[at].word, question.lexicon, question.setting
    if word[0] == "@":
        return [(0, word)]
    names = [(fold(part), f"@name:{who}") for who, name in setting.names.items() for part in name.split()[:1]]
    names = [each for each in names if sum(each[0] == other[0] for other in names) == 1]
    if lexicon.knows(word) and not lexicon.doubts(word):
        same = [(0.0, tag) for name, tag in names if name == word]
        same += [(0.0, f"@room:{room}") for room, name in setting.rooms.items() if fold(name) == word != "room"]
        leads = at and question.tokens[at - 1].word in lexicon.leads and word.isascii()
        return [(0, word), *same] if leads else [*same, (0.1, word)]
    found = [(0.5, tag) for name, tag in names if _is_called(word, name)]
    rooms = [(fold(name), f"@room:{room}") for room, name in setting.rooms.items()]
    for name, tag in (*names, *rooms):
        cost = slip_cost(word, name) if word.isascii() == name.isascii() else slip_cost(name_of(word), name_of(name))
        cost = cost or min(filter(None, (slip_cost(word, each) for each in cases_of(name))), default=None)
        # Among short names, one letter is all that tells a visitor from a resident.
        if cost and (len(name) > _SHORTEST_NAME or cost <= 1.1):  # noqa: PLR2004
            found.append((cost - 0.1, tag))
    written = question.written(at, at)
    guesses = lexicon.guesses(word)
    if at and written.istitle() and not question.text.istitle():  # Most likely a name, or else a day or a month.
        guesses = [each for each in guesses if any(tag.value for tag in lexicon.tags([each[1]]))]
    return sorted([*found, *guesses, (0 if lexicon.knows(word) else _AS_TYPED, word)])


def _is_called(word: str, name: str) -> bool:
    return word == name or (not (word + name).isascii() and name_of(word) == name_of(name))


def readings(question: Question) -> Iterator[list[str]]:
    """The ways to take all the words, likeliest first."""
    choices = [_choices(question, at) for at in range(len(question.tokens))]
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
