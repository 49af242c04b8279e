"""The three servers of a home: the broker, the engine and Home Assistant."""

import json
import sys
from pathlib import Path

from demo.programs import LOOPBACK, ROOT, Program, on_path
from demo.waiting import DemoError, expect

_HASS = ROOT / ".venv-ha" / "bin" / "hass"


def broker(folder: Path) -> Program:
    """Mosquitto, which forgets everything when it stops."""
    if not (mosquitto := on_path("mosquitto")):
        raise DemoError("mosquitto is not installed: run scripts/setup")
    program = Program("mosquitto", folder)
    program.folder.mkdir()
    settings = program.folder / "mosquitto.conf"
    lines = (
        "user root",  # Means "stay who you are". Otherwise root's broker changes user, which a namespace forbids.
        "persistence false",
        "set_tcp_nodelay true",
        f"listener {program.port} {LOOPBACK}",
        "allow_anonymous true",
    )
    settings.write_text("\n".join(lines) + "\n")
    program.command = [mosquitto, "-c", settings]
    return program


def engine(folder: Path, broker_port: int) -> Program:
    """`homesense serve` with its default models."""
    program = Program("engine", folder)
    program.command = [
        *(Path(sys.executable).with_name("homesense"), "serve", "--verbose", "--data", program.folder),
        *("--host", LOOPBACK, "--port", str(program.port)),
        *("--broker", LOOPBACK, "--broker-port", str(broker_port)),
    ]
    return program


def token_of(running_engine: Program) -> str:
    """The token for an engine's API."""
    return (running_engine.folder / "token").read_text().strip()


def home_assistant(folder: Path, time_zone: str, port: int | None = None) -> Program:
    """A new Home Assistant that has the integration's files and no user yet."""
    expect(_HASS.exists(), "Home Assistant is not installed: run scripts/setup")
    program = Program("home-assistant", folder, port)
    config = program.folder
    (config / ".storage").mkdir(parents=True)
    (config / "custom_components").mkdir()
    (config / "custom_components" / "homesense").symlink_to(ROOT / "custom_components" / "homesense")
    (config / "custom_components" / "test_lights").symlink_to(ROOT / "demo" / "test_lights")
    media_of(program).mkdir()
    place = {"name": "Demo home", "time_zone": time_zone, "country": "GB", "language": "en"}
    # No default_config, which would search the network for devices. JSON is YAML.
    settings = {
        "homeassistant": place | {"media_dirs": {"local": str(media_of(program))}},
        "http": {"server_host": LOOPBACK, "server_port": program.port},
        "logger": {"default": "info", "logs": {"custom_components.homesense": "debug"}},
        "recorder": {"commit_interval": 1},
        "history": {},
        "logbook": {},
    }
    (config / "configuration.yaml").write_text(json.dumps(settings, indent=2))
    # Onboarding's later steps would add cloud integrations, and mDNS would announce us to the neighbours.
    _store(config, "onboarding", 4, {"done": ["core_config", "analytics", "integration"]})
    _store(config, "core.network", 1, {"configured_adapters": ["lo", "lo0"]})
    program.command = [_HASS, "--config", config, "--skip-pip", "--log-no-color"]
    return program


def media_of(running_home_assistant: Program) -> Path:
    """The folder of Home Assistant's local media."""
    return running_home_assistant.folder / "media"


def _store(config: Path, key: str, version: int, data: object) -> None:
    (config / ".storage" / key).write_text(json.dumps({"version": version, "key": key, "data": data}))
