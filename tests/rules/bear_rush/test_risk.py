from fractions import Fraction
from itertools import product

import pytest

from games.rules.bear_rush.risk import Risk, risk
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
def test_risk_is_what_the_rules_give_over_every_throw(square, end_line, energy, cap):
    for lead in range(1, 15):
        state = race(square, bear=square - lead, energy=energy, energy_cap=cap, end_line=end_line)
        assert risk(view(state), 0) == Risk(*(by_playing_every_throw(state, kind) for kind in ("roll", "draw")))


def test_there_is_no_draw_to_weigh_off_a_card_square():
    assert risk(view(race(51, bear=50)), 0) == Risk(roll=Fraction(6, 18))


def test_a_racer_who_has_moved_can_only_stand():
    shown = view(race(53, 51, 51, bear=50, turn=1))
    assert risk(shown, 0) == Risk(standing=Fraction(2, 3))
    assert risk(shown, 2) == Risk(roll=Fraction(1, 3))


def test_there_is_no_risk_once_eaten_or_after_the_end():
    assert risk(view(time_out(race(51, 99, bear=50, turn=None), 1)[0]), 0) is None
    assert risk(view(play(race(299, 99), "roll", 1)[0]), 1) is None
