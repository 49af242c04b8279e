"""The integration's part of the public surface."""

from pathlib import Path

import yaml

from custom_components import homesense
from dialogs import TEXTS
from tests.surface.pinning import check

ACTIONS = yaml.safe_load(Path(homesense.__file__).with_name("services.yaml").read_text())


async def test_entities_actions_and_commands(hass, entry):
    found = []
    for platform, entities in TEXTS["entity"].items():
        for key, texts in entities.items():
            found.append(name := f"entity {platform} {key}")
            found += [f"{name} {part} {each}" for part in ("state", "state_attributes") for each in texts.get(part, ())]
    for action, described in ACTIONS.items():
        found.append(f"action {action}")
        found += [
            f"action {action} {name}{' (required)' * field.get('required', False)}"
            for name, field in (described or {}).get("fields", {}).items()
        ]
    for command, (_, schema) in hass.data["websocket_api"].items():
        if command.startswith("homesense/"):
            found.append(f"command {command}")
            found += [
                f"command {command} {key}{' (required)' * (type(key).__name__ == 'Required')}"
                for key in (schema.schema if schema else ())
                if str(key) not in ("id", "type")
            ]
    check("integration", found)
