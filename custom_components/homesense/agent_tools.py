"""Tools for Home Assistant's language-model agents.

They are an API of their own, since whatever joins Assist's reaches every agent, cloud ones too, unasked.
"""

from collections.abc import Callable
from typing import Final, override

import probatio

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import llm

from .asking import async_ask, async_get_report
from .const import CONF_TOOLS, DOMAIN
from .coordinator import HomeSenseConfigEntry

PROMPT: Final = (
    "HomeSense keeps four weekly lamps for the household as a whole: warmth, joy, withdrawal and tension. "
    "Use its tools for questions about how the household's weeks have been, and say only what they return. "
    "They know nothing of any one person, day or conversation. Never guess at those, blame anyone or diagnose. "
    "A grey lamp or an unknown verdict means that too little was heard, not that all was well."
)
READS_ONLY: Final = llm.ToolAnnotations(read_only=True, destructive=False, idempotent=True, open_world=False)


class AskTool(llm.Tool):
    """A question, answered at the household's level."""

    name = "homesense_ask"
    description = (
        "Ask about the household's finished weeks, or about sounds in shared rooms such as cooking or the dog. "
        "Give one short question that stands alone, in English or Greek."
    )
    parameters = probatio.Schema({probatio.Required("question"): str})
    annotations = READS_ONLY
    integration = DOMAIN

    @override
    async def async_call(
        self, hass: HomeAssistant, tool_input: llm.ToolInput, llm_context: llm.LLMContext
    ) -> llm.ToolResult:
        answer = await async_ask(hass, self.parameters(tool_input.tool_args)["question"], llm_context.language)
        return llm.ToolResult(data={key: answer[key] for key in ("verdict", "answer", "suggestions")})


class ReportTool(llm.Tool):
    """The household's weekly report."""

    name = "homesense_weekly_report"
    description = "Get the household's report of a finished week, by default the latest."
    parameters = probatio.Schema({probatio.Optional("week", description="Any day of the week, as YYYY-MM-DD"): str})
    annotations = READS_ONLY
    integration = DOMAIN

    @override
    async def async_call(
        self, hass: HomeAssistant, tool_input: llm.ToolInput, llm_context: llm.LLMContext
    ) -> llm.ToolResult:
        report = await async_get_report(hass, self.parameters(tool_input.tool_args).get("week"))
        return llm.ToolResult(data={key: value for key, value in report.items() if key != "markdown"})


class HouseholdApi(llm.API):
    """What an agent gets when HomeSense is ticked in its own options."""

    @override
    async def async_get_api_instance(self, llm_context: llm.LLMContext) -> llm.APIInstance:
        return llm.APIInstance(self, PROMPT, llm_context, [AskTool(), ReportTool()])


@callback
def async_offer_tools(hass: HomeAssistant, entry: HomeSenseConfigEntry) -> None:
    """Offer the API while the option is on."""
    unregister: Callable[[], None] | None = None

    @callback
    def offer(*, wanted: bool) -> None:
        nonlocal unregister
        if wanted and not unregister:
            unregister = llm.async_register_api(hass, HouseholdApi(hass=hass, id=DOMAIN, name="HomeSense"))
        elif unregister and not wanted:
            unregister()
            unregister = None

    async def options_changed(_hass: HomeAssistant, _entry: HomeSenseConfigEntry) -> None:
        offer(wanted=entry.options.get(CONF_TOOLS, False))

    entry.async_on_unload(entry.add_update_listener(options_changed))
    entry.async_on_unload(lambda: offer(wanted=False))
    offer(wanted=entry.options.get(CONF_TOOLS, False))
