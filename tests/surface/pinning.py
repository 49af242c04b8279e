"""The public surface as lines of text. A line that has been released is never taken out.

To add to it on purpose, run these tests with HOMESENSE_PIN=1. Nothing removes a line for you.
"""

import os
from pathlib import Path


def check(name, found):
    path, found = Path(__file__).with_name(f"{name}.txt"), set(found)
    pinned = set(path.read_text().splitlines()) if path.exists() else set()
    if os.environ.get("HOMESENSE_PIN"):
        pinned |= found
        path.write_text("".join(f"{line}\n" for line in sorted(pinned)))
    assert not pinned - found, f"released, and now gone: {sorted(pinned - found)}"
    assert not found - pinned, f"newly public, so document it and run with HOMESENSE_PIN=1: {sorted(found - pinned)}"


def keys(name, value):
    """The path to each key in some JSON."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield f"{name}.{key}"
            yield from keys(f"{name}.{key}", inner)
    elif isinstance(value, list):
        for inner in value:
            yield from keys(f"{name}[]", inner)
