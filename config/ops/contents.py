"""What a database holds, and whose it is. It is read without Django's connection, which would create or alter it."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import psycopg
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from config.ops import database

Migrations = frozenset[tuple[str, str]]  # each is an app and a name

_OWN_APPS = ("accounts_", "games_")  # Only libraries' tables are made before the users'.
_USERS, _HISTORY, _MODELS = "accounts_user", "django_migrations", "django_content_type"
# Many a Django project has an app called accounts with a 0001_initial, so only the columns tell the site apart.
_USER_COLUMNS = {"avatar", "display_name", "is_guest", "last_seen"}

# Each table or view, and whether it has a foreign key.
_SQLITE_TABLES = """
    SELECT name, sql LIKE '%REFERENCES%' FROM sqlite_master
    WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*'
"""
_POSTGRES_TABLES = """
    SELECT relname, oid IN (SELECT conrelid FROM pg_constraint WHERE contype = 'f') FROM pg_class
    WHERE relkind IN ('r', 'p', 'v', 'm', 'f') AND pg_table_is_visible(oid)
    AND relnamespace <> 'pg_catalog'::regnamespace
    AND oid NOT IN (SELECT objid FROM pg_depend WHERE classid = 'pg_class'::regclass AND deptype = 'e')
"""


@dataclass
class Contents:
    tables: dict[str, bool] = field(default_factory=dict)  # True for one with a foreign key
    migrations: Migrations = frozenset()
    model_tables: frozenset[str] = frozenset()  # going by Django's own list of the models
    is_site: bool = False
    has_players: bool = False

    @cached_property
    def site_tables(self) -> set[str]:
        """Those that its migrations made. A later version's are told by their models, or as joins of those."""
        if not self.is_site:
            return {table for table in tables_made_by(_known()) & set(self.tables) if not table.startswith(_OWN_APPS)}
        later_apps = tuple(f"{app}_" for app, _ in later_than_this(self.migrations))
        later = {table for table in self.model_tables if table.startswith(later_apps)}
        owners = tuple(f"{table}_" for table in later)
        joins = {table for table, has_key in self.tables.items() if has_key and table.startswith(owners)}
        return (tables_made_by(self.migrations) | later | joins) & set(self.tables)

    @property
    def other_tables(self) -> list[str]:
        return sorted(self.tables.keys() - self.site_tables) if self.tables else []

    @property
    def other_apps(self) -> list[str]:
        return sorted({app for app, _ in self.migrations} - _loader().migrated_apps)

    def refuse_foreign(self) -> None:
        """What a first migration left when it was cut short is not foreign."""
        if not self.is_site and (others := self.other_tables):
            named = ", ".join(others[:3]) + (f" and {len(others) - 3} more" if others[3:] else "")
            raise CommandError(
                f"Another project's tables are in {database.describe()}: {named}. Nothing was changed. "
                "Unset DATABASE_URL, or point it at an empty database."
            )

    def refuse_unusable(self) -> None:
        self.refuse_foreign()
        if later := later_than_this(self.migrations):
            raise CommandError(
                f"A later version of Bear Games has upgraded {database.describe()} ({'.'.join(later[-1])}). "
                f"Run that version, or go back with `beargames restore FILE --replace`: see {database.copies_folder()}."
            )

    def refuse_outdated(self) -> None:
        if _loader().graph.nodes.keys() - self.migrations:
            raise CommandError(f"This version needs changes to {database.describe()}. Run `beargames migrate` first.")


def of_database() -> Contents:
    try:
        if connection.vendor == "sqlite":
            return of_sqlite_file(database.sqlite_file())
        with database.connect_to_postgres() as postgres:
            postgres.isolation_level = psycopg.IsolationLevel.REPEATABLE_READ
            return _read(postgres, _POSTGRES_TABLES)
    except (sqlite3.Error, psycopg.Error) as error:
        raise database.Unusable(error) from error


def of_sqlite_file(path: Path) -> Contents:
    if not path.exists():
        return Contents()
    with closing(sqlite3.connect(path, timeout=20)) as file:
        file.execute("BEGIN")
        return _read(file, _SQLITE_TABLES)


def later_than_this(migrations: Migrations) -> list[tuple[str, str]]:
    return sorted(key for key in migrations - _known() if key[0] in _loader().migrated_apps)


def tables_made_by(migrations: Migrations) -> set[str]:
    state = _loader().project_state([key for key in sorted(migrations) if key in _loader().graph.nodes])
    models = [model._meta for model in state.apps.get_models(include_auto_created=True)]
    return {_HISTORY} | {model.db_table for model in models if model.managed}


def _read(source: Any, tables_query: str) -> Contents:
    found = Contents(dict(source.execute(tables_query).fetchall()))
    if _HISTORY in found.tables:
        found.migrations = frozenset(source.execute(f"SELECT app, name FROM {_HISTORY}").fetchall())
    if _USERS in found.tables:
        users = source.execute(f"SELECT * FROM {_USERS} LIMIT 1")
        found.is_site = {column[0] for column in users.description} >= _USER_COLUMNS
        found.has_players = bool(users.fetchall())
    if found.is_site and _MODELS in found.tables:
        found.model_tables = frozenset(map("_".join, source.execute(f"SELECT app_label, model FROM {_MODELS}")))
    return found


@cache
def _loader() -> MigrationLoader:
    return MigrationLoader(None)


@cache
def _known() -> Migrations:
    on_disk = _loader().disk_migrations
    return frozenset(on_disk).union(*(migration.replaces for migration in on_disk.values()))
