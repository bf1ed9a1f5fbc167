"""Locks between processes, which the system releases however their holder ends."""

import sqlite3
from pathlib import Path


class Held(Exception):
    """Another process has the lock."""


def take(path: Path, *, shared: bool = False, wait: float = 0) -> sqlite3.Connection:
    """Close the result to let go. SQLite's file locks work alike on every system, and the file stays empty."""
    lock = sqlite3.connect(path, timeout=wait, isolation_level=None)
    try:
        lock.execute("PRAGMA journal_mode=OFF")
        lock.execute("BEGIN" if shared else "BEGIN EXCLUSIVE")
        lock.execute("SELECT count(*) FROM sqlite_master").fetchall()
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise Held from None
        raise
    return lock
