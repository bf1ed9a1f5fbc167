"""Plain SQL for the few statements that every move runs, sent in one round trip.

Building querysets and waiting on the database were most of a move's cost. Everything else uses the ORM.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model

from config.ops.poolers import is_direct

M = TypeVar("M", bound=Model)

Statement = tuple[str, Sequence[Any]]
Row = Sequence[Any]

_CALLS: WeakKeyDictionary[Any, dict[str, str] | None] = WeakKeyDictionary()  # by connection


def run(statements: Sequence[Statement]) -> list[list[Row]]:
    """Each statement's rows. They run in order, and each sees what was committed before it began."""
    connection = connections[DEFAULT_DB_ALIAS]
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":  # one statement a call, but no round trips either
            return [cursor.execute(sql, params).fetchall() for sql, params in statements]
        with connection.wrap_database_errors:  # past Django's cursor, as these are no queries of the move's own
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
    return f'SELECT {_column_list(model)} FROM "{model._meta.db_table}" WHERE {where}{locking}', params


def instances(model: type[M], rows: Sequence[Row]) -> list[M]:
    """The rows of a `select`, as the ORM would have loaded them."""
    connection, names = connections[DEFAULT_DB_ALIAS], _attribute_names(model)
    loaded = []
    for values in map(list, rows):
        for index, column, convert in _converters(model):
            values[index] = convert(values[index], column, connection)
        loaded.append(model.from_db(DEFAULT_DB_ALIAS, names, values))
    return loaded


def update(row: Model, values: Mapping[str, Any]) -> Statement:
    connection, fields = connections[DEFAULT_DB_ALIAS], _fields(type(row))
    assignments = ", ".join(f'"{fields[name].column}" = %s' for name in values)
    params = [fields[name].get_db_prep_save(value, connection) for name, value in values.items()]
    return f'UPDATE "{row._meta.db_table}" SET {assignments} WHERE id = %s', [*params, row.pk]


def insert(row: Model) -> Statement:
    connection = connections[DEFAULT_DB_ALIAS]
    fields = {name: field for name, field in _fields(type(row)).items() if not field.primary_key}
    columns = ", ".join(f'"{field.column}"' for field in fields.values())
    params = [field.get_db_prep_save(getattr(row, name), connection) for name, field in fields.items()]
    return f'INSERT INTO "{row._meta.db_table}" ({columns}) SELECT {", ".join(["%s"] * len(params))} WHERE true', params


def lock(model: type[Model], pk: int) -> Statement:
    return f'SELECT id FROM "{model._meta.db_table}" WHERE id = %s FOR NO KEY UPDATE', [pk]


def only_if(condition: Statement, writes: Sequence[Statement]) -> Statement:
    """For PostgreSQL: all these inserts and updates, and then one row; or none of them, and no row."""
    guarded = "".join(f", write_{n} AS ({sql} AND EXISTS (TABLE holds))" for n, (sql, _) in enumerate(writes))
    params = [value for _, values in (condition, *writes) for value in values]
    return f"WITH holds AS MATERIALIZED (SELECT 1 WHERE {condition[0]}){guarded} TABLE holds", params


@cache
def _fields(model: type[Model]) -> "dict[str, Field[Any, Any]]":
    return {field.attname: field for field in model._meta.concrete_fields}


@cache
def _attribute_names(model: type[Model]) -> list[str]:
    return list(_fields(model))


@cache
def _column_list(model: type[Model]) -> str:
    return ", ".join(f'"{field.column}"' for field in _fields(model).values())


@cache
def _converters(model: type[Model]) -> list[tuple[int, Any, Callable[..., Any]]]:
    connection = connections[DEFAULT_DB_ALIAS]
    columns = [field.get_col(model._meta.db_table) for field in _fields(model).values()]
    return [
        (index, column, convert)
        for index, column in enumerate(columns)
        for convert in connection.ops.get_db_converters(column) + column.get_db_converters(connection)
    ]
