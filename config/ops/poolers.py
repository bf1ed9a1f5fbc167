"""A pooler such as PgBouncer may give each transaction another session, so nothing may be left in one."""

from contextlib import suppress
from ipaddress import ip_address
from typing import Any

import psycopg
from django.core.management import CommandError

_SERVER = "SELECT pg_postmaster_start_time(), host(inet_server_addr()), current_setting('port'), current_database()"


def is_direct(connection: psycopg.Connection[Any]) -> bool:
    """A pooler greets its clients with a process id of its own making."""
    return _session(connection) == connection.info.backend_pid


def with_own_session(params: dict[str, Any]) -> dict[str, Any]:
    """Connection parameters for pg_dump and psql, which lead past a pooler that shares sessions.

    Those tools empty their session's search path, and the site would then find no tables in it.
    """
    with psycopg.connect(**params | {"autocommit": True}) as connection:
        if not _shares_sessions(connection, params):
            return params
        started, address, port, database = connection.execute(_SERVER).fetchall()[0]
    direct = params | {"port": port, "dbname": database}
    if address and not ip_address(address).is_loopback:  # or else PostgreSQL is on the pooler's own machine
        direct["host"] = address
    with suppress(psycopg.OperationalError), psycopg.connect(**direct) as connection:
        if is_direct(connection) and connection.execute(_SERVER).fetchall()[0][0] == started:
            return direct
    raise CommandError(
        "DATABASE_URL leads to a pooler in transaction mode, and PostgreSQL cannot be reached behind it. "
        "Run this command with a DATABASE_URL that leads to PostgreSQL itself."
    )


def _session(connection: psycopg.Connection[Any]) -> int:
    return connection.execute("SELECT pg_backend_pid()").fetchall()[0][0]


def _shares_sessions(connection: psycopg.Connection[Any], params: dict[str, Any]) -> bool:
    """Whether a second client is handed this one's session, or this one is handed another."""
    first = _session(connection)
    if first == connection.info.backend_pid:
        return False
    with psycopg.connect(**params) as other, other.transaction():
        return _session(other) == first or _session(connection) != first
