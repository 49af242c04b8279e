"""The memory aid's commands, and pictures from Home Assistant's own camera component."""

import pytest
from homeassistant.components.camera import Camera
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import setup_test_component_platform

from fake_engine import room

PICTURE, ENTITY = b"\x89PNG of the kitchen", "camera.kitchen"


class Still(Camera):
    _attr_name = _attr_unique_id = "Kitchen"

    def __init__(self):
        super().__init__()
        self.content_type, self.picture, self.taken = "image/png", PICTURE, 0

    async def async_camera_image(self, width=None, height=None):
        self.taken += 1
        return self.picture


@pytest.fixture
def move(area_registry, entity_registry):
    return lambda area: entity_registry.async_update_entity(ENTITY, area_id=area_registry.async_get_or_create(area).id)


@pytest.fixture
async def camera(hass, link, push, move):
    setup_test_component_platform(hass, "camera", [still := Still()])
    assert await async_setup_component(hass, "camera", {"camera": {"platform": "test"}})
    await hass.async_block_till_done()
    move("Kitchen")
    await push(rooms=[room("Kitchen"), room("Study")])
    return still


async def send(client, command, **fields):
    await client.send_json_auto_id({"type": f"homesense/care/{command}", **fields})
    return await client.receive_json()


@pytest.mark.parametrize(
    ("command", "fields", "route", "values"),
    [
        ("memories", {"offset": 5}, "GET residents/me/memories", {"offset": "5"}),
        ("add_memory", {"text": "Tea"}, "POST residents/me/memories", {"text": "Tea"}),
        ("delete_memory", {"memory_id": "m1"}, "DELETE residents/me/memories/m1", {}),
        ("things", {}, "GET residents/me/things", {}),
        ("add_thing", {"thing": "hat", "place": "peg"}, "POST residents/me/things", {"thing": "hat", "place": "peg"}),
        ("delete_thing", {"thing_id": "t1"}, "DELETE residents/me/things/t1", {}),
        ("day", {"resident_id": "r1", "date": "2026-03-02"}, "GET residents/r1/day", {"date": "2026-03-02"}),
        ("cameras", {}, "GET cameras", {}),
        ("agree_to_camera", {"camera_id": "c1", "agreed": False}, "PATCH residents/me/cameras/c1", {"agreed": False}),
        ("delete_camera", {"camera_id": "c1"}, "DELETE cameras/c1", {}),
        ("sightings", {}, "GET residents/me/sightings", {}),
        ("delete_sightings", {}, "DELETE residents/me/sightings", {}),
    ],
)
async def test_a_command_is_its_route_called_as_the_user(
    engine, entry, connect, users, sign, command, fields, route, values
):
    assert (await send(await connect("user"), command, **fields))["success"]
    (request,) = (each for each in engine.requests if each.route == route)
    assert (request.values, request.caller["X-HomeSense-Login"]) == (values, sign(users["user"].id))


async def test_a_camera_is_chosen_with_the_room_that_it_is_in(engine, camera, connect, move):
    client = await connect("user")
    assert (await send(client, "add_camera", entity_id=ENTITY))["success"]
    move("Garden")
    for entity_id in (ENTITY, "camera.absent"):
        assert (await send(client, "add_camera", entity_id=entity_id))["error"]["code"] == "camera_without_room"
    assert engine.asked("POST residents/me/cameras") == [{"entity_id": ENTITY, "name": "Kitchen", "room": "kitchen"}]


async def test_a_picture_is_given_only_while_everyone_is_shown_that_room(hass, link, camera, push, move):
    async def picture():
        return await link.request("picture", entity_id=ENTITY, room="kitchen")

    assert (await picture(), hass.states.get("binary_sensor.homesense_camera_in_use").state) == (False, "off")
    await push(cameras=["kitchen"])
    shown = hass.states.get("binary_sensor.homesense_camera_in_use")
    assert (await picture(), shown.state, shown.attributes["rooms"]) == (PICTURE, "on", ["kitchen"])
    move("Study")
    assert (await picture(), camera.taken) == (False, 1)


@pytest.mark.parametrize("size", [0, 8 * 2**20 + 1])
async def test_no_picture_or_too_large_a_one_is_a_failure(link, camera, push, size):
    camera.picture = bytes(size)
    await push(cameras=["kitchen"])
    assert await link.request("picture", entity_id=ENTITY, room="kitchen") is False
