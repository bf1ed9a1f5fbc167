"""Moves as a socket makes them: on the hub's own value, from the event loop. SQLite must give the same results."""

import asyncio

import pytest
from django.db import connection, transaction

from config.ops import loop_database
from games.live import hub as hubs
from games.live.sockets import SOCKETS
from games.live.threads import in_thread
from games.live.watchdog import Watchdog
from games.models import Lobby
from games.rules.contract import Refusal
from games.services.economy import shop
from games.services.lobby import hosting
from games.services.match import clock, play
from tests.support.pages import OpenPage
from tests.support.tables import balance

pytestmark = pytest.mark.django_db(transaction=True)


class Room:
    def __init__(self, table):
        self.table, self.page, self.threaded = table, OpenPage(table.host), 0

    @property
    def hub(self):
        return SOCKETS.hubs[self.table.code]

    async def move(self, seat, kind, **fields):
        step = self.hub.table.match.rules.step(self.hub.table.state).number
        await self.hub.write(play.action_of(self.table.users[seat].pk, play.Move(kind, **{"step": step} | fields)))

    async def ballots(self):
        return await in_thread(lambda: {each.seat: each.target for each in self.table.state.poll.ballots})


@pytest.fixture
def vote(party):
    return party("bear-game", people=5).start().reach("vote")


@pytest.fixture
def race(party):
    return party(people=4).start()


@pytest.fixture
async def enter(monkeypatch):
    monkeypatch.setattr("games.services.table.schedule.queue_task", lambda *arguments, at: None)
    monkeypatch.setattr(loop_database, "PATIENCE_SECONDS", 20)
    rooms, write = [], hubs.store.write

    def count_and_write(*arguments):
        rooms[-1].threaded += 1
        write(*arguments)

    async def enter(table):
        rooms.append(Room(table))
        await SOCKETS.attach(table.code, rooms[-1].page, 0)
        return rooms[-1]

    monkeypatch.setattr(hubs.store, "write", count_and_write)
    yield enter
    for room in rooms:
        SOCKETS.release(room.page)


def on_postgres(threads, of):
    return threads if connection.vendor == "postgresql" else of


async def test_moves_made_together_all_count_and_need_no_thread(vote, enter):
    room = await enter(vote)
    await asyncio.gather(*(room.move(seat, "vote", target=4, id=f"move-{seat}") for seat in range(4)))
    assert await room.ballots() == dict.fromkeys(range(4), 4)
    assert room.threaded == on_postgres(0, of=4)


async def test_a_value_that_another_process_has_overtaken_saves_nothing_and_the_move_counts(vote, enter, monkeypatch):
    room = await enter(vote)
    with monkeypatch.context() as patch:
        patch.setattr(hubs.store, "announce", lambda code, update: None)
        await in_thread(lambda: vote.move(vote.users[0], "vote", target=3))
    await room.move(1, "vote", target=4)
    assert (await room.ballots(), room.threaded) == ({0: 3, 1: 4}, 1)
    numbers, length = await in_thread(lambda: ([each.number for each in vote.match.log.all()], vote.match.log_length))
    assert numbers == list(range(length))


async def test_a_move_that_the_kept_value_would_refuse_is_tried_on_the_table_itself(vote, enter, monkeypatch):
    await in_thread(hosting.set_paused, vote.code, vote.host.pk, True)
    room = await enter(vote)
    monkeypatch.setattr(hubs.store, "announce", lambda code, update: None)
    await in_thread(hosting.set_paused, vote.code, vote.host.pk, False)
    await room.move(1, "vote", target=4)
    assert await room.ballots() == {1: 4}


async def test_a_move_waits_for_whoever_has_the_lock_and_then_meets_their_change(vote, enter):
    room, loop = await enter(vote), asyncio.get_running_loop()
    locked, may_commit = asyncio.Event(), asyncio.Event()

    @transaction.atomic
    def remove_slowly():
        hosting.remove(vote.code, vote.host.pk, 2)
        loop.call_soon_threadsafe(locked.set)
        asyncio.run_coroutine_threadsafe(may_commit.wait(), loop).result(20)

    removal = in_thread(remove_slowly)
    await locked.wait()
    move = asyncio.create_task(room.move(1, "vote", target=4))
    while not room.threaded:
        await asyncio.sleep(0.001)
    may_commit.set()
    await removal
    with pytest.raises(Refusal, match="no seat"):
        await move


async def test_a_repeat_counts_once(vote, enter):
    room = await enter(vote)
    for target, move_id in ((1, "first"), (2, "second"), (1, "first")):
        await room.move(0, "vote", target=target, id=move_id)
    assert await room.ballots() == {0: 2}


async def test_a_move_that_needs_a_wallet_shares_a_transaction_with_it(race, enter):
    mover = await in_thread(race.on_turn)
    await in_thread(shop.buy_dice, mover.pk, 1, "tap")
    room = await enter(race)
    await room.move(race.users.index(mover), "custom", value=6)
    assert (await in_thread(balance, mover), room.threaded) == ((80, 0), 1)


async def test_a_wake_that_failed_raises_the_version_too(race, enter, monkeypatch):
    room = await enter(race)
    monkeypatch.setattr(clock, "_is_due", lambda table, time: 1 / 0)
    await in_thread(clock.wake, race.code)
    assert await in_thread(lambda: Lobby.objects.get().version) > room.hub.version


async def test_moves_go_on_after_the_database_has_closed_the_loops_connections(vote, enter):
    def close_them():
        with connection.cursor() as cursor:
            if connection.vendor == "postgresql":
                theirs = "query LIKE 'WITH guard%%$1%%' OR query = 'SELECT pg_backend_pid()'"
                cursor.execute(f"SELECT pg_terminate_backend(pid, 20000) FROM pg_stat_activity WHERE {theirs}")
                assert cursor.fetchall()

    room = await enter(vote)
    await room.move(0, "vote", target=4)
    await in_thread(close_them)
    for seat in (1, 2, 3):
        await room.move(seat, "vote", target=4)
    assert await room.ballots() == dict.fromkeys(range(4), 4)


async def test_a_hub_that_is_ahead_of_a_restored_database_starts_over(vote, enter):
    room = await enter(vote)
    await room.move(0, "vote", target=4)
    await in_thread(lambda: Lobby.objects.update(version=room.hub.version - 1))
    await Watchdog(SOCKETS).repair_pushes()
    assert (room.hub.table, room.hub.sockets) == (None, set())
