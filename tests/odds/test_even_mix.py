import pytest

from games.odds.bear_game import even_mix
from games.odds.bear_game.results import stored
from games.rules.bear_game.mixes import check, mix_for
from games.rules.bear_game.settings import MAX_PLAYERS, MIN_PLAYERS, Settings
from tests.support.tables import signed_in


@pytest.mark.parametrize("players", range(MIN_PLAYERS, MAX_PLAYERS + 1))
def test_every_size_is_even_or_is_offered_a_mix_that_is(players):
    offer = even_mix.suggestion(Settings(), players)
    assert (offer is None) == stored()[mix_for(Settings(), players)].is_even
    settings = Settings(**offer.settings) if offer else Settings()
    assert check(settings, players) == []
    row = stored()[mix_for(settings, players)]
    # Four players have so few mixes that the nearest only comes close.
    assert row.is_even or (players == MIN_PLAYERS and row.tilt < 0.12)
    assert even_mix.suggestion(settings, players) is None


def test_one_tap_evens_a_small_table_and_keeps_its_timers(party):
    table = party("bear-game", people=1, bots=4, vote_seconds=77)
    host, odds = signed_in(table.host), f"/t/{table.code}/odds/"
    assert "This mix favours the humans." in host.get(odds).text
    host.post(f"/t/{table.code}/preset/", {"preset": "even"})
    assert "most even mix" not in host.get(odds).text
    state = table.start().state
    assert (state.mix, state.settings.vote_seconds) == (even_mix.most_even(5).mix, 77)


def test_a_house_cast_is_neither_offered_the_classic_mix_nor_changed_by_it(party):
    table = party("bear-game", people=1, bots=4, roles=["ranger"])
    host, before = signed_in(table.host), table.lobby.settings
    assert even_mix.suggestion(table.lobby.game_settings(), 5) is None
    assert "this table has house rules" in host.post(f"/t/{table.code}/preset/", {"preset": "even"}).text
    assert table.lobby.settings == before
