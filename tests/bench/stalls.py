"""Notices when the whole machine pauses, by a process that only sleeps and looks at the time."""

import asyncio
import sys
from contextlib import asynccontextmanager

SLEEPER = """
import time
while True:
    before = time.monotonic()
    time.sleep(0.02)
    if (late := time.monotonic() - before - 0.02) > 0.025:
        print(round(late * 1000), flush=True)
"""


@asynccontextmanager
async def watching_for_stalls():
    """Gives a list, which afterwards has each stall's milliseconds."""
    stalls = []
    sleeper = await asyncio.create_subprocess_exec(sys.executable, "-c", SLEEPER, stdout=asyncio.subprocess.PIPE)
    try:
        yield stalls
    finally:
        sleeper.kill()
        stalls += map(int, (await sleeper.communicate())[0].split())
