"""People who play on through anything, as the table page does, and who remember what they were shown."""

import asyncio
import random
import re
import time
from collections import Counter, deque
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count

import httpx
from websockets import ConnectionClosed, InvalidStatus, WebSocketException

from tests.faults.network import Link
from tests.support.client import Client, Refused

NETWORK_ERRORS = (httpx.TransportError, OSError, WebSocketException)
RETRY_SECONDS = 0.5
ANSWER_SECONDS = 4  # after which the page posts a move that it had sent over the socket
MOST_WAITING = 4

_STATUS = re.compile(r'data-status="(\w+)".*<code>(\w+)</code>', re.DOTALL)
_SEAT = re.compile(r'data-me="(\d+)"')
_LINE = re.compile(r'<p class="line .*?</p>', re.DOTALL)
_MESSAGE = re.compile(r"note-\d+")
_PICKER = re.compile(r'data-kind="(vote|accuse|point|protect|follow|leave_honey|hunch|dart)">(.*?)</form>', re.DOTALL)
_TARGET = re.compile(r'name="target" value="(\d+)"[^>]* aria-pressed="false"')  # choosing the same again is no move
_TRAIL = re.compile(r'data-trail="(\d+)"[^>]*aria-pressed="false" type="submit"')
_CHANNEL = re.compile(r'name="channel" value="(\w+)"')

_numbers = count()


@dataclass
class Evidence:
    """What the players sent and saw. A match goes by its banner: its status and the hash shown there."""

    moves: list = field(default_factory=list)  # match, seat, step, kind, target, value, accepted; maybe id, answers
    feeds: list = field(default_factory=list)  # match, and the log's lines as one page held them
    messages: dict = field(default_factory=dict)  # whether each text was accepted
    purchases: dict = field(default_factory=dict)  # whether each key was accepted
    pushes: dict = field(default_factory=dict)  # by table: how much news was `awaited`, and what its `seats` were sent


def lines_in(html):
    return _LINE.findall(html)


class Player(Client):
    def __init__(self, url, network, evidence, seed, **options):
        super().__init__(url, timeout=15, **options)
        self.network = network
        self.link = Link.UP
        self.waiting = deque()  # moves with no answer yet, each with its record
        self.evidence = evidence
        self.random = random.Random(seed)
        self.tally = Counter()
        self.news = []  # when each frame with new lines came, and those lines
        self.may_move = lambda match, step: True
        self._decided = set()
        self._tapped = set()
        self._feed = None

    @property
    def banner(self):
        found = _STATUS.search(self.regions.get("banner", ""))
        return found and f"{found[1]}:{found[2]}"

    @property
    def is_playing(self):
        return bool(self.banner and self.banner.startswith("playing"))

    async def listen(self):
        while True:
            try:
                await self.connect()
                while True:
                    await self.receive()
            except NETWORK_ERRORS as error:
                crashed = isinstance(error, ConnectionClosed) and error.rcvd and error.rcvd.code == 1011
                if crashed or (isinstance(error, InvalidStatus) and error.response.status_code == 500):
                    self.tally["errors"] += 1
            self.drop()
            self.tally["reconnects"] += 1
            await asyncio.sleep(RETRY_SECONDS)

    async def connect(self):
        if self.link is not Link.UP:
            raise ConnectionError
        return await super().connect()

    async def request(self, *args):
        if self.link is Link.DOWN:
            raise ConnectionError
        try:
            return await super().request(*args)
        except Refused as refusal:
            self.tally["errors"] += refusal.status == 500
            raise
        finally:
            if self.link is not Link.UP:
                raise ConnectionError  # whatever the answer was

    async def receive(self):
        if self.socket is None:
            raise ConnectionResetError
        frame = await super().receive()
        if "log" in frame.replaced:
            self._feed = {"match": self.banner, "lines": []}
            self.evidence.feeds.append(self._feed)
        if lines := lines_in(frame.replaced.get("log") or frame.appended.get("log", "")):
            self._feed["lines"] += lines
            self.news.append((time.monotonic(), lines))
        for text in _MESSAGE.findall(frame.replaced.get("chat") or frame.appended.get("chat", "")):
            self.evidence.messages[text] = True
        return frame

    async def play(self):
        while True:
            await asyncio.sleep(self.random.uniform(0.1, 0.3))
            if self.link is not Link.UP and not self.network.is_failing:
                self.link = Link.UP
                self.drop()
            if self.is_playing and len(self.waiting) < MOST_WAITING and (move := self._choose()):
                self._tap(move)

    async def deliver(self):
        """Send waiting moves in order, each until it is answered. One in five is then sent once more."""
        while True:
            while not self.waiting:
                await asyncio.sleep(0.05)
            move, record = self.waiting[0]
            if "id" not in move:
                record["accepted"] = await self.insist("move", **move)
            else:
                for _ in range(2 if self.random.random() < 0.2 else 1):
                    record["answers"].append(await self._get_answer(move))
                    record["accepted"] = None in record["answers"]
            self.waiting.popleft()

    async def fidget(self):
        """Chat, shop, and now and then walk out of reach of the wifi."""
        while True:
            await asyncio.sleep(self.random.uniform(2, 6))
            name, whim = f"note-{next(_numbers)}", self.random.random()
            if whim < 0.05:
                self.drop()
            elif whim < 0.5 and 'id="buy"' in self.regions.get("panel", ""):
                await self._order(self.evidence.purchases, name, "buy")
            elif channel := _CHANNEL.search(self.regions.get("composer", "")):
                await self._order(self.evidence.messages, name, "say", text=name, channel=channel[1])

    async def insist(self, action, **fields):
        """Post until the site answers, and say whether it accepted. One post in five is then sent once more."""
        accepted = False
        for _ in range(2 if self.random.random() < 0.2 else 1):
            while (answer := await self.attempt(action, **fields)) is None:
                self.tally["retries"] += 1
                await asyncio.sleep(RETRY_SECONDS)
            accepted |= answer
        return accepted

    async def attempt(self, action, **fields):
        """True if accepted, False if refused, and None if there is no telling."""
        with suppress(*NETWORK_ERRORS):
            try:
                return (await self.act(action, **fields)).status_code == 204
            except Refused as refusal:
                if refusal.status < 500:
                    return False
        return None

    async def _order(self, record, key, action, **fields):
        record[key] = False
        if await self.insist(action, key=key, **fields):
            record[key] = True

    def _choose(self):
        """One move that the panel offers, and never the same twice, so a second in the log is a double.

        Each kind is decided once a step, but someone who is cut off goes on to tap whatever else there is.
        """
        panel = self.regions.get("panel", "")
        if not self.may_move(self.banner.partition(":")[2], self.step):
            return None
        offers = {}
        if trails := _TRAIL.findall(panel):
            offers["trail"] = {"kind": "trail", "value": int(self.random.choice(trails))}
        if "race-moves" in panel and self.my_turn is not None:
            moves = [{"kind": "roll"}]
            if re.search(r'id="draw"[^>]*type="submit"', panel):
                moves.append({"kind": "draw"})
            if re.search(r'name="value"[^>]*type="submit"', panel):
                moves.append({"kind": "custom", "value": self.random.randint(1, 6)})
            offers["turn"] = self.random.choice(moves)
        for kind, buttons in _PICKER.findall(panel):
            if targets := _TARGET.findall(buttons):
                offers[kind] = {"kind": kind, "target": int(self.random.choice(targets))}
        if 'value="ready"' in panel:
            offers["ready"] = {"kind": "ready"}
        for name, move in offers.items():
            decision, tap = (self.banner, self.step, name), (self.banner, self.step, *move.values())
            if decision not in self._decided or (self.link is not Link.UP and tap not in self._tapped):
                self._decided.add(decision)
                self._tapped.add(tap)
                return {**move, "step": self.step}
        return None

    def _tap(self, move):
        if self.network.is_failing and self.link is Link.UP and self.socket:
            self.link = self.random.choice([Link.DEAF, Link.DOWN])
            self.network.cut_off.add(self)
            self.socket.transport.pause_reading()
        self.tally["taps_offline"] += self.link is not Link.UP
        seat = int(_SEAT.search(self.regions["panel"])[1])
        record = {"match": self.banner, "seat": seat, **move, "accepted": False}
        if self.link is not Link.UP or self.random.random() < 0.9:  # The rest go as a program's would, with no id.
            move |= {"id": f"move-{next(_numbers)}", "match": self.banner.partition(":")[2]}
            record |= {"id": move["id"], "answers": []}
        self.evidence.moves.append(record)
        self.waiting.append((move, record))

    async def _get_answer(self, move):
        """None if the move counted, or the refusal's code."""
        self.answers.pop(move["id"], None)
        if self.random.random() < 0.6:
            await self._ask_by_socket(move)
        while move["id"] not in self.answers and not await self._ask_by_post(move):
            self.tally["retries"] += 1
            await asyncio.sleep(RETRY_SECONDS)
        return self.answers[move["id"]]

    async def _ask_by_socket(self, move):
        if (socket := self.socket) is None or self.link is Link.DOWN:
            return
        with suppress(*NETWORK_ERRORS):  # a timeout is one of them
            async with asyncio.timeout(ANSWER_SECONDS):
                await self.send_move(**move)
                while self.socket is socket and move["id"] not in self.answers:
                    await asyncio.sleep(0.05)

    async def _ask_by_post(self, move):
        with suppress(*NETWORK_ERRORS):
            try:
                await self.post_move(**move)
                self.answers[move["id"]] = None
            except Refused as refusal:
                if refusal.status == 409:
                    self.answers[move["id"]] = refusal.code
        return move["id"] in self.answers
