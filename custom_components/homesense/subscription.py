"""Push the household's state to cards, across reloads and outages."""

from typing import Final

from homeassistant.components import websocket_api
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect, async_dispatcher_send
from homeassistant.util.hass_dict import HassKey
from homeassistant.util.signal_type import SignalType

from .const import DOMAIN
from .coordinator import HomeSenseConfigEntry
from .state import Json

LATEST: Final[HassKey[Json | None]] = HassKey(f"{DOMAIN}_latest")
CHANGED: Final[SignalType[()]] = SignalType(f"{DOMAIN}_changed")


@websocket_api.websocket_command({"type": f"{DOMAIN}/subscribe"})
@callback
def _subscribe(hass: HomeAssistant, connection: websocket_api.ActiveConnection, message: Json) -> None:
    @callback
    def send() -> None:
        connection.send_event(message["id"], {"state": hass.data.get(LATEST)})

    connection.subscriptions[message["id"]] = async_dispatcher_connect(hass, CHANGED, send)
    connection.send_result(message["id"])
    send()


@callback
def async_register_subscription(hass: HomeAssistant) -> None:
    """Register `homesense/subscribe`, whose state is null while the engine cannot be reached."""
    websocket_api.async_register_command(hass, _subscribe)


@callback
def async_feed_subscribers(hass: HomeAssistant, entry: HomeSenseConfigEntry) -> None:
    """Pass each new state on for as long as the entry is loaded."""
    coordinator = entry.runtime_data

    @callback
    def publish(state: Json | None) -> None:
        if state != hass.data.get(LATEST):
            hass.data[LATEST] = state
            async_dispatcher_send(hass, CHANGED)

    @callback
    def refresh() -> None:
        publish(coordinator.data.raw if coordinator.last_update_success else None)

    entry.async_on_unload(coordinator.async_add_listener(refresh))
    entry.async_on_unload(lambda: publish(None))
    refresh()
