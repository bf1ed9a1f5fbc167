"""DATABASE_URL leads to a database that is another project's, wholly or in part."""

import subprocess
import zipfile

import pytest

from config.ops.processes import program

ORDERS = (
    "CREATE TABLE orders (id int PRIMARY KEY)",
    "CREATE INDEX newest ON orders (id)",
    "INSERT INTO orders VALUES (1)",
)
HISTORY = "INSERT INTO django_migrations (id, app, name, applied) VALUES ({}, '{}', '0001_initial', '2026-01-01')"


def backup_of_everything(database):
    """As the first release made them."""
    path = database.folder / "everything.zip"
    with zipfile.ZipFile(path, "w") as backup:
        if database.kind == "sqlite":
            backup.write(database.folder / "shop.sqlite3", "database.sqlite3")
        else:
            dump = subprocess.check_output([program("pg_dump"), "--format=custom", database.url])
            backup.writestr("database.pgdump", dump)
            script = subprocess.check_output([program("pg_restore"), "--clean", "--if-exists", "-f-"], input=dump)
            backup.writestr("database.sql", script)
    return path


def test_no_command_moves_into_another_projects_database(empty):
    empty.sql(*ORDERS)
    for command in (["migrate"], ["serve", "--port", 0], ["restore", empty.old_backup, "--replace"]):
        assert "Another project's tables are in" in empty.refuses(*command)
    assert (empty.tables(), empty.sql("SELECT id FROM orders")) == ({"orders"}, [(1,)])
    assert list(empty.folder.rglob("*.lock")) == []


@pytest.mark.parametrize("empty", ["sqlite"], indirect=True)
def test_a_django_project_with_apps_of_the_same_names_is_another_project(empty):
    empty.sql(
        "CREATE TABLE django_migrations (id int, app text, name text, applied text)",
        "CREATE TABLE accounts_user (id int, username text)",
        "CREATE TABLE django_session AS SELECT 'theirs' AS session_key",
        HISTORY.format(1, "accounts"),
        HISTORY.format(2, "games"),
    )
    for command in (["migrate"], ["flush", "--no-input"]):
        assert "shop.sqlite3: accounts_user. Nothing was changed" in empty.refuses(*command)
    assert empty.sql("SELECT * FROM django_session") == [("theirs",)]


@pytest.mark.parametrize("empty", ["sqlite"], indirect=True)
def test_a_first_migration_that_was_cut_short_goes_on(empty):
    empty.succeeds("migrate", "auth")
    empty.succeeds("migrate")
    assert ("games_lobby" in empty.tables(), empty.copies()) == (True, [])


def test_tables_beside_the_sites_are_neither_backed_up_nor_restored_over(older):
    older.sql(*ORDERS, "CREATE TABLE games_lobby_export AS SELECT 1 AS id")
    everything = backup_of_everything(older)
    older.succeeds("backup", older.folder / "site.zip")
    with zipfile.ZipFile(older.folder / "site.zip") as backup:
        assert b"orders" not in backup.read(backup.namelist()[0])
    sessions = older.sql("SELECT count(*) FROM django_session")
    older.sql("UPDATE orders SET id = 2", "DELETE FROM django_session")
    older.succeeds("restore", everything, "--replace")
    assert older.sql("SELECT orders.id, theirs.id FROM orders, games_lobby_export AS theirs") == [(2, 1)]
    assert older.sql("SELECT count(*) FROM django_session") == sessions

    older.sql(HISTORY.format(999, "shop"))
    assert "would harm the project" in older.refuses("restore", everything, "--replace")


@pytest.mark.parametrize("empty", ["postgresql"], indirect=True)
def test_what_others_built_on_the_sites_tables_is_not_dropped_with_them(older):
    older.sql("CREATE VIEW buyers AS SELECT id FROM accounts_user")
    assert "view buyers depends on table accounts_user" in older.refuses("restore", older.old_backup, "--replace")
    older.sql(
        "DROP VIEW buyers",
        "CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NEW; END'",
        "CREATE TRIGGER noted AFTER DELETE ON accounts_user EXECUTE FUNCTION note()",
    )
    older.succeeds("restore", older.old_backup, "--replace")
    assert older.sql("SELECT tgname FROM pg_trigger WHERE NOT tgisinternal") == [("noted",)]


@pytest.mark.parametrize("empty", ["postgresql"], indirect=True)
def test_a_schema_of_its_own_serves_as_an_empty_database(empty):
    empty.sql(*ORDERS, "CREATE SCHEMA bears")
    own = {"DATABASE_URL": f"{empty.url}?options=-csearch_path%3Dbears"}
    assert "not on the search path: public" in empty.refuses("restore", empty.old_backup, **own)
    for command in (["migrate"], ["backup", empty.folder / "site.zip"], ["restore", empty.folder / "site.zip"]):
        empty.succeeds(*command, **own)
    assert (empty.tables(), empty.sql("SELECT count(*) FROM bears.accounts_user")) == ({"orders"}, [(0,)])
