"""What an earlier commit holds on this machine, by its own benchmark."""

import asyncio
import json
import os
import shutil
import signal
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.servers import ROOT


async def capacity(options):
    uv = shutil.which("uv") or ROOT / ".tools/bin/uv"
    environment = {name: value for name, value in os.environ.items() if name not in ("VIRTUAL_ENV", "PYTHONPATH")}
    with TemporaryDirectory(prefix="beargames-release-") as folder:
        files = subprocess.run(["git", "archive", options.release], cwd=ROOT, check=True, capture_output=True).stdout
        subprocess.run(["tar", "x"], input=files, cwd=folder, check=True)
        subprocess.run(
            [uv, "sync", "--quiet", "--frozen", "--compile-bytecode"], cwd=folder, env=environment, check=True
        )
        flags = ["--seconds", options.seconds, "--web", options.web, "--workers", options.workers]
        arguments = map(str, ["-m", "tests.bench", "--only", "capacity", *flags, "--steps", *options.steps])
        process = await asyncio.create_subprocess_exec(
            Path(folder, ".venv/bin/python"), *arguments, cwd=folder, env=environment, stdout=subprocess.PIPE
        )
        try:
            output = (await process.communicate())[0].decode()
        finally:
            if process.returncode is None:
                process.send_signal(signal.SIGINT)
                await process.wait()
    if process.returncode:
        raise RuntimeError(f"The release's benchmark failed:\n{output}")
    return json.loads(output.splitlines()[-1])
