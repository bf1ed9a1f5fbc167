"""How long other tables' moves take in `beargames serve` while one table does something heavy."""

import asyncio
from contextlib import suppress
from functools import partial

from tests.bench import ours
from tests.bench.figures import Window, ratio
from tests.bench.load import RACE, Load
from tests.bench.report import say
from tests.bench.usage import MEGABYTE, memory_bytes
from tests.support.client import Client

TABLES = 20
READERS = 6
PLAYERS, WATCHERS = 20, 250
SLICE_SECONDS = 3


async def neighbours(options):
    with ours.serve() as side:
        async with Load(side) as load:
            await load.grow(TABLES)
            [crowd] = await side.lobbies(1, "bear-game", {}, PLAYERS, WATCHERS)
            await crowd.connect()
            match = {}
            loads = {
                "quiet": partial(asyncio.sleep, 2 * options.seconds),
                "ready": partial(_tap_ready, crowd, options.seconds),
                "reconnect": partial(_reconnect, crowd, options.seconds),
                "skip": partial(_skip, side, match),
                "story": partial(_read_story, side, match),
            }
            try:
                figures = {name: await _beside(load, name, heavy) for name, heavy in loads.items()}
            finally:
                crowd.drop()
    worst = max(ratio(each["p99_ms"], figures["quiet"]["p99_ms"]) for each in figures.values())
    return {"neighbour_p99_ratio": worst, "neighbours": figures | {"long_race_entries": match["entries"]}}


async def _beside(load, name, heavy):
    before, window = memory_bytes(load.side.parts).total(), Window()
    work = asyncio.create_task(heavy())
    while not work.done():
        window += await load.measure(SLICE_SECONDS)
    work.result()
    gained = (memory_bytes(load.side.parts).total() - before) / MEGABYTE
    summary = window.summary()
    figures = {key: summary[key] for key in ("count", "p50_ms", "p99_ms", "max_ms")}
    figures |= {"seconds": round(window.seconds), "gained_mb": round(gained, 1)}
    say(name, figures)
    return figures


async def _tap_ready(crowd, seconds):
    """Once a second, with 270 at the table."""
    for tap in range(seconds):
        await asyncio.gather(crowd.seats[1].act("ready", on=(tap + 1) % 2), asyncio.sleep(1))


async def _reconnect(crowd, seconds):
    """All 270 at once, again and again."""
    crowd.drop()
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while True:
                await asyncio.gather(*(seat.connect() for seat in crowd.seats))
    crowd.drop()


async def _skip(side, match):
    """24 bots race to square 10,000, and their host watches."""
    code, session, match["id"] = await side.call("leave_to_bots", {"preset": "custom", **RACE}, 24)
    host = Client(side.url, session=session, code=code)
    await host.connect()
    while not (found := await side.call("log_length_if_over", match["id"])):
        with suppress(TimeoutError):
            async with asyncio.timeout(1):
                while True:
                    await host.socket.recv()
    host.drop()
    (match["entries"],) = found


async def _read_story(side, match):
    async def read():
        reader = Client(side.url, timeout=120)
        for page in ("", "check/", "replay/"):
            await reader.get(f"/matches/{match['id']}/{page}")

    await asyncio.gather(*(read() for _ in range(READERS)))
