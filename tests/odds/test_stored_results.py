from typing import get_args

import pytest

from games.odds.bear_game.results import BALANCED, stored
from games.odds.bear_game.trial import BearGameTrial
from games.odds.simulation import simulate
from games.rules.bear_game.mixes import check, deals, mix_for, mixes_for
from games.rules.bear_game.settings import MAX_PLAYERS, Deck, Settings


def test_the_default_mix_is_balanced_from_6_to_16_players():
    rates = {players: stored()[mix_for(Settings(), players)].human_win_rate for players in range(6, 17)}
    low, high = BALANCED
    assert {players: rate for players, rate in rates.items() if not low <= rate <= high} == {}


@pytest.mark.parametrize("deck", [deck for deck in get_args(Deck) if deck != "classic"])
def test_every_deck_is_even_at_every_size_that_it_is_offered_for(deck):
    """If this fails, run `python -m games.odds.bear_game.deck_search`."""
    settings, sizes = Settings(deck=deck), sorted(deals(deck))
    assert sizes == list(range(sizes[0], MAX_PLAYERS + 1))
    assert [players for players in sizes if check(settings, players)] == []
    rows = {mix: stored().get(mix) for players in sizes for mix in mixes_for(settings, players)}
    assert [mix for mix, row in rows.items() if not (row and 0.4 <= row.human_win_rate <= 0.6)] == []


def test_the_stored_odds_are_those_of_the_present_bots():
    """If this fails after a change to the bots, run `python -m games.odds.bear_game.survey`."""
    settings = Settings(healer=False)
    row = stored()[mix_for(settings, 6)]
    figures = simulate(BearGameTrial(settings, 6, "smart", "smart"), row.games, seed=1, workers=1)
    # The same seed plays the same games, but for a rare tie that rounding breaks the other way.
    assert figures["human_win_rate"].value == pytest.approx(row.human_win_rate, abs=0.011)
    assert figures["mean_days"].value == pytest.approx(row.mean_days, abs=0.021)
