"""A sentinel as a Home Assistant device: its MQTT discovery, and the states that everyone may read."""

import json
import math
import re
import unicodedata

from homesense import __version__
from homesense.domain.audio import SoundEvent
from homesense.domain.house import Sentinel
from homesense.sentinels import topics
from homesense.sentinels.line import Line

AVAILABILITY, _LEVEL, _SOUND, _LOST = "availability", "level", "sound", "lost"
# Every login can watch the level, so it is too slow and too coarse to show a raised voice.
_LEVEL_SECONDS = 60
_LEVEL_STEP = 3
_UNKNOWN = "None"  # Home Assistant's spelling.


class Listing:
    """Keeps one sentinel's retained topics up to date, publishing only what has changed."""

    def __init__(self, line: Line, engine_id: str, sentinel: Sentinel, room_name: str) -> None:
        self._line, self._engine_id, self._id = line, engine_id, sentinel.id
        self._published: dict[str, str] = {}
        self._states = {AVAILABILITY: topics.OFFLINE, _LEVEL: _UNKNOWN, _SOUND: _UNKNOWN, _LOST: "0"}
        self._levels: list[int] = []
        self._level_at = -math.inf
        self.describe(sentinel, room_name)

    def describe(self, sentinel: Sentinel, room_name: str) -> None:
        """Sets the device's name and area."""
        self._config = json.dumps(_config(self._engine_id, sentinel, room_name))

    def note_level(self, level: int) -> None:
        """Adds a heartbeat's level to the running average."""
        self._levels.append(level)

    @property
    def level(self) -> int | None:
        """The level that is published, in dBFS."""
        return None if self._states[_LEVEL] == _UNKNOWN else int(self._states[_LEVEL])

    def note_sound(self, event: SoundEvent) -> None:
        """Sets the last sound."""
        self._states[_SOUND] = event.value

    def hide(self) -> None:
        """Takes down the level and the last sound."""
        self._levels.clear()
        self._states |= {_LEVEL: _UNKNOWN, _SOUND: _UNKNOWN}

    def forget_published(self) -> None:
        """The broker may have lost everything."""
        self._published.clear()

    def publish(self, now: float, *, online: bool, lost_seconds: float) -> None:
        """Brings the broker up to date."""
        if self._levels and now - self._level_at >= _LEVEL_SECONDS:
            mean = sum(self._levels) / len(self._levels)
            self._states[_LEVEL], self._level_at = str(_LEVEL_STEP * round(mean / _LEVEL_STEP)), now
            self._levels.clear()
        self._states[AVAILABILITY] = topics.ONLINE if online else topics.OFFLINE
        self._states[_LOST] = str(math.ceil(lost_seconds))
        wanted = {topics.state(self._engine_id, self._id, name): text for name, text in self._states.items()}
        for topic, text in (wanted | {topics.discovery(self._id): self._config}).items():
            if self._published.get(topic) != text:
                self._published[topic] = text
                self._line.publish(topic, text, retain=True)


def unlist(line: Line, engine_id: str, sentinel_id: str) -> None:
    """Clears a sentinel's retained topics. Availability goes last, as it is how leftovers are found."""
    line.publish(topics.discovery(sentinel_id), b"", retain=True)
    for name in (_LEVEL, _SOUND, _LOST, AVAILABILITY):
        line.publish(topics.state(engine_id, sentinel_id, name), b"", retain=True)


def _config(engine_id: str, sentinel: Sentinel, room_name: str) -> dict[str, object]:
    engine = {"topic": topics.availability(engine_id)}
    both = [engine, {"topic": topics.state(engine_id, sentinel.id, AVAILABILITY)}]
    plain = unicodedata.normalize("NFKD", sentinel.name).encode("ascii", "ignore").decode()
    slug = "_".join(re.findall("[a-z0-9]+", plain.lower())) or f"sentinel_{sentinel.id}"

    def entity(platform: str, name: str, state: str, **more: object) -> tuple[str, dict[str, object]]:
        key = name.lower().replace(" ", "_")
        return key, {
            "platform": platform,
            "name": name,
            "unique_id": f"homesense_{sentinel.id}_{key}",
            "default_entity_id": f"{platform}.{slug}_{key}",
            "state_topic": topics.state(engine_id, sentinel.id, state),
            "availability": both,
            "availability_mode": "all",
            **more,
        }

    entities = [
        entity("sensor", "Sound level", _LEVEL, unit_of_measurement="dBFS", icon="mdi:waveform"),
        entity(
            "sensor",
            "Last sound",
            _SOUND,
            device_class="enum",
            options=list(SoundEvent),
            icon="mdi:ear-hearing",
        ),
        entity(
            "binary_sensor",
            "Connectivity",
            AVAILABILITY,
            device_class="connectivity",
            entity_category="diagnostic",
            payload_on=topics.ONLINE,
            payload_off=topics.OFFLINE,
            availability=[engine],  # Otherwise it could never say "disconnected".
        ),
        entity(
            "sensor",
            "Lost audio",
            _LOST,
            device_class="duration",
            entity_category="diagnostic",
            state_class="total_increasing",
            unit_of_measurement="s",
        ),
    ]
    return {
        "device": {
            "identifiers": [f"homesense_{sentinel.id}"],
            "name": sentinel.name,
            "manufacturer": "HomeSense",
            "model": "Sentinel",
            "suggested_area": room_name,
        },
        "origin": {"name": "HomeSense", "sw_version": __version__},
        "components": dict(entities),
    }
