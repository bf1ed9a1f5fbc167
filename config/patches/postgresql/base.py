"""Django's PostgreSQL backend, quicker to recover when the server restarts, and safe behind PgBouncer.

Why: the pool would hand out each of its dead connections in turn, and each would fail a request. And Django's
one setting for poolers gives up server-side cursors even inside a transaction, where they work. When
the server goes away just as it answers a BEGIN or a COMMIT, psycopg raises an error that would pass for a bug.
"""

from typing import Any

import psycopg
from django.db.backends.postgresql import base
from django.db.utils import DatabaseErrorWrapper
from django.utils.functional import cached_property

from config.ops.idle_connections import has_news


class _Errors(DatabaseErrorWrapper):
    wrapper: Any

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> None:
        connection = self.wrapper.connection
        if isinstance(error, psycopg.InternalError) and connection is not None and connection.broken:
            kind = psycopg.OperationalError
        super().__exit__(kind, error, traceback)


class DatabaseWrapper(base.DatabaseWrapper):
    pool: Any

    @cached_property
    def wrap_database_errors(self) -> DatabaseErrorWrapper:
        return _Errors(self)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """One dead connection means that all are. CONN_HEALTH_CHECKS would try each, waiting longer every time."""
        connection = super().get_new_connection(conn_params)
        if self.pool and has_news(connection):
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
