"""Times the hard bot's decisions at the largest table: `python -m games.odds.bear_game.bot_timing`."""

from random import Random
from time import thread_time

from games.bots.bear_game import hard_bot
from games.bots.playout import play_out
from games.rules.bear_game.game import BearGame
from games.rules.bear_game.settings import MAX_BEARS, MAX_PLAYERS, Settings
from games.rules.bear_game.view import View
from games.rules.contract import Command, Seating

GAMES = 5


def decision_times(settings: Settings, chance: Random) -> list[float]:
    """The CPU milliseconds of every decision in one game."""
    times = []

    def timed_bot(view: View, seat: int, seed: int) -> Command | None:
        began = thread_time()
        command = hard_bot(view, seat, seed)
        times.append(1000 * (thread_time() - began))
        return command

    game, bots = BearGame(), dict.fromkeys(range(MAX_PLAYERS), timed_bot)
    state, _events = game.start(settings, Seating(MAX_PLAYERS, tuple(bots)), chance)
    list(play_out(game, state, bots, lambda _: chance.getrandbits(63), lambda _: chance))
    return times


if __name__ == "__main__":
    for bears in (None, MAX_BEARS):
        taken = sorted(each for seed in range(GAMES) for each in decision_times(Settings(bears=bears), Random(seed)))
        slow, slowest = taken[len(taken) * 99 // 100], taken[-1]
        print(f"{bears or 'default'} bears: {len(taken)} decisions, 99% within {slow:.1f} ms, slowest {slowest:.1f} ms")
