"""A hard bot's reading of a Stampede round: what each racer is likely to do, and what each move would then be worth.

It starts from the mix of trails that no fixed habit can beat, and corrects that for each racer by the trails that they
have taken so far. It then imagines the round many times over. A move's worth is the racer's share of the field's
strength afterwards, so jamming the leader counts as well as running.
"""

from functools import cache, lru_cache
from math import comb, log, sqrt

import numpy as np
from numpy.typing import NDArray

from games.rules.bear_rush.pieces import BEAR_DIE_SIDES, draw_outcomes
from games.rules.bear_rush.settings import MAX_PLAYERS
from games.rules.bear_rush.state import View
from games.rules.bear_rush.trails import JAMMED_GAIN, TRAILS, jammed_trail

Floats = NDArray[np.float64]

CARD = len(TRAILS)  # the option after the trails
IMAGINED_ROUNDS = 200
USUAL_GAIN = 4.5  # squares a round, at the front
SPREAD = 2.0  # squares of lead that make a racer e times as strong, with one round to go
BOLDNESS = 0.06  # how much more a big gain is worth than a steady one, for each e-fold of the field
OPEN_MIND = 6  # rounds of a habit that weigh as much as the even mix
CARD_SHARE = 0.2  # of the racers on a card square, as a first guess
GRUDGE = 4  # how hard the others crowd onto the trail that a front-runner favours
RESOLVE = 1.5  # how hard a racer leans towards the better move
RAREST = 0.02  # no trail is ruled out, since any can be the right one at the line
LAST_HOPE = 0.01


@lru_cache(maxsize=256)
def leanings(view: View) -> dict[int, list[float]]:
    """For each living seat, a weight for each trail and for a card."""
    seats = view.living
    on_card = np.array([view.on_card_square(seat) for seat in seats])
    even = _even_mix(tuple(trail.gain for trail in view.trails), len(seats))
    squares = np.array([view.racers[seat].square for seat in seats])[:, None]
    taken = np.array([view.habits[seat] for seat in seats]) + OPEN_MIND * even
    habits = taken / taken.sum(axis=1, keepdims=True) - even
    # To give way to a front-runner's habit would hand them the race, so only a straggler's is avoided.
    expected = even + habits * (squares < squares.mean())
    worth = _worth(view, _with_cards(expected, on_card))
    threat = np.exp((squares - squares.max()) / _spread(view))
    to_block = habits * threat / threat.sum()
    mix = even * np.exp(GRUDGE * (to_block.sum(axis=0) - to_block))
    weights = _with_cards(mix, on_card) * (worth / worth.max(axis=1, keepdims=True)) ** RESOLVE
    return dict(zip(seats, weights.tolist(), strict=True))


def _spread(view: View) -> float:
    """The lead that makes a racer e times as likely to win. It shrinks as the line comes nearer."""
    to_go = view.settings.end_line - max(racer.square for racer in view.racers)
    return SPREAD * sqrt(max(to_go / USUAL_GAIN - 1, 0.25))


def _with_cards(trails: Floats, on_card: NDArray[np.bool_]) -> Floats:
    cards = CARD_SHARE * on_card[:, None]
    return np.hstack([trails * (1 - cards), cards])


def _worth(view: View, expected: Floats) -> Floats:
    """By racer and option: roughly the chance of winning, when the others choose as `expected` says."""
    racers, options = np.arange(len(expected)), np.eye(CARD + 1, dtype=int)
    luck = np.random.default_rng(view.round).random((IMAGINED_ROUNDS, len(racers), 1))
    picks = (luck > expected.cumsum(axis=1)[:, :CARD]).sum(axis=2)  # by imagined round and racer
    strength = _strength(view)
    outcomes = strength[racers, picks]  # by round, racer and the trail that jams
    rivals = outcomes.sum(axis=1, keepdims=True) - outcomes
    taken = options[picks]
    crowds = (taken.sum(axis=1, keepdims=True) - taken)[:, :, None] + options  # once a racer has taken each option
    jams = _jams()[crowds[..., 0], crowds[..., 1], crowds[..., 2]]
    own = strength[racers[:, None], np.arange(CARD + 1), jams]
    worth: Floats = (own / (own + np.take_along_axis(rivals, jams, axis=2))).mean(axis=0)
    return worth


def _strength(view: View) -> Floats:
    """By racer, option and the trail that jams, of which the last is none. It grows e-fold with each spread gained."""
    squares = np.array([view.racers[seat].square for seat in view.living])[:, None]
    front, spread = squares.max(), _spread(view)

    def after(gains: list[int]) -> Floats:
        reached = squares + np.array(gains)
        safe_rolls = np.clip(reached - view.bear_reach[0], 0, BEAR_DIE_SIDES)
        strength: Floats = np.exp((reached - front) / spread) * (safe_rolls / BEAR_DIE_SIDES + LAST_HOPE)
        return strength

    card = after([gain for gain, _ in draw_outcomes(view.deck)]).mean(axis=1, keepdims=True)
    clear = np.hstack([after([trail.gain for trail in view.trails]), card])
    is_stuck = np.diag([True] * CARD + [False])
    return np.where(is_stuck, after([JAMMED_GAIN])[:, :, None], clear[:, :, None])


@cache
def _even_mix(gains: tuple[int, ...], racers: int) -> Floats:
    """The shares of the trails at which none is better than another, found by growing whichever is."""
    crowds = np.array([(a, b, racers - 1 - a - b) for a in range(racers) for b in range(racers - a)])  # of the others
    ways = np.array([comb(racers - 1, a) * comb(b + c, b) for a, b, c in crowds.tolist()], float)
    joined = crowds[:, None] + np.eye(CARD, dtype=int)
    is_stuck = _jams()[joined[..., 0], joined[..., 1], joined[..., 2]] == TRAILS
    values = np.exp(BOLDNESS * log(racers + 1) * np.where(is_stuck, JAMMED_GAIN, gains))
    mix = np.full(CARD, 1 / CARD)
    for _ in range(60):
        grown = mix * ((ways * np.exp(crowds @ np.log(mix))) @ values) ** (0.75 / log(racers + 1))
        mix = np.maximum(grown / grown.sum(), RAREST)
    return mix / mix.sum()


@cache
def _jams() -> NDArray[np.int64]:
    """The trail that jams, by the crowd on each. CARD stands for none."""
    jams = np.empty((MAX_PLAYERS + 1,) * len(TRAILS), int)
    for crowds in np.ndindex(jams.shape):
        jams[crowds] = CARD if (jammed := jammed_trail(crowds)) is None else jammed
    return jams
