"""Tables over days, whose people make no move until their browsers have been told of the step.

So no message is overtaken by the next, and each must arrive. After the last fault they hurry to the end.
"""

import asyncio
import threading
import time
from collections import Counter

from tests.faults.players import RETRY_SECONDS
from tests.faults.tables import Table

# No bots, as they come only hours apart.
SEATINGS = (("bear-rush", 3, 0), ("bear-game", 5, 0))
# For a killed courier's claim to lapse (60 s), a refusal after it to be tried again (10 s), and a look after each.
NEWS_SECONDS = 80

_ASK = """
    import logging
    from contextlib import suppress
    from config.ops.unavailable import DATABASE_AWAY
    from tests.faults import dusk, news
    logging.getLogger("psycopg.pool").setLevel(logging.ERROR)  # it warns of each try while PostgreSQL is down
    answer = None
    with suppress(*DATABASE_AWAY):
        answer = {}
    answer
"""
_one_at_a_time = threading.Lock()


def ask(site, expression, **variables):
    """None while the database is away."""
    with _one_at_a_time:
        return site.shell.run(_ASK.format(expression), **variables)


class TableOverDays(Table):
    settings = {"bear-rush": {"pace": "days", "preset": "stampede"}, "bear-game": {"pace": "days"}}

    def __init__(self, site, game, players):
        super().__init__(site, game, players)
        self.browsers = [site.push.new_browser() for _ in players]
        self._news = []  # the latest that was read from the log
        self._told = set()  # each match and step of which everyone has heard
        self._in_time = None  # how many pushes each browser had when the hurry began
        for player in players:
            player.may_move = self._may_move

    async def subscribe(self):
        for player, browser in zip(self.players, self.browsers, strict=True):
            await player.post("/alerts/browser/", **browser.fields, zone="UTC")

    @property
    def pushes(self):
        """For `Evidence`."""
        limits = self._in_time or [len(browser.attempts) for browser in self.browsers]
        seats = [pushes_to(browser, limit) for browser, limit in zip(self.browsers, limits, strict=True)]
        return {"awaited": len(self._news), "seats": seats}

    @property
    def may_start(self):
        """Not before the last match's end is told, or a single message could carry both."""
        return not self._news or self._may_move(self._news[-1]["match"], None)

    def _may_move(self, match, step):
        return self._in_time is not None or (match, step) in self._told

    async def play(self):
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(super().play())
            tasks.create_task(self._wait_for_news())
            if self.game == "bear-game":
                tasks.create_task(self._end_days())

    async def _wait_for_news(self):
        faults_ended = time.monotonic()
        while time.monotonic() < faults_ended + NEWS_SECONDS:
            is_last_look = not self.plays_again
            self._news = await self._ask("news.owed(table)") or self._news
            if self._news and self._all_are_told():
                self._told.add((self._news[-1]["match"], self._news[-1]["step"]))
                if is_last_look:
                    break
            await asyncio.sleep(RETRY_SECONDS)
            if self.plays_again:
                faults_ended = time.monotonic()
        self._in_time = [len(browser.attempts) for browser in self.browsers]

    def _all_are_told(self):
        headline, seats = self._news[-1]["headline"], self._news[-1]["seats"]
        times = Counter(seat for news in self._news if news["headline"] == headline for seat in news["seats"])
        return all(sum(headline in body for body in self.browsers[seat].bodies) >= times[seat] for seat in seats)

    async def _end_days(self):
        """Again and again, since an outage rightly puts a dusk off by hours."""
        while True:
            await self._ask("dusk.bring_near(table, ahead)", ahead=self.site.clock.ahead)
            await asyncio.sleep(RETRY_SECONDS)

    async def _ask(self, expression, **variables):
        return await asyncio.to_thread(ask, self.site, expression, table=self.host.code, **variables)


def pushes_to(browser, in_time):
    """Every attempt, of which the first `in_time` came while the table was waiting for its news."""
    return [
        {
            "tag": push.message["tag"],
            "body": push.message["body"],
            "arrived": push.status == 201,
            "in_time": n < in_time,
        }
        for n, push in enumerate(browser.attempts)
    ]
