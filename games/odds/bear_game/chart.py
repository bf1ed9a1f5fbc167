"""The humans' chance by table size, for `python -m games.odds.chart bear-game`."""

from games.odds.bear_game import results
from games.odds.bear_game.random_play import random_play
from games.odds.chart import Line, draw
from games.rules.bear_game.mixes import mix_for
from games.rules.bear_game.settings import Settings


def chart() -> str:
    mixes = [mix for mix in results.stored() if mix == mix_for(Settings(), mix.players)]
    at_random = {mix.players: random_play(mix.players - mix.bears, mix.bears, mix.healer)[0] for mix in mixes}
    return draw(
        "Chance that the humans win with the default mix",
        results.BALANCED,
        Line("Random play", at_random, 7),
        Line("Hard bots", {mix.players: results.stored()[mix].human_win_rate for mix in mixes}, 12),
    )
