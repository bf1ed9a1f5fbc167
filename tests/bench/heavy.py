"""Heavy visitors, in a process of their own so that they do not slow the clients who are being timed.

Arguments: a function's name, and its arguments as JSON.
"""

import asyncio
import json
import os
import sys
from contextlib import suppress

from tests.support.client import Client

READERS = 6


def _crowd(url, code, sessions):
    return [Client(url, session=session, code=code) for session in sessions]


async def _drain(client):
    while True:
        await client.socket.recv()


async def ready(url, code, sessions, seconds):
    """One of them taps Ready once a second."""
    crowd, listening = _crowd(url, code, sessions), []
    for client in crowd:
        await client.connect()
        listening.append(asyncio.create_task(_drain(client)))
    for tap in range(seconds):
        await asyncio.gather(crowd[1].act("ready", on=(tap + 1) % 2), asyncio.sleep(1))


async def reconnect(url, code, sessions, seconds):
    """All at once, again and again."""
    crowd = _crowd(url, code, sessions)
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while True:
                await asyncio.gather(*(client.connect() for client in crowd))


async def watch_to_the_end(url, code, session):
    [host] = _crowd(url, code, [session])
    await host.connect()
    while 'data-status="finished"' not in host.regions["banner"]:
        await host.receive()


async def read_story(url, match_id):
    async def read():
        reader = Client(url, timeout=120)
        for page in ("", "check/", "replay/"):
            await reader.get(f"/matches/{match_id}/{page}")

    await asyncio.gather(*(read() for _ in range(READERS)))


if __name__ == "__main__":
    os.nice(10)
    asyncio.run(globals()[sys.argv[1]](*json.loads(sys.argv[2])))
