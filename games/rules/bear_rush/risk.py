"""A racer's chance of being eaten at the bear's next move."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from math import prod

from msgspec import Struct

from games.rules.bear_rush.pieces import (
    BEAR_DIE_SIDES,
    DRAW_ADVANCE,
    ROLL_OUTCOMES,
    Deck,
    bounded_energy,
    draw_outcomes,
    is_card_square,
)
from games.rules.bear_rush.state import View

Outcomes = Sequence[tuple[int, int]]  # equally likely, as (squares gained, change to the bear's energy)


class Risk(Struct, frozen=True):
    """A racer whose turn is to come has `roll`, and `draw` on a card square. One who has moved has only `standing`."""

    roll: Fraction | None = None
    draw: Fraction | None = None
    standing: Fraction | None = None


class _Turn(Struct, frozen=True):
    """What one racer's turn may do to the bear."""

    changes: tuple[tuple[int, int], ...]  # to its energy, each with its number of ways
    ways: int = 1  # in all; those not counted above win the race, so that the bear never moves


def risk(view: View, seat: int) -> Risk | None:
    """As players are shown it. None for a racer who is out, and once the race is over.

    Other racers still to move may rouse or tire the bear, or win first. Each who may draw is taken to do so half of
    the time. That leaves nothing possible uncounted, so 0 and 1 are certainties whatever they choose.
    """
    return _for_each_move(view, seat, partial(_chance_among_others, view, seat))


def risk_alone(view: View, seat: int) -> Risk | None:
    """As if no other racer moved before the bear."""
    return _for_each_move(view, seat, partial(chance_eaten, view, view.racers[seat].square))


def chance_eaten(view: View, square: int, outcomes: Outcomes) -> Fraction:
    """For a racer on `square` who is about to get one of these outcomes, with the bear to move straight after."""
    fatal_rolls = sum(
        _fatal_rolls(view, square + gain, bounded_energy(view.energy + change, view.settings.energy_cap))
        for gain, change in outcomes
    )
    return Fraction(fatal_rolls, len(outcomes) * BEAR_DIE_SIDES)


def _for_each_move(view: View, seat: int, chance_after: Callable[[Outcomes], Fraction]) -> Risk | None:
    racer = view.racers[seat]
    if view.decided or racer.eaten_in is not None:
        return None
    if not view.moves_before_bear(seat):
        return Risk(standing=chance_after([(0, 0)]))
    draws = _draws(view.deck, view.settings.end_line - racer.square)
    return Risk(roll=chance_after(ROLL_OUTCOMES), draw=chance_after(draws) if view.on_card_square(seat) else None)


def _draws(deck: Deck, squares_to_go: int) -> Outcomes:
    return [(DRAW_ADVANCE, 0)] if squares_to_go <= DRAW_ADVANCE else draw_outcomes(deck)


def _fatal_rolls(view: View, square: int, energy: int) -> int:
    if square >= view.settings.end_line:
        return 0
    return max(0, min(BEAR_DIE_SIDES, view.bear + energy + BEAR_DIE_SIDES - square + 1))


def _chance_among_others(view: View, seat: int, outcomes: Outcomes) -> Fraction:
    square, end_line, cap = view.racers[seat].square, view.settings.end_line, view.settings.energy_cap
    # A card moves the energy by 1 at most, so most racers are out of reach whatever is drawn.
    if not _fatal_rolls(view, square + min(outcomes)[0], bounded_energy(view.energy + len(view.racers), cap)):
        return Fraction(0)
    waiting = view.still_to_move
    turns = {
        other: _turn(view.deck, view.racers[other].square, end_line)
        for other in waiting
        if other != seat and view.racers[other].eaten_in is None
    }
    fatal_rolls = 0
    for (gain, change), ways in Counter(outcomes).items():
        own = {seat: _Turn(((change, 1),))}
        in_order = tuple(turn for racer in waiting if (turn := turns.get(racer) or own.get(racer)))
        for energy, paths in _energies(view.energy, cap, in_order):
            fatal_rolls += ways * paths * _fatal_rolls(view, square + gain, energy)
    return Fraction(fatal_rolls, len(outcomes) * prod(turn.ways for turn in turns.values()) * BEAR_DIE_SIDES)


@lru_cache(maxsize=1024)
def _turn(deck: Deck, square: int, end_line: int) -> _Turn:
    outcomes = list(ROLL_OUTCOMES)
    if is_card_square(square):
        draws = list(_draws(deck, end_line - square))
        outcomes = outcomes * len(draws) + draws * len(outcomes)  # as many rolls as draws
    changes = Counter(change for gain, change in outcomes if square + gain < end_line)
    return _Turn(tuple(changes.items()), len(outcomes))


@lru_cache(maxsize=1024)
def _energies(energy: int, cap: int | None, turns: tuple[_Turn, ...]) -> tuple[tuple[int, int], ...]:
    """Each energy that the bear may have after these turns, with its number of ways. Its bounds make order matter."""
    if not turns:
        return ((energy, 1),)
    after: Counter[int] = Counter()
    for before, paths in _energies(energy, cap, turns[:-1]):
        for change, ways in turns[-1].changes:
            after[bounded_energy(before + change, cap)] += paths * ways
    return tuple(after.items())
