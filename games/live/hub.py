"""One web process's copy of a table. It hears each write once, however many sockets here are watching."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import ParamSpec, Protocol, TypeVar

from channels.db import database_sync_to_async
from channels.layers import get_channel_layer

from games.live.painter import Painter
from games.live.reading import read_table
from games.live.updates import Advance, Revoke, Update, advanced, group_of, read_update
from games.live.viewport import NotAtTable, Viewport

logger = logging.getLogger(__name__)

# Close codes. The page loads itself again after either, and is told why there.
SIGNED_OUT = 4401
NOT_AT_TABLE = 4403

SUBSCRIBE_WAIT_SECONDS = 1

P = ParamSpec("P")
T = TypeVar("T")


def in_thread(function: Callable[P, T]) -> Callable[P, Awaitable[T]]:
    """Run database work off the loop, and off the one shared thread where a slow query would hold up the rest."""
    return database_sync_to_async(function, thread_sensitive=False)


class Socket(Protocol):
    viewport: Viewport
    session_key: str

    async def send(self, text_data: str) -> None: ...

    async def close(self, code: int) -> None: ...


class Hub:
    def __init__(self, code: str) -> None:
        self.code = code
        self.sockets: set[Socket] = set()
        self._painter: Painter | None = None
        self._turn = asyncio.Lock()  # updates apply one at a time, so an older frame never follows a newer one
        self._subscribed = asyncio.Event()
        self._listener = asyncio.create_task(self._listen())

    @property
    def version(self) -> int:
        return self._painter.table.version if self._painter else -1

    async def greet(self, socket: Socket, version: int) -> None:
        """Send a socket the whole table, as of `version` at the least."""
        with suppress(TimeoutError):  # without the layer, `catch_up` still keeps the page current
            await asyncio.wait_for(self._subscribed.wait(), SUBSCRIBE_WAIT_SECONDS)
        async with self._turn:
            socket.viewport.forget()
            if version > self.version:
                await self._reread()
            else:
                await self._push(socket)

    async def catch_up(self, version: int) -> None:
        """Repair a missed update, and subscribe again if the layer had failed."""
        if self._listener.done():
            self._listener = asyncio.create_task(self._listen())
        async with self._turn:
            if version > self.version:
                await self._reread()

    async def dismiss(self, socket: Socket, code: int) -> None:
        self.remove(socket)
        await socket.close(code)

    def remove(self, socket: Socket) -> None:
        self.sockets.discard(socket)
        if not self.sockets and HUBS.get(self.code) is self:
            del HUBS[self.code]
            self._listener.cancel()

    async def _listen(self) -> None:
        layer, group = get_channel_layer(), group_of(self.code)
        channel = None
        try:
            channel = await layer.new_channel()
            await layer.group_add(group, channel)
            self._subscribed.set()
            while True:
                # Shielded, since dismissing the last socket cancels this task before that socket is closed.
                await asyncio.shield(self._take(read_update(await layer.receive(channel))))
        except Exception as error:  # each layer and database has its own errors; `catch_up` starts over
            logger.warning("A table stopped hearing updates: %r", error)
        finally:
            if channel:
                with suppress(Exception):
                    await layer.group_discard(group, channel)

    async def _take(self, update: Update) -> None:
        async with self._turn:
            if isinstance(update, Revoke):
                for socket in list(self.sockets):
                    if socket.viewport.user_id == update.user_id and update.session_key in (None, socket.session_key):
                        await self.dismiss(socket, SIGNED_OUT)
            elif self._painter and isinstance(update, Advance) and update.version == self.version + 1:
                self._painter.show(advanced(self._painter.table, update))
                await self._push_all()
            elif update.version > self.version:
                await self._reread()

    async def _reread(self) -> None:
        table = await in_thread(read_table)(self.code)
        if table is None:
            self._painter = None
        elif self._painter:
            self._painter.show(table)
        else:
            self._painter = Painter(table)
        await self._push_all()

    async def _push_all(self) -> None:
        for socket in list(self.sockets):
            await self._push(socket)

    async def _push(self, socket: Socket) -> None:
        try:
            if self._painter is None:
                raise NotAtTable
            if frame := socket.viewport.frame(self._painter):
                await socket.send(frame)
        except NotAtTable:
            await self.dismiss(socket, NOT_AT_TABLE)


HUBS: dict[str, Hub] = {}


async def attach(code: str, socket: Socket, version: int) -> Hub:
    hub = HUBS.get(code) or HUBS.setdefault(code, Hub(code))
    hub.sockets.add(socket)
    try:
        await hub.greet(socket, version)
    except BaseException:
        hub.remove(socket)
        raise
    return hub
