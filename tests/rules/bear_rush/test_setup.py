import pytest

from games.rules.bear_rush.settings import Settings
from games.rules.contract import Refusal, Seating
from tests.rules.bear_rush.positions import GAME, play, time_out
from tests.rules.scripted import Scripted


def test_racers_share_square_30_and_the_bear_waits_on_0_with_energy_1():
    state, events = GAME.start(Settings(), Seating(2), Scripted(1, 1))
    assert [racer.square for racer in state.racers] == [30, 30]
    assert (state.bear, state.energy, state.round, GAME.step(state).number) == (0, 1, 1, 1)
    assert events[0].data == {"order": [0, 1], "square": 30, "end_line": 300, "bear": 0, "energy": 1}


def test_the_shuffled_order_holds_every_round_with_the_bear_last():
    state, _ = GAME.start(Settings(), Seating(3), Scripted(3, 1, 1))
    turns = []
    for _ in range(8):
        turns.append((state.round, state.turn))
        state, _ = time_out(state, 1) if state.turn is None else play(state, "roll", 1)
    assert turns == [(number, turn) for number in (1, 2) for turn in (2, 0, 1, None)]


def test_a_longer_head_start_moves_only_the_racers():
    state, _ = GAME.start(Settings(start=62), Seating(1), Scripted(1))
    assert (state.racers[0].square, state.bear) == (62, 0)


@pytest.mark.parametrize(
    ("field", "low", "high"),
    [
        ("end_line", 300, 10_000),
        ("start", 30, 150),
        ("energy_cap", 1, 100),
        ("turn_seconds", 1, 3600),
        ("dice_limit", 0, 1000),
    ],
)
def test_each_setting_is_refused_just_outside_its_range(field, low, high):
    for value in (low, high):
        assert GAME.check_settings(Settings(**{field: value}), None) == []
    for value in (low - 1, high + 1, 10**30):
        [refusal] = GAME.check_settings(Settings(**{field: value}), None)
        assert refusal.field == field
        assert f"{low} to {high}" in str(refusal)


def test_a_race_seats_1_to_24():
    assert GAME.check_settings(Settings(), 1) == GAME.check_settings(Settings(), 24) == []
    for players in (0, 25):
        with pytest.raises(Refusal, match="1 to 24 players"):
            GAME.start(Settings(), Seating(players), Scripted())


def test_only_a_cap_or_a_head_start_is_a_house_rule():
    assert not GAME.house_rules(Settings(end_line=500, turn_seconds=None, dice_limit=0, show_risk=False))
    assert GAME.house_rules(Settings(energy_cap=3))
    assert GAME.house_rules(Settings(start=31))
