"""Bear Rush with every racer rolling, as NumPy arrays: thousands of races at once. Tested against the real rules."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.rules.bear_rush.pieces import BEAR_DIE_SIDES, DIE_SIDES, MEAL_COST, MIN_ENERGY
from games.rules.bear_rush.settings import Settings


class Races(NamedTuple):
    # The furthest square of each race. Nothing depends on the end line until someone reaches it, so this also tells
    # whether the race would have been escaped at any nearer end line.
    furthest: NDArray[np.int16]
    mean_rounds: float
    mean_turns: float  # racers' turns, counting the last round in full

    def escape_rate(self, end_line: int) -> float:
        return float((self.furthest >= end_line).mean())


def run_races(settings: Settings, players: int, games: int, seed: int = 0) -> Races:
    rng = np.random.default_rng(seed)
    squares = np.full((players, games), settings.start, np.int16)
    alive = np.ones((players, games), np.bool_)
    living = np.full(games, players, np.int16)
    bear = np.zeros(games, np.int16)
    energy = np.full(games, MIN_ENERGY, np.int16)
    furthest = []
    rounds = turns = 0
    while bear.size:
        rounds += bear.size
        turns += int(living.sum())
        squares += rng.integers(1, DIE_SIDES + 1, squares.shape, np.int16) * alive
        die = rng.integers(1, BEAR_DIE_SIDES + 1, bear.size, np.int16)
        bear += die + energy
        energy += die == BEAR_DIE_SIDES
        if settings.energy_cap is not None:
            np.minimum(energy, settings.energy_cap, out=energy)
        alive = squares > bear
        survivors = alive.sum(axis=0, dtype=np.int16)
        energy = np.maximum(energy - MEAL_COST * (living - survivors), MIN_ENERGY)
        living = survivors
        front = squares.max(axis=0)
        running = (living > 0) & (front < settings.end_line)
        if not running.all():
            furthest.append(front[~running])
            squares, alive = squares.compress(running, axis=1), alive.compress(running, axis=1)
            living, bear, energy = living[running], bear[running], energy[running]
    return Races(np.concatenate(furthest), rounds / games, turns / games)
