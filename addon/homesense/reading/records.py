"""Dialogues as JSON: one a line, or an array, or objects laid out over several lines."""

import json
import re
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime, tzinfo

from homesense.domain.errors import InputError
from homesense.domain.reading import Dialogue, Line
from homesense.reading.text_files import visible

Record = Mapping[str, object]
# These never give back what they have taken, or a row of #s could be cut into comments in countless ways.
# The repeated groups are atomic because Python before 3.11.5 keeps part of a possessive repeat's failed round.
_BETWEEN = re.compile(r"(?>[\s,\[\]]++|(?:#|//).*+)*+")
_OPENING = re.compile(r"\s*+(?>(?:#|//).*+\s*+)*+(?:\[\s*+)?\{")
_YES = ("true", "yes", "1")  # As spreadsheets and other programs export it.
_LANGUAGE = re.compile(r"([a-z]{2})(?>[-_]\w++)*+")


def is_json(text: str) -> bool:
    """Whether the text sets out as JSON. A transcript may begin with a bracket too, around a time."""
    return bool(_OPENING.match(text))


def records_in(text: str, source: str) -> Iterator[tuple[str, Record]]:
    """Each object, after the words that name its place in an error."""
    # Numbers stay as they are written, so that an id of 1.10 comes back unchanged.
    decoder = json.JSONDecoder(parse_float=str, parse_int=str, strict=False)
    position, number = 0, 1
    while (gap := _BETWEEN.match(text, position)) and gap.end() < len(text):
        number += text.count("\n", position, gap.end())
        place = f"{source}, line {number}"
        try:
            record, position = decoder.raw_decode(text, gap.end())
        except json.JSONDecodeError as error:
            raise InputError(f"{place}: not valid JSON: {error.msg.removesuffix(' at')}") from None
        except RecursionError:
            raise InputError(f"{place}: nested too deeply") from None
        if not isinstance(record, dict):
            raise InputError(f'{place}: expected an object with "id" and "turns"')
        yield place, _plain_keys(record)
        number += text.count("\n", gap.end(), position)


def dialogue_of(record: Record, place: str, position: int, zone: tzinfo) -> Dialogue:
    """The record as a dialogue. One with no id is known by its `position` in the file."""
    turns, identity = record.get("turns"), record.get("id")
    if not isinstance(turns, list):
        raise InputError(f'{place}: "turns" must be a list of objects with "speaker" and "text"')
    if isinstance(identity, list | dict):
        raise InputError(f'{place}: "id" must be a string or a number')
    if identity is None:
        identity = str(position)
    return Dialogue(
        _encodable(identity) if isinstance(identity, str) else json.dumps(identity),
        tuple(_line(turn, f"{place}: turn {number}") for number, turn in enumerate(turns, 1)),
        _language(_words(record, "language", place), place),
        _start(_words(record, "start", place), place, zone),
        _words(record, "room", place),
    )


def _plain_keys(record: Record) -> Record:
    return {key.strip().lower(): value for key, value in record.items()}


def _words(record: Record, key: str, place: str) -> str | None:
    value = record.get(key)
    if value is not None and not isinstance(value, str):
        raise InputError(f'{place}: "{key}" must be a string')
    return visible(_encodable(value or "")).strip() or None


def _encodable(text: str) -> str:
    """JSON can spell half of a surrogate pair, which nothing downstream can encode."""
    return text.encode(errors="replace").decode()


def _line(turn: object, place: str) -> Line:
    if not isinstance(turn, dict) or not {"speaker", "text"} <= (record := _plain_keys(turn)).keys():
        raise InputError(f'{place} needs "speaker" and "text"')
    text = _words(record, "text", place) or ""
    return Line(_words(record, "speaker", place), text, str(record.get("laughter")).lower() in _YES)


def _language(text: str | None, place: str) -> str | None:
    if text is None:
        return None
    if not (match := _LANGUAGE.fullmatch(text.lower())):
        raise InputError(f'{place}: "language" must be a two-letter code such as en')
    return match[1]


def _start(text: str | None, place: str, zone: tzinfo) -> datetime | None:
    if text is None:
        return None
    try:
        start = datetime.fromisoformat(text.upper())
        return start.replace(tzinfo=start.tzinfo or zone).astimezone(UTC)
    except (ValueError, OverflowError):
        raise InputError(f'{place}: "start" must be a time such as 2026-03-02T18:30:00+01:00') from None
