"""PostgreSQL from the event loop, for a statement that should not wait its turn for a thread."""

import asyncio
from collections.abc import Sequence
from typing import Any
from weakref import WeakKeyDictionary

from django.conf import settings
from django.db import IntegrityError, OperationalError, connection
from psycopg import AsyncConnection, errors
from psycopg_pool import AsyncConnectionPool, PoolTimeout

from config.ops.idle_connections import has_news

EXISTS = settings.DATABASES["default"]["ENGINE"].endswith("postgresql")
CONNECTIONS = 2
PATIENCE_SECONDS = 2  # for one of them to be free. A thread costs twice the CPU, so giving up early deepens a backlog.

_pools: WeakKeyDictionary[asyncio.AbstractEventLoop, AsyncConnectionPool] = WeakKeyDictionary()


class Busy(Exception):
    """The statement was not sent."""


async def gives_a_row(sql: str, params: Sequence[Any]) -> bool:
    """Run one statement as its own transaction."""
    try:
        async with (await _pool()).connection() as borrowed:
            if has_news(borrowed):  # the server went away while it was idle
                await borrowed.close()
                raise Busy
            return (await borrowed.execute(sql, params)).rowcount > 0
    except PoolTimeout as error:
        raise Busy from error
    except errors.IntegrityError as error:
        raise IntegrityError(*error.args) from error
    except errors.OperationalError as error:
        raise OperationalError(*error.args) from error


async def _pool() -> AsyncConnectionPool:
    loop = asyncio.get_running_loop()
    if loop not in _pools:
        params = connection.get_connection_params() | {"autocommit": True, "cursor_factory": None}
        _pools[loop] = AsyncConnectionPool(
            kwargs=params,
            min_size=CONNECTIONS,
            timeout=PATIENCE_SECONDS,
            reconnect_timeout=1,
            configure=_prepare_if_direct,
            open=False,
        )
        await _pools[loop].open()
    return _pools[loop]


async def _prepare_if_direct(opened: AsyncConnection[Any]) -> None:
    """Nothing may be left in a pooler's session, and a pooler greets its clients with a process id of its own."""
    session = await (await opened.execute("SELECT pg_backend_pid()")).fetchone()
    opened.prepare_threshold = 0 if session == (opened.info.backend_pid,) else None
