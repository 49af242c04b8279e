"""Serve the dashboard cards and have every browser load them."""

import hashlib
from pathlib import Path
from typing import Final

from homeassistant.components.frontend import add_extra_js_url
from homeassistant.components.http import StaticPathConfig
from homeassistant.components.lovelace.const import LOVELACE_DATA
from homeassistant.components.lovelace.resources import ResourceStorageCollection
from homeassistant.core import HomeAssistant

from .const import DOMAIN

# Static paths need no login, so this folder holds only code.
FOLDER: Final = Path(__file__).parent / "www"
BUNDLE_URL: Final = f"/{DOMAIN}/homesense-cards.js"
# A page that is served before the integration has loaded is given no script, and the bundle's path is not there yet.
# Dashboard resources are stored, so this one is there from the start. It asks for the bundle for five minutes.
_WAITER: Final = (
    "data:text/javascript,/*HomeSense*/(async()=>{for(let n=0;n<300;n++){await new Promise(r=>setTimeout(r,1000));"
    'if(customElements.get("homesense-lamps-card"))return;'
    f'await import(location.origin+"{BUNDLE_URL}?t="+Date.now())'
    ".catch(()=>{})}})()"
)


def _version() -> str:
    return hashlib.sha256(b"".join(file.read_bytes() for file in sorted(FOLDER.rglob("*.js")))).hexdigest()[:12]


async def async_serve_cards(hass: HomeAssistant) -> None:
    """Publish the bundle under its folder's hash, so that a browser's cache never outlives an upgrade.

    A file that the bundle imports is cached just as long, so its name or its query must change with its content.
    """
    version = await hass.async_add_executor_job(_version)
    await hass.http.async_register_static_paths([StaticPathConfig(f"/{DOMAIN}", str(FOLDER))])
    add_extra_js_url(hass, f"{BUNDLE_URL}?v={version}")


async def async_keep_waiter(hass: HomeAssistant, *, wanted: bool) -> None:
    """Add or remove the resource that fetches the cards during a start. Resources kept in YAML are left alone."""
    resources = hass.data[LOVELACE_DATA].resources
    if not isinstance(resources, ResourceStorageCollection):
        return
    await resources.async_get_info()  # This loads them.
    ours = [each["id"] for each in resources.async_items() if each["url"] == _WAITER]
    if wanted and not ours:
        await resources.async_create_item({"res_type": "module", "url": _WAITER})
    for resource in () if wanted else ours:
        await resources.async_delete_item(resource)
