"""A hub on the real channel layer, with sockets that only keep what they are sent."""

import asyncio
import threading

import pytest

from games.live.page_state import PageState
from games.live.sockets import SOCKETS
from games.live.threads import in_thread
from games.snapshots.table import Change
from games.snapshots.types import Message

pytestmark = pytest.mark.django_db(transaction=True)


class FakeSocket:
    session_key = ""

    def __init__(self, user):
        self.page = PageState(user.pk, "en")
        self.frames = asyncio.Queue()
        self.closed = None

    async def send(self, text):
        self.frames.put_nowait(text)

    async def close(self, code):
        self.closed = code

    async def next_frame(self):
        return await asyncio.wait_for(self.frames.get(), 20)


@pytest.fixture
def table(party):
    return party(people=2)


@pytest.fixture
async def sockets(table):
    opened = [FakeSocket(user) for user in table.users]
    for socket in opened:
        await SOCKETS.attach(table.code, socket, 0)
        await socket.next_frame()
    yield opened
    for socket in opened:
        SOCKETS.release(socket)
    assert not SOCKETS.hubs


def saying(version, text):
    return Change(version, messages=(Message(text, version, "table", "Ann", "fox", text),))


async def test_a_write_reaches_each_socket_once(table, sockets):
    for text in ("first-message", "second-message"):
        await in_thread(table.say, table.host, text)
        for socket in sockets:
            assert text in await socket.next_frame()


async def test_an_older_update_is_ignored_and_a_gap_is_filled_from_the_database(table, sockets, monkeypatch):
    hub = SOCKETS.hubs[table.code]
    with monkeypatch.context() as patch:
        patch.setattr("games.services.table.store.announce", lambda code, update: None)
        for text in ("missed-message", "later-message"):
            await in_thread(table.say, table.host, text)
    hub.hear(saying(hub.version, "stale-message"))
    hub.hear(saying(hub.version + 2, "later-message"))
    frame = await sockets[0].next_frame()
    assert [text in frame for text in ("stale-message", "missed-message", "later-message")] == [False, True, True]


@pytest.mark.parametrize("broken", [0, 1])
async def test_a_failing_socket_keeps_no_frame_from_the_others(table, sockets, broken):
    async def fail(text):
        raise ConnectionError

    sockets[broken].send = fail
    await in_thread(table.say, table.host, "still-here")
    assert "still-here" in await sockets[1 - broken].next_frame()
    assert sockets[broken].closed == 1013


async def test_updates_that_come_together_make_one_frame(table, sockets):
    hub = SOCKETS.hubs[table.code]
    for number, text in enumerate(("first-message", "second-message"), 1):
        hub.hear(saying(hub.version + number, text))
    frame = await sockets[0].next_frame()
    assert frame.index("first-message") < frame.index("second-message")


async def test_a_crowd_whose_updates_keep_coming_does_not_hold_up_the_watchdog(table, sockets, monkeypatch):
    monkeypatch.setattr("games.live.hub.CROWD", 1)
    hub, talker = SOCKETS.hubs[table.code], sockets[0]
    last = hub.version + 20

    async def answer_each_frame(text):
        talker.frames.put_nowait(text)
        if hub.version < last:
            hub.hear(saying(hub.version + 1, f"message-{hub.version + 1}"))
            await asyncio.sleep(0)

    talker.send = answer_each_frame
    hub.hear(saying(hub.version + 1, "first-message"))
    await talker.next_frame()
    await hub.catch_up(hub.version)
    assert hub.version < last
    while f"message-{last}" not in await talker.next_frame():
        pass


@pytest.mark.parametrize(("patience", "waits"), [(60, True), (0, False)])
async def test_a_crowds_frames_wait_for_a_move_at_another_table_but_not_for_ever(
    table, sockets, monkeypatch, patience, waits
):
    monkeypatch.setattr("games.live.hub.CROWD", 1)
    monkeypatch.setattr("games.live.hub.FIRST_SLICE_SECONDS", -1)
    monkeypatch.setattr("games.live.threads.LONGEST_GIVING_WAY_SECONDS", patience)
    hub, begun, done = SOCKETS.hubs[table.code], threading.Event(), threading.Event()
    move = in_thread(lambda: begun.set() or done.wait(20))
    assert begun.wait(20)
    hub.hear(saying(hub.version + 1, "to-the-crowd"))
    for _ in range(50):
        await asyncio.sleep(0)
    held = all(socket.frames.empty() for socket in sockets)
    done.set()
    await move
    assert held == waits
    for socket in sockets:
        assert "to-the-crowd" in await socket.next_frame()
