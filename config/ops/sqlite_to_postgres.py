"""Copying a SQLite site into PostgreSQL, row for row. dumpdata would round times and re-run model code."""

from itertools import islice
from pathlib import Path

from django.apps import apps
from django.core.management import CommandError, call_command
from django.core.management.color import no_style
from django.db import connection, connections, models, transaction
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.migrations.recorder import MigrationRecorder

_SOURCE = "source"


def copy_from_sqlite(path: Path) -> None:
    call_command("migrate", interactive=False, verbosity=0)
    source = DatabaseWrapper(connection.settings_dict | {"NAME": str(path), "OPTIONS": {}}, _SOURCE)
    connections[_SOURCE] = source
    try:
        if set(MigrationRecorder(source).applied_migrations()) != set(
            MigrationRecorder(connection).applied_migrations()
        ):
            raise CommandError("This backup is from another version. Upgrade the SQLite site, then back it up again.")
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


def _copy_rows(model: type[models.Model]) -> None:
    quote = connection.ops.quote_name
    fields = [field for field in model._meta.local_fields if field.column and not field.generated]
    columns = ", ".join(quote(str(field.column)) for field in fields)
    insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})"
    rows = model._base_manager.using(_SOURCE).values_list(*(field.attname for field in fields)).iterator()
    with connection.cursor() as cursor:
        while batch := list(islice(rows, 1000)):
            values = [[f.get_db_prep_save(v, connection) for f, v in zip(fields, row, strict=True)] for row in batch]
            cursor.executemany(insert, values)
