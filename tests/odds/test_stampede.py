"""A Stampede is short, open and not to be won by a habit, and moving together changes no odds."""

import pytest

from games.odds.bear_rush import stampede_survey
from games.odds.bear_rush.estimates import BearRushOdds, settle
from games.odds.bear_rush.trial import RaceTrial
from games.odds.simulation import simulate
from games.rules.bear_rush.settings import Pace, Preset, Settings
from tests.odds.sampling import near_mean, near_rate

STAMPEDE = settle(Settings(preset=Preset.STAMPEDE), 4)


def test_every_size_meets_the_aims():
    rows = stampede_survey.stored()
    assert list(rows) == list(range(3, 25))
    for row in rows.values():
        assert 12 <= row.mean_rounds <= 25, row
        assert row.escape_rate >= 0.8 and row.share_eaten >= 0.2 and row.early_meal_rate < 0.5, row


def test_the_stored_figures_are_those_of_the_present_bots():
    """If this fails after a change to the bots, run `python -m games.odds.bear_rush.stampede_survey`."""
    row, figures = stampede_survey.stored()[4], simulate(RaceTrial(STAMPEDE, 4, "smart"), 60, seed=2, workers=1)
    assert figures["escape_rate"].value == near_rate(row.escape_rate, 60, row.games)
    assert row.mean_rounds == near_mean(figures["mean_rounds"])
    assert row.share_eaten == near_mean(figures["share_eaten"])


def test_hard_bots_punish_a_habit_that_easy_ones_fall_for():
    def share(bots):
        return simulate(RaceTrial(STAMPEDE, 4, bots, "fastest"), 100, seed=1, workers=1)["challenger_share_of_wins"]

    assert share("smart").value <= 1.25 / 4 < share("easy").value


@pytest.mark.parametrize(("preset", "players"), [(Preset.CLASSIC, 12), (Preset.FAIR, 4)])
def test_together_has_the_odds_of_turns(preset, players):
    settings = settle(Settings(preset=preset, pace=Pace.TOGETHER), players)
    in_turns = BearRushOdds().estimate(settle(Settings(preset=preset), players), players, 0)
    figures = simulate(RaceTrial(settings, players, "roll"), 80, seed=1, workers=1)
    assert figures["escape_rate"].value == near_rate(in_turns.chance, 80, in_turns.games)


def test_a_crowd_that_moves_together_takes_about_as_long_as_four():
    def minutes(players, pace):
        return BearRushOdds().estimate(settle(Settings(preset=Preset.FAIR, pace=pace), players), players, 0).minutes

    assert minutes(14, Pace.TOGETHER) <= 1.25 * minutes(4, Pace.TOGETHER) < minutes(14, Pace.TURNS) / 3
