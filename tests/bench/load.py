"""Tables that play one move a second. Both sides run through this same code.

A side gives `parts`, `await tables(count)` and `await votes(count)`. A seat gives `connect`, `receive`, `roll`, `vote`
and `drop`, with `has_turn` and `progress`: a number that grows with each move, and is equal for seats that have seen
the same moves.
"""

import asyncio
import gc
import math
import time
from contextlib import contextmanager
from itertools import count

from tests.bench.figures import Window
from tests.bench.usage import cpu_seconds

PLAYERS = 6
VOTERS = 12
# House rules under which the bear is slower than the racers and far behind, and nobody reaches the end.
RACE = {"end_line": 10_000, "start": 150, "energy_cap": 1}

PATIENCE_SECONDS = 30
CONNECTING_AT_ONCE = 4  # tables
GOLDEN = (math.sqrt(5) - 1) / 2  # its multiples spread evenly over a second, however many tables are added


class Stalled(Exception):
    """A table lost a socket, had a move refused, or waited too long."""


class Table:
    def __init__(self, code, seats, start=None):
        self.code = code
        self.seats = seats
        self.start = start  # begins the match, where connecting does not
        self.arrivals = {seat: [] for seat in seats}  # when each frame came, and the progress that it made for
        self._changed = asyncio.Event()
        self._listeners = []
        self._failure = None

    async def connect(self):
        for seat in self.seats:
            await seat.connect()
            self._listeners.append(asyncio.create_task(self._listen(seat)))

    def drop(self):
        for listener in self._listeners:
            listener.cancel()
        for seat in self.seats:
            seat.drop()

    async def _listen(self, seat):
        try:
            while True:
                await seat.receive()
                self.arrivals[seat].append((time.time(), seat.progress))
                self._changed.set()
        except Exception as error:
            self._failure = error
            self._changed.set()

    def check(self):
        if self._failure:
            raise Stalled(f"Table {self.code} failed: {self._failure!r}") from self._failure

    async def until(self, condition):
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                while not (result := condition()):
                    self.check()
                    self._changed.clear()
                    await self._changed.wait()
        except TimeoutError:
            raise Stalled(f"Table {self.code} waited {PATIENCE_SECONDS} s for a frame.") from None
        return result

    async def mover(self):
        return await self.until(lambda: next((seat for seat in self.seats if seat.has_turn), None))

    async def seen_by_all(self, progress):
        """The time at which the last seat got past this much progress."""
        await self.until(lambda: all(seat.progress > progress for seat in self.seats))
        return max(first_past(arrivals, progress) for arrivals in self.arrivals.values())

    async def roll(self, mover):
        """Seconds from sending the move until the last seat has it."""
        before, sent = mover.progress, time.time()
        await self.send(mover)
        return await self.seen_by_all(before) - sent

    async def send(self, mover):
        await mover.roll()


class Vote(Table):
    """The Bear Game's vote. The last seat casts no ballot, so it stays open, and the others change theirs in turn."""

    cast = 0

    async def mover(self):
        return self.seats[self.cast % (VOTERS - 1)]

    async def send(self, mover):
        lap, seat = divmod(self.cast, VOTERS - 1)
        self.cast += 1
        await mover.vote((seat + 1 + lap % (VOTERS - 1)) % VOTERS)


def first_past(arrivals, progress):
    index = len(arrivals) - 1
    while index and arrivals[index - 1][1] > progress:
        index -= 1
    return arrivals[index][0]


async def connect_all(tables):
    room = asyncio.Semaphore(CONNECTING_AT_ONCE)

    async def connect(table):
        async with room:
            await table.connect()

    async with asyncio.TaskGroup() as group:
        for table in tables:
            group.create_task(connect(table))


@contextmanager
def without_collections():
    """A pause in the clients would count as the server's latency."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


class Load:
    """With `dawdle_every`, each table lets the timer run out on every so many turns. Seconds count from `epoch`."""

    def __init__(self, side, *, votes=False, dawdle_every=0, epoch=None, **table_options):
        self.side = side
        self.playing = asyncio.Event()
        self.playing.set()
        self._open = side.votes if votes else side.tables
        self.tables = []
        self._dawdle_every = dawdle_every
        self._table_options = table_options
        self._players = []
        self._moves = None  # those sent in the open window
        self._epoch = epoch or time.time()

    async def __aenter__(self):
        return self

    async def __aexit__(self, failure, *details):
        for player in self._players:
            player.cancel()
        await asyncio.gather(*self._players, return_exceptions=True)
        for table in self.tables:
            table.drop()
        if not failure:
            await self.side.close_tables(self.tables)

    async def grow(self, total):
        """Add tables up to `total`, and return once they are all playing."""
        first = len(self.tables)
        new = await self._open(total - first, **self._table_options)
        self.tables += new
        await connect_all(new)
        second = self._epoch + math.ceil(time.time() - self._epoch)
        # Spread over a round as well as over a second, or every bear would move in the same second.
        starts = [second + number % PLAYERS + (first + number) * GOLDEN % 1 for number in range(len(new))]
        self._players += [asyncio.create_task(self._play(*pair)) for pair in zip(new, starts, strict=True)]
        await asyncio.sleep(max(starts) + 1.5 - time.time())

    async def warm_up(self):
        """Starting a match is no move, and many at once take seconds. Wait for the last, and then for a round."""
        for table in self.tables:
            await table.mover()
        await asyncio.sleep(PLAYERS)

    async def _play(self, table, due):
        await asyncio.sleep(due - time.time())
        if table.start:
            await table.start()
        for turn in count(1):
            if not self.playing.is_set():
                await self.playing.wait()
                due += math.floor(time.time() - due)
            # A late move goes as soon as it can. One that is a whole second late is missed, and shows in `played`.
            due += max(1, math.floor(time.time() - due))
            await asyncio.sleep(due - time.time())
            mover = await table.mover()
            if self._dawdle_every and turn % self._dawdle_every == 0:
                await table.seen_by_all(mover.progress)
                due += math.floor(time.time() - due)
            else:
                move = asyncio.create_task(table.roll(mover))
                if self._moves is not None:
                    self._moves.append(move)
                await move

    async def measure(self, seconds):
        with without_collections():
            before = cpu_seconds(self.side.parts)
            own, began = time.process_time(), time.time()
            moves = self._moves = []
            ended, _ = await asyncio.wait(self._players, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
            self._moves = None
            elapsed, own = time.time() - began, time.process_time() - own
            cpu = cpu_seconds(self.side.parts) - before
            for player in ended:
                player.result()
            return Window(elapsed, len(self.tables) * seconds, await asyncio.gather(*moves), cpu, own)
