import asyncio
from datetime import UTC, datetime

import pytest

from demo.family import KITCHEN, NORA, PIP, THEO
from demo.installing import until_running
from demo.logins import RefusedError
from demo.waiting import until
from homesense.sentinels.messages import Button

pytestmark = [pytest.mark.e2e, pytest.mark.asyncio(loop_scope="session")]
EVENT, SENSOR = "event.homesense_emergency", "binary_sensor.homesense_emergency"


async def test_the_help_button_alerts_once_through_both_restarts_and_is_acknowledged_once(plot):
    home, began = await plot.install(), datetime.now(UTC)
    nora, theo = home.logins[NORA], home.logins[THEO]
    if all(each["name"] != NORA.name for each in (await nora.command("homesense/residents/list"))["residents"]):
        await nora.command("homesense/residents/join", name=NORA.name)

    async def fired(kind):
        """When each event of a kind was fired. A restart shows the last one again, with its old time."""
        path = f"/api/history/period/{began:%Y-%m-%dT%H:%M:%SZ}?filter_entity_id={EVENT}&significant_changes_only=0"
        states = [each for entity in await nora.request("GET", path) for each in entity]
        return {each["state"]: each["attributes"] for each in states if each["attributes"].get("event_type") == kind}

    await nora.command("homesense/residents/update", consents={"care": True})
    try:
        await nora.command("homesense/care/update", carers=[{"person": "person.theo_quillfeather", "role": "carer"}])
        home.sentinels.devices[KITCHEN].press(Button.HELP)
        (raised,) = (await until("the event", lambda: fired("raised"))).values()
        assert (raised["level"], raised["room"].lower()) == (3, KITCHEN.lower())
        assert raised["person"] == "person.theo_quillfeather"

        await asyncio.gather(*(asyncio.to_thread(each.stop) for each in (home.engine, home.home_assistant)))
        await home.engine.start()
        await home.home_assistant.start()
        await until_running(nora)
        await nora.see({SENSOR: "on"})

        with pytest.raises(RefusedError, match="not_found"):
            await home.logins[PIP].command("homesense/care/acknowledge", alert_id=raised["alert_id"])
        await theo.act("homesense.acknowledge")
        again = await theo.command("homesense/care/acknowledge", alert_id=raised["alert_id"])
        await nora.see({SENSOR: "off"})
        assert len(await until("the acknowledgement", lambda: fired("acknowledged"))) == 1
        assert (len(await fired("raised")), again["acknowledged"]["name"]) == (1, "Theo Quillfeather")
        assert [each["id"] for each in (await nora.command("homesense/care/alerts"))["alerts"]] == [raised["alert_id"]]
    finally:
        await home.until_listening()
        await nora.command("homesense/residents/update", consents={"care": False})
