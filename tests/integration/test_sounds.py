"""What the engine asks for over the link, through Home Assistant's real text-to-speech and media source."""

import logging

import pytest
from aiohttp import web
from homeassistant.components import media_source, tts
from homeassistant.components.notify import NotifyEntity
from homeassistant.const import MATCH_ALL
from homeassistant.exceptions import HomeAssistantError
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    MockEntityPlatform,
    MockModule,
    async_capture_events,
    async_mock_service,
    mock_integration,
)

from fake_engine import TOKEN, WORDS, until

LOCAL = "media-source://media_source/local/"


class Speech(tts.TextToSpeechEntity):
    _attr_default_language = "el-GR"
    _attr_supported_languages = ("el-GR", "en-US")
    _attr_supported_options = ("voice", "preferred_format")

    def __init__(self, name):
        self._attr_name = self._attr_unique_id = name
        self.broken = False

    async def async_get_tts_audio(self, message, language, options):
        if self.broken:
            raise HomeAssistantError("Out of order")
        return options["preferred_format"], f"{self.name} {language} {options.get('voice')} {len(message)}".encode()


class Phone(NotifyEntity):
    def __init__(self, name):
        self._attr_name = self._attr_unique_id = name
        self.messages = []

    async def async_send_message(self, message, **_):
        if message == "fail":
            raise HomeAssistantError(WORDS)
        self.messages.append(message)


@pytest.fixture
def add(hass):
    """Adds an entity as if from another integration."""

    async def add(domain, platform, entity, entry=None):
        adder = MockEntityPlatform(hass, domain=domain, platform_name=platform)
        adder.config_entry = entry
        await adder.async_add_entities([entity])
        return entity

    return add


@pytest.fixture
async def speech(hass, add, tmp_path):
    hass.config.config_dir = str(tmp_path)
    hass.config.media_dirs = {"local": str(tmp_path)}
    mock_integration(hass, MockModule("ffmpeg"))
    assert await async_setup_component(hass, "media_source", {})
    assert await async_setup_component(hass, "tts", {})

    async def speech(name, iot_class="local_push"):
        mock_integration(hass, MockModule(name, partial_manifest={"iot_class": iot_class}))
        return await add("tts", name, Speech(name))

    return speech


async def test_a_cloud_voice_is_used_only_when_it_is_chosen(link, speech, options, repairs):
    await speech("afar", "cloud_push")
    assert await link.request("audio", text="Hello") is False
    assert "no_speech" in repairs()
    await speech("near")
    assert await link.request("audio", text="Hello") == b"near en-US None 5"
    assert "no_speech" not in repairs()

    await (await options("announcements")).submit(tts="tts.afar", voice="amy")
    assert await link.request("audio", text="Hello") == b"afar en-US amy 5"
    assert await link.request("audio", text="Hello", language="el") == b"afar el-GR None 5"
    assert await link.request("audio", text="Hello", language="fr") is False
    assert (await options("announcements")).suggested == {"tts": "tts.afar", "voice": "amy"}


async def test_spoken_words_reach_no_log_event_state_or_file(hass, link, speech, put, caplog, tmp_path):
    caplog.set_level(logging.DEBUG)
    events, voice = async_capture_events(hass, MATCH_ALL), await speech("near")
    put("assist_satellite.den", "Den", "idle", supported_features=1)
    played = async_mock_service(hass, "assist_satellite", "announce")
    assert await link.request("audio", text=WORDS)
    assert await link.request("play", entity_id="assist_satellite.den", text=WORDS) is True
    url = (await media_source.async_resolve_media(hass, played[0].data["media_id"], None)).url
    stream = tts.async_get_stream(hass, url.rpartition("/")[2])
    assert [chunk async for chunk in stream.async_stream_result()] == [b"near en-US None 29"]

    voice.broken = True
    assert await link.request("play", entity_id="assist_satellite.den", text=WORDS) is False
    assert len(played) == 1
    assert "ελέφαντας" not in f"{caplog.text} {[event.data for event in events]} {hass.states.async_all()}"
    assert not list((tmp_path / "tts").iterdir())


@pytest.mark.usefixtures("speech")
async def test_media_comes_only_from_a_media_source(engine, link, tmp_path, monkeypatch):
    monkeypatch.setattr("custom_components.homesense.sounds.LARGEST_SOUND", 5)
    for name in ("chime.wav", "notes.txt", "list.m3u"):
        (tmp_path / name).write_text("chime and more")
    assert await link.request("audio", media=f"{LOCAL}chime.wav") == b"chime"
    refused = [f"{LOCAL}{name}" for name in ("notes.txt", "list.m3u", "gone.wav", f"../{tmp_path.name}/chime.wav")]
    for media in (*refused, str(tmp_path / "chime.wav"), f"{engine.url}/api/song"):
        assert await link.request("audio", media=media) is False
    assert not engine.asked("GET song")


@pytest.mark.usefixtures("speech")
async def test_a_media_sources_address_is_fetched_up_to_the_limit(link, aiohttp_server, monkeypatch):
    async def song(request):
        assert TOKEN not in str(request.headers)
        return web.Response(body=b"a long song")

    app = web.Application()
    app.router.add_get("/song", song)
    url = str((await aiohttp_server(app)).make_url("/song"))

    async def resolve(*_):
        return media_source.PlayMedia(url, "audio/mpeg")

    monkeypatch.setattr(media_source, "async_resolve_media", resolve)
    monkeypatch.setattr("custom_components.homesense.sounds.LARGEST_SOUND", 6)
    assert await link.request("audio", media="media-source://songs/one") == b"a long"


async def test_a_media_player_is_waited_for(hass, link, put, monkeypatch):
    put("media_player.den", "Den", "idle", supported_features=1048576)
    played = []

    async def play_media(call):
        played.append(call.data)
        hass.states.async_set("media_player.den", "playing")

    hass.services.async_register("media_player", "play_media", play_media)
    assert await link.request("play", entity_id="media_player.other", media=f"{LOCAL}chime.wav") is False
    assert await link.request("play", entity_id="media_player.den", media="/chime.wav") is False
    sound = {"text": None, "media": f"{LOCAL}chime.wav", "language": None}
    link.heard.clear()
    await link.socket.send_json({"type": "play", "id": 7, "entity_id": "media_player.den", **sound})
    await until(lambda: played)
    assert played[0]["announce"] is True

    monkeypatch.setattr("custom_components.homesense.link.MOST_AT_ONCE", 1)
    await link.socket.send_json({"type": "push", "id": 8})
    await until(lambda: link.told("result"))
    assert link.told("result") == {"id": 8, "ok": False}
    hass.states.async_set("media_player.den", "idle")
    await until(lambda: link.told("result") == {"id": 7, "ok": True})


async def test_a_push_goes_only_to_the_persons_own_phones(hass, link, add, entity_registry, caplog):
    phones = {}
    for name, user in (("own", "ana"), ("tablet", "ana"), ("planted", "ben")):
        app = MockConfigEntry(domain="mobile_app", data={"user_id": user})
        app.add_to_hass(hass)
        entity_registry.async_get_or_create(
            "device_tracker", "mobile_app", name, config_entry=app, suggested_object_id=name
        )
        phones[name] = await add("notify", "mobile_app", Phone(name), app)
    trackers = ["device_tracker.own", "device_tracker.planted"]
    hass.states.async_set("person.ana", "not_home", {"user_id": "ana", "device_trackers": trackers})
    events = async_capture_events(hass, MATCH_ALL)
    assert await link.request("push", person="person.ana", text=WORDS) is True
    assert {name: phone.messages for name, phone in phones.items()} == {"own": [WORDS], "tablet": [], "planted": []}
    assert await link.request("push", person="person.ana", text="fail") is False
    assert await link.request("push", person="person.ben", text=WORDS) is False
    assert "elephant" not in f"{caplog.text} {[event.data for event in events]}"
