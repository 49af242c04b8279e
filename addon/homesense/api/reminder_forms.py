"""A reminder as the routes take it and give it."""

from dataclasses import asdict
from datetime import UTC, datetime, time, tzinfo
from typing import Any

import voluptuous as vol

from homesense.api.calls import ID, Document
from homesense.care.reminders.drafting import ACTIVITIES
from homesense.care.reminders.language import SPOKEN
from homesense.care.reminders.lists import LONGEST_TEXT
from homesense.care.reminders.timing import Standing
from homesense.domain.errors import InputError
from homesense.domain.reminders import EVERY_DAY, Cue, Daily, Mark, Moment, Occasion, Once, When
from homesense.domain.settings import label, validated, whole_number
from homesense.domain.talk import stamp

_RECORD_SHOWN = 14
STATE = vol.All(str, vol.Length(min=1, max=255))


def entity(domains: str = r"\w+") -> vol.All:
    """A validator for the id of an entity of some domains."""
    return vol.All(str, vol.Length(max=255), vol.Match(rf"(?:{domains})\.\w+\Z", msg="expected such an entity's id"))


def _text(value: object) -> str:
    text = " ".join(value.split()) if isinstance(value, str) else ""
    if len(text) > LONGEST_TEXT or not text.isprintable() or not any(map(str.isalnum, text)):
        raise vol.Invalid(f"expected some words, of {LONGEST_TEXT} characters at most")
    return text


FIELDS: dict[str, Any] = {
    "text": _text,
    "when": dict,
    "language": vol.In(SPOKEN),
    "done_when": vol.Maybe({vol.Required("entity_id"): entity(), vol.Required("state"): STATE, "name": label}),
    "medicine": bool,
    "private": bool,
}
_AT = vol.All(str, vol.Match(r"2\d{3}-\d\d-\d\d[T ]\d\d:", msg="expected a date and a time"), datetime.fromisoformat)
_TIME = vol.All(str, vol.Match(r"\d\d:\d\d(:00)?\Z", msg="expected a time such as 08:00"), time.fromisoformat)
_KINDS: dict[str, dict[Any, Any]] = {
    "once": {vol.Required("at"): _AT},
    "daily": {vol.Required("time"): _TIME, "days": vol.All([whole_number(0, 6)], vol.Length(min=1, max=7))},
    "room": {vol.Required("room"): ID, "repeat": bool},
    "activity": {vol.Required("activity"): vol.In([each.value for each in ACTIVITIES]), "repeat": bool},
    "leaving": {"repeat": bool},
}


def when_in(values: dict[str, Any], zone: tzinfo) -> When:
    """What a WHEN stands for."""
    if not isinstance(kind := values.get("kind"), str) or kind not in _KINDS:
        raise InputError(f"when: expected a kind: {', '.join(_KINDS)}")
    given = validated(vol.Schema({"kind": str, **_KINDS[kind]}), values, "when")
    if kind == "once":
        return Once(given["at"].replace(tzinfo=given["at"].tzinfo or zone).astimezone(UTC))
    if kind == "daily":
        return Daily(given["time"], tuple(sorted(set(given.get("days", EVERY_DAY)))))
    return Cue(Moment(kind), given.get(kind, ""), given.get("repeat", False))


def document(standing: Standing, *, whole: bool = False) -> dict[str, object]:
    """A reminder, with the latest of its record or the `whole`."""
    reminder, zone, at_hand, upcoming = standing.reminder, standing.zone, standing.at_hand, standing.upcoming
    record = standing.record if whole else standing.record[-_RECORD_SHOWN:]
    return {
        **{key: getattr(reminder, key) for key in ("id", "text", "language", "medicine", "private")},
        "when": _when(reminder.when, zone),
        "done_when": reminder.done_when and asdict(reminder.done_when),
        "made": _mark(reminder.made, zone),
        "status": standing.status,
        "due": at_hand and stamp(at_hand.due, zone),
        "next": upcoming and stamp(upcoming, zone),
        "record": [_occasion(each, zone) for each in reversed(record) if whole or each.slot],
    }


def _when(when: When, zone: tzinfo) -> Document:
    if isinstance(when, Once):
        return {"kind": "once", "at": stamp(when.at, zone)}
    if isinstance(when, Daily):
        return {"kind": "daily", "time": when.time.isoformat("minutes"), "days": when.days}
    return {"kind": when.moment, **({when.moment.value: when.what} if when.what else {}), "repeat": when.repeat}


def _mark(mark: Mark | None, zone: tzinfo) -> Document | None:
    return {"how": mark.how, "at": stamp(mark.at, zone), "by": mark.by, "sure": mark.sure} if mark else None


def _occasion(occasion: Occasion, zone: tzinfo) -> Document:
    return {
        "due": stamp(occasion.due, zone),
        "asked": occasion.asked,
        "sent_to_phone": occasion.pushed,
        "said_no": _mark(occasion.said_no, zone),
        "done": _mark(occasion.done, zone),
    }
