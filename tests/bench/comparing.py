"""The figures that are set beside the peer's."""

import asyncio
import math
import time
from statistics import median

from tests.bench import ours
from tests.bench.boardgame_io import peer
from tests.bench.figures import Window, ratio
from tests.bench.load import PLAYERS, Load, connect_all
from tests.bench.report import say
from tests.bench.stalls import watching_for_stalls
from tests.bench.usage import cpu_seconds, memory_bytes

WARM_TABLES = 10
SETTLE_SECONDS = 1


async def play(side, tables, seconds, **options):
    async with Load(side, **options) as load:
        await load.grow(tables)
        await load.warm_up()
        window = await load.measure(seconds)
    await asyncio.sleep(SETTLE_SECONDS)  # closing the tables is no part of the next window
    return window


async def compare(options):
    rounds = []
    with ours.stack(options.web, options.workers) as our_side, peer() as peer_side:
        sides = [our_side, peer_side]
        for number in range(1, options.rounds + 1):
            async with watching_for_stalls() as stalls:
                windows = await _round(sides, options)
            rounds.append((windows, stalls))
            for (size, name), window in windows.items():
                say(f"round {number}, {name}, {size}", window.summary())
            sides.reverse()
        idle = {side.name: await _idle_cores(side, options.seconds / 5) for side in sides}

    figures = {}
    for name, size, figure in (("cpu", "many", "cpu_ms"), ("p50", "one", "p50_ms"), ("p99", "many", "p99_ms")):
        by_round = [ratio(*(each[size, side].summary()[figure] for side in ("ours", "peer"))) for each, _ in rounds]
        figures |= {f"{name}_ratio": median(by_round), f"{name}_ratio_by_round": by_round}
    for size, name in rounds[0][0]:
        figures[f"{name}_{size}"] = sum((each[size, name] for each, _ in rounds), Window()).summary()
    stalled = {number: stalls for number, (_, stalls) in enumerate(rounds, 1) if stalls}
    return figures | {"idle_cores": idle, "stalls_ms_by_round": stalled}


async def _round(sides, options):
    """The many go first, so that the one table meets warm caches and compiled code."""
    windows = {("many", side.name): await play(side, options.tables, options.seconds) for side in sides}
    # Both at once and half a second apart, so that they meet the same machine and never each other.
    seconds, now = math.ceil(options.moves / options.rounds), time.time()
    alone = await asyncio.gather(*(play(side, 1, seconds, epoch=now + n / 2) for n, side in enumerate(sides)))
    return windows | {("one", side.name): window for side, window in zip(sides, alone, strict=True)}


async def _idle_cores(side, seconds):
    before = cpu_seconds(side.parts)
    await asyncio.sleep(seconds)
    return round((cpu_seconds(side.parts) - before).total() / seconds, 3)


async def idle(options):
    """On fresh servers, since memory that an earlier load freed would hold the sockets for nothing."""
    with ours.stack(options.web, options.workers) as side:
        mine = await _idle_memory(side, options)
    with peer() as side:
        theirs = await _idle_memory(side, options)
    return {"memory_ratio": ratio(mine["kb_a_socket"], theirs["kb_a_socket"]), "ours_idle": mine, "peer_idle": theirs}


async def _idle_memory(side, options):
    count = math.ceil(options.sockets / PLAYERS)
    tables = await side.tables(WARM_TABLES + count, past=(1, 0), turn_seconds=None)
    try:
        readings = []
        for batch in (tables[:WARM_TABLES], tables[WARM_TABLES:]):
            await connect_all(batch)
            await asyncio.sleep(options.seconds / 3)
            readings.append(memory_bytes(side.parts))
        for table in tables:
            table.check()
    finally:
        for table in tables:
            table.drop()
    sockets = count * PLAYERS
    growth = {name: (after - readings[0][name]) / sockets / 1024 for name, after in readings[1].items()}
    by_process = {name: round(kilobytes, 1) for name, kilobytes in growth.items()}
    return {"sockets": sockets, "kb_a_socket": round(sum(growth.values()), 1), "kb_by_process": by_process}
