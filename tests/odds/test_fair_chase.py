import pytest

from games.odds.bear_rush.fair_chase import fair_rules
from games.odds.bear_rush.fair_search import search
from games.odds.bear_rush.race_model import run_races
from games.odds.bear_rush.trial import RaceTrial
from games.odds.simulation import simulate
from games.registry import settle_settings
from games.rules.bear_game.settings import Settings as BearGameSettings
from games.rules.bear_rush.settings import Preset, Settings, check


def fair(players, end_line=300):
    return settle_settings("bear-rush", Settings(end_line, Preset.FAIR), players)


@pytest.mark.parametrize("players", range(1, 25))
def test_someone_escapes_in_65_to_85_percent_of_races(players):
    for end_line in (300, 300 + 29 * players, 1000):
        settings = fair(players, end_line)
        rate = run_races(settings, players, 3000, seed=2).escape_rate(end_line)
        assert rate >= 0.65
        assert rate <= 0.85 or (settings.energy_cap, settings.start) == (None, 30)


def test_the_head_start_is_always_under_a_quarter_of_the_track():
    for players in range(1, 25):
        for end_line in (*range(300, 1002), 5000, 10_000):
            assert 30 <= fair_rules(players, end_line)[1] < end_line / 4


def test_four_players_get_the_highest_cap_that_works():
    assert fair(4).energy_cap == 3
    assert run_races(Settings(energy_cap=4, start=74), 4, 3000).escape_rate(300) < 0.65


def test_a_table_where_classic_is_fair_is_left_alone():
    assert fair_rules(16, 300) == fair_rules(24, 300) == (None, 30)
    assert fair_rules(14, 300) != (None, 30)


@pytest.mark.parametrize(("players", "end_line"), [(1, 1001), (24, 1001), (4, 3000)])
def test_longer_tracks_are_fair_too(players, end_line):
    settings = fair(players, end_line)
    assert check(settings, players) == []
    assert 0.65 <= run_races(settings, players, 1500).escape_rate(end_line) <= 0.85


def test_the_search_gives_the_stored_table(monkeypatch):
    monkeypatch.setattr("games.odds.bear_rush.fair_search.LAST_TABLED_END_LINE", 300)
    [band] = search(4)
    assert (band.energy_cap, band.start) == (fair(4).energy_cap, pytest.approx(fair(4).start, abs=2))


def test_classic_drops_house_rules_and_custom_keeps_them():
    by_hand = {"energy_cap": 2, "start": 99, "turn_seconds": 5}
    assert settle_settings("bear-rush", Settings(**by_hand), 4) == Settings(turn_seconds=5)
    custom = Settings(preset=Preset.CUSTOM, **by_hand)
    assert settle_settings("bear-rush", custom, 4) == custom
    assert settle_settings("bear-game", BearGameSettings(bears=2), 7) == BearGameSettings(bears=2)


def test_settling_follows_the_size_of_the_table():
    assert settle_settings("bear-rush", fair(2), 8) == fair(8) != fair(2)


@pytest.mark.parametrize(("players", "end_line"), [(0, 300), (25, 300), (4, 299), (4, 10**400)])
def test_settling_leaves_an_impossible_table_to_be_refused(players, end_line):
    assert len(check(fair(players, end_line), players)) == 1


def test_a_smart_bot_beats_its_share_against_three_rollers():
    figures = simulate(RaceTrial(fair(4), 4, "roll", challenger="smart"), 300, seed=1)
    assert figures["challenger_share_of_wins"].low > 0.25
