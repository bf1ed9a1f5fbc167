"""The peer's side: boardgame.io on PostgreSQL, spoken to in Socket.IO's own wire format."""

import filecmp
import json
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import msgspec
from websockets.asyncio.client import connect

from config.ops.network import free_port
from config.ops.processes import Postgres, Process, ProcessError
from tests.bench.load import PLAYERS, RACE, VOTERS, Table, Vote

HOME = Path(__file__).parent / "peer"
PING, PONG, JOIN, EVENT = "2", "3", "40", "42"


def install():
    if not (shutil.which("node") and shutil.which("npm")):
        raise ProcessError("The peer needs Node.js and npm. On Debian: apt-get install nodejs npm")
    lock, installed = HOME / "package-lock.json", HOME / "node_modules" / ".installed-lock.json"
    if not (installed.exists() and filecmp.cmp(lock, installed, shallow=False)):
        command = ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
        subprocess.run(command, cwd=HOME, stdout=sys.stderr, check=True)
        shutil.copy(lock, installed)


class Seat:
    def __init__(self, port, game, match, player, credentials):
        self.port, self.match, self.player, self.credentials = port, match, player, credentials
        self.space = f"/{game},"
        self.socket = None
        self.progress = -1
        self.has_turn = False

    async def connect(self):
        address = f"ws://127.0.0.1:{self.port}/socket.io/?EIO=4&transport=websocket"
        self.socket = await connect(address, open_timeout=30, ping_interval=None, max_queue=None, proxy=None)
        await self.socket.recv()
        await self.socket.send(JOIN + self.space)
        await self.socket.recv()
        await self._emit("sync", self.match, self.player, self.credentials)
        while self.progress < 0:
            await self.receive()

    async def receive(self):
        text = await self.socket.recv()
        if text == PING:
            await self.socket.send(PONG)
        elif text.startswith(EVENT):
            event, _match, payload, *_ = msgspec.json.decode(text.removeprefix(EVENT + self.space))
            if event in ("sync", "update"):
                state = payload["state"] if event == "sync" else payload
                self.progress, self.has_turn = state["_stateID"], state["ctx"]["currentPlayer"] == self.player

    async def roll(self):
        await self._move("roll")

    async def vote(self, target):
        await self._move("vote", target)

    async def _move(self, kind, *arguments):
        move = {"type": kind, "args": arguments, "playerID": self.player, "credentials": self.credentials}
        await self._emit("update", {"type": "MAKE_MOVE", "payload": move}, self.progress, self.match, self.player)

    async def _emit(self, *event):
        await self.socket.send(EVENT + self.space + json.dumps(event))

    def drop(self):
        if self.socket:
            self.socket.transport.abort()


class Peer:
    name = "peer"

    def __init__(self, folder):
        self.port = free_port()
        postgres = Postgres(folder)
        command = ["node", "server.js", str(self.port), postgres.url]
        node = Process("node", folder, command, "Peer is ready", cwd=HOME, env=os.environ | {"NODE_ENV": "production"})
        self.parts = [postgres, node]

    async def tables(self, count, **_rules_that_it_lacks):
        return await self._open(count, Table, "race", PLAYERS, RACE)

    async def votes(self, count):
        return await self._open(count, Vote, "bluff", VOTERS, {})

    async def _open(self, count, kind, game, players, settings):
        async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{self.port}/games/{game}", trust_env=False) as http:

            async def post(path, **fields):
                return (await http.post(path, json=fields, timeout=30)).raise_for_status().json()

            tables = []
            for _ in range(count):
                match = (await post("/create", numPlayers=players, setupData=settings))["matchID"]
                seats = []
                for player in map(str, range(players)):
                    joined = await post(f"/{match}/join", playerID=player, playerName=f"Player {player}")
                    seats.append(Seat(self.port, game, match, player, joined["playerCredentials"]))
                tables.append(kind(match, seats))
            return tables

    async def close_tables(self, tables):
        """A match with no sockets does nothing."""


@contextmanager
def peer():
    install()
    with ExitStack() as cleanup:
        side = Peer(Path(cleanup.enter_context(TemporaryDirectory(prefix="beargames-bench-"))))
        for part in side.parts:
            cleanup.callback(part.stop)
            part.start()
        yield side
