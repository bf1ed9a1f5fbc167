"""How long a slow phone takes to paint a frame, beside an earlier commit."""

import asyncio
from collections import defaultdict
from pathlib import Path
from statistics import median

from playwright.async_api import async_playwright

from tests.bench import ours, release
from tests.bench.figures import ratio
from tests.bench.report import say
from tests.support.browser import PHONE, QUIET, installed_chromium

SLOWED = 4
MOVES = 8  # at each table in each round
BETWEEN_MOVES_SECONDS = 1  # so that the last one's animations are over
SCENE_SECONDS = 5
STAGED_PHASES = ("final_words", "bears", "discussion")  # which begin with the count, the leaving and the dawn


async def phone(options):
    painted = defaultdict(list)
    with release.checkout(options.baseline) as folder, ours.serve() as mine, ours.serve(folder) as earlier:
        sides = {"ours": mine, "baseline": earlier}
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=installed_chromium(), args=QUIET)
            for number in range(options.rounds):
                for game in ("race", "bluff", "scene"):
                    for name in sorted(sides, reverse=number % 2):
                        painted[game, name] += (times := await _watch(browser, sides[name], game))
                        say(f"round {number + 1}, {game}, {name}", f"{median(times):.0f} ms")
    medians = {key: round(median(times)) for key, times in painted.items()}
    ratios = {game: ratio(medians[game, "ours"], medians[game, "baseline"]) for game, _ in medians}
    by_side = {f"{name}_{game}": milliseconds for (game, name), milliseconds in medians.items()}
    return {"paint_ratio": max(ratios.values()), "paint_ratios": ratios, "paint_ms": by_side}


async def _watch(browser, side, game):
    """A player's page is open, and every move comes from another socket."""
    [table] = await (side.tables(1, past=(30, 5)) if game == "race" else side.votes(1))
    context = await browser.new_context(**PHONE)
    try:
        await table.connect()
        await context.add_cookies([{"name": "sessionid", "value": table.seats[-1].session, "url": side.url}])
        await context.add_init_script(path=Path(__file__).with_name("painting.js"))
        page = await context.new_page()
        await page.goto(f"{side.url}/t/{table.code}/")
        await page.locator("#table[data-connection=live]").wait_for()
        await (await context.new_cdp_session(page)).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
        await asyncio.sleep(BETWEEN_MOVES_SECONDS)
        await page.evaluate("painted.length = 0")
        await (_change_phases(side, table, page) if game == "scene" else _move(table))
        return await page.evaluate("painted.map(({ came, shown }) => shown - came)")
    finally:
        await context.close()
        table.drop()
        await side.close_tables([table])


async def _move(table):
    for _ in range(MOVES):
        await table.roll(await table.mover())
        await asyncio.sleep(BETWEEN_MOVES_SECONDS)


async def _change_phases(side, table, page):
    await table.roll(await table.mover())  # so that someone is accused
    await asyncio.sleep(BETWEEN_MOVES_SECONDS)
    await page.evaluate("painted.length = 0")
    for phase in STAGED_PHASES:
        await side.call("skip_to", table.code, phase)
        await asyncio.sleep(SCENE_SECONDS)
