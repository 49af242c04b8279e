"""Have the AI task that the household opted in to draw a memory."""

from inspect import signature
from typing import Final

import probatio

from homeassistant.config_entries import ConfigFlowResult, OptionsFlow
from homeassistant.const import ATTR_ENTITY_ID, Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.chat_session import async_get_chat_session
from homeassistant.helpers.selector import EntitySelector, EntitySelectorConfig

from ..coordinator import HomeSenseConfigEntry
from ..errors import EngineError, NotFoundError
from ..name_steps import NameSteps
from ..sounds import LARGEST_SOUND
from ..state import Json

CONF_ILLUSTRATOR: Final = "illustrator"
DRAWING_SECONDS: Final = 180
# Home Assistant 2026.10 takes no context here. 2026.12 warns without one, and 2027.5 will refuse.
FOR_NOBODY: Final[Json] = {"context": None} if "context" in signature(async_get_chat_session).parameters else {}
ILLUSTRATIONS: Final = probatio.Schema(
    {probatio.Optional(CONF_ILLUSTRATOR): EntitySelector(EntitySelectorConfig(domain=Platform.AI_TASK))}
)


def _draws(hass: HomeAssistant, entity_id: str) -> bool:
    if Platform.AI_TASK not in hass.config.components:
        return False
    # Only once it is set up, as the libraries that it needs may be missing until then.
    from homeassistant.components import ai_task  # noqa: PLC0415

    entity = hass.data[ai_task.const.DATA_COMPONENT].get_entity(entity_id)
    return entity is not None and ai_task.AITaskEntityFeature.GENERATE_IMAGE in entity.supported_features


async def async_illustrate(hass: HomeAssistant, entry: HomeSenseConfigEntry, request: Json) -> bytes | bool:
    """The picture for a text."""
    entity_id = request[ATTR_ENTITY_ID]
    if entity_id != entry.options.get(CONF_ILLUSTRATOR) or not _draws(hass, entity_id):
        return False
    from homeassistant.components import ai_task  # noqa: PLC0415

    entity = hass.data[ai_task.const.DATA_COMPONENT].get_entity(entity_id)
    assert entity
    # `async_generate_image` would save the picture in the media folder, which every login can browse.
    with async_get_chat_session(hass, **FOR_NOBODY) as session:
        result = await entity.internal_async_generate_image(session, ai_task.GenImageTask("HomeSense", request["text"]))
    # The link takes no more of a picture than of a sound.
    return result.image_data if len(result.image_data) <= LARGEST_SOUND else False


class IllustrationSteps(NameSteps, OptionsFlow):
    """Needs `client`. The engine is told too, since residents agree to the entity there."""

    async def async_step_illustrations(self, user_input: Json | None = None) -> ConfigFlowResult:
        """Ask which AI task draws memories, if any."""
        options = self.config_entry.options
        if user_input is None:
            shown = {CONF_ILLUSTRATOR: chosen} if (chosen := options.get(CONF_ILLUSTRATOR)) else {}
            return self.form("illustrations", ILLUSTRATIONS, shown, None)
        chosen = user_input.get(CONF_ILLUSTRATOR)
        if chosen and not _draws(self.hass, chosen):
            return self.async_show_form(
                step_id="illustrations", data_schema=ILLUSTRATIONS, errors={"base": "no_images"}
            )
        try:
            await self.client.request(
                await self.installer(), "PUT", "care", "illustrator", body={ATTR_ENTITY_ID: chosen}
            )
        except NotFoundError:
            return self.async_abort(reason="update_engine")
        except EngineError as error:
            return self.form("illustrations", ILLUSTRATIONS, user_input, error)
        return self.async_create_entry(data={**options, CONF_ILLUSTRATOR: chosen})
