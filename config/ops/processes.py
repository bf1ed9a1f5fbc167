"""Server processes that can be started, killed, frozen and restarted one by one."""

import os
import pwd
import shutil
import signal
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psutil
import psycopg

from config.ops.network import free_port

# Debian's, where it is not named after the program.
_PACKAGES = {
    "initdb": "postgresql",
    "postgres": "postgresql",
    "pebble-challtestsrv": "pebble",
    "pg_dump": "postgresql-client",
    "pg_restore": "postgresql-client",
    "unshare": "util-linux",
}


class ProcessError(Exception):
    pass


def find_program(name: str) -> str | None:
    """Debian keeps nginx and PostgreSQL's programs off an ordinary user's PATH."""
    postgres = sorted(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda path: -float(path.parent.name))
    return shutil.which(name, path=os.pathsep.join([*map(str, postgres), os.environ.get("PATH", ""), "/usr/sbin"]))


def require(*names: str) -> None:
    if missing := [name for name in names if not find_program(name)]:
        packages = " ".join(dict.fromkeys(_PACKAGES.get(name, name) for name in missing))
        raise ProcessError(f"Not installed: {', '.join(missing)}. On Debian: apt-get install {packages}")


def program(name: str) -> str:
    require(name)
    return str(find_program(name))


class Process:
    """One process and its children. It is ready once `ready_text` appears in its log."""

    stop_signal = signal.SIGTERM

    def __init__(self, name: str, folder: Path, command: list[str], ready_text: str = "", **popen: Any) -> None:
        self.name = name
        self.command = command
        self.ready_text = ready_text
        self.popen = popen
        self.log_path = folder / f"{name}.log"
        self.process: subprocess.Popen[bytes] | None = None
        self._stopping: subprocess.Popen[bytes] | None = None
        self._log_start = 0

    @property
    def running(self) -> bool:
        return self.process is not None and self.process.poll() is None

    @property
    def pids(self) -> list[int]:
        """The process, then its children."""
        if self.process is None or not self.running:
            return []
        return [self.process.pid, *(child.pid for child in psutil.Process(self.process.pid).children(recursive=True))]

    def log(self, start: int = 0) -> str:
        return self.log_path.read_bytes()[start:].decode(errors="replace") if self.log_path.exists() else ""

    def is_ready(self) -> bool:
        return self.ready_text in self.log(self._log_start)

    def start(self, wait: bool = True) -> None:
        if not self.running:
            with self.log_path.open("ab") as log:
                self._log_start = log.tell()
                # In a session of its own, so that Ctrl-C reaches only the owner, which stops parts in order.
                self.process = subprocess.Popen(
                    self.command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, start_new_session=True, **self.popen
                )
        if wait:
            self.wait_until(self.is_ready)

    def wait_until(self, condition: Callable[[], bool], timeout: float = 120) -> None:
        deadline = time.monotonic() + timeout
        while not condition():
            if not self.running or time.monotonic() > deadline:
                state = "is not ready" if self.running else "has exited"
                raise ProcessError(f"{self.name} {state}. Its log ends:\n{self.log(self._log_start)[-4000:]}")
            time.sleep(0.05)

    def _signal_all(self, number: signal.Signals) -> None:
        for pid in self.pids:
            with suppress(ProcessLookupError):
                os.kill(pid, number)

    def freeze(self) -> None:
        frozen: set[int] = set()
        while not frozen.issuperset(pids := self.pids):  # It may fork between the listing and the signal.
            self._signal_all(signal.SIGSTOP)
            frozen.update(pids)

    def thaw(self) -> None:
        self._signal_all(signal.SIGCONT)

    @contextmanager
    def frozen(self) -> Iterator[None]:
        self.freeze()
        try:
            yield
        finally:
            self.thaw()

    def kill(self) -> None:
        """kill -9, children included."""
        self.freeze()  # So that it forks no child between the listing and the signal.
        self._signal_all(signal.SIGKILL)
        if self.process:
            self.process.wait()

    def stop(self, wait: bool = True) -> None:
        if self.process and self.running and self._stopping is not self.process:
            # Only once: Celery takes a second signal as an order to drop its tasks.
            self._stopping = self.process
            self.thaw()
            self.process.send_signal(self.stop_signal)
        if self.process and wait:
            try:
                self.process.wait(20)
            except subprocess.TimeoutExpired:
                self.kill()

    def restart(self) -> None:
        self.stop()
        self.start()


class Redis(Process):
    """It saves nothing, since the site keeps nothing there that it cannot lose."""

    def __init__(self, folder: Path) -> None:
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        command = [program("redis-server"), "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        super().__init__("redis", folder, command, "Ready to accept connections", cwd=folder)


class Postgres(Process):
    """A cluster of its own in `folder`. Under root it runs as nobody, who must be able to reach that folder."""

    stop_signal = signal.SIGINT  # Do not wait for clients to leave.

    def __init__(self, folder: Path, *, durable: bool = True, port: int | None = None) -> None:
        self.port = port or free_port()
        self.home = folder / "postgres"
        self.home.mkdir(mode=0o700, exist_ok=True)
        self._password_file = self.home / "password"
        if not self._password_file.exists():
            self._password_file.write_text(os.urandom(16).hex())
        self.password = self._password_file.read_text()
        popen: dict[str, Any] = {"cwd": "/"}
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            popen |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            folder.chmod(folder.stat().st_mode | 0o011)
            for path in (self.home, self._password_file):
                os.chown(path, nobody.pw_uid, nobody.pw_gid)
        command = [program("postgres"), "-D", str(self.home / "data"), "-h", "127.0.0.1", "-p", str(self.port)]
        command += ["-k", "", "-c", "max_connections=200", "-c", f"fsync={durable}"]
        super().__init__("postgres", folder, command, **popen)
        self.url = f"postgres://beargames:{self.password}@127.0.0.1:{self.port}/postgres"

    def start(self, wait: bool = True) -> None:
        if not (self.home / "data").exists():
            command = [program("initdb"), "-D", str(self.home / "data"), "-U", "beargames", "-A", "scram-sha-256"]
            command += [f"--pwfile={self._password_file}", "--encoding=UTF8", "--locale=C.UTF-8", "--no-sync"]
            result = subprocess.run(command, capture_output=True, text=True, **self.popen)
            if result.returncode:
                raise ProcessError(f"initdb failed: {result.stderr.strip()}")
        super().start(wait)

    def is_ready(self) -> bool:
        try:
            psycopg.connect(self.url, connect_timeout=2).close()
        except psycopg.OperationalError:
            return False
        return True
