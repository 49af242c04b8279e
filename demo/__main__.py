"""Run the demo. `scripts/demo` installs what it needs first."""

import argparse
import asyncio
import os
import shutil
import signal
import sys
import tempfile
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import aiohttp
from playwright.async_api import Error as BrowserError

from demo import caring, checks, isolation, nudging
from demo.browser import chromium, visit
from demo.family import PIP, SURNAME
from demo.following import follow
from demo.home import Home, running_home
from demo.living import live, move_in
from demo.programs import ROOT
from demo.showing import CONSOLE, Steps, show_week
from demo.waiting import DemoError
from demo.week import WEEK
from homesense.domain.errors import HomeSenseError

_FOLDER = ROOT / ".demo"
_SIGNALLED = 128


def main() -> int:
    """Run until stopped, or until the checks are done, and give the exit status."""
    parser = argparse.ArgumentParser("scripts/demo", description="A fictional family's week, in Home Assistant.")
    parser.add_argument("--check", action="store_true", help="check the result, save a screenshot and exit")
    parser.add_argument("--screenshot", type=Path, metavar="FILE", help="for --check (default: .demo/lamps.png)")
    args = parser.parse_args()
    if args.screenshot and not args.check:
        parser.error("--screenshot needs --check")
    isolation.isolate(door=not args.check)
    if not isolation.isolated():
        CONSOLE.print(isolation.NOT_ISOLATED)

    _FOLDER.mkdir(exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix="home-", dir=_FOLDER))
    screenshot = (args.screenshot or _FOLDER / "lamps.png") if args.check else None
    try:
        status = asyncio.run(_until_signalled(folder, screenshot))
    except (DemoError, HomeSenseError, BrowserError, aiohttp.ClientError, OSError) as error:
        print(f"The demo failed: {error}\nIts logs are in {folder}", file=sys.stderr)
        return 1
    shutil.rmtree(folder)
    return status


async def _until_signalled(folder: Path, screenshot: Path | None) -> int:
    demo, status = asyncio.create_task(_demo(folder, screenshot)), 0

    def stop(number: int) -> None:
        nonlocal status
        if not status:  # A second Ctrl-C must not cut the tidying short.
            status = _SIGNALLED + number
            demo.cancel()

    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(number, stop, number)
    with suppress(asyncio.CancelledError):
        await demo
    return status


async def _demo(folder: Path, screenshot: Path | None) -> None:
    CONSOLE.print(f"The {SURNAME}s are fictional. The engine gets only the sound of their week.\n")
    async with AsyncExitStack() as stack:
        with Steps() as steps:
            step = steps.begin("Setting up Home Assistant")
            port = await stack.enter_async_context(isolation.open_door())
            home = await stack.enter_async_context(running_home(folder, _local_zone(), port, speakers=True))
            await nudging.fit_out(home.admin, home.logins[PIP])
            dusk = await stack.enter_async_context(nudging.dusk(home.admin, home.logins[PIP]))
            steps.finish(step)
            await move_in(home, steps)
        deliveries = await follow(home)
        if screenshot:
            checks.check_following(deliveries)
        with Steps() as steps:
            await live(home, WEEK, steps)
        show_week(await home.state())
        # After the week, which would otherwise be heard a second time for calls for help.
        await caring.look_after(home)
        await (_check(home, screenshot, dusk) if screenshot else _stay(home, dusk))


async def _check(home: Home, screenshot: Path, dusk: asyncio.Task[nudging.Seen]) -> None:
    nudging.show(await nudging.awaited(dusk))
    await checks.check_sentinels(home)
    await checks.check_sensors(home)
    async with chromium() as browser, visit(browser, home.admin) as page:
        await checks.check_dashboard(home, page)
        await checks.save_screenshot(page, screenshot)
        await caring.check_cards(home, page)
    CONSOLE.print("\nThe devices, the sensors, the messages, the nudge, care and the cards are in order.")
    CONSOLE.print(f"Screenshot: {screenshot}")


async def _stay(home: Home, dusk: asyncio.Task[nudging.Seen]) -> None:
    CONSOLE.print(f"\nOpen {home.admin.url}", style="bold")
    for login in home.logins.values():
        role = "  (administrator)" if login is home.admin else ""
        CONSOLE.print(f"  username {login.username:<6}password {login.password}{role}")
    CONSOLE.print("\nCtrl-C stops everything and deletes this home.")
    try:
        nudging.show(await nudging.awaited(dusk))
    except DemoError as error:  # Whoever is trying the demo may have set the light, or turned ambience off.
        CONSOLE.print(str(error))
    while True:
        home.check_running()
        await asyncio.sleep(1)


def _local_zone() -> ZoneInfo:
    for name in (os.environ.get("TZ", ""), os.path.realpath("/etc/localtime").partition("/zoneinfo/")[2]):
        with suppress(ZoneInfoNotFoundError, ValueError, OSError):
            return ZoneInfo(name.removeprefix(":"))
    return ZoneInfo("UTC")


if __name__ == "__main__":
    sys.exit(main())
