"""Visitors in a real Chromium."""

import asyncio
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.support.programs import leave_out

PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
# Animation drawn in software costs more than the rest of a test. Pass reduced_motion="no-preference" to have it.
USUAL = {"ignore_https_errors": True, "reduced_motion": "reduce"}
# A countdown's ring has the page drawn anew four times a second, so it too moves only with "no-preference".
STILL_RINGS = """if (matchMedia("(prefers-reduced-motion)").matches) {
    document.adoptedStyleSheets = [new CSSStyleSheet()];
    document.adoptedStyleSheets[0].replaceSync(".clock { --left: 1 !important }");
}"""
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]
# No test looks at pixels, and with no memory for them Chromium lays a page out but draws little of it.
UNPAINTED = ["--force-gpu-mem-available-mb=1"]
TIMEOUT_MS = 20_000
# Chromium reports any 4xx as a console error, but those are the site refusing bad input. A missing file is not.
REFUSAL = re.compile(r"Failed to load resource: the server responded with a status of 4\d\d")

VISITORS = pytest.StashKey["Visitors"]()


def installed_chromium():
    # The same engine without the browser's own windows takes a quarter less processor time.
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, names)), None)


class Visitors:
    def __init__(self, browser):
        self.browser = browser
        self.contexts = []
        self.problems = []
        self.allowed = []

    def __call__(self, site, path="/", *, phone=False, **options):
        """A new person, with cookies of their own, at `path` (or at no page yet, given None)."""
        options = (PHONE if phone else DESKTOP) | USUAL | options
        context = self.browser.new_context(base_url=site.url, **options)
        self.contexts.append(context)
        context.set_default_timeout(TIMEOUT_MS)
        context.add_init_script(STILL_RINGS)
        context.on("console", self._note_console)
        context.on("weberror", lambda event: self.problems.append(f"Uncaught: {event.error}"))
        page = context.new_page()
        if path is not None:
            page.goto(path)
        return page

    def allow(self, *patterns):
        """Expect console errors that match these regular expressions."""
        self.allowed += patterns

    def allow_outage(self):
        self.allow("net::ERR_", "WebSocket", "Failed to fetch", "status of 50[234]", "htmx:ws:error")

    def _note_console(self, message):
        source = message.location.get("url", "")
        # Violations of the content security policy arrive here too.
        if message.type == "error" and ("/static/" in source or not REFUSAL.match(message.text)):
            self.problems.append(f"{message.text} ({source})")

    def unexpected(self):
        return [text for text in self.problems if not any(re.search(pattern, text) for pattern in self.allowed)]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    visitors = item.stash.get(VISITORS, None)
    try:
        result = yield
    finally:
        if visitors:
            item.add_report_section("call", "browser console", "\n".join(visitors.problems))
    if visitors and (problems := visitors.unexpected()):
        pytest.fail("The browser reported:\n" + "\n".join(problems), pytrace=False)
    return result


@pytest.fixture(scope="session")
def chromium():
    """The browser and Playwright's event loop.

    Playwright leaves that loop marked as running in this thread, which upsets Django and pytest-asyncio.
    So the mark is taken off here, and `visit` puts it back for the length of one test.
    """
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=installed_chromium(), args=QUIET + UNPAINTED)
        except Error as error:
            leave_out(f"Chromium did not start: {error.message.splitlines()[0]}")
        expect.set_options(timeout=TIMEOUT_MS)
        loop = asyncio.get_running_loop()
        asyncio._set_running_loop(None)
        yield browser, loop
        asyncio._set_running_loop(loop)
        browser.close()


@pytest.fixture
def visit(request, chromium, monkeypatch):
    browser, loop = chromium
    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
    asyncio._set_running_loop(loop)
    visitors = request.node.stash[VISITORS] = Visitors(browser)
    try:
        yield visitors
        for context in visitors.contexts:
            context.close()
    finally:
        asyncio._set_running_loop(None)


if __name__ == "__main__" and not installed_chromium():
    # `make test` runs this to fetch Playwright's own build. If that fails, the browser tests say so.
    subprocess.run([sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"])
