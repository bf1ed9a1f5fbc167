import stat
import zipfile

import httpx
import pytest

from config.ops.stack import site_environment
from tests.support.programs import need
from tests.support.racing import Race, expect_pushes
from tests.support.servers import Server, Shell, beargames

EVERYTHING = """
    from django.apps import apps
    from django.conf import settings
    rows = {m._meta.label: list(m._base_manager.order_by("pk").values()) for m in apps.get_models(True)}
    [settings.SECRET_KEY, {label: rows for label, rows in rows.items() if rows}]
"""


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


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """A backup taken from a SQLite site in mid-race, and what that site held."""
    folder = tmp_path_factory.mktemp("original")
    server = Server(folder)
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
    succeeds("restore", backup, env=env)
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
        # A new row gets a free id, and a table from a later version does not outlive the restore.
        shell.run("""
            from django.db import connection
            User.objects.create(display_name="Later")
            connection.cursor().execute("CREATE TABLE later (id int)")
        """)
        restored = succeeds("restore", tmp_path / "moved.zip", "--replace", env=env | {"BEARGAMES_SECRET_KEY": "other"})
        assert "BEARGAMES_SECRET_KEY differs" in restored.stderr
        assert shell.run(EVERYTHING) == contents
        assert "later" not in shell.run("connection.introspection.table_names()")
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
