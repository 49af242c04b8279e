"""The household's state, which every login may see. It holds no words, and names no person."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from datetime import UTC

from homesense.domain.clock import NEVER
from homesense.domain.status import Problem, Serving
from homesense.domain.talk import stamp
from homesense.domain.week import Week
from homesense.dynamics.lamps import NEEDED_DAYS, NEEDED_EXCHANGES
from homesense.privacy.house import House
from homesense.report.document import figures_document
from homesense.report.evidence import last_sunday
from homesense.store import residents, rooms


def house_document(house: House) -> dict[str, object]:
    """The pause, the settings and the rooms."""
    until = house.pause.until
    return {
        "pause": {
            "paused": until is not None,
            "until": stamp(until, UTC) if until and until != NEVER else None,
        },
        "settings": asdict(house.settings),
        "rooms": [
            {key: getattr(room, key) for key in ("id", "name", "mode", "before_off", "raise_to")}
            for room in rooms.every_room(house.store.record).values()
        ],
    }


def week_document(week: Week) -> dict[str, object]:
    """A week and its lamps."""
    return {
        "first_day": week.first_day.isoformat(),
        "last_day": week.last_day.isoformat(),
        "needs": {"exchanges": NEEDED_EXCHANGES, "days": NEEDED_DAYS},
        "lamps": {dimension.value: asdict(lamp) for dimension, lamp in week.lamps.items()},
        **figures_document(week),
        "report_until": last_sunday(week.last_day).isoformat(),
    }


def problems_in(house: House, serving: Mapping[str, Serving]) -> Sequence[Problem]:
    """What is amiss with the models and the pause."""
    found = [
        Problem("model_fallback" if each.model else "sounds_off", job, each.fallback)
        for job, each in serving.items()
        if each.fallback
    ]
    voices = serving.get("voices")
    if voices and any(each.model != voices.model for each in residents.voiceprints(house.store.record)):
        found.append(Problem("enrol_again", "voices", voices.model or ""))
    if house.pause.until == NEVER:
        found.append(Problem("pause_record_damaged"))
    return found
