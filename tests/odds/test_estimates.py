import pytest

from games.odds.bear_game import estimates, results
from games.odds.intervals import mean, rate
from games.registry import estimate, experiment_for
from games.rules.bear_game.mixes import mix_for, mixes_for
from games.rules.bear_game.settings import Settings as BearGameSettings
from games.rules.bear_rush.settings import Preset, Settings
from games.rules.contract import Refusal
from tests.odds.sampling import near_rate


def test_a_races_odds_follow_its_seats_and_its_preset():
    twelve = estimate("bear-rush", Settings(), 12)
    assert twelve.chance == near_rate(0.406, twelve.games)
    assert estimate("bear-rush", Settings(), 4).chance < 0.005
    assert 0.65 < estimate("bear-rush", Settings(preset=Preset.FAIR), 4).chance < 0.85


def test_a_races_length_counts_peoples_bots_and_the_bears_turns():
    sure_escape = Settings(1000, Preset.CUSTOM, energy_cap=1, start=300)  # about 200 rounds
    assert estimate("bear-rush", sure_escape, 1).minutes == 12
    assert estimate("bear-rush", sure_escape, 1, bots=1).minutes == 3


def test_the_longest_race_is_estimated_from_fewer_games():
    longest = estimate("bear-rush", Settings(10_000, Preset.FAIR), 24)
    assert 100 <= longest.games < estimate("bear-rush", Settings(), 24).games


def test_a_stored_mix_is_answered_from_bots_games(monkeypatch):
    mix = mix_for(BearGameSettings(), 9)
    monkeypatch.setattr(results, "stored", lambda: {mix: results.Row(mix, 400, 0.5, 4)})
    odds = estimate("bear-game", BearGameSettings(), 9)
    assert (odds.chance, odds.games, odds.minutes) == (0.5, 400, 10)
    assert odds.interval == pytest.approx((0.4512, 0.5488), abs=0.0001)
    assert "bots" in odds.assumes
    assert estimate("bear-game", BearGameSettings(discussion_seconds=240), 9).minutes == 16


def test_surprise_is_the_mean_over_its_casts(monkeypatch):
    settings = BearGameSettings(deck="surprise")
    first, *others = mixes = mixes_for(settings, 12)
    rows = {first: results.Row(first, 100, 0.8, 4)} | {mix: results.Row(mix, 400, 0.5, 4) for mix in others}
    monkeypatch.setattr(results, "stored", lambda: rows)
    odds = estimate("bear-game", settings, 12)
    assert (odds.chance, odds.games) == (pytest.approx(0.5 + 0.3 / len(mixes)), 100 + 400 * len(others))
    assert odds.interval[0] < odds.chance < odds.interval[1]
    del rows[first]
    assert experiment_for("bear-game", settings, 12).trial.settings.deck == "surprise"


def test_a_program_is_answered_for_a_house_cast_by_playing_it(monkeypatch):
    monkeypatch.setattr(estimates, "GAMES_WHILE_WAITING", 4)
    odds = estimate("bear-game", BearGameSettings(learn_as="ranger", secret_ballots=True), 5)
    assert odds.games == 4 and odds.interval[0] <= odds.chance <= odds.interval[1]


def test_any_other_classic_mix_is_answered_exactly_for_random_play():
    odds = estimate("bear-game", BearGameSettings(bears=3, healer=False, guru=False), 19)
    assert (round(odds.chance, 4), odds.games) == (0.3066, 0)
    assert "at random" in odds.assumes


@pytest.mark.parametrize(
    ("key", "settings", "players"),
    [("bear-rush", Settings(), 0), ("bear-rush", Settings(299), 4), ("bear-game", BearGameSettings(bears=3), 6)],
)
def test_a_table_that_cannot_be_played_has_no_odds(key, settings, players):
    with pytest.raises(Refusal):
        estimate(key, settings, players)


def test_confidence_intervals():
    assert rate(50, 100) == pytest.approx((0.5, 0.4038, 0.5962), abs=0.0001)
    assert rate(0, 100) == pytest.approx((0, 0, 0.037), abs=0.0001)
    assert mean(1 + 2 + 3, 1 + 4 + 9, 3) == pytest.approx((2, 2 - 1.1316, 2 + 1.1316), abs=0.0001)
