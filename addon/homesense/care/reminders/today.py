"""The day ahead: which reminders come next, and the same with the calendar in words."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta, tzinfo
from typing import Any

import voluptuous as vol

from homesense.care.reminders.language import Language
from homesense.care.reminders.surroundings import Surroundings
from homesense.care.reminders.telling import date_of, moment_of, task_of, time_of
from homesense.care.reminders.timing import Standing, Status
from homesense.care.reminders.wishes import Wish
from homesense.domain.clock import day_of, start_of
from homesense.privacy.house import House

_AGENDA_SECONDS = 15
_MOST_SAID = 3
_LONGEST_TITLE = 200
_EVENT = {
    vol.Required("summary"): vol.All(str, vol.Length(max=_LONGEST_TITLE)),
    vol.Required("start"): vol.Coerce(datetime.fromisoformat),
    vol.Required("all_day"): bool,
}
_AGENDA = vol.Schema({"coming": [_EVENT], "next": [_EVENT], "unavailable": int}, required=True, extra=vol.REMOVE_EXTRA)


def coming_up(standings: Iterable[Standing]) -> list[tuple[datetime, Standing]]:
    """The reminders that are due, or come by the end of tomorrow, and when. The soonest is first."""
    found = []
    for each in standings:
        at = occasion.due if (occasion := each.at_hand) and each.status is Status.DUE else each.upcoming
        if at and at < start_of(day_of(each.now, each.zone) + timedelta(days=2), each.zone):
            found.append((at, each))
    return sorted(found, key=lambda pair: pair[0])


def date_line(house: House, tongue: Language) -> str:
    """The day and the time."""
    now = house.clock().astimezone(house.settings.zone)
    return tongue.say("it_is", date=date_of(now.date(), tongue), time=time_of(now.time(), tongue))


async def outline(around: Surroundings, resident: str, tongue: Language, wish: Wish) -> str:
    """What is next, or who is coming. A calendar that did not answer is never taken for an empty one."""
    chosen, now, zone = around.lists.choices(resident), around.house.clock(), around.house.settings.zone
    agenda: dict[str, Any] = {"coming": [], "next": [], "unavailable": 0}
    if chosen.calendars or chosen.visitors:
        answer = await around.link.ask(
            _AGENDA_SECONDS, type="agenda", calendars=chosen.calendars, visitors=chosen.visitors
        )
        try:
            agenda = _AGENDA(answer)
        except vol.Invalid:
            agenda["unavailable"] = 1
    elif wish is Wish.COMING:
        return tongue.say("no_calendar")
    return _in_words(agenda, [] if wish is Wish.COMING else around.lists.of(resident), wish, now, zone, tongue)


def _in_words(
    agenda: dict[str, Any], standings: list[Standing], wish: Wish, now: datetime, zone: tzinfo, tongue: Language
) -> str:
    found = [(at, task_of(each.reminder), moment_of(at, now, zone, tongue)) for at, each in coming_up(standings)]
    for event in agenda[wish]:
        at = event["start"] if event["start"].tzinfo else event["start"].replace(tzinfo=zone)
        when = (
            _whole_day(at.date(), day_of(now, zone), tongue) if event["all_day"] else moment_of(at, now, zone, tongue)
        )
        found.append((at, event["summary"], when))
    entries = "; ".join(tongue.say("entry", task=what, when=when) for _, what, when in sorted(found)[:_MOST_SAID])
    lines = [tongue.say(wish, entries=entries)] if found else []
    if agenda["unavailable"]:
        lines.append(tongue.say("calendar_failed"))
    return " ".join(lines) or tongue.say("nobody_coming" if wish is Wish.COMING else "nothing_next")


def _whole_day(first: date, today: date, tongue: Language) -> str:
    return tongue.say("all_day_today" if first <= today else "all_day_tomorrow")
