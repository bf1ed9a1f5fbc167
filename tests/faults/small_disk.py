"""A disk that may be filled: a little memory, mounted in a namespace of its own."""

import subprocess
from contextlib import contextmanager
from pathlib import Path

from config.ops.processes import Process, program

MEGABYTES = 128


class SmallDisk(Process):
    """It lasts as long as its process, which needs no privileges. Only the user named in `popen` can write to it."""

    def __init__(self, folder, **popen):
        self._mount_point = folder
        script = f'mount -t tmpfs -o size={MEGABYTES}m disk "$0" && echo Mounted && exec sleep infinity'
        command = [program("unshare"), "--map-root-user", "--mount", "sh", "-c", script, str(folder)]
        super().__init__("disk", folder, command, "Mounted", **popen)

    @contextmanager
    def holding(self, folder):
        """Keep a folder here, behind a link, and put it back afterwards."""
        self.start()
        try:
            self._run("mv", folder, self._path(folder.name))
            folder.symlink_to(self._path(folder.name))
            try:
                yield
            finally:
                folder.unlink()
                self._run("mv", self._path(folder.name), folder)
        finally:
            self.kill()

    @contextmanager
    def full(self):
        ballast = self._path("ballast")
        filled = self._run("dd", "if=/dev/zero", f"of={ballast}", "bs=1M", f"count={MEGABYTES}", check=False)
        try:
            assert filled.returncode, "The disk still has room."
            yield
        finally:
            self._run("rm", ballast)

    def _path(self, name):
        return Path(f"/proc/{self.process.pid}/root{self._mount_point}", name)

    def _run(self, *command, check=True):
        return subprocess.run(command, check=check, capture_output=True, **self.popen)
