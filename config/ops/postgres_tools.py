"""Finding and running PostgreSQL's client programs."""

import os
import re
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

from django.core.management import CommandError
from django.db import connection
from psycopg import pq

from config.ops.poolers import with_own_session

DEBIAN_FOLDER = Path("/usr/lib/postgresql")  # off the PATH, with a folder for each version


def find(name: str, fits: Callable[[str], bool] = bool, wanted: str = "") -> str:
    """The first that fits: on the PATH, and then among Debian's, oldest first. `wanted` puts `fits` into words."""
    debian = sorted(DEBIAN_FOLDER.glob("[0-9]*/bin"), key=lambda folder: float(folder.parent.name))
    for folder in (*os.get_exec_path(), *map(str, debian)):
        if (path := shutil.which(name, path=folder)) and fits(path):
            return path
    raise CommandError(f"There is no {wanted or name} on the PATH. On Debian: apt-get install postgresql-client")


def find_dumper(server: int) -> str:
    return find("pg_dump", lambda path: version_of(path) >= server, f"pg_dump {server} or later")


def find_reader(dump: Path) -> str:
    def reads(path: str) -> bool:
        return subprocess.run([path, "--list", dump], capture_output=True).returncode == 0

    return find("pg_restore", reads, "pg_restore new enough to read this dump")


def version_of(path: str) -> int:
    """Its major version, or -1 if it does not run."""
    found = re.search(rb"\(PostgreSQL\) (\d+)", subprocess.run([path, "--version"], capture_output=True).stdout)
    return int(found[1]) if found else -1


def run(path: str, *arguments: str | Path, connects: bool = False) -> bytes:
    env = os.environ | (_connection_variables() if connects else {})
    result = subprocess.run([path, *arguments], env=env, stdin=subprocess.DEVNULL, capture_output=True)
    if result.returncode:
        reason = " ".join(result.stderr.decode(errors="replace").split())
        raise CommandError(f"{path} failed: {reason or f'status {result.returncode}'}")
    return result.stdout


def _connection_variables() -> dict[str, str]:
    """Through the environment, since anyone on the machine can read a command line."""
    names = {option.keyword.decode(): option.envvar for option in pq.Conninfo.get_defaults()}
    params = with_own_session(connection.get_connection_params())
    return {name.decode(): str(value) for key, value in params.items() if (name := names.get(key))}
