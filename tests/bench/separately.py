"""A benchmark that runs as a program of its own."""

import asyncio
import json
import signal
import subprocess


async def figures_from(python, module, *arguments, **popen):
    """The JSON on its last line. If this is cancelled, the program gets to stop its servers."""
    command = map(str, [python, "-m", module, *arguments])
    process = await asyncio.create_subprocess_exec(*command, stdout=subprocess.PIPE, **popen)
    try:
        output = (await process.communicate())[0].decode()
    finally:
        if process.returncode is None:
            process.send_signal(signal.SIGINT)
            await process.wait()
    if process.returncode:
        raise RuntimeError(f"{python} -m {module} failed:\n{output}")
    return json.loads(output.splitlines()[-1])
