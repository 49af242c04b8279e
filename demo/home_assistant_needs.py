"""Print pip's arguments for what Home Assistant would otherwise install as it starts, which it cannot do offline.

`scripts/setup` runs this file with Home Assistant's own Python.
"""

import json
from importlib import import_module
from pathlib import Path

# Beside the defaults: ours, the demo's, and those that its helpers and frontend load without declaring them.
_DOMAINS = {"mqtt", "recorder", "history", "logbook", "local_calendar", "zeroconf", "isal", "hassio", "usb"}


def main() -> None:
    """Print a requirements file."""
    bootstrap = import_module("homeassistant.bootstrap")
    package = Path(str(bootstrap.__file__)).parent
    waiting = {*bootstrap.CORE_INTEGRATIONS, *bootstrap.DEFAULT_INTEGRATIONS, *_DOMAINS}
    seen: set[str] = set()
    requirements: set[str] = set()
    while waiting:
        seen.add(domain := waiting.pop())
        manifest = json.loads((package / "components" / domain / "manifest.json").read_bytes())
        requirements.update(manifest.get("requirements", ()))
        waiting |= set(manifest.get("dependencies", ())) - seen
    print(f"--constraint {(package / 'package_constraints.txt').as_uri()}", *sorted(requirements), sep="\n")


if __name__ == "__main__":
    main()
