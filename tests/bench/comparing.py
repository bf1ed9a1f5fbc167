"""The figures that are set beside the peer's."""

import asyncio
import math
import time
from contextlib import AsyncExitStack
from statistics import median

from tests.bench import ours, release
from tests.bench.boardgame_io import peer
from tests.bench.figures import Window, ratio
from tests.bench.load import PLAYERS, Load, connect_all
from tests.bench.stalls import watching_for_stalls
from tests.bench.usage import memory_bytes

WARM_TABLES = 10
VOTING_TABLES = 15
LONGEST_TURN_SECONDS = 120
SETTLE_SECONDS = 1


async def play(side, tables, seconds, **options):
    async with Load(side, **options) as load:
        await load.grow(tables)
        await load.warm_up()
        window = await load.measure(seconds)
    await asyncio.sleep(SETTLE_SECONDS)  # closing the tables is no part of the next window
    return window


async def compare(options):
    with (
        release.checkout(options.baseline) as folder,
        ours.stack(options.web, options.workers) as mine,
        peer() as theirs,
    ):
        sides = {"ours": mine, "peer": theirs}
        async with watching_for_stalls() as stalls:
            # The many go first, so that the one table meets warm caches and compiled code.
            many = await _in_turns(sides, options.tables, options, turn_seconds=LONGEST_TURN_SECONDS)
            one = await _one_table_each(sides, options)
            with ours.stack(options.web, options.workers, folder) as earlier:
                bluff = await _in_turns(sides | {"baseline": earlier}, VOTING_TABLES, options, votes=True)
    figures = {"stalls_ms": stalls}
    for key, windows, figure, other in (
        ("cpu_ratio", many, "cpu_ms", "peer"),
        ("p50_ratio", one, "p50_ms", "peer"),
        ("p99_ratio", many, "p99_ms", "peer"),
        ("bluff_cpu_ratio", bluff, "cpu_ms", "peer"),
        ("bluff_baseline_ratio", bluff, "cpu_ms", "baseline"),
    ):
        pairs = zip(windows["ours"], windows[other], strict=True)
        by_round = [ratio(our.summary()[figure], their.summary()[figure]) for our, their in pairs]
        figures |= {key: median(by_round), f"{key}_by_round": by_round}
    for kind, windows in {"many": many, "one": one, "bluff": bluff}.items():
        figures |= {f"{name}_{kind}": sum(rounds, Window()).summary() for name, rounds in windows.items()}
    return figures


async def _in_turns(sides, tables, options, **load_options):
    """Each side's window of each round. Its tables wait while another side plays, and the order swaps each round."""
    windows = {name: [] for name in sides}
    async with AsyncExitStack() as open_loads:
        loads = {name: await open_loads.enter_async_context(Load(side, **load_options)) for name, side in sides.items()}
        for load in loads.values():
            await load.grow(tables)
            load.playing.clear()
        for number in range(options.rounds):
            for name in sorted(loads, reverse=number % 2):
                await asyncio.sleep(SETTLE_SECONDS)
                loads[name].playing.set()
                await asyncio.sleep(SETTLE_SECONDS)
                windows[name].append(await loads[name].measure(options.seconds / 2))
                loads[name].playing.clear()
    return windows


async def _one_table_each(sides, options):
    """Both at once and half a second apart, so that they meet the same machine and never each other."""

    async def rounds(side, epoch):
        async with Load(side, epoch=epoch) as load:
            await load.grow(1)
            return [await load.measure(math.ceil(options.moves / options.rounds)) for _ in range(options.rounds)]

    now = time.time()
    played = await asyncio.gather(*(rounds(side, now + n / 2) for n, side in enumerate(sides.values())))
    return dict(zip(sides, played, strict=True))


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
