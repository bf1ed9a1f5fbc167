"""Migrating takes seconds, so a run does it once for each kind of database, and tests start from copies."""

import fcntl
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from config.ops.processes import program
from config.ops.stack import BEARGAMES, site_environment
from tests.support.programs import need


class Migrated:
    def __init__(self, folder):
        self.folder = folder

    def copy_to(self, sqlite_file):
        with self._turn("beargames.sqlite3") as original:
            if not original.exists():
                with _migrated_site() as data:
                    shutil.move(data / original.name, original)
        sqlite_file.parent.mkdir(mode=0o700, exist_ok=True)
        shutil.copy(original, sqlite_file)

    def load_into(self, url):
        """Fills an empty PostgreSQL database, and returns its URL."""
        need("pg_dump", "psql")
        with self._turn("beargames.sql") as script:
            if not script.exists():
                with _migrated_site(DATABASE_URL=url):
                    script.write_bytes(subprocess.check_output([program("pg_dump"), url]))
                return url
        subprocess.check_output([program("psql"), "--no-psqlrc", "--set=ON_ERROR_STOP=1", f"--file={script}", url])
        return url

    @contextmanager
    def _turn(self, name):
        with (self.folder / f"{name}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield self.folder / name


@contextmanager
def _migrated_site(**variables):
    with tempfile.TemporaryDirectory(prefix="beargames-test-") as folder:
        subprocess.check_output([*BEARGAMES, "migrate"], env=site_environment(Path(folder), **variables))
        yield Path(folder)


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    own = tmp_path_factory.getbasetemp()
    return Migrated(own.parent if "PYTEST_XDIST_WORKER" in os.environ else own)
