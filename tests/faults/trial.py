"""One site, played on and harmed round by round, then audited."""

import asyncio
import time
from collections import Counter, defaultdict
from dataclasses import asdict, dataclass, field
from functools import partial

from tests.faults import over_days
from tests.faults.players import Evidence
from tests.faults.tables import SEATINGS, Table

PATIENCE_SECONDS = 60  # for play to resume; past it the trial ends
LAST_MATCH_SECONDS = 180 + over_days.NEWS_SECONDS


@dataclass
class Outcome:
    counts: Counter = field(default_factory=Counter)
    findings: dict = field(default_factory=partial(defaultdict, list))  # sentences, by kind
    resumes: list = field(default_factory=list)  # seconds, for each round


async def _seconds_until(condition, most):
    began = time.monotonic()
    while not condition() and time.monotonic() < began + most:
        await asyncio.sleep(0.05)
    return time.monotonic() - began


async def _resumption(tables):
    since = time.monotonic()
    return await _seconds_until(lambda: all(table.has_resumed(since) for table in tables), PATIENCE_SECONDS)


async def _harm(rounds, tables, parts, outcome):
    await _resumption(tables)
    for strikes in rounds:
        blows = (asyncio.to_thread(fault.inflict, part, seconds) for fault, part, seconds in strikes)
        outcome.findings["untrue"] += filter(None, await asyncio.gather(*blows))
        outcome.counts["faults"] += len(strikes)
        outcome.resumes.append(await _resumption(tables))
        names = ", ".join(fault.name for fault, _, _ in strikes)
        print(f"{outcome.counts['faults']:4}  resumed in {outcome.resumes[-1]:4.1f} s  after: {names}", flush=True)
        dead = [part.name for part in parts if not part.running]
        outcome.counts["errors"] += len(dead)
        if dead or outcome.resumes[-1] >= PATIENCE_SECONDS:
            print(f"Giving up. Exited by themselves: {', '.join(dead) or 'none'}.", flush=True)
            return


async def run(site, rounds, random):
    outcome, evidence, shell = Outcome(), Evidence(), site.shell
    shell.run("StoreTerms.objects.create(id=1, starting_honey=10_000).pk")  # so that the shopping never stops
    live = [await Table.open(site, evidence, random, *seating) for seating in SEATINGS]
    slow = [await over_days.TableOverDays.open(site, evidence, random, *seating) for seating in over_days.SEATINGS]
    for table in slow:
        await table.subscribe()
    shell.run("AlertSettings.objects.update(quiet=False)")
    tables = live + slow
    async with asyncio.TaskGroup() as tasks:
        playing = [tasks.create_task(table.play()) for table in tables]
        await _harm(rounds, live, site.parts, outcome)
        for table in tables:
            table.plays_again = False
        await _seconds_until(lambda: all(table.is_settled for table in tables), LAST_MATCH_SECONDS)
        for task in playing:
            task.cancel()
    for player in (player for table in tables for player in table.players):
        player.drop()
        outcome.counts.update(player.tally)
    await _seconds_until(lambda: over_days.ask(site, "news.unsettled()") == 0, over_days.NEWS_SECONDS)
    evidence.pushes = {table.host.code: table.pushes for table in slow}
    outcome.findings["untrue"] += [f"A push service would refuse a push: {fault}" for fault in site.push.faults]
    browsers = site.push.browsers.values()
    audited = shell.run("from tests.faults import audit\naudit.audit(**evidence)", evidence=asdict(evidence))
    for kind, found in audited.items():
        outcome.findings[kind] += found
    outcome.findings["stuck"] += [f"Table {t.host.code} was not shown its result." for t in tables if not t.is_over]
    outcome.counts.update(
        shell.run("audit.totals()"),
        moves=len(evidence.moves),
        ballots=sum(move["kind"] == "vote" and move["accepted"] for move in evidence.moves),
        lines_seen=sum(len(feed["lines"]) for feed in evidence.feeds),
        messages=sum(evidence.messages.values()),
        purchases=sum(evidence.purchases.values()),
        steps_awaited=sum(table["awaited"] for table in evidence.pushes.values()),
        notifications=sum(len(browser.shown) for browser in browsers),
        pushes_repeated=sum(len(b.attempts) - len({push.message["tag"] for push in b.attempts}) for b in browsers),
    )
    return outcome
