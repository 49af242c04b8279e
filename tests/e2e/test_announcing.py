"""Announcements, from an action through Home Assistant's text-to-speech and the engine to a sentinel's speaker."""

import asyncio
import time
import wave
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import pytest
import pytest_asyncio

from demo.family import HOUSE_SEED, NORA, THEO, spoken
from demo.installing import add_sentinel, remove_sentinel, until_running
from demo.logins import RefusedError
from demo.programs import LOOPBACK
from demo.servers import media_of
from demo.waiting import until
from homesense.domain.audio import SAMPLE_RATE
from homesense.domain.house import Broker
from homesense.sentinels.device import Device
from homesense.sentinels.fittings import Fittings
from homesense.sentinels.live import Notice
from homesense.simulate.rooms import House
from homesense.simulate.voices import speak

pytestmark = [pytest.mark.e2e, pytest.mark.asyncio(loop_scope="session")]

PANTRY, HALL, LOFT = ROOMS = "Pantry", "Hall", "Loft"
DINNER, PARCEL = "Dinner is on the table.", "A parcel has come for you."
BLOCK = SAMPLE_RATE // 10
REMARKS = (
    "I think I left my reading glasses somewhere up here last night.",
    "They are not on the desk, and they are not under the newspaper either.",
    "Perhaps I should have another look behind the boxes by the window.",
)


class Wing:
    """Three more rooms, whose sentinels have speakers and screens."""

    def __init__(self, broker, keys):
        self.sounds, self.notices = {room: [] for room in keys}, {room: [] for room in keys}
        fittings = {room: Fittings(self.sounds[room].append, self.notices[room].append) for room in keys}
        self.devices = {room: Device(broker, key, fittings=fittings[room]) for room, key in keys.items()}

    async def say(self, person, room, *remarks):
        """Speaks at the pace of life, since placing a voice compares what the rooms are hearing at that moment."""
        lines = tuple((person, room, each) for each in remarks)
        recordings = await asyncio.to_thread(lambda: House(HOUSE_SEED, ROOMS).record(spoken(lines)))
        began = time.monotonic()
        for start in range(0, len(recordings[room]), BLOCK):
            due = began + (start + BLOCK) / SAMPLE_RATE
            await asyncio.sleep(due - time.monotonic())
            for each, device in self.devices.items():
                device.hear(recordings[each][start : start + BLOCK], age=time.monotonic() - due)
        for device in self.devices.values():
            device.flush(0)

    def rooms_that_played(self, text):
        """Each room whose speaker gave out this line, with how often. Gaps do not spoil it, as it looks for a part."""
        line = speak(text, NORA.voice)
        part = line[max(int(np.abs(line).argmax()) - 400, 0) :][:800]
        counts = {}
        for room, blocks in self.sounds.items():
            sound = np.concatenate([part * 0, *blocks]).astype(float)
            power = np.convolve(sound**2, np.ones(len(part)), "valid") * (part @ part)
            alike = np.correlate(sound, part) / np.sqrt(power + 1e-9) > 0.97
            counts[room] = int((np.diff(np.flatnonzero(alike), prepend=-SAMPLE_RATE) > SAMPLE_RATE / 2).sum())
        return {room: count for room, count in counts.items() if count}

    def shown(self, room):
        return [each.text for each in self.notices[room] if isinstance(each, Notice)]


def write_line(path, text):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        file.writeframes((speak(text, NORA.voice) * 32767).astype("<i2").tobytes())


def install_speech(config):
    (config / "custom_components/recorded_tts").symlink_to(Path(__file__).with_name("recorded_tts"))
    (config / "lines").mkdir()
    for text in (DINNER, PARCEL):
        write_line(config / "lines" / f"{text.encode().hex()}.wav", text)


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def wing(home):
    # Home Assistant looks for custom integrations only as it starts.
    home.home_assistant.stop()
    install_speech(home.home_assistant.folder)
    await home.home_assistant.start()
    await until_running(home.admin)
    await home.state()
    speech = (await home.admin.flow("recorded_tts"))["result"]["entry_id"]
    await home.admin.command("homesense/voice/settings", quiet_hours=None)
    keys = {room: await add_sentinel(home.admin, home.entry, room) for room in ROOMS}
    wing = Wing(Broker(LOOPBACK, home.broker.port), keys)

    async def listening():
        return all(device.listening for device in wing.devices.values())

    with ExitStack() as stack:
        for device in wing.devices.values():
            device.start()
            stack.callback(device.stop)
        await until("the wing to listen", listening)
        yield wing
    await home.logins[THEO].command("homesense/residents/update", consents={"intercom": False, "share_room": False})
    for room in ROOMS:
        await remove_sentinel(home.admin, home.entry, room)
    await home.admin.request("DELETE", f"/api/config/config_entries/entry/{speech}")


async def announce(home, **data):
    answer = await home.admin.command(
        "call_service", domain="homesense", service="announce", service_data=data, return_response=True
    )
    (result,) = answer["response"]["results"]
    return result["outcome"], result["reason"]


async def test_a_room_hears_its_announcement_and_no_other_does(home, wing):
    assert await announce(home, rooms="hall", text=DINNER) == ("played", None)
    assert wing.rooms_that_played(DINNER) == {HALL: 1}
    assert DINNER in wing.shown(HALL)
    assert DINNER not in wing.shown(LOFT)
    assert "on the table" not in home.home_assistant.log.read_text() + home.engine.log.read_text()


async def test_media_plays_too(home, wing):
    write_line(media_of(home.home_assistant) / "parcel.wav", PARCEL)
    media = "media-source://media_source/local/parcel.wav"
    assert await announce(home, rooms="pantry", media=media) == ("played", None)
    assert wing.rooms_that_played(PARCEL) == {PANTRY: 1}
    wing.sounds[PANTRY].clear()


@pytest.mark.usefixtures("wing")
async def test_a_refusal_says_why(home):
    assert await announce(home, residents="person.theo_quillfeather", text=DINNER) == ("failed", "no_consent")
    with pytest.raises(RefusedError, match="have not agreed"):
        await home.admin.act("notify.send_message", entity_id="notify.theo_announce", message=DINNER)
    assert await announce(home, rooms="hall", text="Nobody rendered this.") == ("failed", "no_audio")

    theo = (await home.logins[THEO].command("homesense/residents/get"))["id"]
    async with home.admin.subscription("homesense/call", resident_id=theo) as events:
        assert (await anext(events))["type"] == "ready"
        assert await anext(events) == {"type": "refused", "reason": "no_consent"}


async def test_a_message_waits_until_its_person_speaks_and_plays_once(home, wing):
    theo = home.logins[THEO]
    await theo.command("homesense/residents/update", consents={"intercom": True, "share_room": True})
    waiting = await announce(home, residents="person.theo_quillfeather", text=PARCEL, when_next_heard=True)
    assert waiting == ("waiting", "not_heard")
    assert not wing.rooms_that_played(PARCEL)

    async def played():
        return wing.rooms_that_played(PARCEL)

    await wing.say(THEO, LOFT, *REMARKS[:2])
    await theo.see({"sensor.theo_room": LOFT})
    await until("the message to play", played)

    # The house plays one at a time, so a repeat would come before this one has ended.
    await wing.say(THEO, LOFT, REMARKS[2])
    assert await announce(home, residents="notify.theo_announce", text=DINNER) in {
        ("played", None),
        ("waiting", "busy"),
    }

    async def followed():
        return LOFT in wing.rooms_that_played(DINNER)

    await until("the next message to play", followed)
    assert wing.rooms_that_played(PARCEL) == {LOFT: 1}

    async def gone():
        return "sensor.theo_room" not in await theo.states() and not await recorded()

    async def recorded():
        return LOFT in str(await theo.request("GET", "/api/history/period?filter_entity_id=sensor.theo_room"))

    await until("the room to be recorded", recorded)
    await theo.command("homesense/residents/update", consents={"share_room": False})
    await until("the room sensor and its history to go", gone)
