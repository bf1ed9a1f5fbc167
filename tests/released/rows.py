"""Reads a site's database without its models, and gives the same values for SQLite and PostgreSQL."""

import json
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime, time
from pathlib import Path

import psycopg
from psycopg.rows import dict_row

BOOKKEEPING = {"games_pulse", "django_content_type", "auth_permission", "django_migrations", "sqlite_sequence"}
# A receipt now points at its table. tests/models/test_receipts_migration.py follows it there.
REPLACED = {("games_movereceipt", "table_code")}


def read_rows(env, *tables):
    """Each table's rows, as dicts, in the site that has this environment. All tables, unless some are named."""
    if url := env.get("DATABASE_URL"):
        return _from_postgresql(url, tables)
    return _from_sqlite(Path(env["BEARGAMES_DATA_DIR"], "beargames.sqlite3"), tables)


def lost_values(released, found):
    """A line for each released value that is gone or changed. New tables, rows and columns are no loss."""
    lost = []
    for table, rows in released.items():
        if table not in found:
            lost.append(f"{table} is gone")
            continue
        key = "session_key" if table == "django_session" else "id"
        by_key = {row[key]: row for row in found[table]}
        for row in rows:
            now = by_key.get(row[key], {})
            lost += [
                f"{table} {row[key]}: {column} was {value!r}, and is {now.get(column, 'gone')!r}"
                for column, value in row.items()
                if (table, column) not in REPLACED and (column not in now or now[column] != value)
            ]
    return lost


def _from_sqlite(path, tables):
    found = {}
    with closing(sqlite3.connect(path, timeout=20)) as database:
        database.row_factory = sqlite3.Row
        database.execute("BEGIN")
        schemas = dict(database.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'"))
        for table in tables or sorted(schemas.keys() - BOOKKEEPING):
            rows = map(dict, database.execute(f'SELECT * FROM "{table}" ORDER BY 1'))
            found[table] = [{name: _decoded(schemas[table], name, row[name]) for name in row} for row in rows]
    return found


def _decoded(schema, column, value):
    return json.loads(value) if isinstance(value, str) and f'JSON_VALID("{column}")' in schema else value


def _from_postgresql(url, tables):
    found = {}
    with psycopg.connect(url, row_factory=dict_row) as database:
        database.isolation_level = psycopg.IsolationLevel.REPEATABLE_READ
        names = {row["tablename"] for row in database.execute("SELECT * FROM pg_tables WHERE schemaname = 'public'")}
        for table in tables or sorted(names - BOOKKEEPING):
            rows = database.execute(f'SELECT * FROM "{table}" ORDER BY 1')
            found[table] = [{name: _as_in_sqlite(row[name]) for name in row} for row in rows]
    return found


def _as_in_sqlite(value):
    if isinstance(value, datetime):
        return str(value.astimezone(UTC).replace(tzinfo=None))
    return str(value) if isinstance(value, date | time) else value
