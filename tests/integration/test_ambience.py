"""Nudges on Home Assistant's own light, climate, fan and media_player components."""

import asyncio
from itertools import count

import pytest
from homeassistant.components.climate import ClimateEntity, ClimateEntityFeature, HVACMode
from homeassistant.components.fan import FanEntity, FanEntityFeature
from homeassistant.components.group.light import LightGroup
from homeassistant.components.light import ColorMode, LightEntity, LightEntityFeature
from homeassistant.components.media_player import MediaPlayerEntity, MediaPlayerEntityFeature
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
from homeassistant.setup import async_setup_component
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM

from custom_components.homesense.ambience.errands import AMBIENCE
from fake_engine import UNTIL, until

RAIN = {"media_content_id": "media-source://media_source/local/rain.mp3", "media_content_type": "audio/mpeg"}
LAMP, BULB, HEATING, FAN, RADIO = CHOSEN = [
    "light.lamp",
    "light.bulb",
    "climate.heating",
    "fan.fan",
    "media_player.radio",
]
PART = "custom_components.homesense.ambience"


class Thing:
    _attr_should_poll = False

    def __init__(self, name):
        self._attr_name = self._attr_unique_id = name
        self.calls = []

    def become(self, **attributes):
        for name, value in attributes.items():
            setattr(self, f"_attr_{name}", value)
        self.async_write_ha_state()

    def at_the_wall(self, **attributes):
        self.async_set_context(Context())
        self.become(**attributes)


class Light(Thing, LightEntity):
    _attr_is_on, _attr_brightness, _attr_color_temp_kelvin = True, 153, 3000
    _attr_min_color_temp_kelvin, _attr_max_color_temp_kelvin = 2000, 6500
    _attr_color_mode, _attr_supported_color_modes = ColorMode.COLOR_TEMP, frozenset({ColorMode.COLOR_TEMP})
    broken = False

    async def async_turn_on(self, **data):
        if self.broken:
            raise HomeAssistantError
        self.calls.append(data)
        self.become(is_on=True, **{name: each for name, each in data.items() if name != "transition"})

    async def async_turn_off(self, **_):
        self.become(is_on=False)


class FadingLight(Light):
    _attr_supported_features = LightEntityFeature.TRANSITION


class Thermostat(Thing, ClimateEntity):
    _attr_hvac_mode, _attr_hvac_modes = HVACMode.HEAT, (HVACMode.HEAT, HVACMode.OFF)
    _attr_target_temperature, _attr_current_temperature, _attr_temperature_unit = 20, 19, "°C"
    _attr_supported_features = ClimateEntityFeature.TARGET_TEMPERATURE

    async def async_set_temperature(self, temperature, **_):
        self.become(target_temperature=temperature)


class Fan(Thing, FanEntity):
    _attr_percentage, _attr_speed_count = 0, 3
    _attr_supported_features = FanEntityFeature.SET_SPEED | FanEntityFeature.TURN_ON | FanEntityFeature.TURN_OFF

    async def async_turn_on(self, percentage=None, preset_mode=None, **_):
        self.become(percentage=percentage)

    async def async_turn_off(self, **_):
        self.become(percentage=0)


class Player(Thing, MediaPlayerEntity):
    _attr_state, _attr_volume_level = "idle", 0.5
    _attr_supported_features = (
        MediaPlayerEntityFeature.PLAY_MEDIA | MediaPlayerEntityFeature.STOP | MediaPlayerEntityFeature.VOLUME_SET
    )

    async def async_set_volume_level(self, volume):
        self.calls.append(volume)
        self.become(volume_level=volume)

    async def async_play_media(self, media_type, media_id, **_):
        self.calls.append(media_id)
        self.become(state="playing", media_content_id=media_id)

    async def async_media_stop(self):
        self.calls.append("stop")
        self.become(state="idle", media_content_id=None)


def choices(mode="act", devices=CHOSEN):
    return {"rooms": {"kitchen": {"mode": mode, "devices": devices, "media": {"calm": RAIN}}}}


class Kitchen:
    def __init__(self, hass, link):
        self.hass, self.link, self.keep, self._numbers = hass, link, [], count()
        self.lamp, self.bulb = FadingLight("Lamp"), Light("Bulb")
        self.heating, self.fan, self.radio = Thermostat("Heating"), Fan("Fan"), Player("Radio")

    @property
    def holds(self):
        return self.hass.data[AMBIENCE]._holds.all  # noqa: SLF001

    async def act(self, entity, dial, start, value, media=None, *, settle=True):
        command = {"entity": entity, "dial": dial, "start": start, "value": value, "fade_seconds": 20, "media": media}
        nudge = f"n{next(self._numbers)}"
        done = await self.link.request("ambience_act", room="kitchen", nudge_id=nudge, commands=[command])
        self.keep += [nudge] * done
        if done and settle:
            await until(lambda: not any(each.moving for each in self.holds))
        return done

    async def look(self, sensors=None, wearables=()):
        await self.hass.async_block_till_done()
        rooms = {"kitchen": {"sensors": sensors or {}}}
        assert await self.link.request("ambience_look", rooms=rooms, keep=self.keep, wearables=list(wearables))
        return self.link.told("result")["value"]

    async def device(self, entity):
        return next(each for each in (await self.look())["rooms"]["kitchen"]["devices"] if each["entity"] == entity)

    async def end(self):
        self.keep = []
        await self.look()
        await until(lambda: not self.holds)

    async def call(self, action, entity, context, **data):
        await self.hass.services.async_call(*action.split("."), {"entity_id": entity, **data}, True, context)


@pytest.fixture(autouse=True)
def _brisk(monkeypatch):
    for name in ("holds.FADE_SECONDS", "holds.SETTLE_SECONDS", "holds.RETRY_SECONDS", "errands.APART_SECONDS"):
        monkeypatch.setattr(f"{PART}.{name}", 0)


async def add(hass, domain, entity):
    assert await async_setup_component(hass, domain, {})
    await hass.data["entity_components"][domain].async_add_entities([entity])


@pytest.fixture
async def kitchen(hass, link, push):
    kitchen = Kitchen(hass, link)
    things = kitchen.lamp, kitchen.bulb, kitchen.heating, kitchen.fan, kitchen.radio
    for entity, thing in zip(CHOSEN, things, strict=True):
        await add(hass, entity.partition(".")[0], thing)
    await push(ambience=choices())
    return kitchen


async def test_a_light_fades_and_is_put_back(kitchen, monkeypatch):
    monkeypatch.setattr(f"{PART}.holds.FADE_SECONDS", 20)
    assert await kitchen.act(LAMP, "brightness", 60, 45, settle=False)
    assert kitchen.lamp.calls == [{"brightness": 115, "transition": 20}]
    kitchen.lamp.at_the_wall(brightness=135)  # Its own report, on the way.
    seen = await kitchen.look()
    assert (seen["standing"], seen["undone"], seen["rooms"]["kitchen"]["by_hand"]) == (["n0"], [], [])

    kitchen.keep = []
    await kitchen.look()
    await until(lambda: kitchen.lamp.calls[-1] == {"brightness": 153, "transition": 20})


async def test_a_light_that_cannot_fade_is_turned_a_little_at_a_time(kitchen):
    assert await kitchen.act(BULB, "colour", 3000, 2600)
    assert [each["color_temp_kelvin"] for each in kitchen.bulb.calls] == [2920, 2840, 2760, 2680, 2600]
    await kitchen.end()
    assert kitchen.bulb.color_temp_kelvin == 3000


@pytest.fixture
async def lights(hass, kitchen, push):
    await add(hass, "light", group := LightGroup("lights", "Lights", [LAMP, BULB], mode=False))
    await push(ambience=choices(devices=[group.entity_id]))
    return group.entity_id


@pytest.mark.parametrize(("bulb", "mean"), [({"is_on": False}, 60), ({"brightness": 51}, 40)], ids=["off", "dimmer"])
async def test_a_group_whose_members_differ_is_left_alone(hass, kitchen, lights, bulb, mean):
    kitchen.bulb.at_the_wall(**bulb)
    await hass.async_block_till_done()
    hass.data[AMBIENCE]._hands._touched.clear()  # noqa: SLF001
    assert "brightness" not in (await kitchen.device(lights))["dials"]
    assert not await kitchen.act(lights, "brightness", mean, mean - 10)
    assert kitchen.lamp.calls == kitchen.bulb.calls == []


async def test_putting_a_group_back_waits_for_a_member_that_was_switched_off(kitchen, lights):
    assert await kitchen.act(lights, "brightness", 60, 45)
    kitchen.bulb.at_the_wall(is_on=False)
    kitchen.keep = []
    for _ in range(2):
        await kitchen.look()
    assert not kitchen.bulb.is_on
    kitchen.bulb.at_the_wall(is_on=True)
    await kitchen.end()
    assert kitchen.lamp.brightness == kitchen.bulb.brightness == 153


async def test_a_thermostat_and_a_fan_are_nudged_and_put_back(kitchen):
    assert await kitchen.act(HEATING, "target", 20, 21)
    assert await kitchen.act(FAN, "speed", 0, 100 / 3)
    assert (kitchen.heating.target_temperature, kitchen.fan.percentage) == (21, 33)
    await kitchen.end()
    assert (kitchen.heating.target_temperature, kitchen.fan.is_on) == (20, False)


async def test_the_engine_is_told_celsius_in_a_home_that_uses_fahrenheit(hass, kitchen, put):
    hass.config.units = US_CUSTOMARY_SYSTEM
    kitchen.heating.at_the_wall()
    await hass.async_block_till_done()
    hass.data[AMBIENCE]._hands._touched.clear()  # noqa: SLF001
    put("sensor.warmth", "Kitchen", "77", device_class="temperature", unit_of_measurement="°F")
    room = (await kitchen.look({"temperature": "sensor.warmth"}))["rooms"]["kitchen"]
    assert room["sensors"]["temperature"]["value"] == 25
    assert room["devices"][2]["dials"]["target"]["value"] == 20
    assert await kitchen.act(HEATING, "target", 20, 20 + 5 / 9)
    assert hass.states.get(HEATING).attributes["temperature"] == 69


async def test_a_sound_starts_softly_and_is_stopped(kitchen):
    assert await kitchen.act(RADIO, "volume", 50, 20, RAIN["media_content_id"])
    await kitchen.end()
    assert kitchen.radio.calls == [0.2, RAIN["media_content_id"], "stop", 0.5]


async def test_what_a_person_plays_instead_is_never_stopped(kitchen):
    await kitchen.act(RADIO, "volume", 50, 20, RAIN["media_content_id"])
    kitchen.radio.at_the_wall(media_content_id="their own")
    assert (await kitchen.look())["undone"] == ["n0"]
    await kitchen.end()
    assert (kitchen.radio.state, kitchen.radio.volume_level) == ("playing", 0.2)


async def test_our_sound_is_stopped_at_whatever_volume_a_person_chose(kitchen):
    await kitchen.act(RADIO, "volume", 50, 20, RAIN["media_content_id"])
    kitchen.radio.at_the_wall(volume_level=0.3)
    assert (await kitchen.look())["undone"] == []
    await kitchen.end()
    assert (kitchen.radio.state, kitchen.radio.volume_level) == ("idle", 0.3)


@pytest.mark.parametrize(
    "command",
    [
        (LAMP, "brightness", 60, 30),
        (LAMP, "brightness", 80, 70),
        (LAMP, "brightness", 60, "NaN"),
        (LAMP, "target", 20, 21),
        ("light.other", "brightness", 60, 50),
        (HEATING, "target", 20, 24),
        (FAN, "speed", 0, 100),
        (RADIO, "volume", 50, 55),
        (RADIO, "volume", 50, 20, "media-source://not/chosen"),
        (RADIO, "volume", 50, 50, RAIN["media_content_id"]),
    ],
)
async def test_a_command_out_of_bounds_is_refused_here_too(hass, kitchen, command):
    await add(hass, "light", Light("Other"))
    before = hass.states.async_all()
    assert not await kitchen.act(*command)
    assert hass.states.async_all() == before


async def test_nudges_add_up_only_so_far_and_go_back_all_the_way(kitchen):
    assert await kitchen.act(LAMP, "brightness", 60, 45)
    assert await kitchen.act(LAMP, "brightness", 45, 30)
    assert (await kitchen.device(LAMP))["dials"]["brightness"]["origin"] == 60
    assert not await kitchen.act(LAMP, "brightness", 30, 20)
    kitchen.keep.remove("n0")
    assert (await kitchen.look())["standing"] == ["n1"]
    await kitchen.end()
    assert kitchen.lamp.brightness == 153


async def test_nudges_are_kept_apart(kitchen, monkeypatch):
    monkeypatch.setattr(f"{PART}.errands.APART_SECONDS", 3600)
    assert await kitchen.act(LAMP, "brightness", 60, 45)
    assert not await kitchen.act(HEATING, "target", 20, 21)


async def test_devices_that_are_off_unavailable_or_in_another_room_are_skipped(kitchen, entity_registry, area_registry):
    kitchen.lamp.at_the_wall(is_on=False)
    kitchen.bulb.at_the_wall(available=False)
    entity_registry.async_update_entity(HEATING, area_id=area_registry.async_get_or_create("Bedroom").id)
    devices = (await kitchen.look())["rooms"]["kitchen"]["devices"][:3]
    assert [(each["available"], each["dials"]) for each in devices] == [(True, {}), (False, {}), (False, {})]
    assert not await kitchen.act(LAMP, "brightness", 60, 45)
    assert not await kitchen.act(BULB, "brightness", 60, 45)
    assert not await kitchen.act(HEATING, "target", 20, 21)
    assert not kitchen.lamp.is_on


async def test_a_thermostat_that_reports_late_is_not_taken_for_a_person(kitchen, monkeypatch):
    monkeypatch.setattr(f"{PART}.holds.RETRY_SECONDS", 3600)
    told = []

    async def quietly(temperature, **_):
        told.append(temperature)

    kitchen.heating.async_set_temperature = quietly
    assert await kitchen.act(HEATING, "target", 20, 21, settle=False)
    await kitchen.look()
    kitchen.heating.at_the_wall(target_temperature=21)
    seen = await kitchen.look()
    assert (seen["standing"], seen["rooms"]["kitchen"]["by_hand"]) == (["n0"], [])
    kitchen.keep = []
    await kitchen.look()
    await until(lambda: told == [21, 20])
    kitchen.heating.at_the_wall(target_temperature=20)
    assert (await kitchen.device(HEATING))["touched"] is None


async def test_a_device_that_fails_holds_nothing(kitchen):
    kitchen.lamp.broken = True
    assert not await kitchen.act(LAMP, "brightness", 60, 45)
    await until(lambda: not kitchen.holds)


@pytest.mark.parametrize(
    ("who", "brightness", "undone", "wishes"),
    [("user", 200, ["n0"], [None]), ("wall", 200, ["n0"], [None]), ("user", 60, [], ["dim"]), ("robot", 200, [], [])],
)
async def test_it_gives_way_and_only_a_person_is_feedback(kitchen, users, who, brightness, undone, wishes):
    await kitchen.act(LAMP, "brightness", 60, 45)
    context = {"user": Context(users["user"].id), "wall": Context(), "robot": Context(parent_id="a run")}[who]
    await kitchen.call("light.turn_on", LAMP, context, brightness=brightness)
    seen = await kitchen.look()
    assert (seen["standing"], seen["undone"]) == ([], undone)
    assert [each["nudge"] for each in seen["rooms"]["kitchen"]["by_hand"]] == wishes
    assert not await kitchen.act(LAMP, "colour", 3000, 2600)
    await kitchen.end()
    assert kitchen.lamp.brightness == brightness


async def test_an_automation_on_a_timer_is_no_person(hass, kitchen):
    action = {"action": "light.turn_on", "target": {"entity_id": LAMP}, "data": {"brightness": 250}}
    config = {"id": "a", "triggers": [{"trigger": "event", "event_type": "never"}], "actions": [action]}
    assert await async_setup_component(hass, "automation", {"automation": config})
    await kitchen.act(LAMP, "brightness", 60, 45)
    (automation,) = hass.data["automation"].entities
    await automation.async_trigger({"trigger": {}})
    assert hass.states.get(LAMP).context.parent_id is None
    seen = await kitchen.look()
    assert (seen["standing"], seen["undone"], kitchen.lamp.brightness) == ([], [], 250)


@pytest.mark.parametrize("gone", ["is_on", "available"])
async def test_a_light_that_was_away_is_put_back_when_it_returns(kitchen, gone):
    await kitchen.act(LAMP, "brightness", 60, 45)
    kitchen.lamp.at_the_wall(**{gone: False})
    kitchen.keep = []
    assert (await kitchen.look())["undone"] == []
    assert len(kitchen.lamp.calls) == 1
    kitchen.lamp.at_the_wall(**{gone: True})
    await until(lambda: not kitchen.holds)
    assert kitchen.lamp.brightness == 153


@pytest.mark.parametrize("cause", ["pause", "off", "unchosen", "engine lost", "unloaded", "lease"])
async def test_things_are_put_back_without_being_asked(hass, kitchen, engine, entry, push, cause, monkeypatch):
    if cause == "lease":
        monkeypatch.setattr(f"{PART}.holds.LEASE_SECONDS", 0)
    await kitchen.act(LAMP, "brightness", 60, 45, settle=cause != "lease")
    match cause:
        case "pause":
            await push(pause={"paused": True, "until": UNTIL})
        case "off" | "unchosen":
            await push(ambience=choices("off") if cause == "off" else choices(devices=[BULB]))
        case "engine lost":
            await engine.hang_up()
        case "unloaded":
            await hass.config_entries.async_unload(entry.entry_id)
    await until(lambda: not kitchen.holds)
    assert [each["brightness"] for each in kitchen.lamp.calls] == [115, 153]
    if cause in ("pause", "off", "unchosen"):
        assert not await kitchen.act(LAMP, "brightness", 60, 45)


async def test_a_hold_is_on_disk_before_the_light_moves(kitchen, hass_storage):
    stored = []
    turn_on = kitchen.lamp.async_turn_on

    async def noting(**data):
        stored.extend(hass_storage["homesense.ambience"]["data"])
        await turn_on(**data)

    kitchen.lamp.async_turn_on = noting
    await kitchen.act(LAMP, "brightness", 60, 45)
    assert [(each["entity"], each["start"]) for each in stored] == [(LAMP, 60)]


@pytest.mark.usefixtures("enable_custom_integrations")
@pytest.mark.parametrize(("found", "left"), [(115, 153), (230, 230)])
async def test_a_restart_puts_back_with_no_engine_unless_it_was_set_since(hass, hass_storage, found, left):
    hold = {"nudge": "n", "room": "kitchen", "entity": LAMP, "dial": "brightness", "start": 60, "value": 45}
    hass_storage["homesense.ambience"] = {"version": 1, "data": [hold | {"moving": False}]}
    assert await async_setup_component(hass, "homesense", {})
    await hass.async_block_till_done()
    lamp = FadingLight("Lamp")
    lamp._attr_brightness = found  # noqa: SLF001
    await add(hass, "light", lamp)
    await until(lambda: not hass.data[AMBIENCE]._holds.all)  # noqa: SLF001
    assert lamp.brightness == left


async def test_a_sensor_with_no_number_is_missing(kitchen, put):
    put("sensor.lux", "Kitchen", "unavailable", device_class="illuminance")
    put("sensor.pulse", None, "71")
    put("sensor.stress", None, "nan")
    seen = await kitchen.look({"lux": "sensor.lux", "noise": "sensor.pulse"}, ["sensor.pulse", "sensor.stress", LAMP])
    assert {kind: each["value"] for kind, each in seen["rooms"]["kitchen"]["sensors"].items()} == {"temperature": 19}
    assert {entity: each["value"] for entity, each in seen["wearables"].items()} == {"sensor.pulse": 71}


async def test_a_nudge_shows_in_nothing_of_ours(hass, kitchen):
    events = []
    hass.bus.async_listen("*", events.append)
    await kitchen.act(LAMP, "brightness", 60, 45)
    await asyncio.sleep(0)
    await hass.async_block_till_done()
    assert {each.data.get("entity_id") or each.data["service_data"]["entity_id"] for each in events} == {LAMP}
    assert not any(each.context.user_id or each.context.parent_id for each in events)
