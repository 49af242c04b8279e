import pytest
from aiohttp import web
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from pytest_homeassistant_custom_component.common import async_mock_service

from fake_engine import room, until, voice

pytestmark = pytest.mark.usefixtures("family")

CHIME = "media-source://media_source/local/chime.wav"


async def announce(hass, context=None, **data):
    return await hass.services.async_call("homesense", "announce", data, True, context, return_response=True)


async def test_results_name_recipients_as_they_were_given(hass, engine, push, area_registry, users, sign):
    area_registry.async_create("Den")
    await push(rooms=[room("Kitchen"), room("Den") | {"id": "r7"}])
    residents, media = ["person.ana", "notify.ben_announce"], {"media_content_id": CHIME, "media_content_type": "audio"}
    context = Context(user_id=users["user"].id)
    answer = await announce(hass, context, residents=residents, rooms=["den", "kitchen"], media=media)
    request = engine.requests[-1]
    assert request.values == {"residents": ["person.ana", "id-ben"], "rooms": ["r7", "kitchen"], "media": CHIME}
    assert request.caller == {"X-HomeSense-Login": sign(users["user"].id)}
    assert [each.get("resident") or each["room"] for each in answer["results"]] == [*residents, "den", "kitchen"]
    assert answer["results"][0]["outcome"] == "played"


async def test_bad_input_never_reaches_the_engine(hass, engine):
    for data, key in (
        ({"rooms": "kitchen", "media": "/config/chime.wav"}, "not_media"),
        ({"rooms": "kitchen", "media": f"{engine.url}/api/state"}, "not_media"),
        ({"rooms": "nowhere", "text": "Hello"}, "unknown_area"),
        ({"residents": "notify.a_phone", "text": "Hello"}, "not_a_resident"),
    ):
        with pytest.raises(ServiceValidationError) as raised:
            await announce(hass, **data)
        assert raised.value.translation_key == key
    assert engine.requests == []


async def test_a_failure_is_returned_or_else_raised(hass, engine):
    data = {"residents": "person.ana", "text": "Hello"}
    await hass.services.async_call("homesense", "announce", data, True)
    for reason, words in (("no_consent", "have not agreed"), ("busy", "too many"), ("newer", "not announced$")):
        engine.outcome = {"outcome": "failed", "reason": reason}
        assert (await announce(hass, **data))["results"][0]["reason"] == reason
        with pytest.raises(HomeAssistantError, match=words):
            await hass.services.async_call("homesense", "announce", data, True)
    engine.overrides["POST announce"] = lambda: web.json_response({})
    with pytest.raises(HomeAssistantError):
        await announce(hass, **data)


async def test_a_notify_entity_shows_neither_the_words_nor_the_sender(hass, engine, users):
    engine.outcome = {"outcome": "waiting", "reason": "private"}
    data = {"entity_id": "notify.ana_announce", "message": "Hello"}
    await hass.services.async_call("notify", "send_message", data, True, Context(user_id=users["user"].id))
    assert engine.asked("POST announce") == [{"residents": ["id-ana"], "text": "Hello"}]
    state = hass.states.get("notify.ana_announce")
    assert (state.context.user_id, list(state.attributes)) == (None, ["friendly_name", "supported_features"])


async def test_a_room_sensor_comes_and_goes_with_the_consent(hass, push, area_registry, entity_registry):
    purges = async_mock_service(hass, "recorder", "purge_entities")
    area_registry.async_create("Garage")
    assert not hass.states.get("sensor.ana_room")
    for where, shown in (("kitchen", "Kitchen"), (None, "unknown"), ("garage", "Garage")):
        await push(voice=voice(ana=where))
        assert hass.states.is_state("sensor.ana_room", shown)
    assert hass.states.get("sensor.ana_room").attributes["area_id"] == "garage"
    assert not hass.states.get("sensor.ben_room")

    await push(voice=voice())
    assert not hass.states.get("sensor.ana_room")
    assert not entity_registry.async_get("sensor.ana_room")
    assert [each.data for each in purges] == [{"entity_id": "sensor.ana_room"}]
    await push(voice=voice(ana="kitchen"))
    assert hass.states.is_state("sensor.ana_room", "Kitchen")


@pytest.mark.parametrize("how", ["while unloaded", "by being forgotten"])
async def test_a_rooms_history_goes_however_the_consent_does(hass, engine, entry, push, how):
    purges = async_mock_service(hass, "recorder", "purge_entities")
    await push(voice=voice(ana="kitchen"))
    if how == "while unloaded":
        await hass.config_entries.async_unload(entry.entry_id)
        engine.state["voice"] = voice()
        await hass.config_entries.async_setup(entry.entry_id)
    else:
        del engine.residents[0]
        await entry.runtime_data.refresh_residents()
        await push(voice=voice())
    await until(lambda: purges)
    assert not hass.states.get("sensor.ana_room")
