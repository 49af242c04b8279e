"""Theo has a new hip, and asks Nora to keep an eye on him."""

from datetime import datetime, timedelta

from playwright.async_api import Page

from demo.dashboard import PATH
from demo.family import NORA, PIP, STUDY, SURNAME, THEO
from demo.home import Home
from demo.logins import Json, Login
from demo.showing import CONSOLE
from demo.waiting import expect, until
from homesense.sentinels.messages import Button

CALENDAR = "calendar.family"
VISIT = "The physiotherapist visits"
TABLETS, PRESENT = "take my tablets", "order Nora's birthday present"
BIOGRAPHY = "Theo mended clocks for thirty years. He has a new hip, and is not yet steady on it."
_FROM_NORA: dict[str, Json] = {
    TABLETS: {"kind": "daily", "time": "08:00"},
    "do my hip exercises": {"kind": "daily", "time": "17:30"},
    "take my walking stick": {"kind": "leaving", "repeat": True},
}


async def arrange(home: Home) -> str:
    """Theo agrees to care and chooses who looks after him. Nora does the rest. It gives his id."""
    nora, theo = home.logins[NORA], home.logins[THEO]
    resident: str = (await theo.command("homesense/residents/update", consents={"care": True}))["id"]
    roles = {NORA: "carer", PIP: "viewer"}
    carers = [{"person": f"person.{each.name}_{SURNAME}".lower(), "role": role} for each, role in roles.items()]
    await theo.command("homesense/care/update", carers=carers)
    await theo.command("homesense/care/reminders/add", text=PRESENT, when={"kind": "leaving"}, private=True)
    await theo.command("homesense/care/add_thing", thing="my reading glasses", place="on the study's windowsill")

    async def for_him(command: str, **fields: object) -> Json:
        answer: Json = await nora.command(f"homesense/care/{command}", resident_id=resident, **fields)
        return answer

    for text, when in _FROM_NORA.items():
        await for_him("reminders/add", text=text, when=when)
    await for_him(
        "companion/edit_profile",
        revision=(await for_him("companion/profile"))["revision"],
        biography=BIOGRAPHY,
        family_notes="Nora is his wife. Their daughter Pip is sixteen.",
        interests=["clocks", "the harmonica", "tomatoes"],
    )
    await _fill_calendar(home.admin, datetime.now(home.zone))
    await for_him("reminders/sources", calendars=[CALENDAR])
    return resident


async def _fill_calendar(admin: Login, now: datetime) -> None:
    await admin.flow("local_calendar", {"calendar_name": "Family"})
    await admin.see({CALENDAR: "off"})
    hour = now.replace(minute=0, second=0, microsecond=0)
    # The visit is today's, at whatever hour the demo is run.
    starts = {VISIT: hour.replace(hour=min(hour.hour + 2, 23)), "Pip's concert": hour.replace(hour=19) + timedelta(1)}
    for summary, start in starts.items():
        span = {"start_date_time": start.isoformat(), "end_date_time": (start + timedelta(hours=2)).isoformat()}
        await admin.act("calendar.create_event", entity_id=CALENDAR, summary=summary, **span)


async def press_for_help(home: Home) -> Json:
    """Hold the study's button, and give the alert once it has reached Nora."""

    async def delivered() -> list[Json]:
        alerts = (await home.logins[NORA].command("homesense/care/alerts"))["alerts"]
        return [
            each for each in alerts if each["kind"] == "emergency" and each["state"] == "open" and each["delivered"]
        ]

    home.sentinels.devices[STUDY].press(Button.HELP)
    return (await until("the alert to reach Nora", delivered))[0]


async def look_after(home: Home) -> None:
    """Arrange Theo's care, and try the help button as the manual says to."""
    CONSOLE.print("\nTheo agrees to care, with Nora as his carer and Pip as a viewer.")
    resident = await arrange(home)
    for person in (THEO, NORA):
        listed = await home.logins[person].command("homesense/care/reminders/list", resident_id=resident)
        CONSOLE.print(
            f"  {person.name} sees these reminders: {'; '.join(each['text'] for each in listed['reminders'])}"
        )
    alert = await press_for_help(home)
    CONSOLE.print(f"  He tries the help button in the {STUDY.lower()}. It alerts: {alert['turn']['name']}")
    # Had a carer acknowledged it, reminders and ambience would hold back for half an hour.
    alert = await home.logins[THEO].command("homesense/care/acknowledge", alert_id=alert["id"])
    expect(alert["acknowledged"]["called_off"], "Theo could not call off his own alert")
    CONSOLE.print('  He presses "I\'m all right", which calls it off.')


async def check_cards(home: Home, page: Page) -> None:
    """On Nora's page, the Care card has Theo's reminders but not his private one, and Today has the family."""
    await page.goto(f"{home.admin.url}/{PATH}/care")
    await page.get_by_role("checkbox", name=TABLETS).wait_for()
    expect(not await page.get_by_text(PRESENT).count(), "Nora is shown Theo's private reminder")
    await page.goto(f"{home.admin.url}/{PATH}/today")
    await page.get_by_role("region", name="Where everyone is").get_by_text(THEO.name).wait_for()
