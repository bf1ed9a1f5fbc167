"""What matches that wait over days cost everyone else: a site with thousands and a site with none, in turns."""

import asyncio
import statistics
import time
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from config.ops.stack import site_environment
from tests.bench import ours
from tests.bench.figures import Window, ratio, spread_ms
from tests.bench.load import Load
from tests.bench.report import say
from tests.bench.scaling import DAWDLE_EVERY, TURN_SECONDS, next_move
from tests.support.databases import ScratchPostgres
from tests.support.servers import Shell

MATCHES = 10_000
AT_DUSK = 1000
DUSK_PATIENCE_SECONDS = 600
LIVE_TABLES = 10
TIMINGS = 21
SITES = {"none": 0, "waiting": MATCHES}

_IMPORTS = "from tests.bench import periodic_work, seeding, waiting_matches"


async def waiting(options):
    figures = {}
    for database in ("sqlite", "postgres"):
        with ExitStack() as running:
            shells = {name: running.enter_context(_bare_site(database)) for name in SITES}
            figures[f"waiting_jobs_{database}"] = await asyncio.to_thread(_jobs, shells)
    with ExitStack() as running:
        sides = {name: running.enter_context(ours.stack(options.web, options.workers)) for name in SITES}
        for name, side in sides.items():
            await asyncio.to_thread(_add_matches, side.shell, SITES[name])
        live = await _live_tables(sides, options)
        say("live tables", live)
        return figures | {
            "waiting_p50_ratio": ratio(live["waiting"]["moves"]["p50_ms"], live["none"]["moves"]["p50_ms"]),
            "waiting_live": live,
            "shared_dusk": await _shared_dusk(sides["waiting"]),
        }


def fill(shell, matches):
    """A few live tables, as any site has, and then these."""
    shell.run(f"{_IMPORTS}\ntables = seeding.open_tables(4, 'bear-rush', {{}}, 6, 0)\nperiodic_work.sign_in()")
    shell.run("seeding.play_ahead([code for code, _ in tables[:2]], 1, 0)")
    _add_matches(shell, matches)


def hold_the_clock(shell):
    """So that no live timer or silence falls due in one site and not in the other."""
    shell.run("import time, time_machine\ntime_machine.travel(time.time(), tick=False).start()\nNone")


def _add_matches(shell, matches):
    shell.run(f"{_IMPORTS}\nmatches and waiting_matches.add(matches)\nwaiting_matches.analyze()", matches=matches)


@contextmanager
def _bare_site(database):
    """A database with no server, whose jobs run only when they are asked to."""
    with ExitStack() as running:
        folder, variables = Path(running.enter_context(TemporaryDirectory(prefix="beargames-bench-"))), {}
        if database == "postgres":
            running.callback((postgres := ScratchPostgres(folder)).stop)
            postgres.start()
            variables["DATABASE_URL"] = postgres.url
        shell = running.enter_context(closing(Shell(site_environment(folder / "data", **variables))))
        shell.run("from django.core.management import call_command\ncall_command('migrate', verbosity=0)")
        yield shell


def _jobs(shells):
    """Each figure is a pair: without the matches, and with them."""
    for name, shell in shells.items():
        hold_the_clock(shell)
        fill(shell, SITES[name])
    figures = {}
    for job in shells["none"].run("list(periodic_work.JOBS)"):
        turns = [[s.run("periodic_work.milliseconds(job)", job=job) for s in shells.values()] for _ in range(TIMINGS)]
        found = [shell.run("periodic_work.statements(job)", job=job) for shell in shells.values()]
        figures[job] = {
            "statements": [len(statements) for statements in found],
            "work": [sum(work for _, work in statements) for statements in found],
            "ms": [round(statistics.median(times), 1) for times in zip(*turns, strict=True)],
        }
    return figures


async def _live_tables(sides, options):
    windows, late = {name: Window() for name in sides}, {name: [] for name in sides}
    for number in range(options.rounds):
        for name in sorted(sides, reverse=number % 2):
            window, lateness = await _play(sides[name], lambda load: load.measure(options.seconds))
            windows[name] += window
            late[name] += lateness
    return {name: _summary(windows[name], late[name]) for name in sides}


async def _shared_dusk(side):
    async def until_all_have_moved(load):
        await asyncio.to_thread(side.shell.run, "waiting_matches.bring_dusk(count)", count=AT_DUSK)
        window = Window()
        while due := await asyncio.to_thread(side.shell.run, "waiting_matches.still_due()"):
            if window.seconds > DUSK_PATIENCE_SECONDS:
                raise TimeoutError(f"{due} matches are still due.")
            window += await load.measure(2)
        return window

    window, late = await _play(side, until_all_have_moved)
    return {"matches": AT_DUSK, "seconds_sampled": round(window.seconds)} | _summary(window, late)


async def _play(side, measure):
    """New live tables. Gives the window, and how long after it was due each timeout in it reached the last seat."""
    async with Load(side, dawdle_every=DAWDLE_EVERY, turn_seconds=TURN_SECONDS) as load:
        await load.grow(LIVE_TABLES)
        began = time.time()
        window = await measure(load)
        ended = time.time()
        await load.measure(2)  # so that whatever was due by then has arrived
    late = [
        max(next_move(arrivals, started) for arrivals in table.arrivals.values()) - due
        for table in load.tables
        for _, due, started in await side.call("timeouts", table.code, TURN_SECONDS)
        if began <= due <= ended
    ]
    return window, late


def _summary(window, late):
    return {"moves": spread_ms(window.latencies), "cpu_ms": window.summary()["cpu_ms"], "late": spread_ms(late)}
