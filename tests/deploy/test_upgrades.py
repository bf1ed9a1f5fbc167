"""A database of an earlier or a later version, and the copy that is kept before either is rewritten."""

import subprocess
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from config.ops import copies
from config.ops.contents import Contents
from config.ops.network import free_port
from config.ops.processes import program
from tests.deploy.test_backups import after
from tests.released.releases import FOLDER

APPLIED = "SELECT app, name FROM django_migrations ORDER BY id"
A_LATER_VERSION = (
    "INSERT INTO django_migrations (app, name, applied) VALUES ('games', '9999_dens', '2030-01-01')",
    "INSERT INTO django_content_type (app_label, model) VALUES ('games', 'den')",
    "CREATE TABLE games_den (id int PRIMARY KEY)",
    "CREATE TABLE games_den_guests (den_id int REFERENCES games_den, user_id bigint REFERENCES accounts_user)",
    "CREATE TABLE games_den_export (id int)",  # someone else's
)


def history_in(copy):
    with zipfile.ZipFile(copy) as backup:
        name = backup.namelist()[0]
        data = backup.read(name)
    return data if name.endswith("sqlite3") else subprocess.check_output([program("pg_restore"), "-f-"], input=data)


def test_of_processes_that_upgrade_together_one_does_it_and_first_keeps_a_copy(older):
    with ThreadPoolExecutor() as threads:
        said = "".join(threads.map(older.succeeds, ["migrate"] * 2))
    [copy] = older.copies()
    assert said.count(str(copy)) == said.count("Applying games.0002_heartbeat") == 1
    assert b"games_lobby" in history_in(copy)
    assert b"0002_heartbeat" not in history_in(copy)


def test_without_a_copy_nothing_is_rewritten_unless_that_is_asked_for(older):
    before = older.sql(APPLIED)
    if older.kind == "sqlite":
        obstacle = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))"
        remedy = "see that the disk has room"
    else:
        obstacle = "from config.ops import postgres_tools; postgres_tools.version_of = lambda path: 9"
        remedy = "apt-get install postgresql-client"
    [line] = after(obstacle, "serve", "--port", "0", env=older.env).stderr.splitlines()
    assert remedy in line
    assert "beargames migrate --no-copy" in line
    assert (older.sql(APPLIED), older.copies()) == (before, [])
    older.succeeds("migrate", "games", "0002", "--no-copy")
    assert (len(older.sql(APPLIED)) > len(before), older.copies()) == (True, [])


def test_a_later_versions_database_is_refused_and_a_restore_goes_back_from_it(older):
    older.sql(*A_LATER_VERSION)
    assert "later version of Bear Games" in older.refuses("migrate")
    said = older.succeeds("restore", older.old_backup, "--replace")
    assert {table for table in older.tables() if "games_den" in table} == {"games_den_export"}
    [copy] = older.copies()
    assert str(copy) in said
    assert b"games_den_guests" in history_in(copy)

    before = older.sql(APPLIED)
    assert "is from a later version of Bear Games (games.9999_dens)" in older.refuses("restore", copy, "--replace")
    assert (older.sql(APPLIED), older.copies()) == (before, [copy])


@pytest.mark.parametrize("empty", ["postgresql"], indirect=True)
def test_a_sqlite_backup_goes_back_from_a_later_version_on_postgres(older):
    older.sql(*A_LATER_VERSION)
    older.succeeds("restore", FOLDER / "v1/sqlite/backup.zip", "--replace")
    assert ("games_den" in older.tables(), len(older.copies())) == (False, 1)


@pytest.mark.parametrize("empty", ["sqlite"], indirect=True)
def test_nothing_runs_on_a_database_of_another_version(older):
    redis = {"REDIS_URL": f"redis://127.0.0.1:{free_port()}"}
    assert "Run `beargames migrate` first" in older.refuses("web", "--port", 0, **redis)
    older.sql(*A_LATER_VERSION)
    for command in (["serve", "--port", 0], ["worker"], ["backup", older.folder / "site.zip"], ["clearsessions"]):
        assert "later version of Bear Games" in older.refuses(*command, **redis)


def test_a_few_copies_are_kept_and_retries_do_not_push_out_the_one_that_matters(settings, tmp_path, monkeypatch):
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(copies, "back_up", lambda path, found: path.touch())
    versions = [Contents(migrations=frozenset({("games", str(number))})) for number in range(8)]
    upgrades = [copies.before_migrating(version) for version in versions[:-1]]
    retries = [copies.before_migrating(versions[-1]) for _ in range(8)]
    source = copies.before_restoring(versions[0], tmp_path / "site.zip")
    restores = [copies.before_restoring(versions[0], source) for _ in range(8)]
    assert set(tmp_path.glob("copies/*")) == {*upgrades[-4:], retries[-1], source, *restores[-4:]}
