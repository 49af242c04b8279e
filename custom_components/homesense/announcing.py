"""The `homesense.announce` action, on which the residents' notify entities also rest."""

from typing import Final

import probatio

from homeassistant.const import Platform
from homeassistant.core import Context, HomeAssistant, ServiceCall, ServiceResponse
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er

from .areas import room_id_for
from .const import DOMAIN
from .coordinator import HomeSenseCoordinator, running_coordinator
from .errors import AreaError, GarbledError
from .sounds import checked_media
from .state import Json

REASONS: Final = ("no_consent", "no_speaker", "no_audio", "no_phone", "quiet_hours", "busy")
# What the media selector gives, or the id alone.
MEDIA: Final = probatio.Any(
    str,
    probatio.All(
        probatio.Schema({probatio.Required("media_content_id"): str}, extra=probatio.ALLOW_EXTRA),
        lambda picked: picked["media_content_id"],
    ),
)
# The engine holds the limits, and says which was broken.
ANNOUNCE: Final = probatio.Schema(
    {
        probatio.Optional("residents"): cv.entities_domain(["person", Platform.NOTIFY]),
        probatio.Optional("rooms"): probatio.All(cv.ensure_list, [cv.string]),
        probatio.Optional("text"): cv.string,
        probatio.Optional("media"): MEDIA,
        probatio.Optional("language"): cv.string,
        probatio.Optional("priority"): probatio.In(("low", "normal", "urgent")),
        probatio.Optional("if_unknown"): probatio.In(("wait", "last_room", "everywhere", "phone")),
        probatio.Optional("expires_minutes"): cv.positive_int,
        probatio.Optional("only_when_alone"): cv.boolean,
        probatio.Optional("when_next_heard"): cv.boolean,
    }
)


async def async_send(coordinator: HomeSenseCoordinator, context: Context | None, announcement: Json) -> list[Json]:
    """Announce, and return what became of it for each recipient."""
    caller = await coordinator.callers.behind(context)
    results = (await coordinator.client.request(caller, "POST", "announce", body=announcement)).get("results")
    if not isinstance(results, list) or not results:
        raise GarbledError
    return results


def raise_if_all_failed(results: list[Json]) -> None:
    """Say why, to a caller who will not see the results."""
    if all(each["outcome"] == "failed" for each in results):
        reason = results[0]["reason"] if results[0]["reason"] in REASONS else "otherwise"
        raise HomeAssistantError(translation_domain=DOMAIN, translation_key=f"unannounced_{reason}")


def _resident(coordinator: HomeSenseCoordinator, entity_id: str) -> str:
    """What the engine knows a person, or the owner of a notify entity, as."""
    if entity_id.startswith("person."):
        return entity_id
    entity = er.async_get(coordinator.hass).async_get(entity_id)
    subentry = coordinator.config_entry.subentries.get(entity.config_subentry_id or "") if entity else None
    if subentry is None or subentry.unique_id is None:
        raise ServiceValidationError(
            translation_domain=DOMAIN, translation_key="not_a_resident", translation_placeholders={"detail": entity_id}
        )
    return subentry.unique_id


def _room(hass: HomeAssistant, coordinator: HomeSenseCoordinator, area_id: str) -> str:
    if area := ar.async_get(hass).async_get_area(area_id):
        return room_id_for(coordinator.data, area)
    if area_id not in coordinator.data.rooms:
        raise AreaError
    return area_id


async def async_announce(call: ServiceCall) -> ServiceResponse:
    """Carry out the action. Each result names its recipient as the caller did."""
    coordinator = running_coordinator(call.hass)
    given = {
        "resident": {_resident(coordinator, each): each for each in call.data.get("residents", ())},
        "room": {_room(call.hass, coordinator, each): each for each in call.data.get("rooms", ())},
    }
    if "media" in call.data:
        checked_media(call.data["media"])
    announcement = {**call.data, "residents": list(given["resident"]), "rooms": list(given["room"])}
    results = await async_send(coordinator, call.context, announcement)
    if not call.return_response:
        raise_if_all_failed(results)
        return None
    return {"results": [row | {kind: given[kind][row[kind]] for kind in given if kind in row} for row in results]}
