"""Each house role's effect on the odds, played well and badly: `python -m games.odds.bear_game.role_effects`."""

import argparse
from collections import Counter
from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from games.bots.bear_game import hard_bot
from games.bots.bear_game.thinking import ThinkingBot
from games.bots.contract import Bot
from games.odds import intervals
from games.odds.bear_game.trial import BearGameTrial
from games.odds.contract import Counts
from games.odds.intervals import Figure
from games.odds.simulation import simulate
from games.rules.bear_game.role import ROLES
from games.rules.bear_game.settings import Settings

CARELESS = ThinkingBot(replace(hard_bot.skill, has_habits=False))


@dataclass(frozen=True)
class RoleTrial(BearGameTrial):
    """Hard bots. With `careless`, whoever holds the role talks and votes as well as ever, but uses it at random."""

    role: str
    careless: bool

    def bot_for(self, role: str) -> Bot:
        return CARELESS if self.careless and role == self.role else hard_bot

    def play(self, chance: Random) -> Counts:
        state = self.played(chance)
        won = ROLES[self.role].has_won(state, state.cast.roles.index(self.role))
        return Counter(humans=int(state.outcome == "humans"), holder=int(won))

    def figures(self, counts: Counts, games: int) -> dict[str, Figure]:
        return {winner: intervals.rate(counts[winner], games) for winner in ("humans", "holder")}


def _shown(figure: Figure) -> str:
    return f"{figure.value:.1%} ({100 * figure.low:.1f} to {100 * figure.high:.1f})"


def main() -> None:
    house = [key for key, role in ROLES.items() if role.is_house]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=9)
    parser.add_argument("--games", type=int, default=800)
    parser.add_argument("--roles", nargs="+", choices=house, default=house)
    parser.add_argument("--beside", nargs="+", choices=house, default=[], help="other house roles in the cast")
    options = parser.parse_args()
    for role in options.roles:
        settings = Settings(roles=tuple(dict.fromkeys([role, *options.beside])))
        trials = (RoleTrial(settings, options.players, "smart", "smart", role, careless) for careless in (False, True))
        well, badly = (simulate(trial, options.games, seed=1) for trial in trials)
        print(f"{role}: humans win {_shown(well['humans'])};", end=" ")
        print(f"its holder wins {_shown(well['holder'])}, or at random {_shown(badly['holder'])}", flush=True)


if __name__ == "__main__":
    main()
