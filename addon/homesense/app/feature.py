"""How a feature joins the engine."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass

from homesense.api.calls import Document, Route, Stream
from homesense.app.lanes import Lanes
from homesense.domain.people import Resident
from homesense.domain.settings import Config
from homesense.domain.status import Problem
from homesense.domain.week import Week
from homesense.pipeline.stages import Pipeline
from homesense.privacy.house import House
from homesense.sentinels.hub import Hub


@dataclass(frozen=True)
class Core:
    """What a feature is built on."""

    config: Config
    house: House
    pipeline: Pipeline
    lanes: Lanes
    hub: Hub
    nudge: Callable[[], None]
    """Says that the household's state may have changed. Any thread may call it."""
    week: Callable[[], Week]
    """The published week."""


@asynccontextmanager
async def _idle() -> AsyncIterator[None]:
    yield


@dataclass(frozen=True)
class Feature:
    """What a feature adds to the engine."""

    routes: Sequence[Route | Stream] = ()
    state: Callable[[], Document] = dict
    """Keys for the household's state, which every login sees."""
    problems: Callable[[], Sequence[Problem]] = tuple
    running: Callable[[], AbstractAsyncContextManager[None]] = _idle
    """Entered once the hub has started, and left before it stops."""
    held: Callable[[Resident], Document] = lambda _: {}
    """Keys for a resident's export: all that the feature holds about them."""
