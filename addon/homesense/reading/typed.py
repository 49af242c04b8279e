"""Typed transcripts and chat exports: "Name: words", with a blank line between dialogues."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta, tzinfo
from itertools import groupby

from homesense.domain.errors import InputError
from homesense.domain.reading import Dialogue, Line
from homesense.reading.stamps import DAY, STAMP, Stamp, moment_of, orders_for, stamp_of

# A chat export has no blank lines. People type more slowly than they
# talk, so this is longer than an exchange's gap.
_CHAT_GAP = timedelta(minutes=30)
_NAME_WORDS = 4
# The group is atomic because Python before 3.11.5 keeps part of a possessive repeat's failed round.
_BULLET = re.compile(r"(?>[-*>\u2022\u2013\u2014]\s+|\d{1,4}[.)]\s+)*+")
_AFTER_STAMP = re.compile(r"[\s:|\u2013\u2014-]*")
_TURN = re.compile(r"[*_]*+(?P<name>[^:\uff1a]{1,60}?)[*_]*+\s*+[:\uff1a](?!//)(?:\*\*|__)?\s*(?P<text>.*)")
_NAME = re.compile(r"[^,;!?\"=<>{}|]+")
_ASIDE = re.compile(r"\s*(\([^()]*\)|\[[^\[\]]*\])$")
_RULE = re.compile(r"[-=*_~#\s]{3,}")
_NOTE = re.compile(r"#.*|//.*|\([^()]*\)|\[[^\[\]]*\]")
_SENTENCE = re.compile(r"^[a-z]|[.,?!]$")
_NO_WORDS = re.compile(r"<[^<>]*>|\w+ omitted|(?:This message was|You) deleted(?: this message)?\.?")
_HEADINGS = re.compile(
    r"title|subject|date|time|room|place|location|participants|speakers|present|notes?|source|language|"
    r"(?:transcript|conversation|dialogue|scene|chat|recording|recorded|exported|generated)\b.*",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class _Row:
    """A line of the file. `name` is None when it does not look like a turn."""

    number: int
    whole: str = field(repr=False)
    stamp: Stamp | None = None
    name: str | None = None
    text: str = field(default="", repr=False)


def typed_dialogues(text: str, source: str, zone: tzinfo) -> list[Dialogue]:
    """The dialogues, numbered from 1."""
    rows = [_row(number, line) for number, line in enumerate(text.split("\n"), 1)]
    rows = _without_false_names(rows)
    paragraphs = [list(group) for filled, group in groupby(rows, lambda row: bool(row.whole)) if filled]
    # In an export every message is dated, and a blank line is part of a message.
    named = [row for row in rows if row.name]
    if named and all(row.stamp and row.stamp.date for row in named):
        paragraphs = _rejoined(paragraphs)
    talks = [turns for each in paragraphs if (turns := _turns(each, source, first=each is paragraphs[0]))]
    if not talks:
        first = next(row.number for row in rows if row.whole) if paragraphs else 1
        raise InputError(f"{source}, line {first}: expected 'Name: words', or JSON Lines")
    if len(talks) > 1 and all(len(turns) == 1 for turns in talks):  # Double spacing.
        talks = [[turns[0] for turns in talks]]
    orders = orders_for(row.stamp for turns in talks for row in turns if row.stamp)
    spellings: dict[str, str] = {}
    return [
        Dialogue(str(number), tuple(_line(row, spellings) for row in part), start=start)
        for number, (start, part) in enumerate(
            (each for turns in talks for each in _sittings(turns, source, zone, orders)), 1
        )
    ]


def _row(number: int, line: str) -> _Row:
    whole = " ".join(line.split())
    if not whole or _RULE.fullmatch(whole):
        return _Row(number, "")
    rest = whole[match.end() :] if (match := _BULLET.match(whole)) else whole
    stamp = None
    if match := STAMP.match(rest) or DAY.match(rest):
        stamp, rest = stamp_of(match), _AFTER_STAMP.sub("", rest[match.end() :], count=1)
    elif (match := STAMP.search(rest)) and ":" not in rest[: match.start()] and rest[match.end() :][:1] == ":":
        stamp, rest = stamp_of(match), rest[: match.start()].rstrip(" ,-") + rest[match.end() :]
    turn = _TURN.fullmatch(rest)
    if not turn or rest.startswith(("#", "//")) or re.match(r"\d:\d\d", rest[turn.end("name") - 1 :]):
        return _Row(number, whole, stamp, None, rest)
    name, aside = _ASIDE.sub("", turn["name"]), _ASIDE.search(turn["name"])
    if not _NAME.fullmatch(name) or len(name.split()) > _NAME_WORDS:
        return _Row(number, whole, stamp, None, rest)
    return _Row(number, whole, stamp, name, f"{aside[1]} {turn['text']}" if aside else turn["text"])


def _without_false_names(rows: Sequence[_Row]) -> list[_Row]:
    """A wrapped line may hold a colon ("one thing: the bins"). Such a name is seen once, in lower case."""
    counts = Counter(row.name.casefold() for row in rows if row.name)
    capitals = 2 * sum(not row.name[0].islower() for row in rows if row.name) > counts.total()
    regulars = {name for name, count in counts.items() if count > 1}

    def is_false(row: _Row) -> bool:
        if not row.name or row.stamp or row.name.casefold() in regulars:
            return False
        return capitals and row.name.split()[-1].islower() and (row.name[0].islower() or " " in row.name)

    return [replace(row, name=None, text=row.whole) if is_false(row) else row for row in rows]


def _rejoined(paragraphs: Sequence[list[_Row]]) -> list[list[_Row]]:
    joined: list[list[_Row]] = []
    for each in paragraphs:
        if joined and not each[0].stamp:
            joined[-1] += each
        else:
            joined.append(each)
    return joined


def _turns(rows: Sequence[_Row], source: str, *, first: bool) -> list[_Row]:
    """A paragraph's turns, less the headings above them. A date in a heading dates the first."""
    turns: list[_Row] = []
    wrapped: list[list[str]] = []
    dated: Stamp | None = None
    titles = []
    for row in rows:
        if row.name and (turns or not _HEADINGS.fullmatch(row.name)):
            turns.append(row)
            wrapped.append([row.text])
        elif not turns:
            match = STAMP.search(row.whole)
            if match := match if match and match["date"] else DAY.search(row.whole):
                dated = stamp_of(match)
            if not (row.name or row.stamp or _NOTE.fullmatch(row.whole)):
                titles.append(row)
        elif not _is_notice(row):
            _check_wrapped(row, turns, source)
            # A time that opens a wrapped line is part of the words, unless the turns have times too.
            wrapped[-1].append(row.text if turns[-1].stamp else row.whole)
    turns = [replace(turn, text=" ".join(filter(None, texts))) for turn, texts in zip(turns, wrapped, strict=True)]
    # Past the top of the file, one loose line is a title. More, or a sentence, are words with no name.
    if titles and not first and (len(titles) > 1 or _SENTENCE.search(titles[0].whole)):
        raise InputError(f"{source}, line {titles[0].number}: expected 'Name: words'")
    if turns and dated and not (turns[0].stamp and turns[0].stamp.date):
        turns[0] = replace(turns[0], stamp=dated)
    return [each for each in turns if not _NO_WORDS.fullmatch(each.text)]


def _is_notice(row: _Row) -> bool:
    return bool(row.stamp and (row.stamp.date or not row.text)) or row.whole.startswith(("#", "//"))


def _check_wrapped(row: _Row, turns: Sequence[_Row], source: str) -> None:
    # Joining "Ben - fine" to the line above would put Ben's words in another's mouth.
    if any(re.match(rf"{re.escape(each.name or '')}(?:;| [-\u2013\u2014>] )", row.text) for each in turns[-9:]):
        raise InputError(f"{source}, line {row.number}: expected a colon after the name")


def _sittings(
    turns: Sequence[_Row], source: str, zone: tzinfo, orders: Sequence[bool]
) -> Iterator[tuple[datetime | None, list[_Row]]]:
    """Cut at long gaps. A date such as 01/02/2026, with nothing to tell its order, gives no start."""
    part: list[_Row] = []
    start = last = None
    for row in turns:
        try:
            moments = [moment_of(row.stamp or Stamp(None), zone, day_first=each) for each in orders]
        except (ValueError, OverflowError):
            raise InputError(f"{source}, line {row.number}: there is no such date or time") from None
        if (now := moments[0]) and last and abs(now - last) > _CHAT_GAP:
            yield start, part
            part = []
        if not part:
            start = now if len(set(moments)) == 1 else None
        part.append(row)
        last = now or last
    yield start, part


def _line(row: _Row, spellings: dict[str, str]) -> Line:
    assert row.name
    return Line(spellings.setdefault(row.name.casefold(), row.name), row.text)
