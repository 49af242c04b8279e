"""The Repairs that can be put right with a button."""

from typing import override

from homeassistant.components.repairs import ConfirmRepairFlow, RepairsFlow, RepairsFlowResult
from homeassistant.core import HomeAssistant

from .coordinator import running_coordinator
from .errors import EngineError


class AcceptCopyFlow(ConfirmRepairFlow):
    """Keep what replaced a damaged file."""

    @override
    async def async_step_confirm(self, user_input: dict[str, str] | None = None) -> RepairsFlowResult:
        if user_input is not None:
            try:
                coordinator = running_coordinator(self.hass)
                await coordinator.client.request(coordinator.callers.installer, "POST", "store", "accept", body={})
            except EngineError:
                return self.async_abort(reason="engine_failed")
        return await super().async_step_confirm(user_input)


async def async_create_fix_flow(hass: HomeAssistant, issue_id: str, data: object) -> RepairsFlow:
    """The flow behind a Repair's button."""
    return AcceptCopyFlow()
