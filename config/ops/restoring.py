"""Filling the site from a backup. Only the site's own tables are read from it, and only they are replaced."""

import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection

from config.ops import contents, copies, database, postgres_dumps, sqlite_files
from config.ops.backups import KEY, POSTGRES, SCRIPT, SQLITE
from config.ops.contents import Contents
from config.ops.postgres_scripts import Script
from config.ops.running import site_stopped
from config.ops.scratch import scratch_folder
from config.ops.sqlite_to_postgres import copy_from_sqlite


def restore(path: Path, *, replace: bool, copy: bool, say: Callable[[str], None]) -> bool:
    """Return False if the backup's secret key could not be adopted."""
    _what_is_there(replace)  # to refuse before any work is done
    with scratch_folder(settings.DATA_DIR) as folder:
        _extract(path, folder)
        script = None if (folder / SQLITE).exists() else Script(folder / SCRIPT, postgres_dumps.current_schema())
        migrations = script.migrations if script else _migrations_in(folder / SQLITE)
        if not migrations:
            raise CommandError(f"{path} holds none of the site's tables.")
        if later := contents.later_than_this(migrations):
            raise CommandError(f"{path} is from a later version of Bear Games ({'.'.join(later[-1])}). Upgrade first.")
        with site_stopped():
            found = _what_is_there(replace)
            if found is None:
                say(f"The damaged file is kept as {_set_aside()}.")
                found = Contents()
            if connection.vendor == "postgresql":
                postgres_dumps.refuse_dependents(found.site_tables)
            if copy and replace and found.is_site:
                say(f"The data as it was before this restore is in {copies.before_restoring(found, path)}.")
            _load(folder, script, contents.tables_made_by(migrations), found)
            call_command("migrate", interactive=False, verbosity=0, copy=False)
            return _adopt_key(folder / KEY)


def _what_is_there(replace: bool) -> Contents | None:
    """Refuses what must not be overwritten. None is a damaged SQLite file, which may be."""
    file = database.sqlite_file() if connection.vendor == "sqlite" else None
    damaged = bool(replace and file and file.exists() and sqlite_files.damage(file))
    try:
        found = contents.of_database()
    except database.Unusable:
        if damaged:
            return None
        raise
    found.refuse_foreign()
    # Another Django project has rows of its own in the tables of migrations, permissions and sessions.
    if (damaged or found.other_apps) and found.other_tables:
        raise CommandError(
            f"Restoring into {database.describe()} would harm the project that has {found.other_tables[0]} there. "
            "Point DATABASE_URL at an empty database, and restore into that."
        )
    if found.has_players and not replace:
        raise CommandError(f"There are players in {database.describe()}. Add --replace to overwrite the site in it.")
    return None if damaged else found


def _extract(path: Path, folder: Path) -> None:
    try:
        with zipfile.ZipFile(path) as archive:
            archive.extractall(folder, {SQLITE, POSTGRES, SCRIPT, KEY} & set(archive.namelist()))
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise CommandError(f"{path} is damaged, or was not made by `beargames backup`.") from None
    if (folder / SQLITE).exists():
        if damage := sqlite_files.damage(folder / SQLITE):
            raise CommandError(f"The database in {path} is damaged: {damage}")
    elif not (folder / POSTGRES).exists():
        raise CommandError(f"{path} holds no database.")
    elif connection.vendor == "sqlite":
        raise CommandError("This is a backup of PostgreSQL. Set DATABASE_URL to restore it.")
    elif not (folder / SCRIPT).exists():
        postgres_dumps.write_script(folder / POSTGRES, folder / SCRIPT)


def _migrations_in(file: Path) -> contents.Migrations:
    saved = contents.of_sqlite_file(file)
    return saved.migrations if saved.is_site else frozenset()


def _set_aside() -> Path:
    connection.close()
    file = database.sqlite_file()
    aside = Path(f"{file}.damaged-{copies.stamp()}")
    for suffix in ("-wal", "-shm", ""):
        if (part := Path(f"{file}{suffix}")).exists():
            part.rename(f"{aside}{suffix}")
    return aside


def _load(folder: Path, script: Script | None, tables: set[str], found: Contents) -> None:
    if script:
        script.write_part(tables, folder / "site.sql")
        postgres_dumps.load(folder / "site.sql", replacing=found.site_tables)
    elif connection.vendor == "sqlite":
        connection.close()
        sqlite_files.copy_tables(folder / SQLITE, database.sqlite_file(), tables, replacing=found.site_tables)
    else:
        if contents.later_than_this(found.migrations):  # This version's rows would not fit its tables.
            postgres_dumps.start_afresh(found.site_tables)
        copy_from_sqlite(folder / SQLITE)


def _adopt_key(key: Path) -> bool:
    if not key.exists() or key.read_text() == settings.SECRET_KEY:
        return True
    if settings.SECRET_KEY_IS_GENERATED:
        key.chmod(0o600)
        key.replace(settings.DATA_DIR / KEY)
    return settings.SECRET_KEY_IS_GENERATED
