"""The figures that are ours alone."""

import asyncio
import sys
import time
from collections import defaultdict
from itertools import pairwise

import httpx
from websockets import WebSocketException

from tests.bench import ours, release
from tests.bench.comparing import play
from tests.bench.figures import Window, is_flat, ratio, spread_ms
from tests.bench.load import Load, Stalled, without_collections
from tests.bench.report import say
from tests.bench.separately import figures_from
from tests.bench.usage import MEGABYTE, cpu_seconds, memory_bytes
from tests.support.client import Refused

TURN_SECONDS = 3  # long enough to reach a worker by way of the sweep, as any real timer does
STARTING_AT_ONCE = 10  # tables: with more, a move could wait out so short a timer
DAWDLE_EVERY = 5  # shares no factor with six, so nobody misses twice running and loses the seat to a bot

USUAL_PAST = (100, 50)  # log entries and chat messages
LENGTH_TABLES = 24

VOTERS = 24
VOTE_PAUSE_SECONDS = 0.25
QUIET_SECONDS = 1.5
STAMPEDE_ROUNDS = 3  # in which the bear can eat nobody


async def lateness(options):
    late = defaultdict(list)
    with ours.stack(options.web, options.workers) as side:
        async with Load(side, dawdle_every=DAWDLE_EVERY, turn_seconds=TURN_SECONDS) as load:
            while len(load.tables) < options.tables:
                await load.grow(min(len(load.tables) + STARTING_AT_ONCE, options.tables))
            await load.warm_up()
            began = time.time()
            await load.measure(options.seconds * 2)
            ended = time.time()
            await load.measure(2)  # so that whatever was due by then has arrived
        for table in load.tables:
            for kind, due, started in await side.call("timeouts", table.code, TURN_SECONDS):
                if began <= due <= ended:
                    late[f"{kind}_started"].append(started - due)
                    late[f"{kind}_seen"].append(max(next_move(a, started) for a in table.arrivals.values()) - due)
    spreads = {name: spread_ms(late[name]) for name in ("bear_started", "bear_seen", "timer_started", "timer_seen")}
    worst = {f"{kind}_late_p99_ms": spreads[f"{kind}_seen"]["p99_ms"] for kind in ("bear", "timer")}
    return worst | spreads


def next_move(arrivals, since):
    """When a seat first got a move from `since` on."""
    for (_, before), (arrived, progress) in pairwise([(0, 0), *arrivals]):
        if arrived >= since and progress > before:
            return arrived
    raise Stalled("A timeout in the log never reached a client.")


async def capacity(options):
    figures = {}
    for name, shape in (("serve", ours.serve()), ("stack", ours.stack(options.web, options.workers))):
        with shape as side:
            figures[f"capacity_{name}"] = await _most_tables(name, side, options)
    if not options.release:
        return figures
    theirs = await release.capacity(options)
    ratios = {key: ratio(figures[key]["tables"], theirs[key]["tables"]) for key in figures}
    worst = min(filter(None, ratios.values()), default=None)
    return figures | {
        "capacity_ratio": worst,
        "capacity_ratios": ratios,
        "release": {key: theirs[key] for key in figures},
    }


async def _most_tables(name, side, options):
    best = {"tables": 0}
    async with Load(side) as load:
        for tables in options.steps:
            try:
                await load.grow(tables)
                window = await load.measure(options.seconds * 2 / 3)
            except* (Stalled, Refused, OSError, httpx.TransportError, WebSocketException) as errors:
                say(f"{name}, tables {tables}", {"stalled": str(errors.exceptions[0])})
                window = None
            if window and window.latencies:
                say(f"{name}, tables {tables}", {"held": window.held} | window.summary())
            if not (window and window.held):
                return best | {"failed_at": tables}
            best = {"tables": tables} | window.summary()
    return best | {"failed_at": None}


async def length(options):
    pasts = {"usual": USUAL_PAST, "long": tuple(10 * size for size in USUAL_PAST)}
    windows = defaultdict(Window)
    with ours.stack(options.web, options.workers) as side:
        await side.call("stop_autovacuum")  # its round each minute would charge the seeded rows to one short window
        for name in ("usual", "long", "long", "usual"):
            windows[name] += await play(side, min(options.tables, LENGTH_TABLES), options.seconds / 2, past=pasts[name])
    usual, long = windows["usual"].summary(), windows["long"].summary()
    return {"length_cpu_ratio": ratio(long["cpu_ms"], usual["cpu_ms"]), "usual_length": usual, "long_length": long}


async def vote(options):
    timers = {"vote_seconds": 300, "final_words_seconds": 120}
    with ours.stack(options.web, options.workers) as side:
        [table] = await side.lobbies(1, "bear-game", timers, VOTERS, options.spectators)
        try:
            await table.connect()
            with without_collections():
                return {"vote": await _vote_singly(side, table), "vote_at_once": await _vote_at_once(side, table)}
        finally:
            table.drop()


async def _last_frame(table):
    """Wait until no more frames come, and give the time of the last."""
    last = None
    while last != (last := max(arrivals[-1][0] for arrivals in table.arrivals.values() if arrivals)):
        await asyncio.sleep(QUIET_SECONDS)
    table.check()
    return last


async def _enter(side, table, phase):
    step = await side.call("skip_to", table.code, phase)
    await table.until(lambda: all(seat.step == step for seat in table.seats[1:VOTERS]))
    await _last_frame(table)
    return step


async def _cast(table, seat, step, target):
    """Nobody may vote for themselves."""
    await table.seats[seat].send_move("vote", step, target=target + (seat == target))


async def _vote_singly(side, table):
    step = await _enter(side, table, "vote")
    latencies, before = [], cpu_seconds(side.parts)
    for seat in range(VOTERS):
        progress, sent = table.seats[seat].progress, time.time()
        await _cast(table, seat, step, target=0)
        latencies.append(await table.seen_by_all(progress) - sent)
        await asyncio.sleep(VOTE_PAUSE_SECONDS)
    cpu = (cpu_seconds(side.parts) - before).total()
    return {"sockets": len(table.seats)} | spread_ms(latencies) | {"cpu_ms": round(cpu / VOTERS * 1000, 1)}


async def _vote_at_once(side, table):
    """During the final words, everyone changes their vote in the same instant."""
    step = await _enter(side, table, "final_words")
    progress, sent = table.seats[0].progress, time.time()
    for seat in range(VOTERS):
        await _cast(table, seat, step, target=2)
    await table.seen_by_all(progress)
    return {"all_seen_ms": round((await _last_frame(table) - sent) * 1000, 1)}


async def stampede(options):
    """Rounds of 24 racers who all choose in the same instant, from the last choice until everyone has the reveal."""
    latencies, cpu = [], 0
    with ours.stack(options.web, options.workers) as side:
        [table] = await side.lobbies(1, "bear-rush", {"preset": "stampede"}, VOTERS)
        try:
            await table.connect()
            await table.start()
            for _ in range(STAMPEDE_ROUNDS):
                await table.until(lambda: all(seat.has_turn for seat in table.seats))
                before, progress = cpu_seconds(side.parts), table.seats[0].progress
                for number, seat in enumerate(table.seats):
                    await seat.send_move("trail", seat.my_turn, value=number % 3)
                sent = time.time()
                latencies.append(await table.seen_by_all(progress) - sent)
                cpu += (cpu_seconds(side.parts) - before).total()
        finally:
            table.drop()
    return {"stampede_round": spread_ms(latencies) | {"cpu_ms": round(cpu / STAMPEDE_ROUNDS * 1000)}}


async def soak(options):
    """Each lap has new tables, players and sockets, so that whatever the old ones leave behind adds up."""
    readings, moves = [], 0
    with ours.stack(options.web, options.workers) as side:
        for _ in range(options.soak_laps):
            moves += len((await play(side, options.tables, options.seconds)).latencies)
            readings.append(memory_bytes(side.parts))
            if flat := is_flat([reading.total() for reading in readings]):
                break
    laps = {name: [round(reading[name] / MEGABYTE, 1) for reading in readings] for name in readings[0]}
    growth = round((readings[-1].total() - readings[0].total()) / MEGABYTE, 1)
    return {"soak_growth_mb": growth, "soak": {"flat": flat, "moves": moves, "mb_after_each_lap": laps}}


async def history(options):
    return {"history": await figures_from(sys.executable, "tests.bench.history")}
