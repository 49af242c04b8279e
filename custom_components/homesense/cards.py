"""Serve the dashboard cards and have every browser load them."""

import hashlib
from pathlib import Path
from typing import Final

from homeassistant.components.frontend import add_extra_js_url
from homeassistant.components.http import StaticPathConfig
from homeassistant.core import HomeAssistant

from .const import DOMAIN

BUNDLE: Final = Path(__file__).parent / "www" / "homesense-cards.js"
BUNDLE_URL: Final = f"/{DOMAIN}/{BUNDLE.name}"


async def async_serve_cards(hass: HomeAssistant) -> None:
    """Publish the bundle under its hash, so that a browser's cache never outlives an upgrade."""
    version = hashlib.sha256(await hass.async_add_executor_job(BUNDLE.read_bytes)).hexdigest()[:12]
    await hass.http.async_register_static_paths([StaticPathConfig(BUNDLE_URL, str(BUNDLE))])
    add_extra_js_url(hass, f"{BUNDLE_URL}?v={version}")
