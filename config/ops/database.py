"""Naming and reaching the database, for commands."""

from pathlib import Path

import psycopg
from django.core.management import CommandError
from django.db import connection


def describe() -> str:
    """Which database the settings lead to. It holds no password."""
    if connection.vendor == "sqlite":
        return f"the SQLite file {sqlite_file()}"
    params = connection.get_connection_params()
    place = ":".join(str(params[key]) for key in ("host", "port") if params.get(key))
    return f"the PostgreSQL database {params.get('dbname', '')}" + (f" at {place}" if place else "")


def sqlite_file() -> Path:
    return Path(connection.settings_dict["NAME"]).resolve()


def require_reachable() -> None:
    """The pool would retry for ten seconds, and then not say why it failed."""
    if connection.vendor == "postgresql":
        try:
            psycopg.connect(**connection.get_connection_params()).close()
        except psycopg.Error as error:
            raise unusable(error) from None


def unusable(error: Exception) -> CommandError:
    return CommandError(f"Cannot use the database ({describe()}): {first_line(error)}")


def first_line(error: object) -> str:
    return str(error).strip().partition("\n")[0]
