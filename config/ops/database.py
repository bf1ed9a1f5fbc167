"""Naming and reaching the database, for commands."""

import hashlib
from pathlib import Path
from typing import Any

import psycopg
from django.conf import settings
from django.core.management import CommandError
from django.db import connection

HEARTBEAT_TABLE = "games_pulse"  # a restore reads it in a database of any version


class Unusable(CommandError):
    def __init__(self, error: Exception) -> None:
        super().__init__(f"Cannot use the database ({describe()}): {first_line(error)}")


def describe() -> str:
    """Which database the settings lead to. It holds no password."""
    if connection.vendor == "sqlite":
        return f"the SQLite file {sqlite_file()}"
    params = connection.get_connection_params()
    place = ":".join(str(params[key]) for key in ("host", "port") if params.get(key))
    return f"the PostgreSQL database {params.get('dbname', '')}" + (f" at {place}" if place else "")


def sqlite_file() -> Path:
    return Path(connection.settings_dict["NAME"]).resolve()


def copies_folder() -> Path:
    return settings.DATA_DIR / "copies"


def fingerprint(*details: object) -> str:
    """A short name for this database, fit for a file's."""
    return hashlib.sha256("".join([describe(), *map(str, details)]).encode(errors="replace")).hexdigest()[:8]


def connect_to_postgres(**options: Any) -> psycopg.Connection[Any]:
    """Outside the pool, which would retry for ten seconds, and then not say why it failed."""
    try:
        return psycopg.connect(**connection.get_connection_params() | options)
    except psycopg.Error as error:
        raise Unusable(error) from error


def first_line(error: object) -> str:
    return str(error).strip().partition("\n")[0]
