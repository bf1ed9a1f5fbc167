"""Tables that play match after match, and that can say whether play has resumed."""

import asyncio

from tests.faults.players import RETRY_SECONDS, Player

# Short steps, since a table that is rightly silent cannot show that play has resumed.
SETTINGS = {
    "bear-rush": {"turn_seconds": 5},
    "bear-game": {
        "choosing_seconds": 3,
        "discussion_seconds": 3,
        "vote_seconds": 3,
        "final_words_seconds": 1,
        "bears_seconds": 1,
        "healer_seconds": 1,
    },
}
# No Ranger, as a table is silent for the 15 seconds of a dart that a person holds.
HOUSE_CAST = {"roles": "tracker,beekeeper,spirit-bear", "bears": 2, "roles_shown": "on"}
# The game, its people, its bots and any further settings.
SEATINGS = (("bear-rush", 3, 1), ("bear-rush", 2, 1), ("bear-game", 4, 2, HOUSE_CAST), ("bear-game", 3, 2))


class Table:
    settings = SETTINGS
    may_start = True

    def __init__(self, site, game, players):
        self.site = site
        self.game = game
        self.players = players
        self.host = players[0]
        self.plays_again = True
        self._started_from = None  # the banner under which the host last asked for a match

    @classmethod
    async def open(cls, site, evidence, random, game, people, bots, house=None):
        tls = getattr(site, "ssl_context", None)
        players = [Player(site.url, site.network, evidence, random.random(), ssl_context=tls) for _ in range(people)]
        table = cls(site, game, players)
        code = await table.host.host(game)
        for number, player in enumerate(table.players[1:], 2):
            await player.join(code, f"Player {number}")
        for _ in range(bots):
            await table.host.act("add-bot")
        await table.host.configure(**cls.settings[game], **house or {})
        return table

    @property
    def is_idle(self):
        """Everyone is looking at the same lobby or result."""
        return all(p.banner and not p.is_playing and p.banner == self.host.banner for p in self.players)

    @property
    def is_over(self):
        return self.is_idle and self.host.banner != self._started_from

    @property
    def is_settled(self):
        return self.is_over and not any(player.waiting for player in self.players)

    async def play(self):
        async with asyncio.TaskGroup() as tasks:
            for player in self.players:
                for habit in (player.listen, player.play, player.deliver, player.fidget):
                    tasks.create_task(habit())
            while True:
                if self.is_idle and self.may_start and (self.plays_again or not self.is_over):
                    self._started_from = self.host.banner
                    await self.host.attempt("start")
                await asyncio.sleep(RETRY_SECONDS)

    def has_resumed(self, since):
        """Every player has been pushed something fresh: in a race, a turn of the bear, which only the clock moves.

        The first frame does not count, since it may only catch up on what happened earlier.
        """
        for player in self.players:
            _, *fresh = [lines for at, lines in player.news if at > since] or [None]
            if not any(self.game != "bear-rush" or "line bear" in line for lines in fresh for line in lines):
                return False
        return True
