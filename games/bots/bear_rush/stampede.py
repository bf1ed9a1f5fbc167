"""How bots choose in a Stampede. Each draws its move from its own seed, so nobody can count on it."""

from collections.abc import Sequence
from math import sqrt
from random import Random

from msgspec.structs import replace

from games.bots.bear_rush.crowd import CARD, leanings
from games.rules.bear_rush.rounds import TRAIL
from games.rules.bear_rush.state import View
from games.rules.bear_rush.turns import DRAW
from games.rules.contract import Command


def any_trail(view: View, seat: int, seed: int) -> Command:
    return _draw_lots(view, seat, seed, [1] * len(view.trails))


def tempting_trail(view: View, seat: int, seed: int) -> Command:
    """Is a little drawn to a high number, and gives no thought to the others."""
    return _draw_lots(view, seat, seed, [sqrt(trail.gain) for trail in view.trails])


def winning_move(view: View, seat: int, seed: int) -> Command:
    """Leans towards whatever most improves its chance of being first, given what the others tend to do."""
    # Without the choices the view is the same for every seat, so one reading of the round serves them all.
    return _draw_lots(view, seat, seed, leanings(replace(view, choices=()))[seat])


def _draw_lots(view: View, seat: int, seed: int, weights: Sequence[float]) -> Command:
    (option,) = Random(f"{seed}:{view.round}").choices(range(len(weights)), weights)
    return Command(DRAW, view.step, seat) if option == CARD else Command(TRAIL, view.step, seat, value=option)
