"""Open pages without the browser: the real hub sends them frames, and they apply those as HTMX would."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import msgspec
import pytest
from django.db import connections, transaction

from games.live.page_state import PageState
from games.live.sockets import SOCKETS
from games.models import Lobby
from games.models.rows import values_of
from games.snapshots.reading import load_whole
from games.snapshots.showing import snapshot_of
from tests.support.client import patched

PARTIAL = re.compile(r'<hx-partial hx-target="#(\w+)" hx-swap="(\w+)">(.*?)</hx-partial>', re.DOTALL)
MOMENT = re.compile(r'class="moment ([\w-]+)')


class OpenPage:
    """What a hub takes for a socket."""

    session_key = ""

    def __init__(self, user, **options):
        self.page = PageState(user.pk, "en", **{"deltas": True} | options)
        self.regions = {}
        self.frames = []
        self.drawn = []  # each region that a frame changed, whole
        self.moments = []  # the kind of each that it played
        self.closed = None

    async def send(self, frame):
        self.frames.append(frame)
        for region, swap, html in PARTIAL.findall(frame):
            if region == "moments":
                self.moments += MOMENT.findall(html)
                continue
            html = patched(self.regions[region], html) if swap == "delta" else html
            self.regions[region] = self.regions[region] + html if swap == "beforeend" else html
            self.drawn.append(html)

    async def close(self, code):
        self.closed = code


def assert_as_stored(kept, stored):
    """Moves are made on a hub's value, so it must be as good as one that was just loaded."""
    assert snapshot_of(kept) == snapshot_of(stored)
    kept_rows = _rows(kept)
    assert {row: kept_rows.get(row) for row in _rows(stored)} == _rows(stored)


def _rows(table):
    """Through JSON, in which a tuple is a list. Times of last contact are no part of the value."""
    rows = filter(None, (table.lobby, table.match, *table.players, *table.members))
    unversioned = {"last_seen": None, "excused_at": None}
    return {row: msgspec.json.decode(msgspec.json.encode(values_of(row) | unversioned)) for row in rows}


class Audience:
    """The pages that are open at one table. Its event loop runs only while the test waits for the hub."""

    def __init__(self, loop, code):
        self.loop, self.code = loop, code
        self.pages = []

    @property
    def kept(self):
        return SOCKETS.hubs[self.code].table

    @property
    def snapshot(self):
        return snapshot_of(self.kept)

    def open(self, user, **options):
        page = OpenPage(user, **options)
        self.pages.append(page)
        self.loop.run_until_complete(SOCKETS.attach(self.code, page, self._version()))
        return page

    def wait_for_frames(self):
        if self.pages:
            self.loop.run_until_complete(asyncio.wait_for(self._reach(self._version()), 20))
            assert [page.closed for page in self.pages if page.closed] == []

    def assert_keeps_what_is_stored(self):
        assert_as_stored(self.kept, load_whole(self.code))

    def leave(self):
        while self.pages:
            SOCKETS.release(self.pages.pop())
        self.loop.run_until_complete(asyncio.sleep(0))  # for the hub to unsubscribe

    def _version(self):
        return Lobby.objects.get(code=self.code).version

    async def _reach(self, version):
        hub = SOCKETS.hubs[self.code]
        while hub.version < version:
            await asyncio.sleep(0.001)  # Spinning would keep the interpreter from the thread that reads.
        await hub.catch_up(version)  # reads nothing now, and returns once the last frame is sent


@contextmanager
def rehearsal():
    """Writes seem to commit, as they do in the test's own transaction, and are undone at the end."""
    block = transaction.atomic()
    block._from_testcase = True
    with block:
        yield
        transaction.set_rollback(True)


@pytest.fixture
def audience(db, monkeypatch):
    """`audience(code).open(user)` gives a page that has every frame by the time that a write returns."""
    connection, loop, audiences = connections["default"], asyncio.new_event_loop(), []
    # The test's own transaction never commits, so the hub's thread must read through the same connection.
    connection.inc_thread_sharing()
    loop.set_default_executor(
        ThreadPoolExecutor(1, initializer=connections.__setitem__, initargs=("default", connection))
    )
    monkeypatch.setattr("games.live.threads.close_old_connections", lambda: None)
    monkeypatch.setattr("games.services.table.schedule.queue_task", lambda *arguments, at: None)
    leave, on_commit = transaction.Atomic.__exit__, transaction.on_commit

    def commit_if_outermost():
        if all(block._from_testcase for block in connection.atomic_blocks):
            due, connection.run_on_commit = connection.run_on_commit, []
            for _, callback, _ in due:
                callback()
            for each in audiences if due else ():
                each.wait_for_frames()

    connection.run_on_commit = []
    monkeypatch.setattr(transaction.Atomic, "__exit__", lambda *details: leave(*details) or commit_if_outermost())
    monkeypatch.setattr(transaction, "on_commit", lambda *what, **how: on_commit(*what, **how) or commit_if_outermost())

    def gather(code):
        audiences.append(Audience(loop, code))
        return audiences[-1]

    yield gather
    for each in audiences:
        each.leave()
    loop.run_until_complete(loop.shutdown_default_executor())
    loop.close()
    connection.dec_thread_sharing()
