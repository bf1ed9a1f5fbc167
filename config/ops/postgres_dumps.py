"""Dumping PostgreSQL, and loading a dump whatever tools made it and whatever else its database held."""

import re
from pathlib import Path

from django.core.management import CommandError
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from config.ops import postgres_tools as tools

# A newer tool sets what an older server does not know. Schemas and extensions may be there, or not ours to make.
_OPTIONAL = re.compile(rb"(SET \w+ =|CREATE SCHEMA|CREATE EXTENSION) .*;\s*")
_NOT_OURS = (b"DROP SCHEMA ", b"DROP EXTENSION ")

# Tables from a later version are not in the dump, and would be in the way of its migrations.
_TABLES_OF_THE_SITES_OWNERS = """
    SELECT oid::regclass::text FROM pg_class
    WHERE relkind = 'r' AND (relnamespace, relowner) IN (
        SELECT relnamespace, relowner FROM pg_class WHERE relname = ANY(%s) AND pg_table_is_visible(oid)
    )
    AND oid NOT IN (SELECT objid FROM pg_depend WHERE classid = 'pg_class'::regclass AND deptype = 'e')
"""


def dump(path: Path, script: Path) -> bool:
    """Write the dump, and read it all back into `script`. False if the server's own tools could not read it."""
    server = connection.get_database_version()[0]
    pg_dump = tools.find_dumper(server)
    tools.run(pg_dump, "--format=custom", "--file", path, connects=True)
    write_script(path, script)
    return tools.version_of(pg_dump) == server


def write_script(path: Path, script: Path) -> None:
    """Turn a dump into SQL that the site's own role may run."""
    pg_restore = tools.find_reader(path)
    listing, draft = path.with_suffix(".list"), path.with_suffix(".draft")
    listing.write_bytes(b"\n".join(_entries_to_restore(tools.run(pg_restore, "--list", path).splitlines())))
    options = ("--clean", "--if-exists", "--no-owner", "--no-acl", "--no-comments", "--no-tablespaces")
    tools.run(pg_restore, *options, "--use-list", listing, "--file", draft, path)
    with draft.open("rb") as lines, script.open("wb") as output:
        for line in lines:
            if _OPTIONAL.fullmatch(line):
                output.write(b"DO $try$ BEGIN %s EXCEPTION WHEN OTHERS THEN NULL; END $try$;\n" % line.strip())
            elif not line.startswith(_NOT_OURS):
                output.write(line)
            if line.startswith(b"COPY "):  # From here on, a line may be a player's text.
                output.writelines(lines)
    draft.unlink()


def load(script: Path) -> None:
    """Replace the site's tables, in one transaction."""
    with connection.cursor() as cursor:
        cursor.execute(_TABLES_OF_THE_SITES_OWNERS, [_site_tables()])
        drops = [f"-cDROP TABLE {table} CASCADE" for (table,) in cursor.fetchall()]
    options = ("--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1", "-cSET client_min_messages = error")
    tools.run(tools.find("psql"), *options, *drops, "--file", script, connects=True)


def _site_tables() -> list[str]:
    return [MigrationRecorder.Migration._meta.db_table, *connection.introspection.django_table_names()]


def _entries_to_restore(entries: list[bytes]) -> list[bytes]:
    """Extensions, and whatever belongs to the owners of the site's tables. Each entry ends with its owner."""
    table = re.compile(rb"\d+; \d+ \d+ TABLE \S+ (?:%s)( .+)" % "|".join(_site_tables()).encode())
    owners = tuple({found[1] for entry in entries if (found := table.fullmatch(entry))})
    if not owners:
        raise CommandError("The dump holds none of the site's tables.")
    return [entry for entry in entries if entry.endswith(owners) or re.match(rb"\d+; \d+ \d+ EXTENSION ", entry)]
