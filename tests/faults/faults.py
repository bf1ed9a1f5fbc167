"""The faults. Each harms one part for about `seconds`, and returns once that part is back."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import redis

from config.ops.processes import Process

TASKS_REPEATED = 8


@dataclass(frozen=True)
class Fault:
    name: str
    parts: list[Process]  # any one of which it may hit
    inflict: Callable[[Process, float], None]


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
    ]


def of_server(server):
    return [Fault("kill serve", [server], kill), Fault("freeze serve", [server], freeze)]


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
        if room == 0 or any(part is other for _, other, _ in rounds[-1]):
            rounds.append([])
            room = random.randint(1, 3)
        rounds[-1].append((fault, part, seconds))
        room -= 1
    return rounds
