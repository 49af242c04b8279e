"""Find HomeSense's devices and entities in Home Assistant's registries."""

from demo.logins import Json, Login


async def sentinel_devices(admin: Login) -> dict[str, Json]:
    """The sentinels' devices, by name."""
    devices = await admin.command("config/device_registry/list")
    return {
        each["name"]: each for each in devices if (each["manufacturer"], each["model"]) == ("HomeSense", "Sentinel")
    }


async def sentinel_entities(admin: Login, name: str) -> dict[str, str]:
    """The ids of a sentinel's entities, by their names. Empty if there is no such sentinel."""
    if not (device := (await sentinel_devices(admin)).get(name)):
        return {}
    entities = await admin.command("config/entity_registry/list")
    return {each["original_name"]: each["entity_id"] for each in entities if each["device_id"] == device["id"]}
