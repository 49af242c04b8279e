"""Two messages find Theo, who walks to another room between them."""

import asyncio
import wave
from dataclasses import dataclass

from demo.family import LIVING_ROOM, NORA, STUDY, THEO, spoken
from demo.home import Home
from demo.servers import media_of
from demo.showing import CONSOLE
from demo.waiting import until
from homesense.domain.audio import SAMPLE_RATE, Samples, to_pcm
from homesense.simulate.rooms import LEAD_IN_SECONDS
from homesense.simulate.voices import speak

ROOM_SENSOR = "sensor.theo_room"
# Each room, with what Nora sends while he is there.
_WALK = {STUDY: "Dinner is ready, Theo.", LIVING_ROOM: "Come quickly, it is getting cold."}
_REMARKS = (
    "Now, where did I leave the book that I was reading last night?",
    "It is not on the table, and it is not under the newspaper either.",
    "Perhaps I should have another look behind the boxes by the window.",
    "I am quite sure that I had it with me when I came in here.",
)
_TO_BE_PLACED_SECONDS = 4


@dataclass(frozen=True)
class Delivery:
    """Where Theo was, what his sensor and the action said, and which rooms' speakers gave out the message."""

    room: str
    sensor: str
    outcome: str
    played_in: list[str]


async def follow(home: Home) -> list[Delivery]:
    """Theo talks to himself in one room and then in another. Each time, Nora sends to him and names no room."""
    await home.logins[THEO].command("homesense/residents/update", consents={"intercom": True, "share_room": True})
    await until("Theo's room sensor", lambda: _sensor(home))
    CONSOLE.print("\nA message follows Theo, who has agreed to the intercom and to sharing his room.")
    deliveries = []
    for room, message in _WALK.items():
        CONSOLE.print(f"  He goes to the {room.lower()}, and talks to himself.")
        sensor = await _talk_in(home, room)
        CONSOLE.print(f"    {ROOM_SENSOR}: {sensor}")
        sound = await asyncio.to_thread(speak, message, NORA.voice)
        outcome = await _announce(home, sound, f"{room.lower().replace(' ', '-')}.wav")
        played_in = home.speakers.that_played(sound)
        CONSOLE.print(f'    homesense.announce to Theo, "{message}": {outcome}')
        CONSOLE.print(f"    It came out of the sentinel in: {', '.join(played_in) or 'no room'}")
        deliveries.append(Delivery(room, sensor, outcome, played_in))
    CONSOLE.print()
    return deliveries


async def _sensor(home: Home) -> str:
    return str((await home.admin.states()).get(ROOM_SENSOR, {}).get("state", ""))


async def _talk_in(home: Home, room: str) -> str:
    """What the sensor says once it has followed him, or he has run out of things to say."""
    for seed, remark in enumerate(_REMARKS):
        line = (THEO, room, remark)
        (say,) = await asyncio.to_thread(spoken, (line,), seed)
        # A line is dated as having just ended, so it must take its time: it would overlap the last message.
        await asyncio.sleep(LEAD_IN_SECONDS + say.end + 1)
        await home.say(line, seed=seed)
        await home.until_heard()
        for _ in range(_TO_BE_PLACED_SECONDS):
            if (sensor := await _sensor(home)).lower() == room.lower():
                return sensor
            await asyncio.sleep(1)
    return await _sensor(home)


async def _announce(home: Home, sound: Samples, name: str) -> str:
    # This Home Assistant has no text-to-speech, so the message is a recording in its media folder.
    with wave.open(str(media_of(home.home_assistant) / name), "wb") as file:
        file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        file.writeframes(to_pcm(sound))
    data = {"residents": "notify.theo_announce", "media": f"media-source://media_source/local/{name}"}
    answer = await home.admin.command(
        "call_service", domain="homesense", service="announce", service_data=data, return_response=True
    )
    (result,) = answer["response"]["results"]
    return ", ".join(filter(None, (result["outcome"], result["reason"])))
