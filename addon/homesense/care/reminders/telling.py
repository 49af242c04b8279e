"""Reminders, times and the record, put into words. None of it ever says to take a dose."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime, time, timedelta, tzinfo

from homesense.care.reminders.drafting import WORKDAYS
from homesense.care.reminders.language import Language, Sentence, spoken
from homesense.care.reminders.timing import EARLY, LINGERS, Standing
from homesense.care.reminders.wishes import Request
from homesense.domain.clock import day_of
from homesense.domain.reminders import EVERY_DAY, Cue, Daily, Mark, Moment, Occasion, Once, Reminder, Way

_PARTS = {"night": 0, "morning": 4, "midday": 12, "afternoon": 15, "evening": 18}
"""The hour at which each begins."""
# Wider, since one person's afternoon tablets are another's evening ones.
_HOURS_MEANT = {
    "morning": range(4, 12),
    "afternoon": range(12, 19),
    "evening": range(16, 24),
    "night": (*range(18, 24), *range(4)),
}
_NEAR_DAYS = {-1: "yesterday", 0: "today", 1: "tomorrow"}
_MOST_TOLD = 4


def time_of(at: time, tongue: Language) -> str:
    """As in "8:30 in the morning"."""
    clock = f"{at.hour % 12 or 12}{f':{at.minute:02}' if at.minute else ''}"
    return tongue.say([part for part, hour in _PARTS.items() if hour <= at.hour][-1], clock=clock)


def date_of(day: date, tongue: Language) -> str:
    """As in "Monday 2 March"."""
    names = tongue.data
    return tongue.say(
        "date", weekday=names["weekdays"][day.weekday()], day=day.day, month=names["months"][day.month - 1]
    )


def moment_of(at: datetime, now: datetime, zone: tzinfo, tongue: Language) -> str:
    """As in "tomorrow at 8 in the morning"."""
    local = at.astimezone(zone)
    key = _NEAR_DAYS.get((local.date() - day_of(now, zone)).days, "on_date")
    return tongue.say(key, time=time_of(local.time(), tongue), date=date_of(local.date(), tongue))


def when_of(standing: Standing, rooms: Mapping[str, str], tongue: Language) -> str:
    """What a reminder is tied to."""
    when = standing.reminder.when
    if isinstance(when, Once):
        return moment_of(when.at, standing.now, standing.zone, tongue)
    if isinstance(when, Daily):
        days = tongue.say("and").join(tongue.data["weekdays"][each] for each in when.days)
        key = {EVERY_DAY: "daily", WORKDAYS: "workdays"}.get(when.days, "days")
        return tongue.say(key, days=days, time=time_of(when.time, tongue))
    key = when.what if when.moment is Moment.ACTIVITY else when.moment
    return tongue.say(key, when=tongue.say("whenever" if when.repeat else "when"), room=rooms.get(when.what, when.what))


def task_of(reminder: Reminder) -> str:
    """What a reminder is about, as it is said to its resident. A dose is only named, without "take"."""
    tongue = spoken(reminder.language)
    said = Sentence(reminder.text, tongue)
    text = reminder.text.rstrip(".!?; ")
    if found := said.opens("link"):
        said.remove(found)
        text = said.text
    if reminder.medicine:
        if (found := said.opens("take")) and found.end() < len(found.string):
            text = text.split(maxsplit=len(found[0].split()))[-1]
        return tongue.swapped(text)
    return tongue.say("task", task=tongue.swapped(_lowered(text))) if said.opens("verb") else tongue.swapped(text)


def entry_of(standing: Standing, rooms: Mapping[str, str], tongue: Language) -> str:
    """A line of the list."""
    return tongue.say("entry", task=task_of(standing.reminder), when=when_of(standing, rooms, tongue))


def question_of(standing: Standing, occasion: Occasion, name: str | None = None, *, again: bool = True) -> str:
    """A reminder as it is put, to someone by `name` if they have not just been called."""
    reminder = standing.reminder
    tongue, task = spoken(reminder.language), task_of(reminder)
    if reminder.medicine:
        key = "question_any_dose" if isinstance(reminder.when, Cue) else "question_dose"
        question = tongue.say(key, thing=task, when=moment_of(occasion.due, standing.now, standing.zone, tongue))
    else:
        opens_with_verb = Sentence(reminder.text, tongue).trim("link").opens("verb")
        question = tongue.say("question" if opens_with_verb else "question_about", task=task)
    if name:
        question = tongue.say("named", name=tongue.swapped(name, "calling"), question=_lowered(question))
    return tongue.say("again", question=question) if again and occasion.asked else question


def in_part_asked(request: Request, standing: Standing, occasion: Occasion) -> bool:
    """Whether an occasion is in the part of the day that a request names, if it names one."""
    parts = [request.language.parts[each[0]] for each in request.sentence.matches("part")]
    return not parts or any(occasion.due.astimezone(standing.zone).hour in _HOURS_MEANT[each] for each in parts)


def account(request: Request, standings: Sequence[Standing], carer: str | None) -> str:
    """What the record says of the reminders that "did I...?" is about, and how it knows."""
    tongue = request.language
    found = [(each, one) for one in standings for each in _asked_about(request, one)]
    # What is still far off is worth a word only if nothing else is.
    near = [(each, one) for each, one in found if each.done or each.due - one.now <= EARLY]
    told = sorted(near or found[:1], key=lambda pair: pair[0].due)[-_MOST_TOLD:]
    if any(each.misdated for each in standings):
        told, lines = [], [tongue.say("wrong_clock")]
    else:
        lines = [_line(standing, each, tongue) for each, standing in told] or [tongue.say("no_record")]
    doubt = not told or not all(
        each.done and each.done.sure and not _is_stale(one.reminder, each.done) for each, one in told
    )
    if doubt and (request.of_dose or any(each.reminder.medicine for each in standings)):
        lines.append(tongue.say("if_unsure", carer=carer or tongue.say("a_carer")))
    return " ".join(lines)


def _asked_about(request: Request, standing: Standing) -> list[Occasion]:
    now, zone = standing.now, standing.zone
    yesterday = bool(request.sentence.find("yesterday"))
    day = day_of(now, zone) - timedelta(days=yesterday)

    def that_day(each: Occasion) -> bool:
        moments = [each.due, *([each.done.at] if each.done and not standing.reminder.repeats else [])]
        return any(day_of(at, zone) == day or (not yesterday and -EARLY <= now - at < LINGERS) for at in moments)

    around = standing.around
    # A time that has since been changed leaves what was done under the old one.
    earlier = [each for each in standing.record if each.slot and each.done and each not in around]
    return [each for each in (*earlier, *around) if that_day(each) and in_part_asked(request, standing, each)]


def _line(standing: Standing, occasion: Occasion, tongue: Language) -> str:
    def moment(at: datetime) -> str:
        return moment_of(at, standing.now, standing.zone, tongue)

    mark = occasion.done or occasion.said_no
    if occasion.done:
        key = "reworded" if _is_stale(standing.reminder, occasion.done) else _evidence(occasion.done)
    else:
        key = "said_no" if mark and mark.sure else "not_yet" if occasion.due > standing.now else "unrecorded"
    about = "about_any" if isinstance(standing.reminder.when, Cue) else "about"
    opening = tongue.say(about, thing=task_of(standing.reminder), when=moment(occasion.due))
    return f"{opening} {tongue.say(key, at=mark and moment(mark.at), name=mark and mark.by)}"


def _is_stale(reminder: Reminder, mark: Mark) -> bool:
    return reminder.reworded is not None and mark.at < reminder.reworded


def _evidence(mark: Mark) -> str:
    if mark.how is Way.VOICE:
        return "told" if mark.sure else "told_unsure"
    return "sensed" if mark.how is Way.ENTITY else "ticked_by" if mark.by else "ticked"


def _lowered(text: str) -> str:
    return text[:1].lower() + text[1:]
