from collections import Counter
from dataclasses import dataclass

from msgspec import Struct

from games.bots.contract import Level
from games.definitions.contract import Economy, GameDefinition, League, Outcome, Pages, QuickPlay, Score
from games.odds import intervals
from games.odds.contract import Odds, OddsModel
from games.odds.simulation import final_state
from games.rules.contract import Seating
from tests.tiny_game.rules import LastBerry, Settings, bot

RULES = LastBerry()


class Payouts(Struct):
    honey_a_berry: int = 3


@dataclass
class Trial:
    settings: Settings
    players: int

    def play(self, chance):
        state, _ = RULES.start(self.settings, Seating(self.players), chance)
        return Counter(wins=int(final_state(RULES, state, dict.fromkeys(range(self.players), bot), chance).turn == 0))

    def figures(self, counts, games):
        return {"win_rate": intervals.rate(counts["wins"], games)}


class EvenOdds(OddsModel):
    title = "You get the last berry"
    short_title = "Yours: %(percent)s"
    usual_players = 2

    def estimate(self, settings, players, bots):
        return Odds(1 / players, 1, 0, "Assumes that everyone takes one.")

    def trial(self, settings, players, flags):
        return Trial(settings, players)


DEFINITION = GameDefinition(
    rules=RULES,
    bots=dict.fromkeys(Level, bot),
    odds=EvenOdds(),
    economy=Economy(Payouts, lambda state, seat, payouts: state.eaten[seat] * payouts.honey_a_berry),
    quick_play=QuickPlay(bots=1),
    presenter_path="tests.tiny_game.pages.BerryPresenter",
    form_path="tests.tiny_game.pages.BerryForm",
    pages=Pages("last_berry", "honey", table_stylesheet="last-berry.css", stylesheet="last-berry.css"),
    leagues={"berries": League("Last Berry", RULES.key, house_rules=False, figures=("won", "best_score"))},
    outcomes={"bare": Outcome("honey", "%(name)s took the last berry")},
    score=Score("Most berries", "%(score)s berries"),
)
