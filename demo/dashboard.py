"""The dashboard on which every user lands."""

from collections.abc import Sequence

from demo.family import SURNAME
from demo.installing import sentinel_in
from demo.logins import Json, Login
from demo.registry import sentinel_entities
from demo.waiting import until

PATH = "homesense-demo"
SOUNDS_OFF = "Sound events are off, as no sound model could be loaded. Speech is not affected."
_ABOUT = f"The {SURNAME}s are fictional. Synthetic voices spoke their week into simulated rooms."


async def add_dashboard(admin: Login, rooms: Sequence[str], *, sounds: bool) -> None:
    """Lay out the lamps, the privacy switch and the sentinels."""
    lamps = [{"type": "custom:homesense-lamps-card", "grid_options": {"columns": "full"}}]
    privacy = [
        _heading("Privacy", "mdi:shield-home"),
        _tile("switch.homesense_privacy", "Pause listening", 12)
        | {"features": [{"type": "toggle"}], "features_position": "inline"},
        _tile("number.homesense_pause_duration", "A pause lasts", 6),
        _tile("sensor.homesense_wake_name", "Answers to", 6),
        _tile("sensor.homesense_listening_resumes", "Listening resumes", 12)
        | {"visibility": [{"condition": "state", "entity": "switch.homesense_privacy", "state": "on"}]},
        {"type": "markdown", "text_only": True, "content": _ABOUT if sounds else f"{_ABOUT} {SOUNDS_OFF}"},
    ]
    sentinels = [_heading("Sentinels", "mdi:microphone")]
    for room in rooms:
        sentinels += await _sentinel(admin, room, sounds=sounds)
    sections = [
        {"type": "grid", "cards": lamps, "column_span": 2},
        {"type": "grid", "cards": privacy},
        {"type": "grid", "cards": sentinels},
    ]
    view = {"type": "sections", "title": f"The {SURNAME}s", "max_columns": 2, "sections": sections}
    await admin.command("lovelace/dashboards/create", url_path=PATH, title="HomeSense", icon="mdi:home-heart")
    await admin.command("lovelace/config/save", url_path=PATH, config={"views": [view]})
    await admin.command("frontend/set_system_data", key="core", value={"default_panel": PATH})


async def _sentinel(admin: Login, room: str, *, sounds: bool) -> list[Json]:
    async def discovered() -> dict[str, str] | None:
        found = await sentinel_entities(admin, sentinel_in(room))
        return found if {"Connectivity", "Sound level", "Last sound"} <= set(found) else None

    entities = await until(f"Home Assistant to discover the {sentinel_in(room)}", discovered)
    # "Connected" is amber by default, which beside the lamps would look like a warning.
    tiles = [
        _tile(entities["Connectivity"], room, 6) | {"color": "green"},
        _tile(entities["Sound level"], "Sound level", 6),
    ]
    return [*tiles, _tile(entities["Last sound"], "Last sound", 12)] if sounds else tiles


def _heading(text: str, icon: str) -> Json:
    return {"type": "heading", "heading": text, "icon": icon}


def _tile(entity: str, name: str, columns: int) -> Json:
    return {"type": "tile", "entity": entity, "name": name, "grid_options": {"columns": columns}}
