"""HomeSense: a weekly mirror of how a household talks."""

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import ConfigEntryNotReady
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.typing import ConfigType

from .agent_tools import async_offer_tools
from .awaiting import async_await_engine, async_stop_awaiting
from .callers import async_get_callers
from .cards import async_keep_waiter, async_serve_cards
from .commands import COMMANDS
from .const import DOMAIN
from .coordinator import VERSION_ISSUE, HomeSenseConfigEntry, HomeSenseCoordinator, client_for
from .entity import async_mirror_rooms
from .house_events import async_forward_events
from .intercom import async_register_intercom
from .link import Link
from .notices import async_post_notices
from .parts import PARTS
from .placing import async_follow_registries
from .problems import async_report_missing_mqtt, async_report_problems
from .relay import async_register_commands
from .residents import async_mirror_residents
from .room_sensors import RoomSensors
from .services import async_setup_services
from .subscription import async_feed_subscribers, async_register_subscription
from .time_zone import async_share_time_zone

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)

PLATFORMS = [
    Platform.BINARY_SENSOR,
    Platform.CONVERSATION,
    Platform.EVENT,
    Platform.NOTIFY,
    Platform.NUMBER,
    Platform.SELECT,
    Platform.SENSOR,
    Platform.SWITCH,
    Platform.TODO,
]


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Set up what has to be there even while the engine is not."""
    await async_get_callers(hass)
    async_setup_services(hass)
    async_register_commands(hass, COMMANDS)
    async_register_intercom(hass)
    async_register_subscription(hass)
    for part in PARTS:
        if part.register:
            part.register(hass)
    await async_serve_cards(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: HomeSenseConfigEntry) -> bool:
    """Connect to the engine."""
    await async_keep_waiter(hass, wanted=True)
    coordinator = HomeSenseCoordinator(hass, entry, client_for(hass, entry.data), await async_get_callers(hass))
    async_stop_awaiting(hass)
    try:
        await coordinator.async_config_entry_first_refresh()
    except ConfigEntryNotReady:
        async_await_engine(hass, entry, coordinator.client)
        raise
    entry.runtime_data = coordinator
    coordinator.room_sensors = RoomSensors(hass, entry)
    await coordinator.room_sensors.start()

    # Listeners are called in order, so devices are there before the platforms look for them.
    async_mirror_rooms(entry)
    await async_mirror_residents(hass, entry)
    for part in PARTS:
        if part.start:
            await part.start(hass, entry)
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    await async_post_notices(hass, entry)
    await async_follow_registries(hass, entry)
    async_report_problems(hass, entry)
    async_report_missing_mqtt(hass, entry)
    async_share_time_zone(hass, entry)
    async_feed_subscribers(hass, entry)
    async_forward_events(hass, entry)
    async_offer_tools(hass, entry)
    Link(hass, entry).start()
    entry.async_create_background_task(hass, coordinator.follow(), "HomeSense event stream")
    return True


async def async_unload_entry(hass: HomeAssistant, entry: HomeSenseConfigEntry) -> bool:
    """Disconnect from the engine."""
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def async_remove_entry(hass: HomeAssistant, entry: HomeSenseConfigEntry) -> None:
    """Close the one Repair that outlasts a failed set-up. The engine keeps all that it holds."""
    ir.async_delete_issue(hass, DOMAIN, VERSION_ISSUE)
    await async_keep_waiter(hass, wanted=False)
