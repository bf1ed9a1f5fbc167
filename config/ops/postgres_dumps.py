"""Dumping the site's tables from PostgreSQL and loading them, whatever else the database holds."""

import re
from pathlib import Path

import psycopg
from django.core.management import CommandError
from django.db import InternalError, connection, transaction
from django.db.migrations.executor import MigrationExecutor

from config.ops import postgres_tools as tools
from config.ops.postgres_scripts import optional

_SETTING = re.compile(rb"SET \w+ = .*;\s*")
_TRIGGERS = "SELECT pg_get_triggerdef(oid) FROM pg_trigger WHERE NOT tgisinternal AND tgrelid = ANY(%s::regclass[])"


def dump(tables: set[str], path: Path, script: Path) -> bool:
    """Write the dump, and read it all back into `script`. False if the server's own tools could not read it."""
    server = connection.get_database_version()[0]
    pg_dump = tools.find_dumper(server)
    chosen = [f"--table={table}" for table in _quoted(tables)]
    tools.run(pg_dump, "--format=custom", "--strict-names", *chosen, "--file", path, connects=True)
    write_script(path, script)
    return tools.version_of(pg_dump) == server


def write_script(path: Path, script: Path) -> None:
    """Turn a dump into SQL that the site's own role may run, even on a server that is older than the tools."""
    draft = path.with_suffix(".draft")
    options = ("--no-owner", "--no-acl", "--no-comments", "--no-tablespaces")
    tools.run(tools.find_reader(path), *options, "--file", draft, path)
    with draft.open("rb") as lines, script.open("wb") as output:
        for line in lines:
            output.write(optional(line) if _SETTING.fullmatch(line) else line)
            if line.startswith(b"COPY "):  # From here on, a line may be a player's text.
                output.writelines(lines)
    draft.unlink()


def load(script: Path, replacing: set[str]) -> None:
    """In one transaction."""
    triggers = [f"-c{trigger}" for trigger in _triggers_on(replacing)]
    options = ("--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1", "-cSET client_min_messages = error")
    drops = [f"-c{_dropping(replacing)}"] if replacing else []
    tools.run(tools.find("psql"), *options, *drops, "--file", script, *triggers, connects=True)


def start_afresh(replacing: set[str]) -> None:
    """Put this version's tables, empty, in the place of these."""
    triggers = _triggers_on(replacing)
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(_dropping(replacing))
        executor = MigrationExecutor(connection)
        executor.migrate(executor.loader.graph.leaf_nodes())
        for trigger in triggers:
            cursor.execute(trigger)


def refuse_dependents(tables: set[str]) -> None:
    """Someone else's view or foreign key would have to go with the site's tables. PostgreSQL knows which."""
    if not tables:
        return
    try:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute(_dropping(tables))
            transaction.set_rollback(True)
    except InternalError as error:
        if not isinstance(error.__cause__, psycopg.errors.DependentObjectsStillExist):
            raise
        dependents = "; ".join(str(error.__cause__.diag.message_detail).splitlines())
        raise CommandError(
            f"Nothing was changed, since what is not the site's would be dropped too: {dependents}. "
            "Remove that first, or restore into an empty database."
        ) from None


def current_schema() -> str:
    with connection.cursor() as cursor:
        cursor.execute("SELECT quote_ident(current_schema())")
        return cursor.fetchone()[0] or ""


def _triggers_on(tables: set[str]) -> list[str]:
    """The site makes none, so they are someone else's, and must be put back."""
    with connection.cursor() as cursor:
        cursor.execute(_TRIGGERS, [_quoted(tables)])
        return [trigger for (trigger,) in cursor.fetchall()]


def _dropping(tables: set[str]) -> str:
    return f"DROP TABLE {', '.join(_quoted(tables))} RESTRICT"


def _quoted(tables: set[str]) -> list[str]:
    return [connection.ops.quote_name(table) for table in sorted(tables)]
