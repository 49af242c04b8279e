"""Where things are on the broker."""

PAUSE = "homesense/pause"
ONLINE, OFFLINE = "online", "offline"


def up(sentinel_id: str) -> str:
    """Packets from a sentinel."""
    return f"homesense/sentinel/{sentinel_id}/up"


def down(sentinel_id: str) -> str:
    """Packets to a sentinel."""
    return f"homesense/sentinel/{sentinel_id}/down"


def availability(engine_id: str) -> str:
    """Whether the engine is there. It is also the engine's last will."""
    return f"homesense/engine/{engine_id}/availability"


def roll_call(engine_id: str) -> str:
    """Where engines that share an id find each other."""
    return f"homesense/engine/{engine_id}/roll-call"


def state(engine_id: str, sentinel_id: str, name: str) -> str:
    """One thing that the engine says of a sentinel. Under its own id, so that each tidies only its own."""
    return f"homesense/engine/{engine_id}/{sentinel_id}/{name}"


def discovery(sentinel_id: str) -> str:
    """Where Home Assistant looks for a device."""
    return f"homeassistant/device/homesense_{sentinel_id}/config"


def sentinel_in(topic: str) -> str:
    """The sentinel's id in an `up` or a `state` topic."""
    return topic.split("/")[-2]
