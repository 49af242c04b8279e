"""What "Add a sentinel" gives to paste."""

import subprocess

import pytest
import yaml
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.homesense.snippet import BOARDS, LINUX
from dialogs import INTEGRATION, TEXTS
from fake_engine import KEY

AWKWARD = "a\"b'c: #d \\ $e ${f} é"


class Esphome(yaml.SafeLoader):
    pass


Esphome.add_multi_constructor("!", lambda loader, tag, node: (tag, loader.construct_scalar(node)))


@pytest.fixture
def own_addresses(monkeypatch):
    addresses = ["172.30.32.1", "192.0.2.7"]

    async def adapters(_hass):
        return [{"default": False, "enabled": True, "ipv4": [{"address": each}]} for each in addresses]

    monkeypatch.setattr("homeassistant.components.network.async_get_adapters", adapters)
    return addresses


@pytest.fixture
def adding(hass, options, area_registry, own_addresses):
    area_registry.async_create("Kitchen")

    async def adding(**mqtt):
        if mqtt:
            MockConfigEntry(domain="mqtt", data=mqtt).add_to_hass(hass)
        return await options("add_sentinel")

    return adding


async def snippet(dialog, **typed):
    done = await dialog.submit(**dialog.suggested | {"name": "Kitchen sentinel", "area": "kitchen"} | typed)
    return done["description_placeholders"]["snippet"]


def parsed(text):
    return yaml.load(text, Esphome)


async def test_with_the_mosquitto_add_on_a_name_and_an_area_are_enough(adding):
    dialog = await adding(broker="core-mosquitto", port=1883, username="homeassistant", password="007")
    assert "007" not in str(dialog.suggested)
    assert parsed(await snippet(dialog, board="voice-pe")) == {
        "substitutions": {"name": "kitchen-sentinel", "friendly_name": "Kitchen sentinel", "homesense_key": KEY},
        "packages": {"homesense": "github://homesense-project/homesense/esphome/boards/voice-pe.yaml@main"},
        "wifi": {"ssid": ("secret", "wifi_ssid"), "password": ("secret", "wifi_password")},
        "mqtt": {"broker": "192.0.2.7", "port": 1883, "username": "homeassistant", "password": "007"},
    }


@pytest.mark.parametrize(
    ("mqtt", "host", "port"),
    [
        ({}, "192.0.2.7", 1883),
        *(({"broker": each}, "192.0.2.7", 1883) for each in ("localhost", "127.0.0.1", "::1", "a.local.hass.io")),
        ({"broker": "192.0.2.9", "port": 1884}, "192.0.2.9", 1884),
        ({"broker": "broker.example", "port": 8883, "certificate": "auto"}, "broker.example", 1883),
    ],
)
async def test_the_suggested_broker_is_one_that_a_device_can_reach(adding, mqtt, host, port):
    assert parsed(await snippet(await adding(**mqtt)))["mqtt"] == {"broker": host, "port": port}


async def test_home_assistants_own_address_is_found_in_a_container_too(hass, adding, own_addresses):
    own_addresses.clear()
    assert (await adding()).suggested["broker"] == "homeassistant.local"
    hass.config.internal_url = "http://192.0.2.8:8123"
    assert (await adding()).suggested["broker"] == "192.0.2.8"


async def test_another_login_does_not_get_home_assistants_password(adding):
    dialog = await adding(broker="core-mosquitto", username="homeassistant", password="its own")
    assert "its own" not in await snippet(dialog, username="sentinels")


async def test_awkward_text_survives(adding):
    config = parsed(
        await snippet(await adding(), name='Κουζίνα: "$1/2" πάνω στο ράφι', username="no", password=AWKWARD)
    )
    assert config["substitutions"]["name"] == "kouzina-1-2-pano-sto-rap"
    assert config["substitutions"]["friendly_name"] == 'Κουζίνα: " 1 2" πάνω στο ράφι'
    assert (config["mqtt"]["username"], config["mqtt"]["password"]) == ("no", ("literal", AWKWARD))


async def test_two_sentinels_with_one_name_differ_on_the_network(engine, adding):
    engine.sentinels = [{"id": "s1", "name": "Kitchen Sentinel", "room": "kitchen"}]
    assert parsed(await snippet(await adding()))["substitutions"]["name"] == "kitchen-sentinel-s2"


async def test_a_shell_reads_the_linux_command_as_meant(adding):
    command = await snippet(await adding(), board=LINUX, username="-a b", password=AWKWARD)
    script = 'homesense() { printf "%s\\n" "$HOMESENSE_SENTINEL_KEY" "$HOMESENSE_BROKER_PASSWORD" "$@"; }\n' + command
    seen = subprocess.check_output(["/bin/bash", "-c", script], text=True).splitlines()  # noqa: ASYNC221
    assert seen == [KEY, AWKWARD, "sentinel", "--broker=192.0.2.7", "--port=1883", "--username=-a b"]


def test_every_board_has_a_package_and_a_name():
    packages = {each.stem for each in (INTEGRATION.parents[1] / "esphome/boards").glob("*.yaml")}
    assert set(BOARDS) - {LINUX} <= packages
    assert set(BOARDS) == set(TEXTS["selector"]["board"]["options"])
