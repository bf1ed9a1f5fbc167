"""Bear Rush bots. Outside a Stampede, their one choice is whether to draw on a card square. They own no custom dice."""

from collections import Counter
from math import erfc, prod, sqrt

from games.bots.bear_rush import stampede
from games.rules.bear_rush.pieces import (
    BEAR_DIE_SIDES,
    DRAW_ADVANCE,
    MEAL_COST,
    ROLL_OUTCOMES,
    bounded_energy,
    draw_outcomes,
)
from games.rules.bear_rush.risk import chance_eaten, risk_alone
from games.rules.bear_rush.rounds import TRAIL
from games.rules.bear_rush.state import View
from games.rules.bear_rush.turns import DRAW, ROLL
from games.rules.contract import Command

RACER_PACE, RACER_VARIANCE = 3.5, 35 / 12  # of one roll
BEAR_PACE, BEAR_VARIANCE = 2, 2 / 3
RIVALS_WATCHED = 3
LAST_HOPE = 1e-9  # so that a racer who cannot win still tries to outlast the next move

_ROLLS = Counter(ROLL_OUTCOMES)


def roll_bot(view: View, seat: int, seed: int) -> Command | None:
    """In a Stampede it leaves the trail to chance."""
    if not view.waits_for(seat):
        return None
    return stampede.any_trail(view, seat, seed) if view.trails else Command(ROLL, view.step, seat)


def draw_bot(view: View, seat: int, seed: int) -> Command | None:
    """Takes a card whenever it may."""
    if view.waits_for(seat) and view.on_card_square(seat):
        return Command(DRAW, view.step, seat)
    return roll_bot(view, seat, seed)


def easy_bot(view: View, seat: int, seed: int) -> Command | None:
    """Looks one move ahead: draws only when that is the safer way past the bear's next move."""
    if not view.waits_for(seat):
        return None
    if view.trails:
        return stampede.tempting_trail(view, seat, seed)
    danger = risk_alone(view, seat) if view.on_card_square(seat) else None
    safer = danger is not None and danger.draw is not None and danger.roll is not None and danger.draw < danger.roll
    return Command(DRAW if safer else ROLL, view.step, seat)


def hard_bot(view: View, seat: int, seed: int) -> Command | None:
    """Takes whichever move leaves the better chance of winning.

    A card gains as much as a roll on average but swings twice as wide, so it suits a racer who is behind. At the
    energy cap it can also tire the bear, and cannot rouse it.
    """
    if not view.waits_for(seat):
        return None
    if view.trails:
        return stampede.winning_move(view, seat, seed)
    draws = view.on_card_square(seat) and (
        view.racers[seat].square + DRAW_ADVANCE >= view.settings.end_line
        or _prospects(view, seat, Counter(draw_outcomes(view.deck))) > _prospects(view, seat, _ROLLS)
    )
    return Command(DRAW if draws else ROLL, view.step, seat)


def stubborn_bot(trail: int, view: View, seat: int, seed: int) -> Command | None:
    """Takes the same trail in every round of a Stampede."""
    return Command(TRAIL, view.step, seat, value=trail) if view.waits_for(seat) else None


def _prospects(view: View, seat: int, outcomes: Counter[tuple[int, int]]) -> float:
    """Roughly the chance of winning after a move with these outcomes: outlast the bear and outrun the leaders."""
    origin = view.racers[seat].square
    rivals = sorted(
        racer.square + RACER_PACE * view.moves_before_bear(other)
        for other, racer in enumerate(view.racers)
        if other != seat and racer.eaten_in is None
    )
    # Rivals who trail will be eaten first, and each meal slows the bear.
    meals = sum(rival < origin + RACER_PACE for rival in rivals)
    total = 0.0
    for (gain, energy_change), ways in outcomes.items():
        square = origin + gain
        if square >= view.settings.end_line:
            total += ways
            continue
        rounds = (view.settings.end_line - square) / RACER_PACE + 0.5
        lead = square + RACER_PACE * (rounds - 1) - _bear_after(view, energy_change, rounds, meals)
        total += (
            ways
            * (1 - float(chance_eaten(view, origin, [(gain, energy_change)])))
            * _chance_lead_holds(lead, rounds * (RACER_VARIANCE + BEAR_VARIANCE))
            * prod(
                _chance_lead_holds(square - rival, rounds * 2 * RACER_VARIANCE) for rival in rivals[-RIVALS_WATCHED:]
            )
        )
    return total / outcomes.total()


def _bear_after(view: View, energy_change: int, rounds: float, meals: int) -> float:
    """The square where the bear can be expected so many rounds from now."""
    cap = view.settings.energy_cap
    energy = bounded_energy(view.energy + energy_change, cap)
    rising = rounds if cap is None else min(rounds, (cap - energy) * BEAR_DIE_SIDES)
    peak = energy + rising / BEAR_DIE_SIDES
    advance = BEAR_PACE * rounds + rising * (energy + peak) / 2 + (rounds - rising) * peak
    # Energy lost to a meal comes back at one point in three rounds.
    lost = min(MEAL_COST, peak - 1)
    return view.bear + advance - meals * lost * min(rounds, (lost + 1) * BEAR_DIE_SIDES) / 2


def _chance_lead_holds(lead: float, variance: float) -> float:
    return LAST_HOPE + erfc(-lead / sqrt(2 * variance)) / 2
