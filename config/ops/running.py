"""Keeps a running site and a restore apart."""

import hashlib
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError, connection

from config.ops import database, locks
from games.models import Heartbeat

WATCH_SECONDS = 3  # longer than the time between two heartbeats


@contextmanager
def site_running() -> Iterator[None]:
    try:
        lock = locks.take(_lock_file(), shared=True)
    except locks.Held:
        raise CommandError("A restore is under way. Start the site once it has finished.") from None
    except sqlite3.Error as error:
        raise CommandError(f"Cannot use {_lock_file()}: {error}.") from None
    with closing(lock):
        yield


@contextmanager
def site_stopped() -> Iterator[None]:
    """The lock finds processes that share the data folder, even frozen ones. The heartbeats find those elsewhere."""
    refusal = CommandError(f"The site, or another restore, is running on {database.describe()}. Stop it first.")
    try:
        lock = locks.take(_lock_file())
    except locks.Held:
        raise refusal from None
    with closing(lock):
        if _is_beating():
            raise refusal
        yield


def _lock_file() -> Path:
    name = hashlib.sha256(database.describe().encode(errors="replace")).hexdigest()[:8]
    return settings.DATA_DIR / f"running-{name}.lock"


def _is_beating() -> bool:
    # A recent beat proves nothing: the site may have just stopped, or its clock may differ from this one.
    first = _beats()
    deadline = time.monotonic() + WATCH_SECONDS
    while first and time.monotonic() < deadline:
        time.sleep(0.2)
        if _beats() != first:
            return True
    return False


def _beats() -> set[tuple[Any, ...]]:
    try:
        with connection.cursor() as cursor:
            # Not through the model, since the database may be of another version.
            cursor.execute(f"SELECT * FROM {Heartbeat._meta.db_table}")
            return set(cursor.fetchall())
    except DatabaseError:  # It is new, or damaged.
        return set()
