"""One home for every end-to-end test. Each test leaves it listening, as it found it."""

import warnings
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
import pytest_asyncio
from playwright.async_api import expect

from demo import isolation
from demo.browser import chromium
from demo.home import running_plot
from demo.living import live, move_in
from demo.showing import Steps
from tests.e2e.short_week import SHORT_WEEK

HERE = Path(__file__).parent
expect.set_options(timeout=120_000)
# For much of each day their date is not UTC's. The week must not move on under the tests, so midnight is kept away.
ZONE = next(zone for zone in map(ZoneInfo, ("Pacific/Auckland", "Asia/Tokyo")) if datetime.now(zone).hour < 22)


def pytest_configure(config):
    # Isolating starts pytest over, which only a run of nothing but these tests can afford.
    paths = [(config.invocation_params.dir / each.partition("::")[0]).resolve() for each in config.args]
    if all(path.is_relative_to(HERE.resolve()) for path in paths):
        isolation.isolate()


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.path != HERE / "test_journey.py")  # It needs the home while that is empty.
    # Whichever test comes first waits for the whole week, which crawls on a busy machine.
    for item in items:
        if HERE in item.path.parents:
            item.add_marker(pytest.mark.timeout(2400))


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def plot(tmp_path_factory):
    """With no HomeSense yet. The journey clicks it into a lit home; the next two do whatever it has not."""
    if not isolation.isolated():
        warnings.warn("Not isolated: run `pytest tests/e2e` alone, where namespaces are allowed", stacklevel=1)
    async with running_plot(tmp_path_factory.mktemp("home"), ZONE) as plot:
        yield plot


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def home(plot):
    """Installed and listening, with the family enrolled."""
    home = await plot.install()
    await move_in(home, Steps())
    return home


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def lit_home(home):
    """The same home, after a week with just enough talk."""
    if (await home.state())["week"]["lamps"]["warmth"]["state"] == "grey":
        await live(home, SHORT_WEEK, Steps())
    return home


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    async with chromium() as browser:
        yield browser
