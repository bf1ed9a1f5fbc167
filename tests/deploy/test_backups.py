import sqlite3
import stat
import subprocess
import sys
import tempfile
import zipfile
from contextlib import closing
from pathlib import Path

import httpx
import pytest

from config.ops.scratch import scratch_folder
from config.ops.stack import site_environment
from tests.released.rows import read_rows
from tests.support.programs import need
from tests.support.racing import Race, expect_pushes
from tests.support.servers import ROOT, Server, Shell, beargames, eventually

EVERYTHING = """
    from django.apps import apps
    from django.conf import settings
    rows = {m._meta.label: list(m._base_manager.order_by("pk").values()) for m in apps.get_models(True)}
    [settings.SECRET_KEY, {label: rows for label, rows in rows.items() if rows}]
"""
AS_ON_WINDOWS = "import sys; sys.modules.update(dict.fromkeys(['pwd', 'grp', 'resource', 'termios']))"


def holds(folder, backup):
    """Whether the SQLite site in that data folder has just the backup's key and rows."""
    with zipfile.ZipFile(backup) as archive, tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "beargames.sqlite3").write_bytes(archive.read("database.sqlite3"))
        saved = archive.read("secret_key"), read_rows({"BEARGAMES_DATA_DIR": scratch})
    return ((folder / "secret_key").read_bytes(), read_rows({"BEARGAMES_DATA_DIR": folder})) == saved


def ask(env, code):
    shell = Shell(env)
    try:
        return shell.run(code)
    finally:
        shell.close()


def succeeds(*arguments, env):
    result = beargames(*arguments, env=env)
    assert result.returncode == 0, result.stderr
    return result


def after(prelude, *arguments, env):
    """Run a command in a process that has first run some Python."""
    command = [sys.executable, "-c", f"{prelude}\nimport config.__main__", *arguments]
    return subprocess.run(command, env=env, cwd=ROOT, capture_output=True, text=True, timeout=120)


@pytest.fixture
def site(original, tmp_path):
    """The environment of a stopped SQLite site, whose data is in `tmp_path / "data"`."""
    (tmp_path / "data").mkdir()
    with zipfile.ZipFile(original[0]) as archive:
        (tmp_path / "data" / "beargames.sqlite3").write_bytes(archive.read("database.sqlite3"))
        archive.extract("secret_key", tmp_path / "data")
    return site_environment(tmp_path / "data")


def files_under(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*")}


@pytest.fixture(scope="module")
def original(tmp_path_factory, migrated):
    """A backup taken from a SQLite site in mid-race, and what that site held."""
    folder = tmp_path_factory.mktemp("original")
    server = Server(folder)
    migrated.copy_to(server.sqlite_file)
    try:
        server.start()
        server.run("User.objects.create(display_name='Zoë 🐻').user_permissions.add(Permission.objects.first())")
        with httpx.Client(base_url=server.url, timeout=20) as client:
            race = Race(client)
            with race.socket(server.url) as socket:
                expect_pushes(socket)
        server.kill()  # So that the contents hold still, with the last moves still in SQLite's write-ahead log.
        succeeds("backup", folder / "site.zip", env=server.env)
        return folder / "site.zip", server.run(EVERYTHING)
    finally:
        server.close()


def test_a_sqlite_site_is_restored_whole_and_never_overwritten_by_accident(original, tmp_path):
    backup, contents = original
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    env = site_environment(tmp_path)
    restored = after(AS_ON_WINDOWS, "restore", backup, env=env)
    assert restored.returncode == 0, restored.stderr
    assert "--replace" in beargames("restore", backup, env=env).stderr
    damaged = tmp_path / "damaged.zip"
    damaged.write_bytes(backup.read_bytes()[:1000])
    assert "is damaged" in beargames("restore", damaged, "--replace", env=env).stderr
    assert ask(env, EVERYTHING) == contents


def test_a_site_moves_to_postgres_and_is_backed_up_and_restored_there(original, postgres, tmp_path):
    need("pg_dump", "pg_restore", "psql")
    backup, contents = original
    env = site_environment(tmp_path, DATABASE_URL=postgres.create_database("moved"))
    succeeds("restore", backup, env=env)
    shell = Shell(env)
    try:
        assert shell.run(EVERYTHING) == contents
        succeeds("backup", tmp_path / "moved.zip", env=env)
        assert "database.pgdump" in zipfile.ZipFile(tmp_path / "moved.zip").namelist()
        shell.run("User.objects.create(display_name='Later').pk")  # A new row gets a free id.
        restored = succeeds("restore", tmp_path / "moved.zip", "--replace", env=env | {"BEARGAMES_SECRET_KEY": "other"})
        assert "BEARGAMES_SECRET_KEY differs" in restored.stderr
        assert shell.run(EVERYTHING) == contents
        shell.run("User.objects.create(display_name='Later still').pk")
    finally:
        shell.close()


def test_a_sqlite_backup_from_an_earlier_version_is_upgraded_on_its_way_to_postgres(postgres, tmp_path):
    earlier = site_environment(tmp_path / "earlier")
    ask(
        earlier,
        """
        from django.core.management import call_command
        from django.db import connection
        from django.db.migrations.loader import MigrationLoader
        call_command("migrate", "games", "0001", verbosity=0)
        loader = MigrationLoader(connection)
        then = loader.project_state(list(loader.applied_migrations)).apps
        user = then.get_model("accounts", "User").objects.create(display_name="Zoë")
        user.user_permissions.add(then.get_model("auth", "Permission").objects.get(codename="view_pulse"))
        """,
    )
    succeeds("backup", tmp_path / "earlier.zip", env=earlier)
    env = site_environment(tmp_path / "100% new?", DATABASE_URL=postgres.create_database("upgraded"))
    succeeds("restore", tmp_path / "earlier.zip", env=env)
    held = """
        permissions = User.objects.get(display_name="Zoë").user_permissions
        list(permissions.values_list("codename", "content_type__model"))
    """
    assert ask(env, held) == [["view_pulse", "heartbeat"]], "the model's new name reached its content type"


def test_a_running_site_is_not_restored_over_but_one_that_has_just_crashed_is(original, start_server, tmp_path):
    backup, _ = original
    server = start_server()
    eventually(lambda: httpx.get(f"{server.url}/healthz", timeout=20).is_success)
    with server.frozen():
        assert "is running" in beargames("restore", backup, "--replace", env=server.env).stderr
    elsewhere = site_environment(tmp_path, DATABASE_URL=f"sqlite:///{server.data_dir}/beargames.sqlite3")
    assert "is running" in beargames("restore", backup, "--replace", env=elsewhere).stderr
    assert read_rows(server.env, "accounts_user") == {"accounts_user": []}
    server.kill()
    restored = succeeds("restore", backup, "--replace", env=server.env)
    assert f"{server.data_dir}/beargames.sqlite3" in restored.stdout
    assert holds(server.data_dir, backup)


def test_what_a_killed_backup_leaves_is_removed_by_the_next_wherever_that_goes(site, tmp_path):
    (tmp_path / "first").mkdir()
    before = files_under(tmp_path)
    dies = "import os, zipfile; zipfile.ZipFile.write = lambda *_: os.kill(os.getpid(), 9)"
    assert after(dies, "backup", tmp_path / "first" / "site.zip", env=site).returncode == -9
    assert list((tmp_path / "first").rglob("*.sqlite3"))
    saved = after(AS_ON_WINDOWS, "backup", tmp_path / "site.zip", env=site)
    assert f"from the SQLite file {tmp_path}/data/beargames.sqlite3" in saved.stdout, saved.stderr
    assert files_under(tmp_path) == before | {"site.zip"}


def test_a_working_folder_that_is_in_use_is_left_alone(tmp_path):
    with scratch_folder(tmp_path) as first, scratch_folder(tmp_path):
        assert first.exists()
    assert files_under(tmp_path) == set()


def test_a_backup_that_does_not_fit_ends_in_one_line_and_leaves_nothing(site, tmp_path):
    before = files_under(tmp_path)
    little_room = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))"
    result = after(little_room, "backup", tmp_path / "site.zip", env=site)
    [line] = result.stderr.splitlines()
    assert (result.returncode, "No backup was made" in line) == (1, True)
    assert files_under(tmp_path) == before


def test_a_damaged_database_is_not_backed_up_and_can_be_restored_over(original, site, tmp_path):
    backup, _ = original
    file = tmp_path / "data" / "beargames.sqlite3"
    with closing(sqlite3.connect(file)) as database:
        [[page]] = database.execute("SELECT rootpage FROM sqlite_master WHERE name = 'django_session'")
    with file.open("r+b") as stream:
        stream.seek((page - 1) * 4096)
        stream.write(b"\xff" * 4096)
    assert "No backup was made" in beargames("backup", tmp_path / "site.zip", env=site).stderr
    assert not (tmp_path / "site.zip").exists()
    succeeds("restore", backup, "--replace", env=site)
    file.write_bytes(b"\xff" * 8192)
    succeeds("restore", backup, "--replace", env=site)
    assert sorted(file.parent.glob("*.damaged-*Z"))[1].read_bytes() == b"\xff" * 8192
    assert holds(file.parent, backup)


def test_a_backup_with_no_site_says_where_it_looked_and_makes_none(tmp_path):
    result = beargames("backup", tmp_path / "site.zip", env=site_environment(tmp_path))
    assert f"no site to back up in the SQLite file {tmp_path}/beargames.sqlite3" in result.stderr
    assert files_under(tmp_path) == {"secret_key"}
