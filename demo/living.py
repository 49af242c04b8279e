"""The family moves in and lives its week."""

import time
from collections.abc import Sequence
from datetime import datetime, timedelta
from datetime import time as time_of_day
from itertools import cycle

from demo.family import FAMILY, Person, Scene
from demo.home import Home
from demo.showing import Steps
from demo.waiting import expect, until

_EVE_DAYS_AGO = 8
_BETWEEN_READERS = timedelta(minutes=10)
_READINGS = 3
# The engine files a conversation ten seconds after its last clip, in case another room's copy is late.
_SETTLED_SECONDS = 12


async def move_in(home: Home, steps: Steps) -> None:
    """Each of the family who has not yet done so joins, consents and enrols, on their own login."""
    step = steps.begin("Enrolling the family", len(FAMILY))
    joined = {each["name"] for each in (await home.admin.command("homesense/residents/list"))["residents"]}
    for index, person in enumerate(FAMILY):
        login = home.logins[person]
        if person.name not in joined:
            await login.command("homesense/residents/join", name=person.name)
        await login.command("homesense/residents/update", consents={"reflection": True})
        if not (await login.command("homesense/residents/get"))["enrolled"]:
            steps.note(step, f"{person.name} reads the passage aloud", done=index)
            await read_aloud(home, person, (await login.command("homesense/enrolment/start"))["passage"])
    steps.finish(step)


async def live(home: Home, scenes: Sequence[Scene], steps: Steps) -> None:
    """Play scenes into the rooms, and wait until the engine has made what it will of them."""
    step = steps.begin("Playing their week", len(scenes))
    for index, scene in enumerate(scenes):
        at = _moment(home, scene.days_ago, scene.at)
        steps.note(step, f"{at:%A %H:%M}, {scene.title}", done=index)
        await home.say(*scene.lines, at=at, seed=index)
    steps.finish(step)
    await _catch_up(home, steps)


async def read_aloud(home: Home, person: Person, passage: Sequence[str]) -> None:
    """Read an enrolment's passage from room to room, on the eve of the week."""
    login, rooms = home.logins[person], cycle(home.sentinels.devices)
    at = _moment(home, _EVE_DAYS_AGO, time_of_day(19)) + FAMILY.index(person) * _BETWEEN_READERS

    async def outcome() -> str | None:
        state: str = (await login.command("homesense/enrolment/get"))["state"]
        return None if state == "listening" else state

    # As a person would, they read the lines that were not caught again, in another room.
    for attempt in range(_READINGS):
        caught = (await login.command("homesense/enrolment/get"))["lines_heard"]
        lines = [line for index, line in enumerate(passage) if index not in caught] or passage
        await home.say(*((person, next(rooms), line) for line in lines), at=at + timedelta(minutes=2 * attempt))
        await home.until_heard()
        if await outcome():
            break
    expect(await outcome() == "done", f"{person.name} could not be enrolled")


async def _catch_up(home: Home, steps: Steps) -> None:
    step = steps.begin("Hearing and reading it")
    most, last, since = 1, None, time.monotonic()

    async def standing() -> object:
        held = [(await each.command("homesense/residents/get"))["held"] for each in home.logins.values()]
        return held, await home.state()

    async def settled() -> bool:
        nonlocal most, last, since
        state = await home.state()
        most = max(most, backlog := state["backlog"])
        note = f"{backlog} clips to go" if backlog else "lighting the lamps"
        steps.note(step, note, done=most - backlog, total=most + 1)
        if (now := await standing()) != last:
            last, since = now, time.monotonic()
        lit = any(lamp["state"] != "grey" for lamp in state["week"]["lamps"].values())
        return lit and not backlog and time.monotonic() - since >= _SETTLED_SECONDS

    await until("the lamps to light", settled, progress=standing)
    steps.finish(step)


def _moment(home: Home, days_ago: int, at: time_of_day) -> datetime:
    return datetime.combine(datetime.now(home.zone).date() - timedelta(days=days_ago), at, home.zone)
