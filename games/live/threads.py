"""Database work for code that runs on the event loop."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar, TypeVarTuple

from django.db import close_old_connections, connection

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


def in_thread(function: Callable[[*Ts], T], *arguments: *Ts) -> Awaitable[T]:
    """On any free thread. Channels' own helper uses one shared thread, where a slow query holds up the rest."""

    def call() -> T:
        try:
            return function(*arguments)
        finally:
            if connection.vendor != "sqlite":  # it has no pool, and would read its schema again for each move
                close_old_connections()

    return asyncio.get_running_loop().run_in_executor(None, call)
