"""Backups: a zip file of the database and the generated secret key, without which every guest is signed out."""

import os
import sqlite3
import zipfile
import zlib
from contextlib import closing
from pathlib import Path

import psycopg
from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management import CommandError, call_command
from django.db import Error, connection

from config.ops import database, postgres_dumps
from config.ops.running import site_stopped
from config.ops.scratch import scratch_folder
from config.ops.sqlite_to_postgres import copy_from_sqlite

SQLITE = "database.sqlite3"
POSTGRES = "database.pgdump"
SCRIPT = "database.sql"  # beside a dump that only newer tools than the server's can read
KEY = "secret_key"

FAILURES = (OSError, Error, sqlite3.Error, psycopg.Error)


def back_up(path: Path) -> None:
    """Take a consistent copy while the site runs. It gets its name only once it has been read back."""
    if path.exists():
        raise CommandError(f"{path} already exists. Choose another name.")
    database.require_reachable()
    if not _is_migrated():
        raise CommandError(
            f"There is no site to back up in {database.describe()}. Check BEARGAMES_DATA_DIR and DATABASE_URL."
        )
    if not path.parent.is_dir():
        raise CommandError(f"There is no folder {path.parent}.")
    with scratch_folder(path.parent) as folder:
        names = _dump(folder)
        draft = folder / "backup.zip"
        with draft.open("wb") as file:
            with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
                for name in names:
                    archive.write(folder / name, name)
                if settings.SECRET_KEY_IS_GENERATED:
                    archive.writestr(KEY, settings.SECRET_KEY)
            file.flush()
            os.fsync(file.fileno())
        with zipfile.ZipFile(draft) as archive:
            if archive.testzip():
                raise CommandError(f"No backup was made: what was written to {path.parent} reads back damaged.")
        draft.chmod(0o600)
        draft.rename(path)


def restore(path: Path, *, replace: bool) -> bool:
    """Fill this site from a backup. Return False if the backup's secret key could not be adopted."""
    database.require_reachable()
    if not replace and _is_migrated() and get_user_model()._base_manager.exists():
        raise CommandError(f"There are players in {database.describe()}. Add --replace to overwrite everything in it.")
    with scratch_folder(settings.DATA_DIR) as folder:
        _extract(path, folder)
        with site_stopped():
            _load(folder)
            call_command("migrate", interactive=False, verbosity=0)
            return _adopt_key(folder / KEY)


def _is_migrated() -> bool:
    if connection.vendor == "sqlite" and not database.sqlite_file().exists():
        return False  # Looking inside would create it.
    return get_user_model()._meta.db_table in connection.introspection.table_names()


def _dump(folder: Path) -> list[str]:
    if connection.vendor == "sqlite":
        _copy_sqlite(database.sqlite_file(), folder / SQLITE)
        _check_sqlite(folder / SQLITE, f"No backup was made: {database.describe()}")
        return [SQLITE]
    return [POSTGRES] if postgres_dumps.dump(folder / POSTGRES, folder / SCRIPT) else [POSTGRES, SCRIPT]


def _extract(path: Path, folder: Path) -> None:
    try:
        with zipfile.ZipFile(path) as archive:
            archive.extractall(folder, {SQLITE, POSTGRES, SCRIPT, KEY} & set(archive.namelist()))
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise CommandError(f"{path} is damaged, or was not made by `beargames backup`.") from None
    if (folder / SQLITE).exists():
        _check_sqlite(folder / SQLITE, f"The database in {path}")
    elif not (folder / POSTGRES).exists():
        raise CommandError(f"{path} holds no database.")
    elif connection.vendor == "sqlite":
        raise CommandError("This is a backup of PostgreSQL. Set DATABASE_URL to restore it.")


def _load(folder: Path) -> None:
    if connection.vendor == "sqlite":
        _load_sqlite(folder / SQLITE)
    elif (folder / SQLITE).exists():
        copy_from_sqlite(folder / SQLITE)
    else:
        if not (folder / SCRIPT).exists():
            postgres_dumps.write_script(folder / POSTGRES, folder / SCRIPT)
        postgres_dumps.load(folder / SCRIPT)


def _load_sqlite(copy: Path) -> None:
    connection.close()
    target = database.sqlite_file()
    try:
        _copy_sqlite(copy, target)
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode not in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
            raise
        # The copy is sound, so it is the site's own file that SQLite cannot even write over.
        for suffix in ("-wal", "-shm", ""):
            Path(f"{target}{suffix}").unlink(missing_ok=True)
        _copy_sqlite(copy, target)


def _copy_sqlite(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(source, timeout=20)) as old, closing(sqlite3.connect(target, timeout=20)) as new:
        old.backup(new)


def _check_sqlite(path: Path, subject: str) -> None:
    with closing(sqlite3.connect(path)) as copy:
        [verdict] = copy.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise CommandError(f"{subject} is damaged: {' '.join(verdict.split())}")


def _adopt_key(key: Path) -> bool:
    if not key.exists() or key.read_text() == settings.SECRET_KEY:
        return True
    if settings.SECRET_KEY_IS_GENERATED:
        key.chmod(0o600)
        key.replace(settings.DATA_DIR / KEY)
    return settings.SECRET_KEY_IS_GENERATED
