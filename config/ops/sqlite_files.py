"""Copying some of the tables of one SQLite file into another, whose other tables stay."""

import sqlite3
from collections.abc import Collection
from contextlib import closing
from pathlib import Path


def copy_tables(source: Path, target: Path, tables: Collection[str], replacing: Collection[str] = ()) -> None:
    """In one transaction. The site makes no triggers, so the target keeps its own and is given none."""
    with closing(sqlite3.connect(target, timeout=20, isolation_level=None)) as file:
        file.execute("ATTACH ? AS source", [str(source)])
        file.execute("BEGIN")
        triggers = _definitions(file, "main", "trigger", replacing)
        for table in replacing:
            file.execute(f'DROP TABLE main."{table}"')
        for statement in _definitions(file, "source", "table", tables):
            file.execute(statement)
        for table in tables:
            file.execute(f'INSERT INTO main."{table}" SELECT * FROM source."{table}"')
            # Or the ids of deleted rows would be given out again.
            file.execute("DELETE FROM main.sqlite_sequence WHERE name = ?", [table])
            file.execute(
                "INSERT INTO main.sqlite_sequence SELECT * FROM source.sqlite_sequence WHERE name = ?", [table]
            )
        for statement in (*_definitions(file, "source", "index", tables), *triggers):
            file.execute(statement)
        file.execute("COMMIT")


def damage(path: Path) -> str:
    """What is wrong with the file, if anything."""
    try:
        with closing(sqlite3.connect(path, timeout=20)) as file:
            [verdict] = file.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode not in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
            raise
        return str(error)
    return "" if verdict == "ok" else " ".join(verdict.split())


def _definitions(file: sqlite3.Connection, schema: str, kind: str, tables: Collection[str]) -> list[str]:
    rows = file.execute(f"SELECT tbl_name, sql FROM {schema}.sqlite_master WHERE type = ? AND sql NOT NULL", [kind])
    return [statement for table, statement in rows if table in tables]
