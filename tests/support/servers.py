"""The real `beargames serve` in a subprocess, and throwaway PostgreSQL and Redis servers."""

import json
import signal
import subprocess
import sys
import tempfile
import textwrap
import time
from collections import Counter
from pathlib import Path

import pytest

from config.ops.network import free_port
from config.ops.processes import Process, Redis
from config.ops.stack import BEARGAMES, Stack, site_environment
from tests.support.databases import PgBouncer, ScratchPostgres
from tests.support.programs import need

ROOT = Path(__file__).resolve().parents[2]

# Or their bots and timers would play on through every later test.
CLOSE_RUNNING_TABLES = """
    from games.services.lobby import hosting
    from games.services.table import store
    for running in list(Lobby.objects.filter(status=Lobby.Status.PLAYING)):
        with store.write_table(running.code, closed_too=True) as locked:
            hosting.close_locked(locked)
"""


def beargames(*arguments, env):
    """Run one command to its end."""
    command = [*BEARGAMES, *map(str, arguments)]
    return subprocess.run(command, env=env, cwd=ROOT, capture_output=True, text=True, timeout=120)


def eventually(condition, timeout=20):
    """Wait until `condition()` gives something true, and return that."""
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        assert time.monotonic() < deadline, f"still {result!r} after {timeout} s"
        time.sleep(0.05)
    return result


class Shell:
    """Runs Django code against a site's database, in one process that lives until `close`."""

    def __init__(self, env, cwd=ROOT):
        self.env, self.cwd = env, cwd
        self.process = None

    def run(self, code, **variables):
        """Return the value of the last expression, through JSON. Models are already imported."""
        if self.process is None:
            command = [sys.executable, "-m", "tests.support.shell"]
            env = self.env | {"DJANGO_SETTINGS_MODULE": "config.settings"}
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            self.process = subprocess.Popen(command, env=env, cwd=self.cwd, text=True, **pipes)
        print(json.dumps([textwrap.dedent(code), variables]), file=self.process.stdin, flush=True)
        answer = json.loads(self.process.stdout.readline())
        assert "error" not in answer, answer["error"]
        return answer["value"]

    def close(self):
        if self.process:
            self.process.communicate()
            self.process = None


class Server(Process):
    """`beargames serve`. After `kill()` or `stop()`, `start()` brings it back on the same port and data."""

    stop_signal = signal.SIGINT

    def __init__(self, folder, *, host="127.0.0.1", command=BEARGAMES, cwd=ROOT, flags=(), port=0, **variables):
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.data_dir = folder / "data"
        self.sqlite_file = self.data_dir / "beargames.sqlite3"
        self.env = site_environment(self.data_dir, **variables)
        self.shell = Shell(self.env)
        self.run = self.shell.run
        command = [*command, "serve", "--host", host, "--port", str(self.port), *flags]
        super().__init__("serve", folder, command, "Press Ctrl-C", env=self.env, cwd=cwd)

    def close(self):
        self.shell.close()
        self.kill()


WATCHED = pytest.StashKey[list]()
_characters_read = Counter()


def new_log(part):
    """What a process has logged since the last call. Reading a traceback here excuses it."""
    log, start = part.log(), _characters_read[part]
    _characters_read[part] = len(log)
    return log[start:]


def watch(request, *parts):
    request.node.stash.setdefault(WATCHED, []).extend(parts)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """Show servers' logs beside a failure, and fail a test that made one log a traceback."""
    try:
        result = yield
    finally:
        logs = "".join(new_log(part) for part in item.stash.get(WATCHED, []))
        item.add_report_section("call", "server log", logs)
    if "Traceback (most recent call last)" in logs or '"traceback":' in logs:
        pytest.fail("The server logged a traceback.", pytrace=False)
    return result


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory, migrated):
    # Every test arrives from one address.
    limits = {f"BEARGAMES_LIMIT_{scope}": "100000/1" for scope in ("GUEST", "CODE", "TABLE")}
    server = Server(tmp_path_factory.mktemp("server"), **limits)
    migrated.copy_to(server.sqlite_file)
    try:
        server.start()
        yield server
    finally:
        server.close()


@pytest.fixture
def server(request, shared_server):
    """The running site that the whole session shares. Make your own tables and names on it."""
    watch(request, shared_server)
    yield shared_server
    shared_server.run(CLOSE_RUNNING_TABLES)


@pytest.fixture
def start_server(request, tmp_path_factory, migrated):
    """Starts a site for this test alone. Upper-case keywords become its environment variables.

    Its SQLite file is migrated already, unless this is to be its `first_run`.
    """

    def start(*, first_run=False, **options):
        server = Server(tmp_path_factory.mktemp("server"), **options)
        if not first_run and "DATABASE_URL" not in options:
            migrated.copy_to(server.sqlite_file)
        request.addfinalizer(server.close)
        watch(request, server)
        server.start()
        return server

    return start


@pytest.fixture(scope="session")
def postgres():
    need("postgres")
    # Not under pytest's own folder, which the server's user could not enter when tests run as root.
    with tempfile.TemporaryDirectory(prefix="beargames-test-") as folder:
        server = ScratchPostgres(Path(folder))
        server.start()
        yield server
        server.stop()


@pytest.fixture
def pgbouncer(request, postgres):
    """In transaction mode, unless the test's parameter names another."""
    need("pgbouncer")
    server = PgBouncer(postgres, getattr(request, "param", "transaction"))
    server.start()
    yield server
    server.kill()


@pytest.fixture
def redis_server(tmp_path):
    need("redis-server")
    server = Redis(tmp_path)
    server.start()
    yield server
    server.kill()


@pytest.fixture(scope="module")
def shared_stack():
    need("postgres", "redis-server", "nginx", "openssl")
    with tempfile.TemporaryDirectory(prefix="beargames-test-") as folder, Stack(Path(folder)) as stack:
        yield stack


@pytest.fixture
def stack(request, shared_stack):
    """The production shape, shared by one test file. Leave every part running."""
    watch(request, *shared_stack.site_parts)
    return shared_stack
