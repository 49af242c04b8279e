"""Home Assistant's own frontend, in Chromium."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Literal

from playwright.async_api import Browser, Page, async_playwright

from demo.logins import Login
from demo.programs import on_path
from demo.waiting import DemoError

_NAMES = ("chromium", "chromium-browser", "google-chrome")
_PATIENCE_MS = 120_000


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    """The machine's own Chromium, headless. `CHROMIUM` names one that is not on the path."""
    if not (program := os.environ.get("CHROMIUM") or on_path(*_NAMES)):
        raise DemoError("Chromium is not installed: run scripts/setup browser, or set CHROMIUM to its path")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, handle_sigint=False)
        try:
            yield browser
        finally:
            await browser.close()


@asynccontextmanager
async def visit(
    browser: Browser,
    login: Login,
    *,
    theme: Literal["light", "dark"] = "light",
    size: tuple[int, int] = (1040, 700),
    language: str = "en-GB",
    zone: str | None = None,
) -> AsyncIterator[Page]:
    """The page on which someone lands after typing the address, their name and their password."""
    context = await browser.new_context(
        viewport={"width": size[0], "height": size[1]},
        device_scale_factor=1.5,
        color_scheme=theme,
        locale=language,
        timezone_id=zone,
        service_workers="block",  # It would reload the page while we look at it.
    )
    try:
        context.set_default_timeout(_PATIENCE_MS)
        await context.add_init_script("localStorage.dockedSidebar = JSON.stringify('auto')")
        page = await context.new_page()
        await page.goto(login.url)
        await page.locator("input[name=username]").last.fill(login.username)
        await page.locator("input[name=password]").last.fill(login.password)
        await page.keyboard.press("Enter")
        await page.locator("home-assistant-main").wait_for(state="attached")
        yield page
    finally:
        await context.close()
