import pytest

from games.odds.bear_game.results import BALANCED, stored
from games.odds.bear_game.trial import BearGameTrial
from games.odds.simulation import simulate
from games.rules.bear_game.mixes import mix_for
from games.rules.bear_game.settings import Settings


def test_the_default_mix_is_balanced_from_6_to_16_players():
    rates = {players: stored()[mix_for(Settings(), players)].human_win_rate for players in range(6, 17)}
    low, high = BALANCED
    assert {players: rate for players, rate in rates.items() if not low <= rate <= high} == {}


def test_the_stored_odds_are_those_of_the_present_bots():
    """If this fails after a change to the bots, run `python -m games.odds.bear_game.survey`."""
    settings = Settings(healer=False)
    row = stored()[mix_for(settings, 6)]
    figures = simulate(BearGameTrial(settings, 6, "smart", "smart"), row.games, seed=1, workers=1)
    # The same seed plays the same games, but for a rare tie that rounding breaks the other way.
    assert figures["human_win_rate"].value == pytest.approx(row.human_win_rate, abs=0.011)
    assert figures["mean_days"].value == pytest.approx(row.mean_days, abs=0.021)
