"""What an administrator can do about a resident: invite one, and clear up after one who has moved out."""

import hashlib
from typing import Final

import probatio

from homeassistant.config_entries import ConfigSubentryFlow, SubentryFlowResult
from homeassistant.helpers.selector import BooleanSelector, EntitySelector, EntitySelectorConfig
from homeassistant.helpers.translation import async_get_translations

from .const import CONF_PERSON, DOMAIN
from .coordinator import running_coordinator
from .errors import EngineError
from .notices import async_notifier, invitation_id
from .state import Json

PERSON: Final = probatio.Schema({probatio.Required(CONF_PERSON): EntitySelector(EntitySelectorConfig(domain="person"))})
SURE: Final = probatio.Schema({probatio.Required("erase", default=False): BooleanSelector()})


class ResidentFlow(ConfigSubentryFlow):
    """An invitation tells the engine nothing. Joining and consenting are for the person's own login."""

    async def async_step_user(self, user_input: Json | None = None) -> SubentryFlowResult:
        """Ask whom to invite."""
        if user_input is None:
            return self.async_show_form(step_id="user", data_schema=PERSON)
        if (person := self.hass.states.get(user_input[CONF_PERSON])) is None:
            return self.async_show_form(step_id="user", data_schema=PERSON, errors={"base": "unknown_person"})
        if any(each.data[CONF_PERSON] == person.entity_id for each in self._get_entry().subentries.values()):
            return self.async_abort(reason="already_configured")
        notice = "invited" if person.attributes.get("user_id") else "ward_invited"
        (await async_notifier(self.hass))(notice, invitation_id(person.entity_id), name=person.name)
        texts = await async_get_translations(self.hass, self.hass.config.language, "common", {DOMAIN})
        title = texts[f"component.{DOMAIN}.common.invited_name"].format(name=person.name)
        return self.async_create_entry(title=title, data={CONF_PERSON: person.entity_id})

    async def async_step_reconfigure(self, user_input: Json | None = None) -> SubentryFlowResult:
        """Erase someone whose login is gone, and who therefore cannot ask for it."""
        subentry = self._get_reconfigure_subentry()
        names = {"name": subentry.title}
        if subentry.unique_id is None:
            return self.async_abort(reason="not_joined")
        if user_input is None:
            return self.async_show_form(step_id="reconfigure", data_schema=SURE, description_placeholders=names)
        if not user_input["erase"]:
            return self.async_abort(reason="not_erased", description_placeholders=names | {"detail": ""})
        try:
            await self._erase(subentry.unique_id)
        except EngineError as error:
            return self.async_abort(reason="not_erased", description_placeholders=names | {"detail": str(error)})
        return self.async_abort(reason="erased", description_placeholders=names)

    async def _erase(self, resident_id: str) -> None:
        coordinator = running_coordinator(self.hass)
        callers = coordinator.callers
        # Hashed as the engine stores them, so they open nothing. A login that is merely deactivated still counts.
        logins = [
            hashlib.sha256(callers.login_of(user).encode()).hexdigest()
            for user in await self.hass.auth.async_get_users()
        ]
        await coordinator.client.request(
            callers.installer, "POST", "residents", resident_id, "departure", body={"logins": logins}
        )
        await coordinator.refresh_residents()
