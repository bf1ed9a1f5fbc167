"""One web process's copy of a table. It saves this process's moves, and draws each write once for all sockets."""

import asyncio
import logging
import time
from contextlib import suppress
from contextvars import Context
from typing import Protocol

from channels.layers import get_channel_layer

from config.ops.unavailable import DATABASE_AWAY, TRY_AGAIN_LATER
from games.live.page_state import NotAtTable, PageState
from games.live.renderer import Renderer
from games.live.threads import give_way, in_thread
from games.services.table import store
from games.snapshots.reading import load_whole
from games.snapshots.showing import snapshot_of
from games.snapshots.table import Change, Table
from games.snapshots.updates import Revoke, Update, Written, read_update

logger = logging.getLogger(__name__)

# Close codes. After either the page loads itself again, and is told why there.
SIGNED_OUT = 4401
NOT_AT_TABLE = 4403

SUBSCRIBE_WAIT_SECONDS = 1
CROWD = 24  # sockets
ARRIVING_SECONDS = 0.2  # after the last arrival, a whole table's HTML is kept, as others may be about to ask for it
LONGEST_REST_SECONDS = 0.25
FIRST_SLICE_SECONDS, SLICE_SECONDS = 0.004, 0.001  # an ordinary table needs only the first


class Socket(Protocol):
    page: PageState
    session_key: str
    member_id: int

    async def send(self, text_data: str) -> None: ...

    async def close(self, code: int) -> None: ...


class Hub:
    def __init__(self, code: str) -> None:
        self.code = code
        self.sockets: set[Socket] = set()
        self.table: Table | None = None  # the newest that is known to be committed
        self._renderer: Renderer | None = None  # of the one that the sockets have
        self._ahead: dict[int, Written] = {}  # by version: those that `table` cannot simply take
        self._revoked: list[Revoke] = []
        self._writing = asyncio.Lock()  # so that moves made together do not conflict
        self._showing = asyncio.Lock()  # so that an older frame never follows a newer one
        self._loop = asyncio.get_running_loop()
        self._subscribed = asyncio.Event()
        self._updating: asyncio.Task[None] | None = None
        self._forgetting: asyncio.TimerHandle | None = None
        self._listener = asyncio.create_task(self._listen())

    @property
    def version(self) -> int:
        return self.table.lobby.version if self.table else -1

    @property
    def is_crowded(self) -> bool:
        return len(self.sockets) > CROWD

    async def write(self, action: store.Action) -> None:
        async with self._writing:
            if not (saved := self.table and await store.write_to_kept(self.table, action)):
                return await in_thread(store.write, self.code, action)
            table, update = saved
            if update is None:
                return
            self._take(update)
        await self._loop.run_in_executor(None, store.tell_the_rest, table, update)

    def hear(self, update: Update) -> None:
        """Take an update from any thread."""
        self._loop.call_soon_threadsafe(self._take, update, context=Context())

    async def add(self, socket: Socket, version: int) -> None:
        """Send a socket the whole table, as of `version` at the least, and every change from then on."""
        self.sockets.add(socket)
        with suppress(TimeoutError):  # without the layer, `catch_up` still keeps the page current
            await asyncio.wait_for(self._subscribed.wait(), SUBSCRIBE_WAIT_SECONDS)
        async with self._showing:
            socket.page.forget()
            await self._show_at_least(version)
            if socket in self.sockets:
                await self._push(socket)
        if self._forgetting:
            self._forgetting.cancel()
        if self._renderer:
            self._forgetting = self._loop.call_later(ARRIVING_SECONDS, self._renderer.forget_frames)

    async def catch_up(self, version: int) -> None:
        """Repair a missed update, and subscribe again if the layer had failed."""
        if self._listener.done():
            self._listener = asyncio.create_task(self._listen())
        async with self._showing:
            await self._show_at_least(version)

    async def start_over(self) -> None:
        """The database has gone back in time, so no move may be made on what is kept."""
        self.table, self._ahead = None, {}
        await asyncio.gather(*(self.dismiss(socket, TRY_AGAIN_LATER) for socket in list(self.sockets)))

    async def dismiss(self, socket: Socket, code: int) -> None:
        self.sockets.discard(socket)
        await socket.close(code)

    def stop(self) -> None:
        self._listener.cancel()

    async def _listen(self) -> None:
        if not (layer := get_channel_layer()):
            return self._subscribed.set()
        try:
            async with layer.subscribed(f"table.{self.code}") as channel:
                self._subscribed.set()
                while True:
                    self._take(read_update((await layer.receive(channel))["update"]))
        except Exception as error:  # each layer has its own errors; `catch_up` starts over
            logger.warning("A table stopped hearing updates: %r", error)

    def _take(self, update: Update) -> None:
        if isinstance(update, Revoke):
            self._revoked.append(update)
        else:
            self._ahead[update.version] = update
            self._advance()
        self._updating = self._updating or asyncio.create_task(self._update())

    def _advance(self) -> None:
        while self.table and isinstance(change := self._ahead.get(self.version + 1), Change):
            self.table = self.table.after(change)
        self._ahead = {version: update for version, update in self._ahead.items() if version > self.version}

    def _is_shown(self) -> bool:
        return self.version == (self._renderer.table.version if self._renderer else -1)

    async def _update(self) -> None:
        """Whatever comes while frames are going out makes one more frame."""
        try:
            while self._ahead or self._revoked or not self._is_shown():
                async with self._showing:  # each time anew: the watchdog, which serves every table, may be waiting
                    began = time.perf_counter()
                    with suppress(*DATABASE_AWAY):  # `catch_up` tries again
                        await self._show_at_least(max(self._ahead, default=-1))
                    if self.is_crowded and (self._ahead or not self._is_shown()):  # rest as long, while more gather
                        await asyncio.sleep(min(time.perf_counter() - began, LONGEST_REST_SECONDS))
        finally:
            self._updating = None

    async def _show_at_least(self, version: int) -> None:
        if version > self.version:
            self._ahead.clear()  # they are committed, so loading finds them
            table = await in_thread(load_whole, self.code)
            if table is None or table.lobby.version > self.version:
                self.table = table
            self._advance()
        while self._revoked:
            revoke = self._revoked.pop()
            for socket in list(self.sockets):
                if socket.page.user_id == revoke.user_id and revoke.session_key in (None, socket.session_key):
                    await self.dismiss(socket, SIGNED_OUT)
        if not self._is_shown():
            await self._show(Renderer(snapshot_of(self.table), self._renderer) if self.table else None)

    async def _show(self, renderer: Renderer | None) -> None:
        self._renderer = renderer
        yield_at = time.perf_counter() + FIRST_SLICE_SECONDS
        for socket in list(self.sockets):
            if time.perf_counter() > yield_at:  # a crowd must not hold up other tables
                await (give_way() if self.is_crowded else asyncio.sleep(0))
                yield_at = time.perf_counter() + SLICE_SECONDS
            if socket in self.sockets:
                await self._push(socket)
        if renderer:
            renderer.forget_frames()

    async def _push(self, socket: Socket) -> None:
        try:
            if self._renderer is None:
                raise NotAtTable
            if frame := socket.page.frame(self._renderer):
                await socket.send(frame)
        except NotAtTable:
            await self.dismiss(socket, NOT_AT_TABLE)
        except Exception:  # one page must not keep a frame from the others
            logger.exception("A frame could not be sent")
            with suppress(Exception):
                await self.dismiss(socket, TRY_AGAIN_LATER)
