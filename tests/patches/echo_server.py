"""The project's Daphne around a tiny application, for testing its bounds on sockets."""

import asyncio
import sys

from config.patches.daphne import Server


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
    if scope["path"] == "/large":
        await send({"type": "websocket.send", "text": "x" * 50_000})
    if scope["path"] == "/later":
        await send({"type": "websocket.close", "code": 1013})
    while (message := await receive())["type"] == "websocket.receive":
        await send({"type": "websocket.send", "text": message["text"]})


if __name__ == "__main__":
    Server(application, "127.0.0.1", int(sys.argv[1]), lambda port: print("listening", flush=True)).run()
