"""A HomeSense sentinel: joins the portable core to ESPHome's microphone, speaker, MQTT client, light and screen."""

from typing import cast

import esphome.codegen as cg
import esphome.config_validation as cv
from esphome import automation
from esphome.components import audio, binary_sensor, display, font, light, microphone, speaker
from esphome.const import (
    CONF_BRIGHTNESS,
    CONF_CLIENT_ID,
    CONF_DISPLAY,
    CONF_ID,
    CONF_KEY,
    CONF_LIGHT,
    CONF_MICROPHONE,
    CONF_MQTT,
    CONF_SPEAKER,
    CONF_VOLUME,
)
from esphome.core import CORE, TimePeriod
from esphome.cpp_generator import MockObj

from .const import (
    CONF_ACTIVE,
    CONF_ASSISTANT,
    CONF_BUFFER,
    CONF_BUTTONS,
    CONF_CALLS,
    CONF_FULL_DUPLEX,
    CONF_LAMPS,
    CONF_MUTE_SWITCH,
    CONF_ON_SOUND_END,
    CONF_ON_SOUND_START,
    CONF_SCREEN,
    CONF_SMALL_FONT,
    CONF_TEXT_FONT,
    CONF_TITLE_FONT,
    Config,
)
from .core_files import copy_core
from .guards import guard
from .key import sentinel_key

DEPENDENCIES = ["microphone", "mqtt"]
AUTO_LOAD = ["noise"]  # For the libsodium that it brings.

_SAMPLE_RATE = 16_000
_FONTS = (CONF_TITLE_FONT, CONF_TEXT_FONT, CONF_SMALL_FONT)

Sentinel = cg.esphome_ns.namespace("homesense").class_("Sentinel", cg.Component)

# The light and the chimes are how a room is told, so neither can be turned down to nothing.
_noticeable = cv.All(cv.percentage, cv.Range(min=0.3, msg="Must be 30% or more, so that people in the room notice"))


def _has_what_it_needs(config: Config) -> Config:
    if CONF_LIGHT not in config and CONF_SCREEN not in config:
        raise cv.Invalid("A sentinel needs a light or a screen, so that people can see when it listens")
    for option in (CONF_VOLUME, CONF_CALLS, CONF_FULL_DUPLEX):
        if config.get(option) and CONF_SPEAKER not in config:
            raise cv.Invalid(f"{option} needs a speaker", path=[option])
    return config


CONFIG_SCHEMA = cv.All(
    cv.Schema(
        {
            cv.GenerateID(): cv.declare_id(Sentinel),
            cv.Required(CONF_KEY): cv.sensitive(sentinel_key),
            cv.Optional(CONF_MICROPHONE, default={}): microphone.microphone_source_schema(),
            cv.Optional(CONF_BUFFER, default="60s"): cv.All(
                cv.positive_time_period_milliseconds, cv.Range(TimePeriod(seconds=2), TimePeriod(minutes=10))
            ),
            cv.Optional(CONF_SPEAKER): cv.use_id(speaker.Speaker),
            cv.Optional(CONF_VOLUME): _noticeable,
            cv.Optional(CONF_CALLS): cv.boolean,
            cv.Optional(CONF_FULL_DUPLEX, default=False): cv.boolean,
            cv.Optional(CONF_LIGHT): cv.use_id(light.LightState),
            cv.Optional(CONF_BRIGHTNESS, default="60%"): _noticeable,
            cv.Optional(CONF_BUTTONS, default=[]): cv.ensure_list(cv.use_id(binary_sensor.BinarySensor)),
            cv.Optional(CONF_MUTE_SWITCH): cv.use_id(binary_sensor.BinarySensor),
            cv.Optional(CONF_SCREEN): {
                cv.GenerateID(CONF_DISPLAY): cv.use_id(display.Display),
                **{cv.Required(name): cv.use_id(font.Font) for name in _FONTS},
                cv.Optional(CONF_LAMPS, default=False): cv.boolean,
            },
            cv.Optional(CONF_ASSISTANT): {
                cv.Required(CONF_ACTIVE): automation.validate_potentially_and_condition,
                cv.Optional(CONF_ON_SOUND_START): automation.validate_automation(single=True),
                cv.Optional(CONF_ON_SOUND_END): automation.validate_automation(single=True),
            },
        }
    ).extend(cv.COMPONENT_SCHEMA),
    _has_what_it_needs,
)


def _final_validate(config: Config) -> None:
    microphone.final_validate_microphone_source_schema("homesense", _SAMPLE_RATE)(config[CONF_MICROPHONE])
    if CONF_SPEAKER in config:
        audio.final_validate_audio_schema(
            "homesense", audio_device=CONF_SPEAKER, channels=1, sample_rate=_SAMPLE_RATE, audio_device_issue=True
        )(config)
    guard(config)


FINAL_VALIDATE_SCHEMA = _final_validate

# There is no action that resumes or answers a call, since any action can be put behind a topic or an entity.
for _name, _button in (("pause", "HS_BUTTON_PAUSE"), ("help", "HS_BUTTON_HELP")):
    automation.register_apply_action(
        f"homesense.{_name}",
        automation.maybe_simple_id({cv.GenerateID(): cv.use_id(Sentinel)}),
        automation.ApplyCall(f"press({_button})"),
    )


async def to_code(config: Config) -> None:
    """Generates the sentinel's part of main.cpp."""
    copy_core()
    source = await microphone.microphone_source_to_code(config[CONF_MICROPHONE])
    device = await cg.get_variable(config[CONF_MICROPHONE][CONF_MICROPHONE])
    sentinel = cg.new_Pvariable(config[CONF_ID], device, source)
    await cg.register_component(sentinel, config)
    cg.add(sentinel.set_key(config[CONF_KEY]))
    cg.add(sentinel.set_buffer_ms(config[CONF_BUFFER]))
    cg.add(sentinel.set_random_client_id(CONF_CLIENT_ID not in cast("Config", CORE.config)[CONF_MQTT]))
    if CONF_SPEAKER in config:
        output = await cg.get_variable(config[CONF_SPEAKER])
        cg.add(sentinel.set_speaker(output, config.get(CONF_CALLS, True), config[CONF_FULL_DUPLEX]))
    if CONF_VOLUME in config:
        cg.add(sentinel.set_volume(config[CONF_VOLUME]))
    if CONF_LIGHT in config:
        cg.add(sentinel.set_light(await cg.get_variable(config[CONF_LIGHT]), config[CONF_BRIGHTNESS]))
    for button in config[CONF_BUTTONS]:
        cg.add(sentinel.add_button(await cg.get_variable(button)))
    if CONF_MUTE_SWITCH in config:
        cg.add(sentinel.set_mute_switch(await cg.get_variable(config[CONF_MUTE_SWITCH])))
    if screen := config.get(CONF_SCREEN):
        parts = [await cg.get_variable(screen[name]) for name in (CONF_DISPLAY, *_FONTS)]
        cg.add(sentinel.set_screen(*parts, screen[CONF_LAMPS]))
    if assistant := config.get(CONF_ASSISTANT):
        await _share_with(assistant, sentinel)


async def _share_with(assistant: Config, sentinel: MockObj) -> None:
    cg.add(sentinel.set_assistant(await automation.build_condition(assistant[CONF_ACTIVE], cg.TemplateArguments(), [])))
    for name, trigger in ((CONF_ON_SOUND_START, sentinel.sound_start()), (CONF_ON_SOUND_END, sentinel.sound_end())):
        if name in assistant:
            await automation.build_automation(trigger, [], assistant[name])
