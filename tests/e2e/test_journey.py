"""From an empty Home Assistant to lit lamps, by clicking and speaking. The other tests move into the home it leaves."""

import re

import pytest
from playwright.async_api import expect

from demo import checks
from demo.browser import visit
from demo.dashboard import PATH
from demo.family import KITCHEN, NORA, PIP, THEO
from demo.installing import sentinel_in
from demo.living import live, move_in, read_aloud
from demo.logins import RefusedError
from demo.servers import token_of
from demo.showing import Steps
from tests.e2e.screenshots import button, open_view
from tests.e2e.short_week import SHORT_WEEK

pytestmark = [pytest.mark.e2e, pytest.mark.asyncio(loop_scope="session")]


async def test_from_an_empty_home_assistant_to_lit_lamps(plot, browser):
    admin = plot.logins[NORA]
    async with visit(browser, admin, size=(1280, 900)) as page:
        await add_the_integration(page, admin, plot.engine)
        plot.keys[KITCHEN] = await add_a_sentinel(page, admin, KITCHEN)
        await add_the_dashboard(page, admin)
    # The kitchen's sentinel is given the key from the snippet. The other two rooms are added over the API.
    home = await plot.install()
    for person in (THEO, PIP):
        async with visit(browser, home.logins[person]) as page:
            await join_consent_and_enrol(page, home, person)
    await move_in(home, Steps())  # Nora too, so that she has a Me card in which their moment could show.
    await live(home, SHORT_WEEK, Steps())

    seen = {}
    for person, login in home.logins.items():
        async with visit(browser, login) as page:
            await checks.check_dashboard(home, page)
            await expect(page.locator("[data-lamp=warmth]")).to_have_attribute("data-state", "green")
            await expect(page.locator("homesense-first-week-card")).to_be_hidden()
            seen[person] = await moments(page)
    theirs = {(kind, when) for kind, others, when in seen[THEO] if others == PIP.name}
    assert theirs
    assert theirs == {(kind, when) for kind, others, when in seen[PIP] if others == THEO.name}
    assert seen[NORA]
    assert not {when for _, when in theirs} & {when for _, _, when in seen[NORA]}
    await not_even_by_its_id(home)


async def add_the_integration(page, admin, engine):
    await page.goto(f"{admin.url}/config/integrations/dashboard")
    await button(page, "Add integration").click()
    dialog = page.locator("dialog-add-integration")
    await dialog.locator("input").first.fill("HomeSense")
    await dialog.locator("ha-integration-list-item", has_text="HomeSense").first.click()
    await page.locator("input[name=url]").last.fill(engine.url)
    await page.locator("input[name=token]").last.fill(token_of(engine))
    await button(page, "Submit").click()
    await page.get_by_role("button", name=re.compile("finish", re.IGNORECASE)).click()


async def add_a_sentinel(page, admin, room):
    await page.goto(f"{admin.url}/config/integrations/integration/homesense")
    await button(page, "Configure").first.click()
    await page.get_by_text("Add a sentinel", exact=True).click()
    await page.locator("input[name=name]").last.fill(sentinel_in(room))
    await page.locator("ha-area-picker").click()
    await page.locator("ha-area-picker").get_by_text(room, exact=True).click()
    await button(page, "Submit").click()
    snippet = await page.locator("step-flow-abort pre").first.inner_text()
    assert "packages:" in snippet
    await page.locator("dialog-data-entry-flow").get_by_role("button", name="Close").last.click()
    return re.search(r'homesense_key: "(.+)"', snippet)[1]


async def add_the_dashboard(page, admin):
    await page.goto(f"{admin.url}/config/lovelace/dashboards")
    await button(page, "Add dashboard").click()
    await page.locator("dashboard-card", has_text="HomeSense").click()
    await button(page, "Create").click()
    await expect(button(page, "Create")).to_have_count(0)
    await button(page, "Sidebar toggle").first.click()
    await page.locator(f"ha-sidebar a[href='/{PATH}']").click()
    await page.get_by_role("heading", name="Your first week").wait_for()
    await expect(page.locator("[data-lamp][data-state=grey]")).to_have_count(4)


async def join_consent_and_enrol(page, home, person):
    await open_view(page, "me")
    await expect(page.get_by_label("Your name")).to_have_value(person.name)
    await button(page, "Join").click()
    await page.get_by_role("switch", name="Reflection", checked=False).click()
    await page.get_by_role("switch", name="Reflection", checked=True).wait_for()
    await button(page, "Enrol voice").click()
    lines = page.get_by_role("list", name="Lines to read").get_by_role("listitem")
    await expect(lines).to_have_count(8)
    await read_aloud(home, person, [line.strip() for line in await lines.all_inner_texts()])
    await page.get_by_text("HomeSense knows this voice now.").wait_for()


async def moments(page):
    """The kind, the other people and the time of each moment on someone's Me card."""
    await open_view(page, "me")
    section = page.locator("homesense-me-moments")
    while await button(section, "Show more").count():
        await button(section, "Show more").click()
    shown = [" ".join(text.split()) for text in await section.locator("li > p").all_inner_texts()]
    times = await section.locator("li > p > small").all_inner_texts()
    return [
        (*text.removesuffix(" ".join(when.split())).strip().split(" with "), when)
        for text, when in zip(shown, times, strict=True)
    ]


async def not_even_by_its_id(home):
    incidents = (await home.logins[THEO].command("homesense/incidents/list"))["incidents"]
    theirs = next(each["id"] for each in incidents if set(each["people"]) == {THEO.name, PIP.name})
    with pytest.raises(RefusedError) as refusal:
        await home.admin.command("homesense/incidents/answer", incident_id=theirs, verdict="reject")
    assert refusal.value.code == "not_found"
    assert theirs not in str(await home.admin.command("homesense/residents/export"))
