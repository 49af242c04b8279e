from datetime import UTC, datetime, timedelta

import pytest

from demo.family import PIP, STUDY, THEO
from demo.logins import RefusedError
from demo.waiting import until
from homesense.store.folder import PRIVATE
from tests.e2e.eavesdropping import answers, broker_traffic, files, pushed

pytestmark = [pytest.mark.e2e, pytest.mark.asyncio(loop_scope="session")]

MARKERS = ("marmalade", "accordion", "flamingo")  # Any one will do, in case another is misheard.
SECRET = (
    (THEO, STUDY, "Can you keep a secret from your mother until her birthday?"),
    (PIP, STUDY, "Of course I can. Tell me where you have put her present."),
    (THEO, STUDY, "The marmalade is hidden inside the accordion, behind the pink flamingo."),
    (PIP, STUDY, "That is perfect. She will never think of looking there."),
)


def marked(content):
    return any(marker.encode() in content.lower() for marker in MARKERS)


async def secret_of(login):
    exchanges = (await login.command("homesense/residents/exchanges"))["exchanges"]
    return next((each for each in exchanges if marked(str(each).encode())), None)


async def test_words_reach_those_who_spoke_them_and_nowhere_else(home):
    admin, theo, pip = home.admin, home.logins[THEO], home.logins[PIP]
    # At this level Home Assistant logs the WebSocket answers that it sends.
    await admin.act("logger.set_level", **{"homeassistant.components.websocket_api": "debug"})
    async with (
        broker_traffic(home) as traffic,
        pushed(admin, "subscribe_events") as events,
        pushed(admin, "homesense/subscribe") as states,
    ):
        # Long enough ago for the conversation to be over.
        await home.say(*SECRET, at=datetime.now(UTC) - timedelta(minutes=30))
        secret = await until("the conversation to be filed", lambda: secret_of(theo), progress=home.unheard)
        assert set(secret["participants"]) == {THEO.name, PIP.name}
        assert await secret_of(pip) == secret

        theos_id = (await theo.command("homesense/residents/get"))["id"]
        for command in ("exchanges", "export", "get"):
            with pytest.raises(RefusedError) as refusal:
                await admin.command(f"homesense/residents/{command}", resident_id=theos_id)
            assert refusal.value.code == "not_allowed"

        # The recorder writes in order, so once this is on disk, so is all that came before.
        await admin.act("logbook.log", name="Test", message="the search begins")

        async def recorded():
            database = home.home_assistant.folder.glob("home-assistant_v2.db*")
            return any(b"the search begins" in path.read_bytes() for path in database)

        await until("the recorder to catch up", recorded)
    await admin.act("logger.set_level", **{"homeassistant.components.websocket_api": "info"})

    places = {"broker": traffic, "bus": events, "cards": states} | await answers(home) | files(home)
    assert len(traffic) > 100_000, "the audio went unseen"
    assert b"the search begins" in events
    assert b"homesense/residents/exchanges" in places[home.home_assistant.log]
    holding = {place for place, content in places.items() if marked(content)}
    assert holding
    assert holding <= set((home.engine.folder / PRIVATE).glob("words*"))
