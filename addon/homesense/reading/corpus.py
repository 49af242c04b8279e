"""Labelled dialogues, and the corpus format that training/reader/README.md describes."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from homesense.domain.errors import InputError
from homesense.domain.reading import Dialogue, Dimension, IncidentKind, Line
from homesense.reading.tags import Tag

TOP_LEVEL = 4
_HEADER = re.compile(
    r"== (?P<id>\S+) (?P<language>[a-z]{2}) \S+ \| W([0-4]) J([0-4]) D([0-4]) T([0-4]) "
    r"\| (?P<repair>repair|-) \| (?P<incidents>[a-z_ ]+|-) \| (?:pair (?P<pair>\S+)|-)"
)
_TURN = re.compile(r"(?P<speaker>[A-Z]): (?P<text>.+?) \{(?P<tags>[a-z -]+)\}")
_LAUGH = "laugh"
_Turn = tuple[Line, frozenset[Tag]]


@dataclass(frozen=True)
class Labelled:
    """A dialogue with the right answers. What was not labelled is missing or None. Levels are 0 to 4."""

    dialogue: Dialogue
    levels: Mapping[Dimension, int]
    repair: bool | None = None
    incidents: frozenset[IncidentKind] | None = None
    tags: tuple[frozenset[Tag], ...] = ()
    pair: str | None = None


def parse_corpus(text: str, source: str) -> list[Labelled]:
    """The dialogues in a corpus file's text. `source` names the file in errors."""
    found: list[tuple[Labelled, list[_Turn]]] = []
    for number, line in _filled_lines(text):
        try:
            if line.startswith("==") or not found:
                found.append((_header(line), []))
            else:
                found[-1][1].append(_turn(line))
        except InputError as error:
            raise InputError(f"{source}, line {number}: {error}") from None
        except ValueError:
            raise InputError(f"{source}, line {number}: an unknown tag or kind of incident") from None
    return [_with_turns(header, turns) for header, turns in found]


def _filled_lines(text: str) -> Iterator[tuple[int, str]]:
    return ((number, line.strip()) for number, line in enumerate(text.split("\n"), 1) if line.strip())


def _header(line: str) -> Labelled:
    if not (match := _HEADER.fullmatch(line)):
        raise InputError("expected a header such as '== a1 en couple | W0 J0 D0 T2 | - | quarrel | -'")
    return Labelled(
        Dialogue(match["id"], (), match["language"]),
        dict(zip(Dimension, map(int, match.group(3, 4, 5, 6)), strict=True)),
        match["repair"] == "repair",
        frozenset(IncidentKind(kind) for kind in match["incidents"].split() if kind != "-"),
        pair=match["pair"],
    )


def _turn(line: str) -> _Turn:
    if not (match := _TURN.fullmatch(line)):
        raise InputError("expected a turn such as 'A: words {tag}'")
    names = match["tags"].split()
    tags = frozenset(Tag(name) for name in names if name != _LAUGH)
    return Line(match["speaker"], match["text"], _LAUGH in names), tags


def _with_turns(header: Labelled, turns: list[_Turn]) -> Labelled:
    dialogue = replace(header.dialogue, lines=tuple(line for line, _ in turns))
    return replace(header, dialogue=dialogue, tags=tuple(tags for _, tags in turns))
