"""Routes over the longer record, for the cards. docs/cards.md says why each answer is as coarse as it is."""

from dataclasses import asdict
from datetime import date, tzinfo

import voluptuous as vol

from homesense.api.calls import Call, Document, Route
from homesense.domain.clock import day_of
from homesense.domain.errors import NotFoundError
from homesense.domain.settings import validated, whole_number
from homesense.domain.talk import stamp
from homesense.domain.week import Week
from homesense.dynamics.days import DAY, hours_of, shares_heard, span_of
from homesense.dynamics.lamps import NEEDED_DAYS, WEEK
from homesense.privacy.access import Audience
from homesense.report import soundscape, trends
from homesense.report.evidence import last_sunday
from homesense.report.shelf import sunday_of
from homesense.store import coverage, residents, rooms

_USUAL_WEEKS = 13
_DAYS_SHOWN = 7
_WEEKS = vol.Schema(
    {vol.Optional("weeks", default=_USUAL_WEEKS): vol.All(vol.Coerce(int), whole_number(1, trends.MOST_WEEKS))}
)
_WHICH_DAY = vol.Schema({"day": vol.Coerce(date.fromisoformat, msg="expected a date such as 2026-03-02")})


def _weeks_asked(call: Call) -> tuple[list[date], tzinfo]:
    until, zone = call.parts.shelf.published()
    return trends.sundays(call.house.store.record, until, zone, validated(_WEEKS, dict(call.query))["weeks"]), zone


def _week(week: Week) -> Document:
    return {
        "first_day": week.first_day.isoformat(),
        "last_day": week.last_day.isoformat(),
        "lamps": {each.value: asdict(lamp) for each, lamp in week.lamps.items()},
        "connection": week.connection,
        "coverage": week.coverage,
    }


def _household_trends(call: Call) -> Document:
    record, (ends, zone) = call.house.store.record, _weeks_asked(call)
    return {
        "weeks": [_week(each) for each in trends.household_weeks(record, ends, zone)],
        "rhythm": soundscape.rhythm(record, ends[-1], zone) if ends else None,
    }


def _own_trends(call: Call) -> Document:
    pairs = trends.pair_weeks(call.house.store.record, call.subject, *_weeks_asked(call))
    return {"pairs": [{"with": name, "weeks": [_week(each) for each in weeks]} for name, weeks in pairs.items()]}


def _house(call: Call) -> Document:
    now, zone = call.house.clock(), call.house.settings.zone
    today = day_of(now, zone)
    day, first_day = validated(_WHICH_DAY, dict(call.query)).get("day", today), today - (_DAYS_SHOWN - 1) * DAY
    if not first_day <= day <= today:
        raise NotFoundError(f"Only the last {_DAYS_SHOWN} days are shown")
    span = span_of(day, day, zone)
    return {
        "day": day.isoformat(),
        "first_day": first_day.isoformat(),
        "last_day": today.isoformat(),
        "hours": [stamp(each.start, zone) for each in hours_of(span)],
        "hours_over": sum(each.end <= now for each in hours_of(span)),
        "rooms": [
            {"id": room.id, "name": room.name, "hours": hours}
            for room, hours in soundscape.sounds_by_room(call.house.store.record, span, now).items()
        ],
    }


def _progress(call: Call) -> Document:
    """It says nothing of who has consented, and counts no talk that is not published."""
    record, (until, zone) = call.house.store.record, call.parts.shelf.published()
    first, today = coverage.first_heard(record), day_of(call.house.clock(), zone)
    since = first and day_of(first, zone)
    (week,) = trends.household_weeks(record, [until], zone)
    lit = _is_lit(week) or any(
        map(_is_lit, trends.household_weeks(record, trends.sundays(record, until, zone, _USUAL_WEEKS), zone))
    )
    days_to_go = max(NEEDED_DAYS - max(lamp.days for lamp in week.lamps.values()), 1)
    start = max(since or today, today + DAY - WEEK)
    days = [start + number * DAY for number in range(WEEK.days)]
    listened = coverage.heard_anywhere(record, span_of(days[0], days[-1], zone))
    shares = shares_heard((span_of(day, day, zone) for day in days), listened)
    return {
        "sentinels": len(rooms.sentinels(record)),
        "residents": len(residents.everyone(record)),
        "since": since and since.isoformat(),
        "days": [
            {"day": day.isoformat(), "coverage": round(share, 2) if day <= today else None}
            for day, share in zip(days, shares, strict=True)
        ],
        "lit": lit,
        "earliest": None if lit else (today + days_to_go * DAY).isoformat(),
        "next_report": (max(sunday_of(since or today), last_sunday(until) + WEEK) + DAY).isoformat(),
    }


def _is_lit(week: Week) -> bool:
    return any(lamp.value is not None for lamp in week.lamps.values())


ROUTES = (
    Route("GET", "/api/trends", Audience.HOUSEHOLD, _household_trends),
    Route("GET", "/api/house", Audience.HOUSEHOLD, _house),
    Route("GET", "/api/progress", Audience.HOUSEHOLD, _progress),
    Route("GET", "/api/residents/{resident}/trends", Audience.SUBJECT, _own_trends),
)
