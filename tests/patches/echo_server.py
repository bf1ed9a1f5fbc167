"""The project's Daphne around a tiny application, for testing its bounds on sockets."""

import asyncio
import sys
import time

import daphne.server
import psutil
import time_machine

from config.patches.daphne import Server


def every_second():
    """As Daphne's own checks do it."""
    daphne.server.reactor.callLater(1, every_second)


async def set_clock_back_during_a_timer():
    travel, done = time_machine.travel(time.time() - 3600), asyncio.Event()

    def timer():
        travel.start()
        every_second()
        done.set()

    daphne.server.reactor.callLater(0, timer)
    await done.wait()
    travel.stop()


async def application(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    if scope["path"] == "/deaf":
        await asyncio.sleep(60)
    if scope["path"] == "/flood":
        await receive()
        for _ in range(1000):
            await send({"type": "websocket.send", "text": "x" * 50_000})
        print("flooded", flush=True)
    if scope["path"] == "/accepted":
        await receive()
        before = psutil.Process().num_fds()
        for _ in range(10):
            await asyncio.sleep(0)
        await send({"type": "websocket.send", "text": str(psutil.Process().num_fds() - before)})
    if scope["path"] == "/set-back":
        await set_clock_back_during_a_timer()
    if scope["path"] == "/large":
        await send({"type": "websocket.send", "text": "x" * 50_000})
    if scope["path"] == "/later":
        await send({"type": "websocket.close", "code": 1013})
    while (message := await receive())["type"] == "websocket.receive":
        await send({"type": "websocket.send", "text": message["text"]})


if __name__ == "__main__":
    Server(application, "127.0.0.1", int(sys.argv[1]), lambda port: print("listening", flush=True)).run()
