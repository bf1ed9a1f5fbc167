from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest
from msgspec.structs import replace

from games.rules.bear_rush.risk import Risk, risk, risk_alone
from games.rules.contract import Command
from tests.rules.bear_rush.positions import GAME, play, race, time_out, view
from tests.rules.scripted import Scripted

EVERY_THROW = {"roll": list(product(range(1, 7))), "draw": list(product(range(1, 7), (1, 2), range(1, 7)))}


def by_playing_every_throw(state, kind):
    eaten = 0
    for faces in EVERY_THROW[kind]:
        moved, _ = GAME.apply(state, Command(kind, state.step, 0), Scripted(*faces))
        if not moved.over:
            eaten += sum(time_out(moved, face)[0].over for face in (1, 2, 3))
    return Fraction(eaten, 3 * len(EVERY_THROW[kind]))


@pytest.mark.parametrize(("square", "end_line"), [(100, 300), (295, 300), (300, 302)])
@pytest.mark.parametrize(("energy", "cap"), [(1, None), (3, 3), (7, None)])
@pytest.mark.slow
def test_risk_is_what_the_rules_give_over_every_throw(square, end_line, energy, cap):
    for lead in range(1, 15):
        state = race(square, bear=square - lead, energy=energy, energy_cap=cap, end_line=end_line)
        assert risk(view(state), 0) == Risk(*(by_playing_every_throw(state, kind) for kind in ("roll", "draw")))


@cache
def by_playing_the_round(state, seat, kind):
    """The chance when every other racer picks evenly among their moves, and `seat` makes this one."""
    if state.over:
        return Fraction(0)
    if state.turn is None:
        return Fraction(sum(time_out(state, face)[0].racers[seat].eaten_in is not None for face in (1, 2, 3)), 3)
    moves = [kind] if state.turn == seat else ["roll", "draw"][: 1 + view(state).on_card_square(state.turn)]
    chance = Fraction(0)
    for move in moves:
        command = Command(move, state.step, state.turn)
        ends = Counter(bare(GAME.apply(state, command, Scripted(*faces))[0], seat) for faces in EVERY_THROW[move])
        chance += sum(ways * by_playing_the_round(end, seat, kind) for end, ways in ends.items()) / ends.total()
    return chance / len(moves)


def bare(state, seat):
    """Forgets where other racers landed, so that equal futures are played once."""
    shown = view(state)
    racers = tuple(
        racer if other == seat or shown.moves_before_bear(other) else replace(racer, square=200, furthest=200)
        for other, racer in enumerate(state.racers)
    )
    return replace(state, racers=racers, last_move=None, last_roll=None, last_draw=None)


@pytest.mark.parametrize(
    ("rivals", "end_line"), [((100, 105), 300), ((100, 101), 300), ((295, 100), 300), ((300, 299), 302)]
)
@pytest.mark.parametrize(("energy", "cap"), [(1, None), (2, 3)])
@pytest.mark.parametrize(("seat", "turn"), [(0, 0), (0, 1), (1, 0), (2, 0)])
@pytest.mark.slow
def test_risk_is_what_the_rules_give_over_every_throw_of_the_round(rivals, end_line, energy, cap, seat, turn):
    squares = (*rivals[:seat], 50, *rivals[seat:])
    for lead in (1, 5, 7, 10):
        state = race(*squares, bear=50 - lead, energy=energy, energy_cap=cap, end_line=end_line, turn=turn)
        roll, draw = (by_playing_the_round(state, seat, kind) for kind in ("roll", "draw"))
        assert risk(view(state), seat) == (Risk(standing=roll) if seat < turn else Risk(roll, draw))


def test_a_later_racers_hunger_or_escape_leaves_no_certainty():
    out_of_reach, doomed = view(race(55, 100, bear=50, turn=1)), view(race(51, 298, bear=50, turn=1, end_line=300))
    assert (risk_alone(out_of_reach, 0).standing, risk(out_of_reach, 0).standing) == (0, Fraction(1, 36))
    assert (risk_alone(doomed, 0).standing, risk(doomed, 0).standing) == (1, Fraction(1, 6))


def test_there_is_no_draw_to_weigh_off_a_card_square():
    assert risk(view(race(51, bear=50)), 0) == Risk(roll=Fraction(6, 18))


def test_a_racer_who_has_moved_can_only_stand():
    shown = view(race(53, 51, 51, bear=50, turn=1))
    assert risk(shown, 0) == Risk(standing=Fraction(2, 3))
    assert risk(shown, 2) == Risk(roll=Fraction(1, 3))


def test_there_is_no_risk_once_eaten_or_after_the_end():
    assert risk(view(time_out(race(51, 99, bear=50, turn=None), 1)[0]), 0) is None
    assert risk(view(play(race(299, 99), "roll", 1)[0]), 1) is None
