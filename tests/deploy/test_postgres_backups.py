"""Backups where PostgreSQL is somebody else's: newer tools, an administrator's own objects, a pooler."""

import os
import zipfile

import psycopg
import pytest
from django.core.management import CommandError

from config.ops import postgres_tools
from config.ops.stack import site_environment
from tests.deploy.test_backups import succeeds
from tests.support.programs import need

TEXT = "SET fur = 'brown';"  # a line of data that looks like a line of the script


def run_sql(url, statements):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statements)
        return cursor.fetchall() if cursor.description else None


def stand_in(folder, name, version, body=""):
    folder.mkdir(exist_ok=True)
    (folder / name).write_text(
        f'#!/bin/sh\n[ "$1" = --version ] && echo "{name} (PostgreSQL) {version}" && exit\n{body}'
    )
    (folder / name).chmod(0o755)
    return str(folder / name)


@pytest.fixture
def newer_tools(tmp_path):
    """A PATH with the installed tools posing as later ones, which set something that the server does not know."""
    need("pg_dump", "pg_restore", "psql")
    folder = tmp_path / "newer"
    stand_in(folder, "pg_dump", "99.0", f'exec {postgres_tools.find("pg_dump")} "$@"')
    adds_a_setting = f"""
        {postgres_tools.find("pg_restore")} "$@" || exit
        while [ $# -gt 1 ]; do
            if [ "$1" = --file ]; then sed -i '/^SET lock_timeout/a SET later_timeout = 0;' "$2"; fi
            shift
        done
    """
    stand_in(folder, "pg_restore", "99.0", adds_a_setting)
    return f"{folder}{os.pathsep}{os.environ['PATH']}"


def test_the_first_tool_on_the_path_that_is_new_enough_is_used(tmp_path, monkeypatch):
    old, new = stand_in(tmp_path / "old", "pg_dump", "9.6.1"), stand_in(tmp_path / "new", "pg_dump", "98beta1")
    monkeypatch.setenv("PATH", f"{tmp_path / 'old'}{os.pathsep}{tmp_path / 'new'}")
    assert (postgres_tools.find_dumper(9), postgres_tools.find_dumper(15)) == (old, new)
    with pytest.raises(CommandError, match="no pg_dump 99 or later on the PATH"):
        postgres_tools.find_dumper(99)
    stand_in(tmp_path / "old", "pg_restore", "9.6.1", "exit 1")
    reader = stand_in(tmp_path / "new", "pg_restore", "98beta1", "exit 0")
    assert postgres_tools.find_reader(tmp_path / "dump") == reader


def test_a_backup_by_newer_tools_is_restored_around_what_an_administrator_installed(postgres, newer_tools, tmp_path):
    run_sql(postgres.url, "CREATE ROLE tenant LOGIN PASSWORD 'hushed'")
    admin, bare = postgres.create_database("managed"), postgres.create_database("bare")
    run_sql(postgres.url, "ALTER DATABASE managed OWNER TO tenant; ALTER DATABASE bare OWNER TO tenant")
    run_sql(admin, "CREATE EXTENSION pg_stat_statements; CREATE EXTENSION pg_trgm")
    site, other_site = (url.replace(f"beargames:{postgres.password}", "tenant:hushed") for url in (admin, bare))
    env = site_environment(tmp_path / "data", DATABASE_URL=site, PATH=newer_tools)
    said = succeeds("migrate", env=env).stdout
    run_sql(admin, "CREATE TABLE audit AS SELECT 1 AS id")  # which the site's role may not read
    run_sql(site, f"INSERT INTO django_session VALUES ($${TEXT}$$, '', now())")
    run_sql(site, "CREATE INDEX searched ON django_session USING gin (session_data gin_trgm_ops)")
    said += succeeds("backup", tmp_path / "site.zip", env=env).stdout
    assert "later_timeout" in zipfile.ZipFile(tmp_path / "site.zip").read("database.sql").decode()

    run_sql(admin, "DELETE FROM django_session; UPDATE audit SET id = 2")
    with zipfile.ZipFile(tmp_path / "site.zip") as whole, zipfile.ZipFile(tmp_path / "dump.zip", "w") as only_dump:
        only_dump.writestr("database.pgdump", whole.read("database.pgdump"))
    said += succeeds("restore", tmp_path / "dump.zip", "--replace", env=env).stdout
    assert run_sql(admin, "SELECT session_key, id, 'searched'::regclass FROM django_session, audit") == [
        (TEXT, 2, "searched")
    ]
    assert said.count(f"the PostgreSQL database managed at 127.0.0.1:{postgres.port}") == 3
    assert "hushed" not in said

    # With the server's own tools, and where the index's extension is missing.
    succeeds("restore", tmp_path / "site.zip", env=site_environment(tmp_path / "data", DATABASE_URL=other_site))
    assert run_sql(bare, "SELECT session_key FROM django_session") == [(TEXT,)]


def test_a_backup_and_a_restore_leave_a_poolers_sessions_fit_for_the_site(postgres, pgbouncer, migrated, tmp_path):
    need("pg_dump", "pg_restore", "psql")
    pooled = pgbouncer.pooled(migrated.load_into(postgres.create_database("pooled_backup")))
    env = site_environment(tmp_path, DATABASE_URL=pooled)
    for command in ("backup", "restore"):
        succeeds(command, tmp_path / "site.zip", env=env)
        assert [run_sql(pooled, "SELECT count(*) FROM accounts_user") for _ in range(10)] == [[(0,)]] * 10
