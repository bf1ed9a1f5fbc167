"""The faults. Each harms one part for about `seconds`, and returns once that part is back.

One that /healthz must notice returns a sentence if it did not.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import httpx
import psutil
import redis

from config.ops.processes import Process
from tests.faults.network import Network

TASKS_REPEATED = 8
HOUR = 3600
HEALTH_SECONDS = 15


@dataclass(frozen=True)
class Fault:
    name: str
    parts: list[Any]  # any one of which it may hit
    inflict: Callable[[Any, float], str | None]
    alone: bool = False  # it hits more than its part


def _take_down(how, part, seconds):
    how(part)
    time.sleep(seconds)
    part.start()


kill = partial(_take_down, Process.kill)
restart = partial(_take_down, Process.stop)


def freeze(part, seconds):
    with part.frozen():
        time.sleep(1 + seconds)


def flush(part, seconds):
    with redis.Redis.from_url(part.url) as client:
        client.flushall()


def deliver_twice(part, seconds):
    """Watch Celery's queue, and put a copy of each message on it until several wakes have gone twice."""
    copied, wakes = set(), 0
    deadline = time.monotonic() + 60
    with redis.Redis.from_url(part.url, socket_timeout=60) as client, client.monitor() as monitor:
        while wakes < TASKS_REPEATED:
            if time.monotonic() > deadline:
                raise TimeoutError(f"Only {wakes} wakes were queued in a minute.")
            message = monitor.next_command()["command"].partition("LPUSH celery ")[2]
            if message and message not in copied:
                copied.add(message)
                client.lpush("celery", message)
                wakes += "games.wake" in message


def freeze_database(site, postgres, seconds):
    with postgres.frozen():
        time.sleep(seconds)
        return _unless_unhealthy(site, "PostgreSQL was frozen")


def fill_database_disk(site, postgres, seconds):
    """PostgreSQL writes on in the pages that it has, so this lasts until a table has failed to grow."""
    start, deadline = postgres.log_path.stat().st_size, time.monotonic() + 30
    with site.disk.full():
        while "could not extend file" not in postgres.log(start) and time.monotonic() < deadline:
            time.sleep(0.05)
        time.sleep(seconds)
        return _unless_unhealthy(site, "PostgreSQL's disk was full")


def stop_files_growing(server, seconds):
    process = psutil.Process(server.process.pid)
    soft, hard = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (0, hard))
    try:
        time.sleep(1 + seconds)
        return _unless_unhealthy(server, "no file could be written")
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, (soft, hard))


def _unless_unhealthy(site, condition):
    tls = getattr(site, "ssl_context", True)
    try:
        health = httpx.get(f"{site.url}/healthz", verify=tls, trust_env=False, timeout=HEALTH_SECONDS)
    except httpx.TimeoutException:
        return f"/healthz did not answer while {condition}."
    except httpx.TransportError:  # Another fault of this round cut the answer short.
        return None
    return f"/healthz said that all was well while {condition}." if health.is_success else None


def jump_and_correct(clock, seconds):
    clock.step(HOUR)
    time.sleep(1 + seconds)
    clock.step(-HOUR)


def refuse_pushes(push, seconds):
    for browser in push.browsers.values():
        browser.answers = [(503, {})]


def kill_while_pushing(senders, push, seconds):
    """The push neither arrives nor is answered, so only the lapse of its claim can save it."""
    browsers, deadline = push.browsers.values(), time.monotonic() + 30
    for browser in browsers:
        browser.answering.clear()
    refuse_pushes(push, seconds)
    while all(browser.answers for browser in browsers) and time.monotonic() < deadline:
        time.sleep(0.05)
    for sender in senders:
        sender.kill()
    for browser in browsers:
        browser.answers = []
        browser.answering.set()
    time.sleep(seconds)
    for sender in senders:
        sender.start()


def _of_either_shape(site, senders):
    return [
        Fault("refuse pushes", [site.push], refuse_pushes),
        Fault("kill in mid-push", [site.push], partial(kill_while_pushing, senders), alone=True),
        Fault("cut networks", [site.network], Network.fail),
        Fault("set the clock back", [site.clock], lambda clock, seconds: clock.step(-HOUR)),
        Fault("set the clock ahead", [site.clock], lambda clock, seconds: clock.step(HOUR)),
        Fault("correct a jump of the clock", [site.clock], jump_and_correct),
    ]


def of_stack(stack):
    return [
        Fault("kill web", stack.web, kill),
        Fault("kill worker", stack.workers, kill),
        Fault("kill beat", [stack.beat], kill),
        Fault("restart Redis", [stack.redis], kill),
        Fault("flush Redis", [stack.redis], flush),
        Fault("freeze Redis", [stack.redis], freeze),
        Fault("deliver tasks twice", [stack.redis], deliver_twice),
        Fault("restart PostgreSQL", [stack.postgres], restart),
        Fault("kill PostgreSQL", [stack.postgres], kill),
        Fault("freeze PostgreSQL", [stack.postgres], partial(freeze_database, stack)),
        Fault("fill the disk", [stack.postgres], partial(fill_database_disk, stack)),
        Fault("kill PgBouncer", [stack.pgbouncer], kill),
        *_of_either_shape(stack, stack.workers),
    ]


def of_server(server):
    return [
        Fault("kill serve", [server], kill),
        Fault("freeze serve", [server], freeze),
        Fault("fill the disk", [server], stop_files_growing),
        *_of_either_shape(server, [server]),
    ]


def plan(faults, total, random):
    """Rounds of up to three (fault, part, seconds) that strike together. Every kind comes once before any twice."""
    deck = []
    while len(deck) < total:
        deck += random.sample(faults, len(faults))
    rounds, room = [], 0
    for number, fault in enumerate(deck[:total]):
        part = random.choice(fault.parts)
        # Now and then long enough for the clock to call it an outage.
        seconds = 7 if number % 10 == 9 else random.uniform(0, 2)
        if room == 0 or fault.alone or any(part is other for _, other, _ in rounds[-1]):
            rounds.append([])
            room = 1 if fault.alone else random.randint(1, 3)
        rounds[-1].append((fault, part, seconds))
        room -= 1
    return rounds
