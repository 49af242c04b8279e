"""Show the engine's problems, and a missing MQTT integration, as Repairs."""

from typing import Final

from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from .const import DOMAIN, MQTT
from .coordinator import HomeSenseConfigEntry
from .state import Problem

MQTT_MISSING: Final = "mqtt_missing"
SEVERITIES: Final = {
    "broker_unreachable": ir.IssueSeverity.ERROR,
    "care_no_automation": ir.IssueSeverity.ERROR,
    "care_no_carer": ir.IssueSeverity.ERROR,
    "care_no_phone": ir.IssueSeverity.WARNING,
    "camera_unusable": ir.IssueSeverity.WARNING,
    "clock_doubted": ir.IssueSeverity.WARNING,
    "engine_clash": ir.IssueSeverity.ERROR,
    "model_fallback": ir.IssueSeverity.WARNING,
    "model_missing": ir.IssueSeverity.ERROR,
    "ollama_not_agreed": ir.IssueSeverity.WARNING,
    "ollama_unusable": ir.IssueSeverity.WARNING,
    "pause_record_damaged": ir.IssueSeverity.ERROR,
    "sentinel_clash": ir.IssueSeverity.ERROR,
    "sentinel_deaf": ir.IssueSeverity.WARNING,
    "sentinel_flooding": ir.IssueSeverity.WARNING,
    "sentinel_wrong_key": ir.IssueSeverity.ERROR,
    "enrol_again": ir.IssueSeverity.ERROR,
    "falling_behind": ir.IssueSeverity.WARNING,
    "sounds_off": ir.IssueSeverity.WARNING,
    "storage_failing": ir.IssueSeverity.ERROR,
    "store_damaged": ir.IssueSeverity.ERROR,
    "store_lost": ir.IssueSeverity.ERROR,
}
FIXABLE: Final = ("store_damaged", "store_lost")


@callback
def async_report_problems(hass: HomeAssistant, entry: HomeSenseConfigEntry) -> None:
    """Keep one Repair open for each problem that the engine reports."""
    coordinator = entry.runtime_data
    shown: set[str] = set()

    @callback
    def show(problems: tuple[Problem, ...]) -> None:
        nonlocal shown
        current = {f"{problem.kind}:{problem.subject}": problem for problem in problems}
        for issue_id in shown - current.keys():
            ir.async_delete_issue(hass, DOMAIN, issue_id)
        for issue_id, problem in current.items():
            ir.async_create_issue(
                hass,
                DOMAIN,
                issue_id,
                is_fixable=problem.kind in FIXABLE,
                severity=SEVERITIES.get(problem.kind, ir.IssueSeverity.WARNING),
                # A newer engine may know kinds that this version does not.
                translation_key=problem.kind if problem.kind in SEVERITIES else "other_problem",
                translation_placeholders={"subject": problem.subject, "detail": problem.detail},
            )
        shown = set(current)

    entry.async_on_unload(coordinator.async_add_listener(lambda: show(coordinator.data.problems)))
    entry.async_on_unload(lambda: show(()))
    show(coordinator.data.problems)


@callback
def async_report_missing_mqtt(hass: HomeAssistant, entry: HomeSenseConfigEntry) -> None:
    """Keep a Repair open while Home Assistant has no MQTT integration, through which sentinels become devices."""

    @callback
    def compare(*_change: object) -> None:
        if hass.config_entries.async_has_entries(MQTT, include_ignore=False, include_disabled=False):
            ir.async_delete_issue(hass, DOMAIN, MQTT_MISSING)
        else:
            ir.async_create_issue(
                hass,
                DOMAIN,
                MQTT_MISSING,
                is_fixable=False,
                severity=ir.IssueSeverity.ERROR,
                translation_key=MQTT_MISSING,
            )

    entry.async_on_unload(lambda: ir.async_delete_issue(hass, DOMAIN, MQTT_MISSING))
    entry.async_on_unload(async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, compare))
    compare()
