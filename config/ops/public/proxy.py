"""A program that stands between the internet and the site, and lives exactly as long as `serve`."""

import queue
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path

from django.core.management import CommandError


class NotReady(CommandError):
    """The program runs, but has not got through."""


class Proxy:
    program: str
    how_to_install: str
    client_header = b""
    patience = 45.0  # seconds

    def __init__(self, report: Callable[[str], None]) -> None:
        self.report = report
        self.url = ""
        self.last_words = ""
        self._process: subprocess.Popen[str] | None = None
        self._watcher: threading.Thread | None = None
        self._outcome: queue.SimpleQueue[bool] = queue.SimpleQueue()
        self._stopping = False

    def arguments(self, site: str) -> list[str]:
        """For the site at `site`, which is HOST:PORT."""
        raise NotImplementedError

    def read(self, line: str) -> None:
        """Take one line of its output. Call `running_at` once that is known, and keep `last_words` current."""
        raise NotImplementedError

    def running_at(self, url: str) -> None:
        self.url = url
        self._outcome.put(True)

    def start(self, site: str) -> None:
        if not (path := shutil.which(self.program)):
            raise CommandError(f"{self.program} is not installed, or not on the PATH. {self.how_to_install}")
        self._outcome, self._stopping = queue.SimpleQueue(), False
        self._process = subprocess.Popen(
            [sys.executable, "-I", str(Path(__file__).with_name("tether.py")), path, *self.arguments(site)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            start_new_session=True,  # Ctrl-C would stop it first, which would look like a failure.
        )
        self._watcher = threading.Thread(target=self._watch, args=[self._process], name=self.program, daemon=True)
        self._watcher.start()
        try:
            if not self._outcome.get(timeout=self.patience):
                raise CommandError(f"{self.program} could not start: {self.last_words or 'it gave no reason'}")
        except queue.Empty:
            raise NotReady(f"{self.program} was not ready in {self.patience:g} s. {self.last_words}") from None

    def stop(self) -> None:
        self._stopping = True
        if self._process and self._process.stdin:
            self._process.stdin.close()
            self._process.wait()
        if self._watcher:
            self._watcher.join(5)

    def _watch(self, process: "subprocess.Popen[str]") -> None:
        for line in process.stdout or ():
            if line.strip():
                self.read(line.strip())
        self._outcome.put(False)
        if self.url and not self._stopping:
            self.report(
                f"{self.program} has stopped, so {self.url}/ no longer works. {self.last_words}\n"
                "Games are saved, and go on here. Press Ctrl-C and start again to let friends back in."
            )
