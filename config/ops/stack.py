"""The production shape on one machine, on loopback."""

import os
import secrets
import ssl
import subprocess
import sys
import urllib.request
from pathlib import Path
from typing import Self

from config.ops.network import free_port
from config.ops.nginx import Nginx
from config.ops.processes import Postgres, Process, ProcessError, Redis, require

BEARGAMES = [sys.executable, "-m", "config"]
PROGRAMS = ("postgres", "redis-server", "nginx", "openssl")


def site_environment(data_dir: Path, **variables: str) -> dict[str, str]:
    """The environment of another site, which inherits none of this process's settings."""
    # Without cached bytecode, every start compiles Django anew.
    dropped = ("BEARGAMES_", "DATABASE_URL", "REDIS_URL", "DJANGO_", "CELERY_", "PYTHONDONTWRITEBYTECODE")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(dropped)}
    return inherited | {"BEARGAMES_DATA_DIR": str(data_dir), "PYTHONUNBUFFERED": "1"} | variables


class Stack:
    """nginx with TLS, Daphne processes, Celery workers and a beat, on PostgreSQL and Redis.

    Data and one log for each part go in `folder`. Other keywords become the site's environment variables.
    """

    def __init__(self, folder: Path, *, web: int = 2, workers: int = 2, port: int = 0, **variables: str) -> None:
        require(*PROGRAMS)
        self.folder = folder
        self.postgres = Postgres(folder)
        self.redis = Redis(folder)
        self.web_ports = [free_port() for _ in range(web)]
        self.nginx = Nginx(folder, port or free_port(), self.web_ports)
        self.url = self.nginx.url
        self.ssl_context = ssl.create_default_context(cafile=self.nginx.certificate)
        addresses = {"BEARGAMES_URL": self.url, "DATABASE_URL": self.postgres.url, "REDIS_URL": self.redis.url}
        variables = addresses | {"BEARGAMES_METRICS_TOKEN": secrets.token_urlsafe()} | variables
        self.env = site_environment(folder / "data", **variables)
        self.web = [self._part(f"web-{n}", "web", "--port", str(port)) for n, port in enumerate(self.web_ports, 1)]
        self.workers = [self._part(f"worker-{n}", "worker") for n in range(1, workers + 1)]
        self.beat = self._part("beat", "beat")
        self.site_parts = [*self.web, *self.workers, self.beat]
        self.parts = [self.postgres, self.redis, *self.site_parts, self.nginx]

    def _part(self, name: str, *arguments: str) -> Process:
        return Process(name, self.folder, [*BEARGAMES, *arguments], "is ready", env=self.env)

    @property
    def pids(self) -> dict[str, list[int]]:
        return {part.name: part.pids for part in self.parts}

    def start(self) -> None:
        self.postgres.start()
        self.redis.start()
        migration = subprocess.run([*BEARGAMES, "migrate", "--no-input"], env=self.env, capture_output=True, text=True)
        if migration.returncode:
            raise ProcessError(f"Migrating failed:\n{migration.stderr}")
        for part in self.site_parts:
            part.start(wait=False)
        for part in [*self.site_parts, self.nginx]:
            part.start()
        self.nginx.wait_until(self.is_healthy)

    def is_healthy(self) -> bool:
        direct = urllib.request.ProxyHandler({})
        opener = urllib.request.build_opener(direct, urllib.request.HTTPSHandler(context=self.ssl_context))
        try:
            opener.open(f"{self.url}/healthz", timeout=5).close()
        except OSError:
            return False
        return True

    def stop(self) -> None:
        for part in self.parts:
            part.thaw()
        for part in self.site_parts:
            part.stop(wait=False)
        for part in reversed(self.parts):
            part.stop()

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.stop()
            raise
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()
