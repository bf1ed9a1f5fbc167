"""Earlier commits, to measure beside."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench.separately import figures_from
from tests.support.servers import ROOT


@contextmanager
def checkout(commit):
    with TemporaryDirectory(prefix="beargames-release-") as folder:
        files = subprocess.run(["git", "archive", commit], cwd=ROOT, check=True, capture_output=True).stdout
        subprocess.run(["tar", "x"], input=files, cwd=folder, check=True)
        yield Path(folder)


async def capacity(options):
    """What one holds on this machine, by its own benchmark."""
    uv = shutil.which("uv") or ROOT / ".tools/bin/uv"
    environment = {name: value for name, value in os.environ.items() if name not in ("VIRTUAL_ENV", "PYTHONPATH")}
    with checkout(options.release) as folder:
        subprocess.run(
            [uv, "sync", "--quiet", "--frozen", "--compile-bytecode"], cwd=folder, env=environment, check=True
        )
        flags = ["--seconds", options.seconds, "--web", options.web, "--workers", options.workers]
        arguments = ["--only", "capacity", *flags, "--steps", *options.steps]
        python = Path(folder, ".venv/bin/python")
        return await figures_from(python, "tests.bench", *arguments, cwd=folder, env=environment)
