"""Writes the stored odds: `python -m games.odds.bear_game.survey`. Run it when the bots or the mixes change."""

import argparse
from collections.abc import Iterator
from itertools import product

import msgspec
from msgspec.structs import replace
from tqdm import tqdm

from games.odds.bear_game.results import TABLE_PATH, Row
from games.odds.bear_game.trial import BearGameTrial
from games.odds.simulation import simulate
from games.rules.bear_game.mixes import check, mix_for
from games.rules.bear_game.settings import MAX_PLAYERS, MIN_PLAYERS, Settings

CLOSELY_MEASURED = 16  # players; larger tables are rare and slow to play
FULLY_MEASURED = 5  # players; here the default is far from even, and there are few mixes to choose from


def _changes(players: int) -> list[Settings]:
    """Each single change to the default mix that can be played."""
    default = Settings()
    mix = mix_for(default, players)
    changed = (
        replace(default, bears=mix.bears + 1),
        replace(default, healer=False),
        replace(default, third_night=True),
        replace(default, guru_knows=mix.guru_knows + 1),
        replace(default, bears=mix.bears - 1),
        replace(default, guru=False),
    )
    return [settings for settings in changed if not check(settings, players)]


def _other_mixes(players: int) -> list[Settings]:
    """Every choice of bears, Guru and Healer that is neither the default nor a single change to it."""
    covered = {mix_for(settings, players) for settings in (Settings(), *_changes(players))}
    choices = product(range(1, players), range(players), (True, False))
    mixes = (Settings(bears, bool(knows), healer, knows or None) for bears, knows, healer in choices)
    return [each for each in mixes if not check(each, players) and mix_for(each, players) not in covered]


def _measure(settings: Settings, players: int, games: int) -> Row:
    figures = simulate(BearGameTrial(settings, players, "smart", "smart"), games, seed=1)
    rate, days = figures["human_win_rate"].value, figures["mean_days"].value
    return Row(mix_for(settings, players), games, round(rate, 4), round(days, 2))


def _rows(players: int, games: int, rough_games: int, vary_up_to: int) -> Iterator[Row]:
    """The default mix and its variations. A large table gets those only until one mix is even."""
    row = _measure(Settings(), players, games if players <= CLOSELY_MEASURED else rough_games)
    yield row
    if players <= FULLY_MEASURED:
        yield from (_measure(settings, players, games) for settings in _changes(players) + _other_mixes(players))
        return
    for settings in _changes(players):
        if players > vary_up_to and row.is_even:
            return
        yield (row := _measure(settings, players, rough_games))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500, help=f"for default mixes of up to {CLOSELY_MEASURED} players")
    parser.add_argument("--rough-games", type=int, default=200, help="for every other mix")
    parser.add_argument("--up-to", type=int, default=MAX_PLAYERS, help="the largest table")
    parser.add_argument("--vary-up-to", type=int, default=12, help="larger tables are varied only until a mix is even")
    options = parser.parse_args()
    with TABLE_PATH.open("wb", buffering=0) as table:
        for players in tqdm(range(MIN_PLAYERS, min(options.up_to, MAX_PLAYERS) + 1)):
            for row in _rows(players, options.games, options.rough_games, options.vary_up_to):
                table.write(msgspec.json.encode(row) + b"\n")


if __name__ == "__main__":
    main()
