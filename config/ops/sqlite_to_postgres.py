"""Copying a SQLite site into PostgreSQL, row for row. dumpdata would round times and re-run model code."""

import os
import subprocess
import sys
from itertools import islice
from pathlib import Path
from urllib.parse import quote

from django.apps import apps
from django.core.management import CommandError, call_command
from django.core.management.color import no_style
from django.db import connection, connections, models, transaction
from django.db.backends.sqlite3.base import DatabaseWrapper

_SOURCE = "source"


def copy_from_sqlite(path: Path) -> None:
    """Replace every row here with those of the file, which is upgraded in place first."""
    _migrate_file(path)
    call_command("migrate", interactive=False, verbosity=0, copy=False)
    source = DatabaseWrapper(connection.settings_dict | {"NAME": str(path), "OPTIONS": {}}, _SOURCE)
    connections[_SOURCE] = source
    try:
        tables = [m for m in apps.get_models(include_auto_created=True) if m._meta.managed and not m._meta.proxy]
        # Foreign keys are checked at the commit, so the order of tables does not matter.
        with transaction.atomic(), connection.cursor() as cursor:
            connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), [m._meta.db_table for m in tables]))
            for model in tables:
                _copy_rows(model)
            for statement in connection.ops.sequence_reset_sql(no_style(), tables):
                cursor.execute(statement)
    finally:
        source.close()
        del connections[_SOURCE]


def _migrate_file(path: Path) -> None:
    # In a process whose only database is the file, since a data migration works on the default database.
    env = os.environ | {"DATABASE_URL": f"sqlite:///{quote(path.as_posix())}"}
    command = [sys.executable, "-m", "config", "migrate", "--no-input", "--no-copy"]
    result = subprocess.run(command, env=env, capture_output=True, text=True)
    if result.returncode:
        reason = result.stderr.strip().rpartition("\n")[2]
        raise CommandError(f"The backup could not be upgraded to this version: {reason}")


def _copy_rows(model: type[models.Model]) -> None:
    name = connection.ops.quote_name
    fields = [field for field in model._meta.local_fields if field.column and not field.generated]
    columns = ", ".join(name(str(field.column)) for field in fields)
    insert = f"INSERT INTO {name(model._meta.db_table)} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})"
    rows = model._base_manager.using(_SOURCE).values_list(*(field.attname for field in fields)).iterator()
    with connection.cursor() as cursor:
        while batch := list(islice(rows, 1000)):
            values = [[f.get_db_prep_save(v, connection) for f, v in zip(fields, row, strict=True)] for row in batch]
            cursor.executemany(insert, values)
