"""Many matches by the real rules and the real bots, spread over the machine's cores."""

import os
import signal
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from multiprocessing import Pool
from random import Random
from typing import Any

from games.bots.contract import Bot
from games.bots.playout import play_out
from games.odds.contract import Counts, Trial
from games.odds.intervals import Figure
from games.rules.contract import Game, StateT

BATCH = 20  # games


def final_state(game: Game[Any, StateT, Any], state: StateT, bots: Mapping[int, Bot], chance: Random) -> StateT:
    for _command, latest, _events in play_out(game, state, bots, lambda _: chance.getrandbits(63), lambda _: chance):
        state = latest
    return state


def play_batch(trial: Trial, seed: int, numbers: range) -> Counts:
    counts = Counter(games=len(numbers))
    for number in numbers:
        counts.update(trial.play(Random(f"{seed}:{number}")))
    return counts


def _leave_signals_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # how the pool ends its workers


def _play_all(trial: Trial, games: int, seed: int, workers: int) -> Iterator[Counts]:
    play = partial(play_batch, trial, seed)
    batches = [range(first, min(first + BATCH, games)) for first in range(0, games, BATCH)]
    workers = min(workers, len(batches))
    if workers == 1:
        yield from map(play, batches)
        return
    with Pool(workers, _leave_signals_to_parent) as pool:
        yield from pool.imap_unordered(play, batches)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def simulate(
    trial: Trial, games: int, seed: int, workers: int | None = None, on_progress: Callable[[int], object] | None = None
) -> dict[str, Figure]:
    """Each game's chance follows from `seed` and the game's number, so the number of workers changes nothing."""
    counts: Counts = Counter()
    for batch in _play_all(trial, games, seed, workers or _cores()):
        counts.update(batch)
        if on_progress:
            on_progress(batch["games"])
    return trial.figures(counts, games)
