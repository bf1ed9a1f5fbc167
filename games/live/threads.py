"""Database work for code that runs on the event loop."""

import asyncio
import threading
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar, TypeVarTuple

from django.db import close_old_connections, connection

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

LONGEST_GIVING_WAY_SECONDS = 0.01

_at_work: set[int] = set()  # threads


def in_thread(function: Callable[[*Ts], T], *arguments: *Ts) -> Awaitable[T]:
    """On any free thread. Channels' own helper uses one shared thread, where a slow query holds up the rest."""

    def call() -> T:
        _at_work.add(threading.get_ident())
        try:
            return function(*arguments)
        finally:
            _at_work.discard(threading.get_ident())
            if connection.vendor != "sqlite":  # it has no pool, and would read its schema again for each move
                close_old_connections()

    return asyncio.get_running_loop().run_in_executor(None, call)


async def give_way() -> None:
    """Pause long work on the loop. A thread beside it would wait for the interpreter again after every query."""
    until = time.perf_counter() + LONGEST_GIVING_WAY_SECONDS
    await asyncio.sleep(0)
    while _at_work and time.perf_counter() < until:
        await asyncio.sleep(0.001)
