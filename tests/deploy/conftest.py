import sqlite3
import subprocess
import zipfile
from contextlib import closing

import psycopg
import pytest

from config.ops.processes import program
from config.ops.stack import site_environment
from tests.released.releases import FOLDER
from tests.support.programs import need
from tests.support.servers import beargames


class Database:
    """An empty database of either kind, and a data folder for the site that is pointed at it."""

    def __init__(self, kind, url, folder):
        self.kind, self.url, self.folder = kind, url, folder
        self.env = site_environment(folder / "data", DATABASE_URL=url)
        self.old_backup = FOLDER / "v1" / kind / "backup.zip"

    def sql(self, *statements):
        """The rows of the last."""
        if self.kind == "sqlite":
            connection = sqlite3.connect(self.url.removeprefix("sqlite:///"), isolation_level=None)
        else:
            connection = psycopg.connect(self.url, autocommit=True)
        with closing(connection):
            for statement in statements:
                cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def tables(self):
        of_sqlite = "SELECT name FROM sqlite_master WHERE type = 'table'"
        of_postgres = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
        return {name for (name,) in self.sql(of_sqlite if self.kind == "sqlite" else of_postgres)}

    def copies(self):
        return sorted(self.folder.glob("data/copies/*"))

    def succeeds(self, *arguments, **variables):
        result = beargames(*arguments, env=self.env | variables)
        assert result.returncode == 0, result.stderr
        return result.stdout

    def refuses(self, *arguments, **variables):
        """The one line that says why."""
        result = beargames(*arguments, env=self.env | variables)
        assert result.returncode == 1, result.stdout
        [line] = result.stderr.splitlines()
        return line


@pytest.fixture(params=["sqlite", "postgresql"])
def empty(request, tmp_path):
    if request.param == "sqlite":
        return Database("sqlite", f"sqlite:///{tmp_path}/shop.sqlite3", tmp_path)
    need("pg_dump", "pg_restore", "psql")
    return Database("postgresql", request.getfixturevalue("postgres").create_database(tmp_path.name), tmp_path)


@pytest.fixture
def older(empty):
    """It holds the first release's site, as that release left it."""
    with zipfile.ZipFile(empty.old_backup) as backup:
        if empty.kind == "sqlite":
            (empty.folder / "shop.sqlite3").write_bytes(backup.read("database.sqlite3"))
        else:
            dump = backup.read("database.pgdump")
            subprocess.run([program("pg_restore"), "--dbname", empty.url], input=dump, check=True)
    return empty
