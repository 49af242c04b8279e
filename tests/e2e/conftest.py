"""One home for every end-to-end test. Each test leaves it listening, as it found it."""

import warnings
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
import pytest_asyncio

from demo import isolation
from demo.browser import chromium
from demo.home import running_home
from demo.living import live, move_in
from demo.showing import Steps
from demo.week import WEEK

HERE = Path(__file__).parent
ZONE = ZoneInfo("Pacific/Auckland")  # For half of each day its date is not UTC's.


def pytest_configure(config):
    # Isolating starts pytest over, which only a run of nothing but these tests can afford.
    paths = [(config.invocation_params.dir / each.partition("::")[0]).resolve() for each in config.args]
    if all(path.is_relative_to(HERE.resolve()) for path in paths):
        isolation.isolate()


def pytest_collection_modifyitems(items):
    # Whichever test comes first waits for the whole week, which crawls on a busy machine.
    for item in items:
        if HERE in item.path.parents:
            item.add_marker(pytest.mark.timeout(2400))


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def home(tmp_path_factory):
    """Installed and listening, with the family enrolled."""
    if not isolation.isolated():
        warnings.warn("Not isolated: run `pytest tests/e2e` alone, where namespaces are allowed", stacklevel=1)
    async with running_home(tmp_path_factory.mktemp("home"), ZONE) as home:
        await move_in(home, Steps())
        yield home


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def lit_home(home):
    """The same home, after the family's week."""
    await live(home, WEEK, Steps())
    return home


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    async with chromium() as browser:
        yield browser
