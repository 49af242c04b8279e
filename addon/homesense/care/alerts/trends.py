"""A resident's days, as their carers see them."""

from collections import Counter
from datetime import date, timedelta

from homesense.care.alerts.book import Book
from homesense.care.alerts.routine import NEEDED_DAYS, days_seen
from homesense.domain.alerts import Kind, State, Stir
from homesense.domain.care import Level
from homesense.domain.clock import day_of
from homesense.privacy.house import House
from homesense.store import wellbeing

_HOURS = wellbeing.QUARTER / timedelta(hours=1)


def trends(house: House, book: Book, resident: str, days: int) -> dict[str, object]:
    """Some days' counts, up to today's."""
    record, zone, now = house.store.record, house.settings.zone, house.clock()
    routine = wellbeing.routine(record, resident)
    remarks = Counter((day_of(at, zone), level) for at, _, level in wellbeing.remarks(record, resident))
    stirs = Counter((day_of(wellbeing.period_of(each).start, zone), stir) for each, stir in routine.items())
    emergencies = Counter(
        day_of(each.at, zone)
        for each in book
        if each.kind is Kind.EMERGENCY and resident in each.residents and each.state in {State.OPEN, State.ACKNOWLEDGED}
    )

    def document(day: date) -> dict[str, object]:
        watched = sum(stirs[day, each] for each in Stir) * _HOURS
        counts = {
            "low": remarks[day, Level.LOW],
            "concerns": remarks[day, Level.CONCERN],
            "emergencies": emergencies[day],
            "active_hours": stirs[day, Stir.ACTIVE] * _HOURS,
        }
        known = {key: value if value or watched else None for key, value in counts.items()}
        return {"day": day.isoformat(), "watched_hours": watched, **known}

    return {
        "days": [document(day_of(now, zone) - timedelta(days=back)) for back in reversed(range(days))],
        "routine": {"days": days_seen(routine, wellbeing.quarter_of(now), zone), "needs": NEEDED_DAYS},
    }
