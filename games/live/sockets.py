"""The open sockets of this web process, and the hubs that feed them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any
from weakref import WeakValueDictionary

from django.conf import settings

from config.ops import metrics
from games.live.hub import Hub, Socket
from games.live.threads import give_way
from games.snapshots.updates import Update, table_updated

CROWD_PAUSE_SECONDS = 0.005


class Sockets:
    """Only `hear` may be called from outside the event loop."""

    def __init__(self) -> None:
        self.hubs: dict[str, Hub] = {}  # by table code
        self.by_user: dict[int, set[Socket]] = {}
        self.attached: dict[Socket, Hub] = {}
        self._arrivals: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        table_updated.connect(self.hear)

    @asynccontextmanager
    async def turn_to_arrive(self, code: str) -> AsyncIterator[None]:
        """One table's sockets arrive one at a time, so that a crowd leaves threads and time for the other tables."""
        async with self._arrivals.setdefault(code, asyncio.Lock()):
            if code in self.hubs and self.hubs[code].is_crowded:
                await asyncio.sleep(CROWD_PAUSE_SECONDS)
                await give_way()
            yield

    def admit(self, socket: Socket) -> bool:
        """Count a new socket, unless its user has too many."""
        user_id = socket.page.user_id
        if len(self.by_user.get(user_id, ())) >= settings.TABLE_MAX_SOCKETS_PER_USER:
            return False
        self.by_user.setdefault(user_id, set()).add(socket)
        metrics.SOCKETS.inc()
        return True

    async def attach(self, code: str, socket: Socket, version: int) -> Hub:
        """Have the table's hub feed the socket, beginning with the whole table."""
        if code not in self.hubs:
            self.hubs[code] = Hub(code)
        hub = self.attached[socket] = self.hubs[code]
        await hub.add(socket, version)
        return hub

    def release(self, socket: Socket) -> None:
        """Forget a socket that has ended, however far it had come."""
        if hub := self.attached.pop(socket, None):
            hub.sockets.discard(socket)
            if not hub.sockets and self.hubs.get(hub.code) is hub:
                self.hubs.pop(hub.code).stop()
        own = self.by_user.get(socket.page.user_id, set())
        if socket in own:
            own.remove(socket)
            metrics.SOCKETS.dec()
            if not own:
                del self.by_user[socket.page.user_id]

    def hear(self, code: str, update: Update, **kwargs: Any) -> None:
        if hub := self.hubs.get(code):
            hub.hear(update)


SOCKETS = Sockets()
