"""One simulated game."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from games.bots import bear_game
from games.bots.contract import Bot
from games.odds import intervals
from games.odds.contract import Counts
from games.odds.intervals import Figure
from games.odds.simulation import final_state
from games.rules.bear_game.game import BearGame
from games.rules.bear_game.role import ROLES
from games.rules.bear_game.settings import Settings
from games.rules.bear_game.state import State
from games.rules.contract import Seating

BOTS: dict[str, Bot] = {"random": bear_game.random_bot, "easy": bear_game.easy_bot, "smart": bear_game.hard_bot}


@dataclass(frozen=True)
class BearGameTrial:
    settings: Settings
    players: int
    human_bots: str
    bear_bots: str

    def bot_for(self, role: str) -> Bot:
        return BOTS[self.bear_bots if ROLES[role].side == "bears" else self.human_bots]

    def played(self, chance: Random) -> State:
        game = BearGame()
        state, _ = game.start(self.settings, Seating(self.players, tuple(range(self.players))), chance)
        return final_state(game, state, dict(enumerate(map(self.bot_for, state.cast.roles))), chance)

    def play(self, chance: Random) -> Counts:
        state = self.played(chance)
        days = len(state.days)
        return Counter(human_wins=int(state.outcome == "humans"), days=days, days_squared=days**2)

    def figures(self, counts: Counts, games: int) -> dict[str, Figure]:
        return {
            "human_win_rate": intervals.rate(counts["human_wins"], games),
            "mean_days": intervals.mean(counts["days"], counts["days_squared"], games),
        }
