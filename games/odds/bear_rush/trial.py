"""One simulated race."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from random import Random

from games.bots import bear_rush
from games.bots.contract import Bot
from games.odds import intervals
from games.odds.contract import Counts
from games.odds.intervals import Figure
from games.odds.simulation import final_state
from games.rules.bear_rush.game import BearRush
from games.rules.bear_rush.settings import Settings
from games.rules.bear_rush.state import State
from games.rules.bear_rush.trails import FASTEST, MIDDLE, SLOWEST
from games.rules.contract import Seating

BOTS: dict[str, Bot] = {
    "roll": bear_rush.roll_bot,
    "draw": bear_rush.draw_bot,
    "easy": bear_rush.easy_bot,
    "smart": bear_rush.hard_bot,
}
STUBBORN_BOTS: dict[str, Bot] = {  # for a Stampede
    "fastest": partial(bear_rush.stubborn_bot, FASTEST),
    "middle": partial(bear_rush.stubborn_bot, MIDDLE),
    "slowest": partial(bear_rush.stubborn_bot, SLOWEST),
}
CHALLENGERS = BOTS | STUBBORN_BOTS
EARLY_ROUNDS = 5  # a meal in one of these puts a racer out before the race has got going


@dataclass(frozen=True)
class RaceTrial:
    settings: Settings
    players: int
    bots: str
    challenger: str | None = None  # a different bot for one seat

    def play(self, chance: Random) -> Counts:
        game = BearRush()
        bots = dict.fromkeys(range(self.players), BOTS[self.bots])
        bots[0] = CHALLENGERS[self.challenger or self.bots]
        state, _ = game.start(self.settings, Seating(self.players, tuple(bots)), chance)
        state = final_state(game, state, bots, chance)
        return Counter(
            escapes=int(state.winner is not None),
            challenger_wins=int(state.winner == 0),
            rounds=state.round,
            rounds_squared=state.round**2,
            **_meals(state),
        )

    def figures(self, counts: Counts, games: int) -> dict[str, Figure]:
        figures = {
            "escape_rate": intervals.rate(counts["escapes"], games),
            "mean_rounds": intervals.mean(counts["rounds"], counts["rounds_squared"], games),
        }
        if self.settings.is_stampede:
            eaten = intervals.mean(counts["eaten"], counts["eaten_squared"], games)
            figures["share_eaten"] = Figure(*(racers / self.players for racers in eaten))
            figures["early_meal_rate"] = intervals.rate(counts["early_meals"], games)
        if self.challenger:
            figures["challenger_win_rate"] = intervals.rate(counts["challenger_wins"], games)
            if counts["escapes"]:
                figures["challenger_share_of_wins"] = intervals.rate(counts["challenger_wins"], counts["escapes"])
        return figures


def _meals(state: State) -> dict[str, int]:
    rounds = [racer.eaten_in for racer in state.racers if racer.eaten_in is not None]
    early = any(round_ <= EARLY_ROUNDS for round_ in rounds)
    return {"eaten": len(rounds), "eaten_squared": len(rounds) ** 2, "early_meals": int(early)}
