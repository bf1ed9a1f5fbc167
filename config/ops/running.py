"""Keeps apart what must not work on one database at once. No lock outlives its process."""

import math
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import Any

import psycopg
from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError, connection
from portalocker import AlreadyLocked, Lock, LockException, LockFlags

from config.ops import database, poolers

WATCH_SECONDS = 3  # longer than the time between two heartbeats


@contextmanager
def site_running() -> Iterator[None]:
    """Without Redis a process must be the only one, since its pushes and tasks would not reach another."""
    shared = bool(settings.REDIS_URL)
    with ExitStack() as held:
        try:
            held.enter_context(_file_lock("running", shared=True))
        except AlreadyLocked:
            raise CommandError("A restore is under way. Start the site once it has finished.") from None
        try:
            held.enter_context(_file_lock("serving", shared=shared, wait=0.5))
            if connection.vendor == "postgresql":
                held.enter_context(_serving_postgres(shared))
        except AlreadyLocked:
            raise CommandError(
                f"Bear Games is already running on {database.describe()}. Use that one, or stop it first. "
                "Several processes can share a database only if all have REDIS_URL."
            ) from None
        yield


@contextmanager
def site_stopped() -> Iterator[None]:
    """The lock finds processes that share the data folder, even frozen ones. The heartbeats find those elsewhere."""
    refusal = CommandError(f"The site, or another restore, is running on {database.describe()}. Stop it first.")
    with ExitStack() as held:
        try:
            held.enter_context(_file_lock("running"))
        except AlreadyLocked:
            raise refusal from None
        if _is_beating():
            raise refusal
        yield


@contextmanager
def migrating() -> Iterator[None]:
    """Waits for its turn, so that of several processes which start together only the first finds work to do."""
    if connection.vendor == "postgresql":
        # For the length of a transaction, which holds through a pooler too.
        with closing(database.connect_to_postgres()) as postgres:
            try:
                postgres.execute("SET LOCAL idle_in_transaction_session_timeout = 0; SET LOCAL statement_timeout = 0")
                postgres.execute(f"SELECT pg_advisory_xact_lock({_advisory_key('migrating')})")
            except psycopg.Error as error:
                raise database.Unusable(error) from error
            yield
        return
    with _file_lock("migrating", wait=math.inf):
        yield


@contextmanager
def _file_lock(purpose: str, *, shared: bool = False, wait: float = 0) -> Iterator[None]:
    # Beside a SQLite file, where processes with different data folders find it too.
    folder = database.sqlite_file().parent if connection.vendor == "sqlite" else settings.DATA_DIR
    path = folder / f"{purpose}-{database.fingerprint()}.lock"
    kind = LockFlags.SHARED if shared else LockFlags.EXCLUSIVE
    mode: Any = "r" if shared and path.exists() else "a"  # a restore under sudo leaves a file that is root's
    lock = Lock(path, mode, timeout=wait, flags=kind | LockFlags.NON_BLOCKING)
    try:
        lock.acquire()
    except AlreadyLocked:
        raise
    except (OSError, LockException) as error:
        raise CommandError(f"Cannot use {path}: {error}.") from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def _serving_postgres(shared: bool) -> Iterator[None]:
    """Finds processes with another data folder. A pooler would keep a lock after its holder died."""
    with closing(database.connect_to_postgres(autocommit=True)) as postgres:
        try:
            if poolers.is_direct(postgres):
                # So that the lock soon goes if this machine loses power, and stays while it is merely idle.
                postgres.execute("SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 2")
                postgres.execute("SET idle_session_timeout = 0")
                take = f"SELECT pg_try_advisory_lock{'_shared' if shared else ''}({_advisory_key('serving')})"
                if not postgres.execute(take).fetchall()[0][0]:
                    raise AlreadyLocked
            else:
                postgres.close()
                if not shared and _is_beating():
                    raise AlreadyLocked
        except psycopg.Error as error:
            raise database.Unusable(error) from error
        yield


def _advisory_key(purpose: str) -> str:
    return f"hashtext('beargames {purpose} ' || coalesce(current_schema(), ''))"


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
            # Not through a model, since the database may be of another version.
            cursor.execute(f"SELECT * FROM {database.HEARTBEAT_TABLE}")
            return set(cursor.fetchall())
    except DatabaseError:  # It is new, or damaged.
        return set()
