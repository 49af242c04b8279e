# mypy: ignore-errors
"""Adding the lights asks nothing."""

from homeassistant.config_entries import ConfigFlow, ConfigFlowResult


class LightsFlow(ConfigFlow, domain="test_lights"):
    """A flow of no steps."""

    async def async_step_user(self, _: object = None) -> ConfigFlowResult:
        """Add the entry."""
        return self.async_create_entry(title="Test lights", data={})
