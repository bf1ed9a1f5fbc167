"""One simulated game."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from games.bots import bear_game
from games.bots.contract import Bot
from games.odds import intervals
from games.odds.contract import Counts
from games.odds.intervals import Figure
from games.odds.simulation import final_state
from games.rules.bear_game.game import BearGame
from games.rules.bear_game.role import ROLES
from games.rules.bear_game.settings import Settings
from games.rules.bear_game.state import Change, State
from games.rules.chance import Chance
from games.rules.contract import NUDGE, TIMEOUT, Command, Seating

BOTS: dict[str, Bot] = {"random": bear_game.random_bot, "easy": bear_game.easy_bot, "smart": bear_game.hard_bot}


class UnclockedGame(BearGame):
    """With no clock to make it, the last call of a game over days comes when the bots first fall silent."""

    def apply(self, state: State, command: Command, chance: Chance) -> Change:
        is_early = command.kind == TIMEOUT and state.over_days and self.step(state).nudge_before
        return super().apply(state, replace(command, kind=NUDGE) if is_early else command, chance)

    def may_act(self, state: State) -> tuple[int, ...]:
        """At a table a bot comes by once after the last call, so here it changes its ballot once at most."""
        seats = super().may_act(state)
        if not state.over_days or len(polls := state.today.polls) == 1 or state.open_poll is None:
            return seats
        changed = {ballot.seat for ballot in set(polls[-1].ballots) - set(polls[0].ballots)}
        return tuple(seat for seat in seats if seat not in changed)


@dataclass(frozen=True)
class BearGameTrial:
    settings: Settings
    players: int
    human_bots: str
    bear_bots: str

    def bot_for(self, role: str) -> Bot:
        return BOTS[self.bear_bots if ROLES[role].side == "bears" else self.human_bots]

    def played(self, chance: Random) -> State:
        game = UnclockedGame()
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
