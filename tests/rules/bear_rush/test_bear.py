import pytest

from games.rules.bear_rush.pieces import Card
from games.rules.contract import Refusal
from tests.rules.bear_rush.positions import GAME, draw, play, race, time_out


def bear_rolls(face, *squares, **position):
    return time_out(race(*squares, turn=None, **position), face)


@pytest.mark.parametrize(("face", "square", "energy"), [(1, 3, 2), (2, 4, 2), (3, 5, 3)])
def test_the_bear_adds_its_energy_and_a_3_raises_it_for_next_time(face, square, energy):
    state, _ = bear_rolls(face, 30, energy=2)
    assert (state.bear, state.energy) == (square, energy)


def test_the_example_in_the_rules():
    state, events = bear_rolls(3, 58, 60, 61, bear=50, energy=7)
    assert (state.bear, state.energy, GAME.in_play(state)) == (60, 2, (2,))
    assert [(event.kind, event.data) for event in events] == [
        ("bear", {"round": 1, "die": 3, "origin": 50, "square": 60, "energy_before": 7, "energy": 2, "eaten": [0, 1]}),
        ("eaten", {"seat": 0, "round": 1, "square": 58}),
        ("eaten", {"seat": 1, "round": 1, "square": 60}),
    ]


def test_a_meal_is_paid_for_after_the_rise_and_leaves_at_least_1():
    assert bear_rolls(3, 51, 99, bear=50, energy=2)[0].energy == 1


def test_the_cap_stops_the_rise_before_a_meal_is_paid_for():
    assert bear_rolls(3, 99, energy=5, energy_cap=5)[0].energy == 5
    assert bear_rolls(3, 51, 99, bear=50, energy=5, energy_cap=5)[0].energy == 2


def test_a_racer_pushed_behind_the_bear_is_eaten_only_at_its_next_move():
    state, _ = draw(race(40, 90, bear=39), Card.BACKWARD_PUSH)
    state, _ = play(state, "roll", 1)
    assert GAME.in_play(state) == (0, 1)
    assert GAME.in_play(time_out(state, 1)[0]) == (1,)


def test_the_eaten_take_no_turn_and_are_not_eaten_twice():
    state, _ = bear_rolls(1, 51, 99, 52, bear=50, energy=9)
    with pytest.raises(Refusal, match="eaten you"):
        play(state, "roll", actor=0)
    state, _ = play(state, "roll", 1, actor=1)
    state, [event] = time_out(state, 1)
    assert (event.data["eaten"], state.energy, state.racers[0].eaten_in) == ([], 3, 1)


def test_the_bears_turn_is_short_and_awaits_nobody_even_without_a_timer():
    state = race(40, turn=None, turn_seconds=None)
    step = GAME.step(state)
    assert (step.seconds, step.awaited, step.counts_misses, GAME.may_act(state)) == (0.6, (), False, ())
