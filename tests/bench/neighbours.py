"""How long other tables' moves take in `beargames serve` while one table does something heavy."""

import asyncio
import json
import sys

from tests.bench import ours
from tests.bench.figures import Window, ratio
from tests.bench.load import RACE, Load
from tests.bench.report import say
from tests.bench.usage import MEGABYTE, memory_bytes

TABLES = 20
PLAYERS, WATCHERS = 20, 250
SLICE_SECONDS = 3


async def neighbours(options):
    with ours.serve() as side:
        [crowd] = await side.call("open_tables", 1, "bear-game", {}, PLAYERS, WATCHERS)
        async with Load(side) as load:
            await load.grow(TABLES)
            await load.warm_up()
            figures = {"quiet": await _beside(load, "quiet", asyncio.sleep(2 * options.seconds))}
            for name in ("ready", "reconnect"):
                figures[name] = await _beside(load, name, _heavy(name, side.url, *crowd, options.seconds))
            code, session, match = await side.call("leave_to_bots", {"preset": "custom", **RACE}, 24)
            figures["skip"] = await _beside(load, "skip", _heavy("watch_to_the_end", side.url, code, session))
            figures["story"] = await _beside(load, "story", _heavy("read_story", side.url, match))
        entries = await side.call("log_length", match)
    worst = max(ratio(each["p99_ms"], figures["quiet"]["p99_ms"]) for each in figures.values())
    return {"neighbour_p99_ratio": worst, "neighbours": figures | {"long_race_entries": entries}}


async def _beside(load, name, heavy):
    before, window = memory_bytes(load.side.parts).total(), Window()
    work = asyncio.create_task(heavy)
    while not work.done():
        window += await load.measure(SLICE_SECONDS)
    work.result()
    gained = (memory_bytes(load.side.parts).total() - before) / MEGABYTE
    summary = window.summary()
    figures = {key: summary[key] for key in ("count", "p50_ms", "p99_ms", "max_ms")}
    figures |= {"seconds": round(window.seconds), "gained_mb": round(gained, 1)}
    say(name, figures)
    return figures


async def _heavy(name, *arguments):
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "tests.bench.heavy", name, json.dumps(arguments)
    )
    try:
        if await process.wait():
            raise RuntimeError(f"The load {name} failed.")
    finally:
        if process.returncode is None:
            process.kill()
