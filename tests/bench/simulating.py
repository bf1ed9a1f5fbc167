"""How long moves take in `beargames serve` while a house cast's odds are simulated, in turns with and without."""

import asyncio

from tests.bench import ours
from tests.bench.figures import Window, ratio
from tests.bench.load import Load
from tests.support.client import Client

TABLES = 20
PAIRS = 8
ASKS_EVERY = 3  # seconds, as the page does
CASTS = {"without": {}, "with": {"roles": ["ranger", "tracker"], "roles_shown": True}}


async def simulating(options):
    windows = {name: Window() for name in CASTS}
    with ours.serve() as side:
        hosts = {}
        for name, settings in CASTS.items():
            [(code, sessions)] = await side.call("open_tables", 1, "bear-game", settings, 24, 0)
            hosts[name] = Client(side.url, session=sessions[0], code=code)
        async with Load(side) as load:
            await load.grow(TABLES)
            await load.warm_up()
            for _ in range(PAIRS):
                for name, host in hosts.items():
                    asking = asyncio.create_task(_wait_for_odds(host))
                    windows[name] += await load.measure(options.seconds / 2)
                    asking.cancel()
                games = await side.call("stop_simulating")
                await asyncio.sleep(ASKS_EVERY)  # for the last batch to end
    figures = {name: window.summary() for name, window in windows.items()}
    return {
        "simulating_p99_ratio": ratio(figures["with"]["p99_ms"], figures["without"]["p99_ms"]),
        "simulating": {
            name: {key: each[key] for key in ("count", "p50_ms", "p99_ms")} for name, each in figures.items()
        },
        "simulated_games": games,
    }


async def _wait_for_odds(host):
    while True:
        await host.get(f"/t/{host.code}/odds/")
        await asyncio.sleep(ASKS_EVERY)
