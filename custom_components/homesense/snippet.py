"""What is pasted into a new sentinel: an ESPHome configuration, or a command for a Linux box."""

from dataclasses import dataclass, field
from ipaddress import ip_address, ip_network
import json
import shlex
from typing import Final

from yarl import URL

from homeassistant.components import network
from homeassistant.const import CONF_PASSWORD, CONF_PORT, CONF_USERNAME
from homeassistant.core import HomeAssistant
from homeassistant.util import slugify

from .const import MQTT

LINUX: Final = "linux"
BOARDS: Final = ["m5-atom-echo", "esp32-s3-box-3", "voice-pe", "waveshare-p4-5", "esp32-s3-i2s", "esp32-i2s", LINUX]
PACKAGE: Final = "github://homesense-project/homesense/esphome/boards/{board}.yaml@main"
PLAIN_PORT: Final = 1883
USUAL_HOST: Final = "homeassistant.local"
SUPERVISOR_NETWORK: Final = ip_network("172.30.32.0/23")
INNER_DOMAINS: Final = (".hass.io", ".docker.internal", ".localhost")
LONGEST_HOST_NAME: Final = 24  # ESPHome's limit when it may add a MAC address.


@dataclass(frozen=True)
class Broker:
    """How a sentinel reaches the MQTT broker."""

    host: str
    port: int = PLAIN_PORT
    username: str = ""
    password: str = field(default="", repr=False)


def _on_the_lan(host: str) -> bool:
    """Whether another device could reach it. A name with no dot is usually a container's, as core-mosquitto is."""
    try:
        address = ip_address(host)
    except ValueError:
        return "." in host and not host.endswith(INNER_DOMAINS)
    return not (address.is_loopback or address.is_unspecified or address.is_link_local or address in SUPERVISOR_NETWORK)


async def async_suggest_broker(hass: HomeAssistant) -> Broker:
    """The MQTT integration's broker and login. One that only Home Assistant can find is taken to be on its machine."""
    entries = hass.config_entries.async_entries(MQTT, include_ignore=False)
    data = dict(entries[0].data) if entries else {}
    adapters = sorted(await network.async_get_adapters(hass), key=lambda adapter: not adapter["default"])
    own = [each["address"] for adapter in adapters if adapter["enabled"] for each in adapter["ipv4"]]
    # In a container the adapters are not the machine's, so an address that the user has set comes first.
    hosts = [data.get("broker", ""), URL(hass.config.internal_url or "").host or "", *own, USUAL_HOST]
    plain = not data.get("certificate") and data.get("transport", "tcp") == "tcp"
    return Broker(
        next(filter(_on_the_lan, hosts)),
        data.get(CONF_PORT, PLAIN_PORT) if plain else PLAIN_PORT,
        data.get(CONF_USERNAME) or "",
        data.get(CONF_PASSWORD) or "",
    )


def host_name(name: str) -> str:
    """A sentinel's name on the network."""
    return slugify(name, separator="-")[:LONGEST_HOST_NAME].strip("-")


def _quoted(text: str) -> str:
    """A JSON string is a YAML one. ESPHome would still fill in what looks like a substitution."""
    literal = "!literal " if "$" in text or "<%" in text else ""
    return literal + json.dumps(text, ensure_ascii=False)


def esphome_configuration(board: str, host: str, name: str, key: str, broker: Broker) -> str:
    """A whole configuration, which needs only the Wi-Fi secrets that ESPHome's dashboard makes."""
    # The name is substituted into the package, where no tag protects it. ESPHome reserves the slash.
    friendly = " ".join(name.translate(str.maketrans("$/%", "   ")).split()) or host
    lines = [
        "substitutions:",
        f"  name: {_quoted(host)}",
        f"  friendly_name: {_quoted(friendly)}",
        f"  homesense_key: {_quoted(key)}",
        "packages:",
        f"  homesense: {PACKAGE.format(board=board)}",
        "wifi:",
        "  ssid: !secret wifi_ssid",
        "  password: !secret wifi_password",
        "mqtt:",
        f"  broker: {_quoted(broker.host)}",
        f"  port: {broker.port}",
    ]
    if broker.username:
        lines += [f"  username: {_quoted(broker.username)}", f"  password: {_quoted(broker.password)}"]
    return "\n".join(lines)


def linux_command(key: str, broker: Broker) -> str:
    """The secrets go in the environment, where other users' `ps` does not show them."""
    secrets, options = {"HOMESENSE_SENTINEL_KEY": key}, [f"--broker={broker.host}", f"--port={broker.port}"]
    if broker.username:
        secrets["HOMESENSE_BROKER_PASSWORD"] = broker.password
        options.append(f"--username={broker.username}")
    lines = [f"{name}={shlex.quote(value)}" for name, value in secrets.items()]
    return " \\\n".join([*lines, shlex.join(["homesense", "sentinel", *options])])
