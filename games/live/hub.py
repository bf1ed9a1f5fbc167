"""One web process's copy of a table. It hears each write once, however many sockets here are watching."""

import asyncio
import logging
import time
from contextlib import suppress
from contextvars import Context
from typing import NamedTuple, Protocol

from channels.layers import get_channel_layer

from config.ops.unavailable import DATABASE_AWAY, TRY_AGAIN_LATER
from games.live.page_state import NotAtTable, PageState
from games.live.renderer import Renderer
from games.live.threads import give_way, in_thread
from games.snapshots.reading import read_table
from games.snapshots.types import TableSnapshot
from games.snapshots.updates import Advance, Revoke, Update, advanced, group_of, read_update

logger = logging.getLogger(__name__)

# Close codes. After either the page loads itself again, and is told why there.
SIGNED_OUT = 4401
NOT_AT_TABLE = 4403

SUBSCRIBE_WAIT_SECONDS = 1
CROWD = 24  # sockets
MOST_DRAFTS = 12  # sockets: more would keep the committing thread waiting
ARRIVING_SECONDS = 0.2  # after the last arrival, a whole table's HTML is kept, as others may be about to ask for it
LONGEST_REST_SECONDS = 0.25
FIRST_SLICE_SECONDS, SLICE_SECONDS = 0.004, 0.001  # an ordinary table needs only the first


class Socket(Protocol):
    page: PageState
    session_key: str
    member_id: int

    async def send(self, text_data: str) -> None: ...

    async def close(self, code: int) -> None: ...


Frames = dict[Socket, tuple[PageState, str]]  # each with what the page will then hold


class Draft(NamedTuple):
    """Frames that were drawn while their write was being committed. None is sent unless it is."""

    advance: Advance
    renderer: Renderer
    frames: Frames


class Hub:
    def __init__(self, code: str) -> None:
        self.code = code
        self.sockets: set[Socket] = set()
        self._renderer: Renderer | None = None
        self._lock = asyncio.Lock()  # updates apply one at a time, so an older frame never follows a newer one
        self._loop = asyncio.get_running_loop()
        self._subscribed = asyncio.Event()
        self._draft: Draft | None = None
        self._waiting: list[Update] = []
        self._applying: asyncio.Task[None] | None = None
        self._forgetting: asyncio.TimerHandle | None = None
        self._listener = asyncio.create_task(self._listen())

    @property
    def table(self) -> TableSnapshot | None:
        return self._renderer.table if self._renderer else None

    @property
    def version(self) -> int:
        return self.table.version if self.table else -1

    @property
    def is_crowded(self) -> bool:
        return len(self.sockets) > CROWD

    def expect(self, advance: Advance) -> None:
        """Take, from any thread, an update that is about to be committed."""
        self._loop.call_soon_threadsafe(self._draw_ahead, advance, context=Context())

    def hear(self, update: Update) -> None:
        """Take an update from any thread."""
        self._loop.call_soon_threadsafe(self._start_applying, update, context=Context())

    async def add(self, socket: Socket, version: int) -> None:
        """Send a socket the whole table, as of `version` at the least, and every change from then on."""
        self.sockets.add(socket)
        with suppress(TimeoutError):  # without the layer, `catch_up` still keeps the page current
            await asyncio.wait_for(self._subscribed.wait(), SUBSCRIBE_WAIT_SECONDS)
        async with self._lock:
            self._draft = None
            socket.page.forget()
            if version > self.version:
                await self._reread()
            else:
                await self._push(socket)
        if self._forgetting:
            self._forgetting.cancel()
        if self._renderer:
            self._forgetting = self._loop.call_later(ARRIVING_SECONDS, self._renderer.forget_frames)

    async def catch_up(self, version: int) -> None:
        """Repair a missed update, and subscribe again if the layer had failed."""
        if self._listener.done():
            self._listener = asyncio.create_task(self._listen())
        async with self._lock:
            if version > self.version:
                await self._reread()

    async def dismiss(self, socket: Socket, code: int) -> None:
        self.sockets.discard(socket)
        await socket.close(code)

    def stop(self) -> None:
        self._listener.cancel()

    async def _listen(self) -> None:
        layer, group = get_channel_layer(), group_of(self.code)
        channel = None
        try:
            channel = await layer.new_channel()
            await layer.group_add(group, channel)
            self._subscribed.set()
            while True:
                self._start_applying(read_update(await layer.receive(channel)))
        except Exception as error:  # each layer has its own errors; `catch_up` starts over
            logger.warning("A table stopped hearing updates: %r", error)
        finally:
            if channel:
                with suppress(Exception):
                    await layer.group_discard(group, channel)

    def _draw_ahead(self, advance: Advance) -> None:
        now = self._renderer
        if not now or advance.version != self.version + 1 or self._lock.locked() or len(self.sockets) > MOST_DRAFTS:
            return
        with suppress(Exception):  # `_push` will meet it again, and deal with it
            renderer = Renderer(advanced(now.table, advance), now)
            pages = {socket: socket.page.copy() for socket in self.sockets}
            self._draft = Draft(advance, renderer, {each: (page, page.frame(renderer)) for each, page in pages.items()})

    def _start_applying(self, update: Update) -> None:
        if isinstance(update, Revoke) or update.version > self.version:  # a write of this process comes twice
            self._waiting.append(update)
            if self._applying is None:
                self._applying = asyncio.create_task(self._apply_waiting())

    async def _apply_waiting(self) -> None:
        try:
            while self._waiting:
                async with self._lock:  # each time anew: the watchdog, which serves every table, may be waiting
                    updates, self._waiting = self._waiting, []
                    began = time.perf_counter()
                    await self._apply(updates)
                    if self._waiting and self.is_crowded:  # rest for as long, while more gather for the next frame
                        await asyncio.sleep(min(time.perf_counter() - began, LONGEST_REST_SECONDS))
        finally:
            self._applying = None

    async def _apply(self, updates: list[Update]) -> None:
        """Those that came while the last frames were going out make one frame between them."""
        if self._draft and updates[0] is self._draft.advance:
            await self._show(self._draft.renderer, self._draft.frames)
        table, newest = self.table, self.version
        for update in updates:
            if isinstance(update, Revoke):
                await self._revoke(update)
                continue
            newest = max(newest, update.version)
            if table and isinstance(update, Advance) and update.version == table.version + 1:
                table = advanced(table, update)
        if newest > (table.version if table else -1):
            with suppress(*DATABASE_AWAY):  # `catch_up` tries again
                await self._reread()
        elif table and table is not self.table:
            await self._show(Renderer(table, self._renderer))

    async def _revoke(self, revoke: Revoke) -> None:
        for socket in list(self.sockets):
            if socket.page.user_id == revoke.user_id and revoke.session_key in (None, socket.session_key):
                await self.dismiss(socket, SIGNED_OUT)

    async def _reread(self) -> None:
        table = await in_thread(read_table, self.code)
        await self._show(Renderer(table, self._renderer) if table else None)

    async def _show(self, renderer: Renderer | None, drawn: Frames | None = None) -> None:
        self._renderer, self._draft = renderer, None
        yield_at = time.perf_counter() + FIRST_SLICE_SECONDS
        for socket in list(self.sockets):
            if time.perf_counter() > yield_at:  # a crowd must not hold up other tables
                await (give_way() if self.is_crowded else asyncio.sleep(0))
                yield_at = time.perf_counter() + SLICE_SECONDS
            if socket in self.sockets:
                await self._push(socket, drawn.get(socket) if drawn else None)
        if renderer:
            renderer.forget_frames()

    async def _push(self, socket: Socket, drawn: tuple[PageState, str] | None = None) -> None:
        try:
            if self._renderer is None:
                raise NotAtTable
            socket.page, frame = drawn or (socket.page, socket.page.frame(self._renderer))
            if frame:
                await socket.send(frame)
        except NotAtTable:
            await self.dismiss(socket, NOT_AT_TABLE)
        except Exception:  # one page must not keep a frame from the others
            logger.exception("A frame could not be sent")
            with suppress(Exception):
                await self.dismiss(socket, TRY_AGAIN_LATER)
