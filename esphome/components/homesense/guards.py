"""Refuses a configuration that would hand the microphone, its light or its secrets to anyone on the network."""

from collections.abc import Iterator
from typing import cast

import esphome.config_validation as cv
import esphome.final_validate as fv
from esphome.const import (
    CONF_API,
    CONF_BROKER,
    CONF_CERTIFICATE_AUTHORITY,
    CONF_CLEAN_SESSION,
    CONF_CLIENT_CERTIFICATE,
    CONF_CLIENT_CERTIFICATE_KEY,
    CONF_COMMAND_TOPIC,
    CONF_ENCRYPTION,
    CONF_INTERNAL,
    CONF_KEY,
    CONF_LIGHT,
    CONF_LOG_TOPIC,
    CONF_MQTT,
    CONF_OTA,
    CONF_PLATFORM,
    CONF_PORT,
    CONF_REBOOT_TIMEOUT,
    CONF_SKIP_CERT_CN_CHECK,
    CONF_STATE_TOPIC,
    CONF_TOPIC_PREFIX,
)
from esphome.core import ID

from .const import CONF_BUTTONS, CONF_MUTE_SWITCH, Config

_TLS_PORTS = (8883, 8884)
# Binary sensors that only someone in the room can work.
_BY_HAND = ("gpio", "esp32_touch", "touchscreen", "gt911", "tt21100", "cap1188", "mpr121")
_OPEN_DOORS = {
    "web_server": "it shows the log and takes orders over plain HTTP",
    "captive_portal": "whoever joins its hotspot can install other firmware",
}


def guard(config: Config) -> None:
    """Raises every objection at once."""
    whole = cast("Config", fv.full_config.get())
    broker = whole[CONF_MQTT]
    objections = [*_plaintext(broker), *_on_the_broker(broker), *_ways_in(whole), *_reboots(whole), *_controls(config)]
    if objections:
        raise cv.MultipleInvalid([cv.Invalid(objection) for objection in objections])


def _plaintext(mqtt: Config) -> Iterator[str]:
    """ESPHome uses TLS only when it has a certificate authority, and otherwise says nothing."""
    if "://" in mqtt[CONF_BROKER]:
        yield "mqtt: broker must be a bare name or address. TLS is turned on by certificate_authority."
    for option in (CONF_CERTIFICATE_AUTHORITY, CONF_CLIENT_CERTIFICATE, CONF_CLIENT_CERTIFICATE_KEY):
        if option in mqtt and "-----BEGIN " not in mqtt[option]:
            yield f"mqtt: {option} must be the PEM text itself, from its -----BEGIN line on."
    if CONF_CERTIFICATE_AUTHORITY in mqtt:
        return
    signs = [option for option in (CONF_CLIENT_CERTIFICATE, CONF_SKIP_CERT_CN_CHECK) if mqtt.get(option)]
    if mqtt[CONF_PORT] in _TLS_PORTS:
        signs.append(f"port {mqtt[CONF_PORT]}")
    for sign in signs:
        yield f"mqtt: {sign} without certificate_authority would connect in plaintext. Add certificate_authority."


def _on_the_broker(mqtt: Config) -> Iterator[str]:
    if mqtt[CONF_TOPIC_PREFIX]:
        yield "mqtt: topic_prefix must be null, or every login on the broker can work this device's entities."
    elif mqtt[CONF_LOG_TOPIC]:
        yield "mqtt: log_topic must be left out, or every login on the broker can read the log."
    if not mqtt[CONF_CLEAN_SESSION]:
        yield "mqtt: clean_session must be true, or the broker keeps a session for every boot."


def _ways_in(whole: Config) -> Iterator[str]:
    doors = [door for door in _OPEN_DOORS if door in whole]
    for door in doors:
        yield f"Remove {door} from a sentinel: {_OPEN_DOORS[door]}."
    if CONF_API in whole and not whole[CONF_API].get(CONF_ENCRYPTION, {}).get(CONF_KEY):
        yield "api needs an encryption key on a sentinel, or anyone on the network can connect to it."
    platforms = whole.get(CONF_OTA, ())
    # ESPHome merges these into one, so encryption in any of them is enough.
    native = [ota for ota in platforms if ota[CONF_PLATFORM] == "esphome"]
    if native and not any(CONF_ENCRYPTION in ota for ota in native):
        yield "ota needs encryption on a sentinel: an update holds the sentinel's key, and can change what it does."
    if not doors and any(ota[CONF_PLATFORM] == "web_server" for ota in platforms):
        yield "Remove the web_server platform of ota from a sentinel: it takes firmware over plain HTTP."


def _reboots(whole: Config) -> Iterator[str]:
    for name in (CONF_MQTT, CONF_API):
        if name in whole and whole[name][CONF_REBOOT_TIMEOUT].total_milliseconds:
            yield f"{name}: reboot_timeout must be 0s, or an outage ends in a reboot that loses what was waiting."


def _controls(config: Config) -> Iterator[str]:
    switches = [*config[CONF_BUTTONS], *([config[CONF_MUTE_SWITCH]] if CONF_MUTE_SWITCH in config else [])]
    for switch in switches:
        if _declaration(switch)[CONF_PLATFORM] not in _BY_HAND:
            yield f"{switch} can resume or unmute, so it must be worked by hand. Use one of: {', '.join(_BY_HAND)}."
    if CONF_LIGHT in config:
        light = _declaration(config[CONF_LIGHT])
        if not light.get(CONF_INTERNAL) or light.get(CONF_COMMAND_TOPIC) or light.get(CONF_STATE_TOPIC):
            yield f"{config[CONF_LIGHT]} must be internal and have no topics, or it can be dimmed from outside."


def _declaration(name: ID) -> Config:
    whole = fv.full_config.get()
    path = cast("list[str | int]", whole.get_path_for_id(name))
    return cast("Config", whole.get_config_for_path(path[:-1]))  # type: ignore[arg-type]
