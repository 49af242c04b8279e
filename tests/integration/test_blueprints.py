"""Each blueprint as a real automation, on the real integration."""

import shutil
from datetime import timedelta

import pytest
from homeassistant.components.calendar import CalendarEntity, CalendarEvent
from homeassistant.components.light import ColorMode, LightEntity
from homeassistant.components.notify import NotifyEntity
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from dialogs import INTEGRATION
from fake_engine import lamp, until

FOLDER = INTEGRATION.parents[1] / "blueprints/automation/homesense"
PRIVACY = "switch.homesense_privacy"


class Phone(NotifyEntity):
    _attr_name = "Phone"

    def __init__(self):
        self.messages = []

    async def async_send_message(self, message, **_):
        self.messages.append(message)


class Diary(CalendarEntity):
    _attr_name = "Diary"
    event = None
    events = ()

    async def async_get_events(self, _hass, start, end):
        return [each for each in self.events if each.start_datetime_local < end and each.end_datetime_local > start]


class Bulb(LightEntity):
    _attr_name = "Bulb"
    _attr_color_mode = ColorMode.RGB
    _attr_supported_color_modes = frozenset({ColorMode.RGB})
    _attr_is_on = True
    _attr_rgb_color = (1, 2, 3)

    def __init__(self):
        self.shown = []

    async def async_turn_on(self, rgb_color, **_):
        self._attr_rgb_color = rgb_color
        self.shown.append(tuple(rgb_color))


@pytest.fixture
async def automate(hass, entry, tmp_path, caplog):
    shutil.copytree(FOLDER, tmp_path / "blueprints/automation/homesense")
    hass.config.config_dir = str(tmp_path)
    assert await async_setup_component(hass, "persistent_notification", {})

    async def automate(blueprint, **inputs):
        config = {"id": "it", "alias": "It", "use_blueprint": {"path": f"homesense/{blueprint}.yaml", "input": inputs}}
        assert await async_setup_component(hass, "automation", {"automation": config})
        assert hass.states.is_state("automation.it", "on")

    yield automate
    await hass.services.async_call("automation", "turn_off", {"entity_id": "automation.it"}, True)
    assert not [each for each in caplog.get_records("call") if "emplate" in each.name and each.levelname != "DEBUG"]


@pytest.fixture
def device(hass):
    async def device(domain, entity):
        assert await async_setup_component(hass, domain, {})
        await hass.data["entity_components"][domain].async_add_entities([entity])
        return entity

    return device


@pytest.fixture
def change(hass):
    async def change(entity_id, state):
        hass.states.async_set(entity_id, state)
        await hass.async_block_till_done()

    return change


async def five_minutes_pass(hass):
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(minutes=5))
    await hass.async_block_till_done(wait_background_tasks=False)


def test_every_blueprint_has_an_import_button():
    page = (FOLDER.parents[2] / "docs/automations.md").read_text()
    for file in FOLDER.iterdir():
        assert f"homesense%2F{file.name})" in page
        assert f"/blueprints/automation/homesense/{file.name}\n" in file.read_text()


@pytest.mark.parametrize("opted_in", [False, True])
async def test_the_report_reaches_phones_only_by_choice(hass, engine, entry, push, automate, device, notices, opted_in):
    phone = await device("notify", Phone())
    await automate("weekly_report", phones=["notify.phone"], at="00:00:00", summary_on_phones=opted_in)
    await push(week=engine.state["week"] | {"report_until": "2026-03-15"})
    assert notices() == ["A warm week.\n\n- What shall we do again?"]
    assert phone.messages == (notices() if opted_in else ["The week's report is ready in Home Assistant."])
    assert engine.asked("GET report") == [{"week": "2026-03-15"}]
    await hass.config_entries.async_reload(entry.entry_id)
    await hass.async_block_till_done()
    assert len(phone.messages) == 1


async def test_the_report_lets_phones_sleep(hass, engine, automate, device, notices):
    phone = await device("notify", Phone())
    await automate("weekly_report", phones=["notify.phone"], at="23:59:59")
    await engine.push(week=engine.state["week"] | {"report_until": "2026-03-15"})
    await until(notices)
    assert phone.messages == []
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(hours=25))
    await until(lambda: phone.messages)


async def test_guests_pause_the_house_until_the_last_has_left(hass, engine, automate, change, sign):
    await change("input_boolean.guests", "off")
    await automate("pause_for_guests", guests=["input_boolean.guests", "person.gran"])
    for entity_id, state, privacy in [
        ("person.gran", "home", "on"),
        ("input_boolean.guests", "on", "on"),
        ("person.gran", "not_home", "on"),
        ("input_boolean.guests", "unavailable", "on"),
        ("input_boolean.guests", "off", "off"),
    ]:
        await change(entity_id, state)
        assert hass.states.is_state(PRIVACY, privacy), (entity_id, state)
    # As itself, so that the engine lets it end no pause but its own.
    assert engine.requests[-1].caller == {"X-HomeSense-Automation": sign("automation:it")}


async def test_a_long_visit_renews_the_pause(hass, engine, automate, change):
    await change("input_boolean.guests", "on")
    await automate("pause_for_guests", guests=["input_boolean.guests"])
    await five_minutes_pass(hass)
    await until(lambda: {"minutes": 120} in engine.asked("POST pause"))


async def test_a_call_at_home_pauses_the_house(hass, engine, automate, change):
    await automate("pause_during_calls", phones=["sensor.phone_state"], people=["person.ana"])
    await change("person.ana", "not_home")
    await change("sensor.phone_state", "offhook")
    assert engine.asked("POST pause") == []
    await change("person.ana", "home")
    for state, privacy in [("ringing", "on"), ("offhook", "on"), ("unavailable", "on"), ("idle", "off")]:
        await change("sensor.phone_state", state)
        assert hass.states.is_state(PRIVACY, privacy), state


@pytest.mark.parametrize(("word", "least", "most"), [("THERAPY", 55, 60), ("holiday", 1440, 1440), ("dentist", 0, 0)])
async def test_a_calendars_event_pauses_until_its_end(hass, engine, automate, device, word, least, most):
    diary, now, hour = await device("calendar", Diary()), dt_util.now(), timedelta(hours=1)
    diary.events = [
        CalendarEvent(now - hour, now + hour, "Therapy at home"),
        CalendarEvent(now.date(), now.date() + timedelta(days=9), "Holiday"),
        CalendarEvent(now + hour, now + 2 * hour, "Dentist"),
    ]
    await automate("pause_by_calendar", calendars=["calendar.diary"], word=word)
    await five_minutes_pass(hass)
    await until(lambda: hass.states.get("automation.it").attributes["last_triggered"])
    await hass.async_block_till_done()
    assert least <= max((each["minutes"] for each in engine.asked("POST pause")), default=0) <= most


@pytest.mark.parametrize(
    ("colours", "shown"),
    [
        (["green", "amber", "grey", "green"], (255, 150, 0)),
        (["green", "green", "grey", "grey"], (0, 200, 70)),
        (["green", "grey", "grey", "grey"], (255, 255, 255)),
    ],
)
async def test_a_light_shows_the_week_and_goes_back(hass, engine, push, automate, device, change, colours, shown):
    bulb, week = await device("light", Bulb()), engine.state["week"]
    assert await async_setup_component(hass, "homeassistant", {})
    assert await async_setup_component(hass, "scene", {})
    await push(week=week | {"lamps": dict(zip(week["lamps"], map(lamp, colours), strict=True))})
    await change("input_button.week", "unknown")
    await automate("week_on_a_lamp", button="input_button.week", light="light.bulb", duration={"seconds": 0})
    await change("input_button.week", dt_util.now().isoformat())
    assert bulb.shown == [shown, (1, 2, 3)]
    assert hass.states.async_all("scene") == []


async def test_each_sentinel_that_goes_deaf_is_told_once(push, automate, device, notices):
    phone = await device("notify", Phone())
    await automate("deaf_sentinel", phones=["notify.phone"], advice="Look at it.")
    for names in (["Shelf"], ["Shelf", "Desk"], ["Desk"]):
        await push(problems=[{"kind": "sentinel_deaf", "subject": name, "detail": None} for name in names])
    assert phone.messages == ["Shelf: Look at it.", "Desk, Shelf: Look at it."]
    assert notices() == ["Desk: Look at it."]
    await push(problems=[])
    assert notices() == []


BELL = [{"trigger": "event", "event_type": "bell"}]


async def ring(hass):
    hass.bus.async_fire("bell", {"who": "The post"})
    await hass.async_block_till_done()


@pytest.mark.usefixtures("family")
async def test_a_person_is_told_wherever_they_are(hass, engine, automate):
    text = "{{ trigger.event.data.who }} is here."
    await automate("announce_to_a_person", when=BELL, resident="notify.ben_announce", text=text, if_unknown="phone")
    await ring(hass)
    options = {"if_unknown": "phone", "priority": "normal", "expires_minutes": 30}
    sent = {"residents": ["id-ben"], "rooms": [], "text": "The post is here.", **options}
    assert engine.asked("POST announce") == [sent]


@pytest.mark.parametrize(("people", "told"), [([], ["person.ana", "person.ben"]), (["person.ben"], ["person.ben"])])
async def test_the_doorbell_goes_to_whoever_is_home(hass, engine, automate, caplog, people, told):
    await automate("announce_to_whoever_is_home", when=BELL, people=people)
    hass.states.async_set("person.cy", "not_home")
    await ring(hass)
    assert not engine.asked("POST announce")
    hass.states.async_set("person.ana", "home")
    hass.states.async_set("person.ben", "home")
    engine.outcome = {"outcome": "failed", "reason": "quiet_hours"}
    await ring(hass)
    (sent,) = engine.asked("POST announce")
    assert (sent["residents"], sent["if_unknown"], sent["expires_minutes"]) == (told, "everywhere", 2)
    assert "ERROR" not in caplog.text


@pytest.mark.usefixtures("family")
async def test_a_message_is_left_for_when_someone_is_next_heard(hass, engine, automate):
    await automate("message_when_next_heard", when=BELL, resident="notify.ana_announce", text="Hello", alone=True)
    await ring(hass)
    options = {"when_next_heard": True, "only_when_alone": True, "expires_minutes": 720}
    assert engine.asked("POST announce") == [{"residents": ["id-ana"], "rooms": [], "text": "Hello", **options}]
