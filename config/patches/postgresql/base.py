"""Django's PostgreSQL backend, quicker to recover when the server restarts, and safe behind PgBouncer.

Why: the pool would hand out each of its dead connections in turn, and each would fail a request. And Django's
one setting for poolers gives up server-side cursors even inside a transaction, where they work.
"""

import selectors
from typing import Any

import psycopg
from django.db.backends.postgresql import base

_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)


def _has_news(connection: psycopg.Connection) -> bool:
    """An idle connection has nothing to read unless its server went away. Looking costs no round trip."""
    with _Selector() as selector:
        selector.register(connection, selectors.EVENT_READ)
        return bool(selector.select(timeout=0))


class DatabaseWrapper(base.DatabaseWrapper):
    pool: Any

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """One dead connection means that all are. CONN_HEALTH_CHECKS would try each, waiting longer every time."""
        connection = super().get_new_connection(conn_params)
        if self.pool and _has_news(connection):
            try:
                self.pool.check_connection(connection)
            except psycopg.OperationalError:
                self.pool.putconn(connection)
                self.pool.drain()
                return super().get_new_connection(conn_params)
        return connection

    def chunked_cursor(self) -> Any:
        """Outside a transaction a server-side cursor lives in the session, which a pooler may hand to another."""
        return super().chunked_cursor() if self.in_atomic_block else self.cursor()
