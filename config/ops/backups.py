"""Backups: a zip file of the site's tables and the generated secret key, without which every guest is signed out."""

import os
import sqlite3
import zipfile
from pathlib import Path

import psycopg
from django.conf import settings
from django.core.management import CommandError
from django.db import Error, connection

from config.ops import database, postgres_dumps, sqlite_files
from config.ops.contents import Contents
from config.ops.scratch import scratch_folder

SQLITE = "database.sqlite3"
POSTGRES = "database.pgdump"
SCRIPT = "database.sql"  # beside a dump that only newer tools than the server's can read
KEY = "secret_key"

FAILURES = (OSError, Error, sqlite3.Error, psycopg.Error)


def back_up(path: Path, found: Contents) -> None:
    """Take a consistent copy while the site runs. It gets its name only once it has been read back."""
    if path.exists():
        raise CommandError(f"{path} already exists. Choose another name.")
    if not found.is_site:
        raise CommandError(
            f"There is no site to back up in {database.describe()}. Check BEARGAMES_DATA_DIR and DATABASE_URL."
        )
    if not path.parent.is_dir():
        raise CommandError(f"There is no folder {path.parent}.")
    with scratch_folder(path.parent) as folder:
        names = _dump(folder, found.site_tables)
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


def _dump(folder: Path, tables: set[str]) -> list[str]:
    if connection.vendor == "sqlite":
        sqlite_files.copy_tables(database.sqlite_file(), folder / SQLITE, tables)
        if damage := sqlite_files.damage(folder / SQLITE):
            raise CommandError(f"No backup was made: {database.describe()} is damaged: {damage}")
        return [SQLITE]
    return [POSTGRES] if postgres_dumps.dump(tables, folder / POSTGRES, folder / SCRIPT) else [POSTGRES, SCRIPT]
