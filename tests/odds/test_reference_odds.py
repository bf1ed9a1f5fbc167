"""The real rules, the fast models and the reference odds all agree."""

import pytest

from games.odds.bear_game.random_play import random_play
from games.odds.bear_game.trial import BearGameTrial
from games.odds.bear_rush.race_model import run_races
from games.odds.bear_rush.trial import RaceTrial
from games.odds.simulation import simulate
from games.rules.bear_game.settings import Settings as BearGameSettings
from games.rules.bear_rush.settings import Settings
from tests.odds.sampling import near_mean, near_rate

# Players, escape rate and mean rounds, from 400,000 Classic races to square 300 each.
RACES = [(1, 0, 16.9), (2, 0, 19.6), (4, 0.0005, 30.6), (8, 0.077, 49.6), (12, 0.406, 62.0), (16, 0.732, 67.5)]
# Players, bears and the humans' exact chance, with random play and no Healer.
BLUFFS = [(5, 1, 0.4667), (6, 1, 0.375), (7, 1, 0.5429), (11, 2, 0.3521), (19, 3, 0.3066)]
# The same with a Ranger, who always sends the dart.
DARTS = [(5, 1, 0.5167), (6, 1, 0.5569), (8, 2, 0.3223), (11, 2, 0.3285)]


@pytest.mark.parametrize(("players", "escapes", "rounds"), RACES[::2])
def test_real_races_match_the_reference(players, escapes, rounds):
    figures = simulate(RaceTrial(Settings(), players, "roll"), 200, seed=1)
    assert figures["escape_rate"].value == near_rate(escapes, 200)
    assert rounds == near_mean(figures["mean_rounds"])


@pytest.mark.parametrize(("players", "escapes", "rounds"), RACES)
def test_the_race_model_matches_the_reference(players, escapes, rounds):
    races = run_races(Settings(), players, 40_000)
    assert races.escape_rate(300) == near_rate(escapes, 40_000, 400_000)
    assert races.mean_rounds == pytest.approx(rounds, abs=0.25)


@pytest.mark.parametrize(("players", "cap", "start"), [(1, 2, 45), (3, 5, 150)])
def test_the_race_model_matches_the_real_rules_under_house_rules(players, cap, start):
    settings = Settings(energy_cap=cap, start=start)
    real, model = simulate(RaceTrial(settings, players, "roll"), 300, seed=1), run_races(settings, players, 20_000)
    assert real["escape_rate"].value == near_rate(model.escape_rate(300), 300, 20_000)
    assert model.mean_rounds == near_mean(real["mean_rounds"])


def test_a_longer_modelled_race_also_answers_for_a_nearer_end_line():
    assert run_races(Settings(end_line=400), 12, 20_000).escape_rate(300) == near_rate(0.406, 20_000)


@pytest.mark.parametrize(("players", "bears", "chance"), BLUFFS)
def test_the_bear_game_model_matches_the_reference(players, bears, chance):
    assert random_play(players - bears, bears, False).human_win_rate == pytest.approx(chance, abs=0.00005)


@pytest.mark.parametrize(("players", "bears", "chance"), BLUFFS[1::2])
def test_real_bear_games_match_the_reference_and_the_model(players, bears, chance):
    games = 300 if players < 10 else 1000 // players
    trial = BearGameTrial(BearGameSettings(bears=bears, healer=False), players, "random", "random")
    real, model = simulate(trial, games, seed=1), random_play(players - bears, bears, False)
    assert real["human_win_rate"].value == near_rate(chance, games)
    assert model.mean_days == near_mean(real["mean_days"])


@pytest.mark.parametrize(("players", "bears", "chance"), DARTS)
def test_real_bear_games_with_a_ranger_match_the_reference(players, bears, chance):
    games = 300 if players < 10 else 1000 // players
    trial = BearGameTrial(BearGameSettings(bears=bears, healer=False, roles=("ranger",)), players, "random", "random")
    assert simulate(trial, games, seed=1)["human_win_rate"].value == near_rate(chance, games)


def test_the_bear_game_model_matches_the_real_rules_with_a_healer():
    real = simulate(BearGameTrial(BearGameSettings(bears=1), 4, "random", "random"), 1000, seed=1)
    model = random_play(3, 1, True)
    assert model.human_win_rate == pytest.approx(1 / 4 + 1 / 2 * 1 / 3 * 1 / 3)  # at once, or after a save
    assert real["human_win_rate"].value == near_rate(model.human_win_rate, 1000)
    assert model.mean_days == near_mean(real["mean_days"])
