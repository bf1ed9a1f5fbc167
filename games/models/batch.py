"""Plain SQL that loads a table's rows in one round trip, and saves them in one statement.

Building querysets and waiting on the database were most of a move's cost. Everything else uses the ORM.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby
from typing import Any
from weakref import WeakKeyDictionary

import msgspec
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model

from config.ops.poolers import is_direct
from games.models.lobby import Lobby
from games.models.rows import M, Values, fields_of, stored, values_of

Statement = tuple[str, Sequence[Any]]
Row = Sequence[Any]
Updates = Mapping[type[Model], Mapping[int, Values]]  # the columns to set, by model and id

_CALLS: WeakKeyDictionary[Any, dict[str, str] | None] = WeakKeyDictionary()  # by connection


def run(statements: Sequence[Statement]) -> list[list[Row]]:
    """Each statement's rows. They run in order, and each sees what was committed before it began."""
    connection = connections[DEFAULT_DB_ALIAS]
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":  # one statement a call, but no round trips either
            return [cursor.execute(sql, params).fetchall() for sql, params in statements]
        with connection.wrap_database_errors:  # past Django's cursor, as these are no queries of the write's own
            calls = [_prepared(cursor.connection, sql, len(params)) for sql, params in statements]
        cursor.execute(";".join(calls), [value for _, params in statements for value in params])
        results = []
        for sql, _ in statements:
            results.append(cursor.fetchall() if sql.startswith(("SELECT", "WITH")) else [])
            cursor.nextset()
        return results


def _prepared(connection: Any, sql: str, params: int) -> str:
    """The call of a statement that PostgreSQL plans once for each connection. Behind a pooler, the statement itself."""
    if connection not in _CALLS:
        _CALLS[connection] = {} if is_direct(connection) else None
    if (calls := _CALLS[connection]) is None:
        return sql
    if sql not in calls:
        name = f"batch_{len(calls)}"
        connection.execute(f"PREPARE {name} AS {sql % tuple(f'${n + 1}' for n in range(params))}")
        calls[sql] = f"EXECUTE {name}({', '.join(['%s'] * params)})"
    return calls[sql]


def select(model: type[Model], where: str, *params: Any, lock: bool = False) -> Statement:
    """`where` is SQL from the source, never from a user. SQLite's transactions lock the whole file already."""
    locking = " FOR NO KEY UPDATE" if lock and connections[DEFAULT_DB_ALIAS].vendor != "sqlite" else ""
    return f"SELECT {_columns(model)}, id FROM {model._meta.db_table} WHERE {where}{locking}", params


def instances(model: type[M], rows: Sequence[Row]) -> tuple[M, ...]:
    """The rows of a `select`, as the ORM would have loaded them."""
    connection, names = connections[DEFAULT_DB_ALIAS], [*fields_of(model), "id"]
    loaded = []
    for values in map(list, rows):
        for index, column, convert in _converters(model):
            values[index] = convert(values[index], column, connection)
        loaded.append(stored(model, dict(zip(names, values, strict=True))))
    return tuple(loaded)


def save(lobby: Lobby, updates: Updates, inserts: Sequence[Model]) -> None:
    """For a transaction that has the lock of `lobby`, as it was loaded."""
    if connections[DEFAULT_DB_ALIAS].vendor == "sqlite":
        run(list(_one_by_one(updates, inserts)))
    elif run([guarded(lobby, updates, inserts)]) == [[]]:
        raise RuntimeError(f"Table {lobby.pk} was written to within a write of its own.")


def guarded(lobby: Lobby, updates: Updates, inserts: Sequence[Model]) -> Statement:
    """For PostgreSQL. It saves all and gives a row, or nothing if the table is locked or has left `lobby.version`.

    Values travel as JSON, so that one prepared statement serves whichever columns and however many rows changed.
    """
    new = {model: list(map(values_of, rows)) for model, rows in groupby(inserts, type)}
    params: list[Any] = [lobby.pk, lobby.version]
    for rows in updates.values():
        params += [msgspec.json.encode(rows).decode(), f"{{{','.join(map(str, rows))}}}"]
    params += [msgspec.json.encode(rows).decode() for rows in new.values()]
    return _guarded_sql(tuple(updates), tuple(new)), params


@cache
def _guarded_sql(updated: tuple[type[Model], ...], inserted: tuple[type[Model], ...]) -> str:
    writes = [
        f"UPDATE {model._meta.db_table} AS t SET ({_columns(model)}) ="
        f" (SELECT {_columns(model)} FROM jsonb_populate_record(t, %s::jsonb -> t.id::text))"
        " WHERE id = ANY (%s::bigint[]) AND"
        for model in updated
    ] + [
        f"INSERT INTO {model._meta.db_table} ({_columns(model)})"
        f" SELECT {_columns(model)} FROM jsonb_populate_recordset(NULL::{model._meta.db_table}, %s::jsonb) WHERE"
        for model in inserted
    ]
    guard = "SELECT 1 FROM games_lobby WHERE id = %s::bigint AND version = %s::bigint FOR NO KEY UPDATE SKIP LOCKED"
    guarded_writes = "".join(f", write_{n} AS ({sql} EXISTS (TABLE guard))" for n, sql in enumerate(writes))
    return f"WITH guard AS MATERIALIZED ({guard}){guarded_writes} TABLE guard"


def _one_by_one(updates: Updates, inserts: Sequence[Model]) -> Iterator[Statement]:
    for model, rows in updates.items():
        for pk, values in rows.items():
            assignments = ", ".join(f'"{name}" = %s' for name in values)
            yield f"UPDATE {model._meta.db_table} SET {assignments} WHERE id = %s", [*_params(model, values), pk]
    for row in inserts:
        params = _params(type(row), values_of(row))
        places = ", ".join(["%s"] * len(params))
        yield f"INSERT INTO {row._meta.db_table} ({_columns(type(row))}) VALUES ({places})", params


def _params(model: type[Model], values: Values) -> list[Any]:
    connection, fields = connections[DEFAULT_DB_ALIAS], fields_of(model)
    return [fields[name].get_db_prep_save(value, connection) for name, value in values.items()]


@cache
def _columns(model: type[Model]) -> str:
    return ", ".join(f'"{name}"' for name in fields_of(model))


@cache
def _converters(model: type[Model]) -> list[tuple[int, Any, Callable[..., Any]]]:
    connection = connections[DEFAULT_DB_ALIAS]
    columns = [field.get_col(model._meta.db_table) for field in fields_of(model).values()]
    return [
        (index, column, convert)
        for index, column in enumerate(columns)
        for convert in connection.ops.get_db_converters(column) + column.get_db_converters(connection)
    ]
