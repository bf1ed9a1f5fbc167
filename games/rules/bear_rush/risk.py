"""A racer's exact chance of being eaten at the bear's next move."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct

from games.rules.bear_rush.pieces import (
    BEAR_DIE_SIDES,
    DRAW_ADVANCE,
    ROLL_OUTCOMES,
    bounded_energy,
    draw_outcomes,
)
from games.rules.bear_rush.state import View


class Risk(Struct, frozen=True):
    """A racer whose turn is to come has `roll`, and `draw` on a card square. One who has moved has only `standing`."""

    roll: Fraction | None = None
    draw: Fraction | None = None
    standing: Fraction | None = None


def risk(view: View, seat: int) -> Risk | None:
    """Reckoned from the bear's present energy: the racer's own card counts, and cards that others may draw do not.

    None for a racer who is out, and once the race is over.
    """
    racer = view.racers[seat]
    if view.over or racer.eaten_in is not None:
        return None
    if not view.moves_before_bear(seat):
        return Risk(standing=chance_eaten(view, racer.square, [(0, 0)]))
    if not view.on_card_square(seat):
        draw = None
    elif racer.square + DRAW_ADVANCE >= view.settings.end_line:
        draw = Fraction(0)
    else:
        draw = chance_eaten(view, racer.square, draw_outcomes(view.deck))
    return Risk(roll=chance_eaten(view, racer.square, ROLL_OUTCOMES), draw=draw)


def chance_eaten(view: View, square: int, outcomes: Sequence[tuple[int, int]]) -> Fraction:
    """For a racer on `square` who is about to get one of these equally likely outcomes."""
    fatal_rolls = 0
    for gain, energy_change in outcomes:
        if square + gain < view.settings.end_line:
            reach = view.bear + bounded_energy(view.energy + energy_change, view.settings.energy_cap) + BEAR_DIE_SIDES
            fatal_rolls += max(0, min(BEAR_DIE_SIDES, reach - square - gain + 1))
    return Fraction(fatal_rolls, len(outcomes) * BEAR_DIE_SIDES)
