"""The Ask card in Home Assistant's own frontend, with the real engine's answers."""

from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import datetime, timedelta

import pytest
import pytest_asyncio
from playwright.async_api import expect

from demo.browser import visit
from demo.family import NORA, PIP, THEO
from homesense.domain.reading import Dimension, Incident, IncidentKind, Reading
from homesense.domain.talk import Turn
from homesense.dynamics.exchanges import exchange_of
from homesense.store import exchanges, residents
from homesense.store.folder import Kind, open_store

pytestmark = [pytest.mark.e2e, pytest.mark.asyncio(loop_scope="session")]
expect.set_options(timeout=120_000)

SAID = "You left the harmonica <b>out</b> in the rain again."
LINES = ((THEO, SAID), (PIP, "I was busy!"), (THEO, "You always are."), (PIP, "That's not fair."))
STORED = "JSON.stringify([location, history.state, { ...localStorage }, { ...sessionStorage }, document.cookie])"


@asynccontextmanager
async def store_of(home):
    home.engine.stop()
    try:
        with open_store(home.engine.folder, Kind.HOUSEHOLD) as store:
            yield store
    finally:
        await home.engine.start()
        await home.until_listening()


@asynccontextmanager
async def with_quarrel(home):
    """One that is made to order, some hours before anyone was listening. It gives its time."""
    at = datetime.now(home.zone) - timedelta(hours=3)
    async with store_of(home) as store:
        ids = {name: each for each, name in residents.names(store.record).items()}
        turns = [
            Turn(at + timedelta(seconds=4 * n), at + timedelta(seconds=4 * n + 3), "kitchen", ids[who.name], text, "en")
            for n, (who, text) in enumerate(LINES)
        ]
        incident = Incident(IncidentKind.QUARREL, (ids[THEO.name], ids[PIP.name]), (0, 1, 2, 3))
        reading = Reading("made to order", dict.fromkeys(Dimension, 0.1), False, incidents=(incident,))
        exchange = replace(exchange_of(turns), reading=reading)
        exchanges.add(store, exchange, with_words=True)
    yield at
    async with store_of(home) as store:
        exchanges.delete(store, {exchange.id})


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def quarrel(home):
    async with with_quarrel(home) as at:
        yield at


async def ask(page, question):
    """The verdict."""
    card = page.locator("homesense-ask-card")
    await card.get_by_role("textbox").fill(question)
    await page.keyboard.press("Enter")
    await card.get_by_role("heading", name=question).wait_for()
    return await card.locator("[data-verdict]").get_attribute("data-verdict")


async def test_a_resident_gets_evidence_quotes_and_a_follow_up(home, browser, quarrel):
    async with visit(browser, home.logins[THEO]) as page:
        await page.locator("hui-root").get_by_role("tab", name="Ask").click()
        card = page.locator("homesense-ask-card")
        await card.get_by_role("button", name="Was there tension at dinner last month?").wait_for()

        assert await ask(page, f"Did Pip and I argue on {quarrel:%d %B}?") == "yes"
        row = card.get_by_role("list", name="Evidence").get_by_role("listitem").filter(has_text=f"{quarrel:%H:%M}")
        for fact in ("A quarrel", "Pip", "Kitchen"):
            await expect(row).to_contain_text(fact)
        await expect(card.locator(".line i").first).to_be_visible()
        await expect(card.locator(".partly")).to_be_visible()

        await card.get_by_role("button", name="And the day before?").click()
        eve = quarrel - timedelta(days=1)
        await expect(card.locator(".reply p")).to_contain_text(f"{eve.day} {eve:%B}")

        await ask(page, "What did we say about the harmonica?")
        await expect(card.locator("q").first).to_have_text(SAID)
        assert await ask(page, "Whose fault was it?") == "refused"
        assert "harmonica" not in await page.evaluate(STORED)
    assert "harmonica" not in home.home_assistant.log.read_text() + home.engine.log.read_text()


async def test_someone_who_was_not_there_is_told_nothing_of_it(home, quarrel):
    for question in (f"Did Theo and Pip argue on {quarrel:%d %B}?", "What did we say about the harmonica?"):
        answer = await home.logins[NORA].command("homesense/ask", question=question)
        assert answer["verdict"] != "yes"
        assert "rain again" not in str(answer)


@pytest.mark.parametrize(
    ("first", "follow_up", "days"),
    [
        ("Did we laugh on 9 March 2026?", "And the day before?", ("03-08", "03-08")),
        ("Did we laugh from 9 March 2026 to 15 March 2026?", "And the week before?", ("03-02", "03-08")),
        ("Did we laugh in March 2026?", "And the month before?", ("02-01", "02-28")),
        ("Γελάσαμε στις 9 Μαρτίου 2026;", "Και την προηγούμενη μέρα;", ("03-08", "03-08")),
        ("Γελάσαμε από 9 Μαρτίου 2026 έως 15 Μαρτίου 2026;", "Και την προηγούμενη εβδομάδα;", ("03-02", "03-08")),
        ("Γελάσαμε τον Μάρτιο 2026;", "Και τον προηγούμενο μήνα;", ("02-01", "02-28")),
    ],
)
async def test_the_follow_ups_that_the_card_offers_are_understood(home, first, follow_up, days):
    theo = home.logins[THEO]
    context = (await theo.command("homesense/ask", question=first))["context"]
    span = (await theo.command("homesense/ask", question=follow_up, context=context))["span"]
    assert (span["first_day"][5:], span["last_day"][5:]) == days
