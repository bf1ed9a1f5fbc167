"""Backups: a zip file of the database and the generated secret key, without which every guest is signed out."""

import os
import sqlite3
import subprocess
import tempfile
import zipfile
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management import CommandError, call_command
from django.db import connection

from config.ops.processes import find_program
from config.ops.sqlite_to_postgres import copy_from_sqlite

SQLITE = "database.sqlite3"
POSTGRES = "database.pgdump"
KEY = "secret_key"


def _run_postgres_tool(name: str, *arguments: str | Path) -> None:
    if not (path := find_program(name)):
        raise CommandError(f"{name} is not installed. On Debian: apt-get install postgresql-client")
    # Through the environment, since anyone on the machine can read a command line.
    names = {"dbname": "PGDATABASE", "host": "PGHOST", "port": "PGPORT", "user": "PGUSER", "password": "PGPASSWORD"}
    names |= {name: f"PG{name.upper()}" for name in ("sslmode", "sslrootcert", "sslcert", "sslkey")}
    env = {names[key]: str(value) for key, value in connection.get_connection_params().items() if key in names}
    result = subprocess.run([path, *arguments], env=os.environ | env, capture_output=True, text=True)
    if result.returncode:
        raise CommandError(f"{name} failed: {result.stderr.strip()}")


def _copy_sqlite(source: str | Path, target: str | Path) -> None:
    with closing(sqlite3.connect(source, timeout=20)) as old, closing(sqlite3.connect(target, timeout=20)) as new:
        old.backup(new)


def _is_migrated() -> bool:
    return get_user_model()._meta.db_table in connection.introspection.table_names()


def back_up(path: Path) -> None:
    """Take a consistent copy while the site runs."""
    if path.exists():
        raise CommandError(f"{path} already exists. Choose another name.")
    if not _is_migrated():
        raise CommandError("There is no site here to back up. Check BEARGAMES_DATA_DIR and DATABASE_URL.")
    if not path.parent.is_dir():
        raise CommandError(f"There is no folder {path.parent}.")
    with tempfile.TemporaryDirectory(dir=path.parent) as name:
        dump = Path(name, SQLITE if connection.vendor == "sqlite" else POSTGRES)
        if connection.vendor == "sqlite":
            _copy_sqlite(connection.settings_dict["NAME"], dump)
        else:
            _run_postgres_tool("pg_dump", "--format=custom", "--file", dump)
        draft = Path(name, "backup.zip")
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.write(dump, dump.name)
            if settings.SECRET_KEY_IS_GENERATED:
                archive.writestr(KEY, settings.SECRET_KEY)
        draft.chmod(0o600)
        draft.rename(path)


def restore(path: Path, *, replace: bool) -> bool:
    """Fill this site from a backup. Return False if the backup's secret key could not be adopted."""
    if not replace and _is_migrated() and get_user_model()._base_manager.exists():
        raise CommandError("This site already has players. Add --replace to overwrite everything on it.")
    with tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as name:
        folder = Path(name)
        try:
            with zipfile.ZipFile(path) as archive:
                archive.extractall(folder, {SQLITE, POSTGRES, KEY} & set(archive.namelist()))
        except zipfile.BadZipFile:
            raise CommandError(f"{path} is damaged, or was not made by `beargames backup`.") from None

        if (folder / SQLITE).exists() and connection.vendor == "sqlite":
            _copy_sqlite(folder / SQLITE, connection.settings_dict["NAME"])
        elif (folder / SQLITE).exists():
            copy_from_sqlite(folder / SQLITE)
        elif not (folder / POSTGRES).exists():
            raise CommandError(f"{path} holds no database.")
        elif connection.vendor == "sqlite":
            raise CommandError("This is a backup of PostgreSQL. Set DATABASE_URL to restore it.")
        else:
            _restore_postgres(folder / POSTGRES)
        call_command("migrate", interactive=False, verbosity=0)
        return _adopt_key(folder / KEY)


def _restore_postgres(dump: Path) -> None:
    script = dump.with_suffix(".sql")
    _run_postgres_tool("pg_restore", "--clean", "--if-exists", "--no-owner", "--no-acl", "--file", script, dump)
    # Tables from a later version are not in the dump, so --clean would leave them in the way of its migrations.
    drops = [f"-cDROP TABLE {connection.ops.quote_name(t)} CASCADE" for t in connection.introspection.table_names()]
    _run_postgres_tool("psql", "--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1", *drops, "--file", script)


def _adopt_key(key: Path) -> bool:
    if not key.exists() or key.read_text() == settings.SECRET_KEY:
        return True
    if settings.SECRET_KEY_IS_GENERATED:
        key.chmod(0o600)
        key.replace(settings.DATA_DIR / KEY)
    return settings.SECRET_KEY_IS_GENERATED
