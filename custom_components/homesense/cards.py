"""Serve the dashboard cards and have every browser load them."""

import hashlib
from pathlib import Path
from typing import Final

from homeassistant.components.frontend import add_extra_js_url
from homeassistant.components.http import StaticPathConfig
from homeassistant.core import HomeAssistant

from .const import DOMAIN

# Static paths need no login, so this folder holds only code.
FOLDER: Final = Path(__file__).parent / "www"
BUNDLE_URL: Final = f"/{DOMAIN}/homesense-cards.js"


def _version() -> str:
    return hashlib.sha256(b"".join(file.read_bytes() for file in sorted(FOLDER.rglob("*.js")))).hexdigest()[:12]


async def async_serve_cards(hass: HomeAssistant) -> None:
    """Publish the bundle under its folder's hash, so that a browser's cache never outlives an upgrade.

    A file that the bundle imports is cached just as long, so its name or its query must change with its content.
    """
    version = await hass.async_add_executor_job(_version)
    await hass.http.async_register_static_paths([StaticPathConfig(f"/{DOMAIN}", str(FOLDER))])
    add_extra_js_url(hass, f"{BUNDLE_URL}?v={version}")
