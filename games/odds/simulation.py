"""Many matches by the real rules and the real bots, spread over the machine's cores."""

import os
import signal
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from multiprocessing import Pool
from random import Random
from typing import Any

from games.bots import bear_game, bear_rush
from games.bots.contract import Bot
from games.bots.playout import play_out
from games.odds import intervals
from games.odds.intervals import Figure
from games.rules.bear_game.game import BearGame
from games.rules.bear_game.record import Role
from games.rules.bear_game.settings import Settings as BluffSettings
from games.rules.bear_rush.game import BearRush
from games.rules.bear_rush.settings import Settings as RaceSettings
from games.rules.contract import Game, Seating, StateT

RACE_BOTS: dict[str, Bot] = {
    "roll": bear_rush.roll_bot,
    "draw": bear_rush.draw_bot,
    "easy": bear_rush.easy_bot,
    "smart": bear_rush.hard_bot,
}
BLUFF_BOTS: dict[str, Bot] = {"random": bear_game.random_bot, "easy": bear_game.easy_bot, "smart": bear_game.hard_bot}
BATCH = 20  # games

Counts = Counter[str]  # whole numbers, so that their sum is the same in any order


def _finished(game: Game[Any, StateT, Any], state: StateT, bots: Mapping[int, Bot], chance: Random) -> StateT:
    for _command, latest, _events in play_out(game, state, bots, lambda _: chance.getrandbits(63), lambda _: chance):
        state = latest
    return state


@dataclass(frozen=True)
class RaceTrial:
    settings: RaceSettings
    players: int
    bots: str
    challenger: str | None = None  # a different bot for one seat

    def play(self, chance: Random) -> Counts:
        game = BearRush()
        bots = dict.fromkeys(range(self.players), RACE_BOTS[self.bots])
        bots[0] = RACE_BOTS[self.challenger or self.bots]
        state, _ = game.start(self.settings, Seating(self.players, tuple(bots)), chance)
        state = _finished(game, state, bots, chance)
        return Counter(
            escapes=int(state.winner is not None),
            challenger_wins=int(state.winner == 0),
            rounds=state.round,
            rounds_squared=state.round**2,
        )

    def figures(self, counts: Counts, games: int) -> dict[str, Figure]:
        figures = {
            "escape_rate": intervals.rate(counts["escapes"], games),
            "mean_rounds": intervals.mean(counts["rounds"], counts["rounds_squared"], games),
        }
        if self.challenger:
            figures["challenger_win_rate"] = intervals.rate(counts["challenger_wins"], games)
            if counts["escapes"]:
                figures["challenger_share_of_wins"] = intervals.rate(counts["challenger_wins"], counts["escapes"])
        return figures


@dataclass(frozen=True)
class BluffTrial:
    settings: BluffSettings
    players: int
    human_bots: str
    bear_bots: str

    def play(self, chance: Random) -> Counts:
        game = BearGame()
        state, _ = game.start(self.settings, Seating(self.players, tuple(range(self.players))), chance)
        bots = {
            seat: BLUFF_BOTS[self.bear_bots if role == Role.BEAR else self.human_bots]
            for seat, role in enumerate(game.roles(state))
        }
        state = _finished(game, state, bots, chance)
        days = len(state.days)
        return Counter(human_wins=int(state.outcome == "humans"), days=days, days_squared=days**2)

    def figures(self, counts: Counts, games: int) -> dict[str, Figure]:
        return {
            "human_win_rate": intervals.rate(counts["human_wins"], games),
            "mean_days": intervals.mean(counts["days"], counts["days_squared"], games),
        }


Trial = RaceTrial | BluffTrial


def _play_batch(trial: Trial, seed: int, numbers: range) -> Counts:
    counts = Counter(games=len(numbers))
    for number in numbers:
        counts.update(trial.play(Random(f"{seed}:{number}")))
    return counts


def _leave_signals_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # how the pool ends its workers


def _play_all(trial: Trial, games: int, seed: int, workers: int) -> Iterator[Counts]:
    play = partial(_play_batch, trial, seed)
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
