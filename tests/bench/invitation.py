"""From opening an invitation to a live seat, in a new browser on a slow phone connection."""

import asyncio
import time
from statistics import median

from playwright.async_api import async_playwright

from tests.bench import ours
from tests.support.browser import PHONE, QUIET, installed_chromium

SLOW = {"offline": False, "latency": 150, "downloadThroughput": 1_600_000 / 8, "uploadThroughput": 750_000 / 8}
VISITS = 5
JOIN = "name => { const field = document.querySelector('[name=name]'); field.value = name; field.form.requestSubmit() }"


async def invitation(options):
    with ours.serve() as side:
        [table] = await side.lobbies(1, "bear-game", {}, 4)
        await side.call("resize", table.code, 24)
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=installed_chromium(), args=QUIET)
            link = f"{side.url}/t/{table.code}/"
            visits = [await _visit(browser, link, f"Friend {number}") for number in range(VISITS)]
    seconds, requests = zip(*visits, strict=True)
    return {
        "invitation_seconds": round(median(seconds), 2),
        "invitation_requests": max(map(len, requests)),
        "invitation": {"last": " ".join(url.rstrip("/").rpartition("/")[2] for url in requests[-1])},
    }


class Requests:
    """Those that reach the network. A redirect counts as another."""

    def __init__(self, session):
        self._sent, self._cached = [], set()
        session.on("Network.requestWillBeSent", self._sent.append)
        session.on("Network.requestServedFromCache", lambda event: self._cached.add(event["requestId"]))
        session.on("Network.responseReceived", self._note_answer)

    def _note_answer(self, event):
        if event["response"].get("fromDiskCache") or event["response"].get("fromPrefetchCache"):
            self._cached.add(event["requestId"])

    def urls(self):
        urls = (event["request"]["url"] for event in self._sent if event["requestId"] not in self._cached)
        return [url for url in urls if url.startswith("http")]


async def _visit(browser, link, name):
    """The form is sent as soon as it is there. Requests in the two seconds after the seat is live count too."""
    context = await browser.new_context(**PHONE)
    page = await context.new_page()
    session = await context.new_cdp_session(page)
    requests = Requests(session)
    await session.send("Network.enable")
    await session.send("Network.emulateNetworkConditions", SLOW)
    began = time.monotonic()
    await page.goto(link, wait_until="domcontentloaded")
    await page.evaluate(JOIN, name)
    await page.wait_for_function("() => document.querySelector('#table')?.dataset.connection === 'live'")
    seconds = time.monotonic() - began
    await asyncio.sleep(2)
    await context.close()
    return seconds, requests.urls()
