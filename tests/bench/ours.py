"""Our side, in either shape."""

import asyncio
from contextlib import ExitStack, chdir, closing, contextmanager
from itertools import cycle
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory

from config.ops.stack import Stack
from tests.bench.load import PLAYERS, RACE, VOTERS, Table, Vote
from tests.support.client import Client
from tests.support.servers import ROOT, Server, Shell


class Seat(Client):
    """Its progress is the length of the log that has been pushed to it, which is the same for every racer."""

    progress = 0
    followed = frozenset({"panel"})
    sizes = None  # a list to note each frame's bytes in

    async def receive(self):
        frame = await super().receive()
        if frame.refusal:
            raise RuntimeError(f"A move was refused: {frame.refusal}")
        if self.sizes is not None:
            self.sizes.append(len(frame.text.encode()))
        self.progress += len(frame.appended.get("log", ""))
        return frame

    @property
    def has_turn(self):
        return self.my_turn is not None

    async def roll(self):
        await self.send_move("roll", self.my_turn, id=token_hex(16))

    async def vote(self, target):
        await self.send_move("vote", self.step, target=target, id=token_hex(16))


class Ours:
    name = "ours"

    def __init__(self, parts, urls, shell):
        self.parts = parts
        self.url = urls[0]
        self._urls = cycle(urls)  # so that each table's sockets are spread over the web processes
        self.shell = shell

    async def call(self, function, *arguments):
        """Run one of tests.bench.seeding's functions against the site's database."""
        code = f"from tests.bench import seeding\nseeding.{function}(*arguments)"
        return await asyncio.to_thread(self.shell.run, code, arguments=arguments)

    async def lobbies(self, count, game, settings, players, spectators=0):
        tables = []
        for code, sessions in await self.call("open_tables", count, game, settings, players, spectators):
            seats = [Seat(next(self._urls), session=session, code=code) for session in sessions]
            tables.append(Table(code, seats, start=seats[0].start))
        return tables

    async def tables(self, count, *, past=None, **settings):
        """With `past`, a number of log entries and of messages, each race has run that far already."""
        tables = await self.lobbies(count, "bear-rush", {"preset": "custom", **RACE, **settings}, PLAYERS)
        if past:
            await self.call("play_ahead", [table.code for table in tables], *past)
            for table in tables:
                table.start = None
        return tables

    async def votes(self, count):
        tables = await self.lobbies(count, "bear-game", {"vote_seconds": 300}, VOTERS)
        for table in tables:
            await self.call("skip_to", table.code, "vote")
        return [Vote(table.code, table.seats) for table in tables]

    async def close_tables(self, tables):
        await self.call("close_tables", [table.code for table in tables])


@contextmanager
def stack(web, workers, source=ROOT):
    """The production shape, reached without nginx or TLS. `source` is the checkout to run."""
    with ExitStack() as running:
        folder = Path(running.enter_context(TemporaryDirectory(prefix="beargames-bench-")))
        with chdir(source):
            site = running.enter_context(Stack(folder, web=web, workers=workers, BEARGAMES_URL=""))
        site.nginx.stop()
        shell = running.enter_context(closing(Shell(site.env, source)))
        parts = [site.postgres, site.redis, *site.site_parts]
        yield Ours(parts, [f"http://127.0.0.1:{port}" for port in site.web_ports], shell)


@contextmanager
def serve(source=ROOT):
    with (
        TemporaryDirectory(prefix="beargames-bench-") as folder,
        closing(Server(Path(folder), cwd=source)) as server,
        closing(Shell(server.env, source)) as shell,
    ):
        server.start()
        yield Ours([server], [server.url], shell)
