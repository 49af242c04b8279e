"""The dashboard on which every user lands."""

from collections.abc import Sequence

from demo.installing import sentinel_in
from demo.logins import Login
from demo.registry import sentinel_entities
from demo.waiting import until

PATH = "dashboard-homesense"  # As the dialog names it.
SOUNDS_OFF = "Sound events are off, as no sound model could be loaded. Speech is not affected."


async def add_dashboard(admin: Login, rooms: Sequence[str], *, sounds: bool) -> None:
    """Once the sentinels are discovered, add what "HomeSense" in the "Add dashboard" dialog gives."""
    wanted = {"Connectivity", "Sound level", *(["Last sound"] if sounds else [])}
    for name in map(sentinel_in, rooms):

        async def discovered(name: str = name) -> bool:
            return wanted <= set(await sentinel_entities(admin, name))

        await until(f"Home Assistant to discover the {name}", discovered)
    if all(each["url_path"] != PATH for each in await admin.command("lovelace/dashboards/list")):
        await admin.command("lovelace/dashboards/create", url_path=PATH, title="HomeSense", icon="mdi:home-heart")
        await admin.command("lovelace/config/save", url_path=PATH, config={"strategy": {"type": "custom:homesense"}})
    await admin.command("frontend/set_system_data", key="core", value={"default_panel": PATH})
