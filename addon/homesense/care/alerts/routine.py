"""Whether a stillness is unusual for a resident. No I/O and no clock."""

from collections.abc import Mapping
from datetime import timedelta, tzinfo

from homesense.domain.alerts import Stir
from homesense.domain.clock import day_of
from homesense.store.wellbeing import period_of, quarter_of

# These are judgements, not fits. Four weeks hold each weekday four times, so a weekly lie-in is over the rare share.
DAYS_COMPARED, NEEDED_DAYS, RARE = 28, 7, 0.1
# A weekend's lie-ins are under this share, and excuse no other weekday that has been seen so often.
WEEKENDS, NEEDED_WEEKS = 1 / 3, 2
# In quarters of an hour.
SHORTEST, MISSED = 8, 6
_SEEN_IN_A_DAY = 24

Routine = Mapping[int, Stir]


def unusual_since(routine: Routine, last: int, zone: tzinfo) -> int | None:
    """The quarter in which an unusual stillness began, if one lasts to the end of the quarter `last`."""
    first = last + 1
    while routine.get(first - 1) is Stir.STILL:
        first -= 1
    if last + 1 - first < SHORTEST:
        return None
    # For each earlier day, the same times of day, which a change of the clocks moves.
    times = [period_of(each).start.astimezone(zone) for each in range(first, last + 1)]
    quarters = [[quarter_of(at - timedelta(days=back)) for at in times] for back in range(1, DAYS_COMPARED + 1)]
    days = [[routine.get(each) if each < first else None for each in day] for day in quarters]
    known = ([stir for stir in column if stir in {Stir.ACTIVE, Stir.STILL}] for column in zip(*days, strict=True))
    missed = sum(each.count(Stir.ACTIVE) / len(each) for each in known if len(each) >= NEEDED_DAYS)
    active, as_still = [Stir.ACTIVE in day for day in days], [set(day) == {Stir.STILL} for day in days]
    never_on_this_weekday = sum(active[6::7]) >= NEEDED_WEEKS and not any(as_still[6::7])
    rare = sum(as_still) < (WEEKENDS if never_on_this_weekday else RARE) * (sum(active) + sum(as_still))
    return first if missed >= MISSED and sum(active) >= NEEDED_DAYS and rare else None


def days_seen(routine: Routine, last: int, zone: tzinfo) -> int:
    """On how many of the days that are compared a good part of the routine was seen."""
    since = period_of(last).start - timedelta(days=DAYS_COMPARED)
    days = [day_of(start, zone) for each in routine if (start := period_of(each).start) >= since]
    return sum(days.count(day) >= _SEEN_IN_A_DAY for day in set(days))
